import { expect, test } from "vitest";
import { tablesOf } from "../../packs/tables.ts";
import { parseRoster } from "./read.ts";
import { fighterSheet, trooperSheet } from "./sheets.ts";

const pack = {
  name: "Whalers",
  arms: { "Harpoon gun": { like: "rifle" } },
  weapons: { "Harpoon gun": { like: "shotgun" } },
};

test("a trooper's unknown weapon is the pack's, or else a note", () => {
  const [mule] = parseRoster("Name;BS;ARM;W;Weapons;Skills\nMule;-;2;3;harpoon GUN, knife;remote").entries;
  expect(trooperSheet(mule, "b", tablesOf(undefined))).toMatchObject({
    sheet: { side: "b", body: "machine", bs: undefined, left: 3, weapons: ["knife"], notes: "harpoon GUN" },
    unused: ["harpoon GUN"],
  });
  expect(trooperSheet(mule, "b", tablesOf(pack)).sheet).toMatchObject({ weapons: ["Harpoon gun", "knife"], notes: "" });
});

test.each([
  ["-", 25, 0],
  ["remote", 40, 0],
  ["motorcycle", 55, 0],
  ["TAG, TO camouflage", 55, 1],
  ["camouflage", 25, 1],
])("a trooper with %s has a %i mm base, and %i marker", (skills, base, marker) => {
  const [trooper] = parseRoster(`Name;BS;ARM;W;Weapons;Skills\nOne;11;2;1;rifle;${skills}`).entries;
  expect(trooperSheet(trooper, "a", tablesOf(undefined)).sheet).toMatchObject({ base, marker });
});

test("a character's unknown weapon is the pack's, or else flagged", () => {
  const [mate] = parseRoster("Name;War;Instinct;Courage;Weapon\nMate;4;3;-;harpoon gun").entries;
  expect(fighterSheet(mate, "Crew", tablesOf(undefined))).toEqual({
    sheet: { name: "Mate", side: "Crew", war: 4, instinct: 3, armour: 0, plating: 0, weapons: [] },
    unused: ["harpoon gun"],
  });
  expect(fighterSheet(mate, "Crew", tablesOf(pack)).sheet.weapons).toMatchObject([{ weapon: "Harpoon gun" }]);
});
