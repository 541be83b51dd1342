import { START } from "../src/games/campaign/model/state.ts";
import { sheetOf } from "../src/games/campaign/model/stored.ts";
import { contactWith } from "../src/games/campaign/order/sight.ts";
import type { CampaignCommand, Contact, Sheet, StoredDeed, StoredPiece } from "../src/stored/campaign/schema.ts";

export const SIDE = 10;

/** Ten troopers a side, with rifles, pistols and knives. */
export const TROOPERS: StoredPiece[] = Array.from({ length: 2 * SIDE }, (_, place) => ({
  ...sheetOf("trooper", `Trooper ${place + 1}`, place < SIDE ? "a" : "b"),
  id: place + 1,
}));

export const OPENING: CampaignCommand[] = [
  { type: "set-up", mission: START.mission, pieces: TROOPERS },
  { type: "start", first: "a" },
];

/** The same, with these pieces too, in a second combat group. */
export const openingWith = (others: readonly Sheet[]): CampaignCommand[] => [
  {
    type: "set-up",
    mission: START.mission,
    pieces: [...TROOPERS, ...others.map((sheet, place) => ({ ...sheet, group: 2, id: 2 * SIDE + 1 + place }))],
  },
  { type: "start", first: "a" },
];

export const shot = (by: number, target: number): StoredDeed => ({
  by,
  skill: "shoot",
  target,
  weapon: "rifle",
  mode: 0,
});

/** The first trooper's measures to so many foes, in the open. */
export const foesOf = (count: number, by = 1): Contact[] =>
  Array.from({ length: count }, (_, place) => contactWith(by, SIDE + 1 + place, 30));

/** The first trooper moves, each foe shoots, and it answers with `second`. */
export function orderUnder(count: number, second: StoredDeed = shot(1, SIDE + 1)): CampaignCommand[] {
  const contacts = foesOf(count);
  return [
    { type: "order", source: "pool", deeds: [{ by: 1, skill: "move" }], contacts },
    { type: "react", aros: contacts.map((contact) => shot(contact.with, 1)) },
    { type: "second", deeds: [second], contacts: [] },
  ];
}
