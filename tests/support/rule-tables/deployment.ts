import { jumpOdds } from "../../../src/games/campaign/deployment/airborne.ts";
import { infiltratedBy, infiltrationOdds } from "../../../src/games/campaign/deployment/infiltration.ts";
import { pieceOf } from "../../../src/games/campaign/model/pieces.ts";
import { contact } from "../campaign.ts";
import { does, order } from "../campaign-core.ts";
import { BEGIN, deploying, HIDDEN, put } from "../deployment.ts";
import { eachOf, leaves } from "../small-tables.ts";

async function begun(troopers, ...commands) {
  const game = await deploying(troopers);
  for (const command of commands) await game.roll(command);
  return game;
}

const WATCHMAN = put(3, [60, 25], 90);

const MINES = { weapons: ["viral-mines"] };

const standsAt = (spot) => (state) => String(state.map.tokens.find(({ id }) => id === 1).at) === String(spot);

export default {
  "a combat jump": {
    make: () =>
      begun([["a", ["combat-jump"]], ["a"], ["b"]], WATCHMAN, BEGIN, { type: "descend", id: 1, spot: [60, 70] }),
    about: /"skill":"enter"/,
  },
  "a trooper out of hidden deployment": {
    make: () =>
      begun([["a", ["to-camouflage"], HIDDEN], ["a"], ["b"]], put(1, [60, 95]), WATCHMAN, BEGIN, {
        type: "appear",
        id: 1,
      }),
    about: /"by":1,"skill":"shoot"/,
  },
  "the roll of a combat jump": {
    make: () => begun([["a", ["combat-jump"]], ["a"], ["b"]], WATCHMAN, BEGIN),
    choice: { type: "descend", id: 1, spot: [60, 70] },
    succeeds: standsAt([60, 70]),
    shown: (state) => jumpOdds(pieceOf(state, 1)).chance,
  },
  ...eachOf(["airborne", "parachutist", "airborne-infiltration"], (trait) => ({
    make: () => begun([["a", [trait], { condition: "away" }], ["a"], ["b"]], WATCHMAN, BEGIN),
    choice: { type: "descend", id: 1, edge: "west" },
  })),
  "a parachutist that walks in under fire": {
    make: () =>
      begun([["a", ["parachutist"]], ["a"], ["b"]], WATCHMAN, BEGIN, { type: "descend", id: 1, edge: "west" }),
    about: /"skill":"enter"/,
  },
  ...eachOf(["infiltration", "inferior-infiltration", "superior-infiltration"], (trait) => ({
    make: () => begun([["a", [trait]], ["b"]], put(1, [60, 45])),
    choice: BEGIN,
    succeeds: standsAt([60, 45]),
    shown: (state) => infiltrationOdds(state, pieceOf(state, 1), infiltratedBy(state, pieceOf(state, 1))).chance,
  })),
  "infiltration with a tape": {
    make: () => deploying([["a", ["infiltration", "camouflage"], { marker: 1 }], ["b"]], { mapped: false }),
    choice: { type: "infiltrate", id: 1, beyond: 25 },
    ...leaves(1, ({ marker }) => marker > 0),
    shown: (state) => infiltrationOdds(state, pieceOf(state, 1), 25).chance,
  },
  mechanised: { make: () => begun([["a", ["mechanised"]], ["b"]]), choice: put(1, [60, 65]) },
  ...eachOf(["minelayer", "metachemistry", "booty"], (trait) => ({
    make: () => begun([["a", [trait], MINES], ["b"]]),
    choice: BEGIN,
  })),
  "a walk into a minelayer's mine": {
    async make() {
      const game = await deploying([["a"], ["b", ["minelayer"], MINES]], { mapped: false });
      await game.roll(BEGIN);
      return game;
    },
    choice: order(does(1, "move"), [contact(1, 3, 5)]),
    brings: /piece 1 condition: "dead"/,
  },
};
