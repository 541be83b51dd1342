import { contact, piece, tableOf } from "../campaign.ts";
import { does, order, shoots } from "../campaign-core.ts";
import { campaignWith } from "../random-tables.ts";
import { eachOf, firing, having } from "../small-tables.ts";

const rifleman = (id, side, more = {}) => piece(id, "trooper", side, { weapons: ["rifle"], ...more });

const END_TURN = { type: "end-turn" };

/** Piece 1 falls, and this many turns end. */
async function turnsAfterLoss(turns, lost, survivor = {}) {
  const game = await tableOf([rifleman(1, "a", lost), rifleman(2, "a", survivor), rifleman(9, "b")]);
  await game.play({ type: "edit", id: 1, change: { condition: "unconscious" } });
  for (let turn = 0; turn < turns; turn++) await game.play(END_TURN);
  return game;
}

export default {
  "a link team of five": {
    make: () => campaignWith([...[1, 2, 3, 4, 5].map((id) => rifleman(id, "a", { team: 1 })), rifleman(6, "b")]),
    about: /"by":1,"skill":"shoot"/,
  },
  "a religious trooper under fire": {
    make: () => campaignWith([rifleman(1, "a"), rifleman(2, "b", { traits: ["religious"], wounds: 2 })]),
    about: /"by":1,"skill":"shoot"/,
  },
  "a dogged trooper": {
    make: () => campaignWith([rifleman(1, "a", { traits: ["dogged"] }), rifleman(2, "b"), rifleman(3, "b")]),
    about: /"by":1,"skill":"shoot"/,
  },
  "an order without a lieutenant": {
    make: () => turnsAfterLoss(2, having("lieutenant")),
    choice: order(shoots(2, 9), [contact(2, 9, 30)]),
    brings: /"leaderless":true/,
  },
  "a new lieutenant": { make: () => turnsAfterLoss(2, having("lieutenant")), choice: { type: "appoint", id: 2 } },
  "a rally": {
    make: () => turnsAfterLoss(2, { cost: 80 }, { cost: 20, ...having("lieutenant") }),
    choice: { type: "rally" },
  },
  "a dogged trooper with no wound left": firing("ojotnik", { ...having("dogged"), left: 0 }),
  synchronised: {
    make: () =>
      tableOf([rifleman(1, "a"), rifleman(2, "a", { ...having("synchronised"), controller: 1 }), rifleman(9, "b")]),
    choice: order(does(1, "move"), [contact(1, 2, 30), contact(1, 9, 30)]),
  },
  impetuous: firing("ojotnik", {}, having("impetuous"), { cover: true }),
  "a retreat under fire": {
    make: () => turnsAfterLoss(2, { cost: 80 }, { cost: 20 }),
    choice: order(does(2, "move", 0, { way: "edge" }), [contact(2, 9, 30)], "impetuous"),
  },
  ...eachOf(["chain-of-command", "morat", "religious", "irregular"], (trait) => ({
    make: () => turnsAfterLoss(1, having("lieutenant"), having(trait)),
    choice: END_TURN,
  })),
};
