import { contact, piece } from "../campaign.ts";
import { does, order, playOut } from "../campaign-core.ts";
import { campaignWith } from "../random-tables.ts";

const trooper = (id, side, more = {}) => piece(id, "trooper", side, { weapons: ["rifle"], ...more });
const FALLEN = { condition: "unconscious", left: 0, prone: true };

const against = (own, other = {}) => campaignWith([trooper(1, "a", own), trooper(2, "b", other), trooper(3, "b")]);

export default {
  "suppression fire": {
    async make() {
      const game = await against({});
      await playOut(game, order(does(1, "suppress", 0, { weapon: "rifle" })));
      await game.play({ type: "end-turn" });
      await game.play(order(does(2, "move"), [contact(2, 1, 30, { suppressed: true })]));
      return game;
    },
    about: /"by":1,"skill":"shoot"/,
  },
  "guided fire": {
    async make() {
      const own = trooper(1, "a", { weapons: ["guided-missile-launcher"], traits: ["forward-observer"] });
      const foes = [trooper(2, "b", { traits: ["ecm"], wounds: 3 }), trooper(3, "b", { traits: ["hacker"] })];
      const game = await campaignWith([own, ...foes, trooper(4, "a"), trooper(5, "a")]);
      await playOut(game, order(does(1, "observe", 2), [contact(1, 2, 30)]), [], [1]);
      return game;
    },
    about: /"skill":"guided"/,
  },
  "a MediKit": {
    async make() {
      const game = await campaignWith([
        trooper(1, "a", { traits: ["medikit"] }),
        trooper(2, "a", FALLEN),
        trooper(3, "b"),
      ]);
      await playOut(game, order(does(1, "move"), [contact(1, 2, 0)]));
      return game;
    },
    about: /"skill":"medikit"/,
  },
  smoke: {
    make: () => against({ weapons: ["smoke-grenades"] }, { traits: ["visor-2"] }),
    about: /"skill":"smoke"/,
  },
  "Zero-V smoke": {
    make: () => against({ weapons: ["zero-v-light-grenade-launcher"] }, { traits: ["visor-2"] }),
    about: /"skill":"smoke"/,
  },
  "a forward observer": { make: () => against({ traits: ["forward-observer"] }), about: /"skill":"observe"/ },
  "a Marker": { make: () => against({ weapons: ["marker"] }), about: /"skill":"fire-repeater"/ },
  "an AutoMediKit": {
    make: () =>
      campaignWith([trooper(1, "a", { traits: ["auto-medikit"], ...FALLEN }), trooper(2, "a"), trooper(3, "b")]),
    about: /"skill":"recover"/,
  },
};
