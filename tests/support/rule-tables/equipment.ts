import { piece } from "../campaign.ts";
import { campaignWith } from "../random-tables.ts";

const trooper = (id, side, more = {}) => piece(id, "trooper", side, { weapons: ["rifle"], ...more });
const FALLEN = { condition: "unconscious", left: 0, prone: true };

const against = (own, other = {}) => campaignWith([trooper(1, "a", own), trooper(2, "b", other), trooper(3, "b")]);

export default {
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
