import { expect, test } from "vitest";
import { START, stateWith } from "../model/state.ts";
import { pieceFrom, sheetOf } from "../model/stored.ts";
import { viewOf } from "../view/view.ts";
import { forceFor, inGroups } from "./force.ts";
import { countPool } from "./pool.ts";

const trooper = (change = {}) => ({ ...sheetOf("trooper", "One", "a"), cost: 10, ...change });
const many = (count, change) => Array.from({ length: count }, () => trooper(change));
const LEADER = trooper({ traits: ["lieutenant"] });

const tableOf = (sheets, forcePoints) =>
  stateWith(START, {
    mission: { ...START.mission, forcePoints },
    pieces: sheets.map((sheet, place) => pieceFrom({ ...sheet, id: place + 1 })),
    lastId: sheets.length,
  });
const faultsOf = (sheets, forcePoints) => forceFor(tableOf(sheets, forcePoints), "a").faults.map(({ tag }) => tag);

test("a force adds up its own troopers, and shows the orders that it will be given", () => {
  const state = tableOf([
    LEADER,
    trooper({ swc: 1.5, cost: 41 }),
    trooper({ swc: 0.5, traits: ["irregular", "impetuous"] }),
    trooper({ traits: ["servant"], cost: 3 }),
    ...many(2, { group: 2 }),
    trooper({ side: "b", swc: 2 }),
  ]);
  const force = forceFor(state, "a");
  expect(force).toMatchObject({ points: 84, swc: 2, mostSwc: 2, lieutenants: [{ id: 1 }], faults: [] });
  expect(force.groups).toEqual([
    { group: 1, models: 3, regular: 2, irregular: 1, impetuous: 1 },
    { group: 2, models: 2, regular: 2, irregular: 0, impetuous: 0 },
  ]);
  expect(countPool(state, "a")).toMatchObject({ groups: [2, 2], irregular: [3], impetuous: [3], lieutenant: true });
});

test.each([
  [[], undefined, []],
  [many(2), undefined, ["force.no-lieutenant"]],
  [[LEADER, LEADER], undefined, ["force.lieutenants"]],
  [[LEADER, ...many(9)], 100, []],
  [[LEADER, ...many(9)], 99, ["force.over-points"]],
  [[LEADER, ...many(10)], undefined, ["refusal.group-size"]],
  [[LEADER, ...many(3, { swc: 2 })], 300, []],
  [[LEADER, ...many(3, { swc: 2 })], 299, ["force.over-swc"]],
  [[LEADER, ...many(3, { swc: 2 }), trooper({ swc: -1 })], 250, []],
  [[LEADER, ...many(3, { swc: 2, cost: 96 })], undefined, []],
  [[LEADER, ...many(3, { swc: 2, cost: 80 })], undefined, ["force.over-swc"]],
])("list %# has its faults", (sheets, forcePoints, faults) => {
  expect(faultsOf(sheets, forcePoints)).toEqual(faults);
});

test("recruits fill the first group and go on to the second, with their servants", () => {
  const state = tableOf([LEADER, ...many(7)]);
  const recruits = inGroups(state, "a", [...many(3), trooper({ traits: ["servant"] }), trooper({ group: 3 })]);
  expect(recruits.map(({ group }) => group)).toEqual([1, 1, 2, 2, 3]);
  expect(forceFor(state, "a", recruits)).toMatchObject({ points: 130, faults: [] });
});

test("a marker hides its SWC and what it has unplayed", () => {
  const state = tableOf([trooper({ marker: 1, swc: 1.5, unplayed: ["seed-embryo"] })]);
  expect(viewOf(state, { side: "a" }).pieces).toMatchObject([{ swc: 1.5, unplayed: ["seed-embryo"] }]);
  expect(JSON.stringify(viewOf(state, { side: "b" }))).not.toMatch(/seed-embryo|swc/);
});
