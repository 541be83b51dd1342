import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseRoster } from "./read.ts";

test.each([
  ["harbour-guard", 6],
  ["marsh-raiders", 4],
])("the example army %s is the same in both languages, and is played whole", (army, swc) => {
  const [english, french] = ["en", "fr"].map((language) =>
    parseRoster(readFileSync(`examples/armies/${army}.${language}.csv`, "utf8")),
  );
  const rules = ({ entries }) => entries.map(({ name, notes, ...rest }) => rest);
  expect([english.warnings, french.warnings]).toEqual([[], []]);
  expect(rules(french)).toEqual(rules(english));
  expect(english.entries.flatMap(({ unplayed = [] }) => unplayed)).toEqual([]);
  const total = (key) => english.entries.reduce((sum, trooper) => sum + trooper[key], 0);
  expect([total("cost"), total("swc")]).toEqual([300, swc]);
});
