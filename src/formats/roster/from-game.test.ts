import { describe, expect, test } from "vitest";
import { piece, tableOf } from "../../../tests/support/campaign.ts";
import { edit } from "../../../tests/support/campaign-orders.ts";
import { sheetOf } from "../../games/campaign/index.ts";
import { blankSheet, issue } from "../../games/firefight/index.ts";
import { USUAL_TABLES } from "../../packs/tables.ts";
import { BASE_GAMES } from "../../rules/firearms/base-games.ts";
import { TRAITS } from "../../rules/infinity/profiles.ts";
import { UNPLAYED } from "../../rules/infinity/unplayed.ts";
import { Speaker } from "../../text/say.ts";
import { rosterOfCharacters, rosterOfForce, trooperEntry } from "./from-game.ts";
import { printRoster } from "./print.ts";
import { parseRoster } from "./read.ts";
import { armyListOf, fighterSheet } from "./sheets.ts";

const STAND_IN = { base: "stand-in", standIn: USUAL_TABLES.standIn } as const;
const trooper = (more) => trooperEntry({ ...sheetOf("trooper", "One", "a"), ...more });

test("a roster made from a force has its troopers as they were deployed", async () => {
  const game = await tableOf([
    piece(1, "trooper", "a", { name: "Mule", bs: undefined, wounds: 3, cost: 12, swc: 0.5, traits: ["remote"] }),
  ]);
  await edit(game, 1, { condition: "dead", arm: 9 });
  expect(rosterOfForce(game.state, "a").entries).toMatchObject([
    { name: "Mule", bs: null, arm: 1, wounds: 3, cost: 12, swc: 0.5, skills: ["remote"] },
    { name: "trooper 901" },
  ]);
});

test("a name brings what it implies, and takes nothing away", () => {
  expect(trooper({ unplayed: ["hacking-device-plus"] }).skills).toEqual(["hacker"]);
  expect(trooper({ traits: TRAITS }).skills.toSorted()).toEqual(TRAITS.toSorted());
  expect(trooper({ unplayed: UNPLAYED }).unplayed?.toSorted()).toEqual(UNPLAYED.toSorted());
});

test("a roster is totalled and judged as a force is", () => {
  const list = armyListOf([trooper({ cost: 40, swc: 1.5 }), trooper({ cost: 25, traits: ["irregular"] })], 50);
  expect(list).toMatchObject({ points: 65, swc: 1.5, mostSwc: 1, groups: [{ regular: 1, irregular: 1 }] });
  expect(list.faults.map(({ tag }) => tag)).toEqual(["force.no-lieutenant", "force.over-points", "force.over-swc"]);
});

describe.each(["en", "fr"] as const)("an export in %s reads back the same", (language) => {
  const speaker = new Speaker(language);
  const readBack = (roster) => parseRoster(printRoster(roster, speaker)).entries;

  test("with any weapon, skill or rule that the editor offers", () => {
    const entries = [
      ...Object.keys(USUAL_TABLES.arms).map((id) => trooper({ weapons: [id, id] })),
      ...TRAITS.map((id) => trooper({ traits: [id] })),
      ...UNPLAYED.map((id) => trooper({ unplayed: [id] })),
      trooper({
        name: '=Zoé; "la 2e"',
        mov: [4, 4],
        cc: undefined,
        bts: -6,
        swc: -1.5,
        group: 3,
        notes: "10-10\nb, c",
      }),
      trooper({ mov: undefined, weapons: [], swc: 0 }),
    ];
    expect(readBack({ game: "campaign", entries })).toEqual(entries);
  });

  test("with any firearm", () => {
    const armed = (id) => ({ ...blankSheet(3), name: "Zoé", war: 5, plating: 2, weapons: [issue(id, USUAL_TABLES)] });
    const roster = rosterOfCharacters(Object.keys(USUAL_TABLES.weapons).map(armed), STAND_IN, speaker);
    expect(roster.entries[0]).toMatchObject({ war: 5, courage: 3, plating: 2 });
    expect(readBack(roster)).toEqual(roster.entries);
  });

  test.each(Object.entries(BASE_GAMES))("with the traits of %s", (_, rules) => {
    const scene = { ...STAND_IN, base: "pack", rules } as const;
    const traits = Object.fromEntries(Object.keys(rules.traits).map((id, place) => [id, place + 1]));
    const roster = rosterOfCharacters([{ ...blankSheet(3), name: "Zoé", traits }], scene, speaker);
    expect(readBack(roster)).toEqual(roster.entries);
    expect(fighterSheet(roster.entries[0], "", USUAL_TABLES, scene).sheet.traits).toEqual(traits);
  });
});
