import { findPiece } from "../../src/games/campaign/model/pieces.ts";
import { contact, piece, tableOf } from "./campaign.ts";
import { does, order, ours, theirs } from "./campaign-core.ts";

// Tables of one choice, in which piece 1 acts on piece 2.

export const having = (...traits) => ({ traits });

export const UNARMED = { weapons: [] };

export const facing = (own, other, deed, { range = 30, ...measures } = {}) => ({
  make: () => tableOf([ours(1, own), other.kind ? piece(2, other.kind, "none", other) : theirs(2, other)]),
  choice: order(deed, [contact(1, 2, range, measures)]),
});

export const firing = (weapon, own = {}, other = {}, measures = {}) =>
  facing({ weapons: [weapon], ...own }, other, does(1, "shoot", 2, { weapon }), measures);

export const striking = (weapon, own = {}, other = {}) =>
  facing(
    { weapons: [weapon], engaged: [2], ...own },
    { weapons: ["cc-weapon"], engaged: [1], ...other },
    does(1, "melee", 2, { weapon }),
    { range: 0 },
  );

/** A success is told by one piece's sheet. */
export const leaves = (id, holds) => ({ succeeds: (state) => holds(findPiece(state, id)) });

/** A table for each of these traits or weapons, under its name. */
export const eachOf = (ids, tableFor) => Object.fromEntries(ids.map((id) => [id, tableFor(id)]));
