import { expect, test } from "vitest";
import { twinsOf } from "./twins.ts";

const step = (at, events = []) => ({ kind: "step", at, title: { tag: "road.paragraph" }, story: [], events });
const game = (name, ...times) => ({ game: "road", name, entries: times.map((at) => step(at)) });

function namesFor(arriving, kept) {
  const twins = twinsOf(arriving, kept);
  return arriving.map((one) => twins.get(one)?.name);
}

test("a game is known again when it is longer, shorter or renamed", () => {
  const kept = [game("A", 1, 2), game("B", 3), game("Renamed", 5)];
  expect(namesFor([game("A", 1), game("B", 3, 4), game("C", 5)], kept)).toEqual(["A", "B", "Renamed"]);
});

test("a copy does not take the place of its game", () => {
  expect(namesFor([game("Copy", 1), game("A", 1, 2)], [game("A", 1, 2)])).toEqual([undefined, "A"]);
});

test("games that went different ways, or only share a name or a clock, are two", () => {
  const other = { ...game("A"), entries: [step(1, [{ type: "gave-up" }])] };
  const arriving = [game("A", 1, 3), other, { ...game("A", 1), game: "firefight" }, game("Blank")];
  expect(twinsOf(arriving, [game("A", 1, 2)]).size).toBe(0);
});

test("the order of keys counts for nothing", () => {
  const reordered = { ...game("A"), entries: [Object.fromEntries(Object.entries(step(1)).reverse())] };
  expect(namesFor([reordered], [game("A", 1)])).toEqual(["A"]);
});
