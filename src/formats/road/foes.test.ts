import { describe, expect, test } from "vitest";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { Speaker } from "../../text/say.ts";
import { LONGEST_PASTE, parseFoes } from "./foes.ts";

const listed = (text, own) => parseFoes(text, own).foes.map(({ name, skill, points }) => [name, skill, points]);

function refusal(text) {
  try {
    return parseFoes(text);
  } catch ({ fact }) {
    return new Speaker("en").say(fact);
  }
}

describe("one foe", () => {
  test.each([
    ["RAIDER SKILL 8 STAMINA 14", "RAIDER"],
    ["HABILETÉ : 8 ENDURANCE : 14", undefined],
    ["PILLARD\r\nHABILETE\u0301\u00a0: 8\r\nENDURANCE\u202f: 14\r\n", "PILLARD"],
    ["pillard habilete 8, endurance 14.", "pillard"],
    ["**Raider** — Skill: 8 / Stamina: 14", "Raider"],
    ["RAIDER\tSTAMINA 14\tSKILL 8", "RAIDER"],
    ["RAIDER SKILL8 STAMINA14", "RAIDER"],
    ["He draws a knife.\n\nRAIDER SKILL 8 STAMINA 14\n\nIf you win, turn to 212.", "RAIDER"],
    ["He draws a knife. RAIDER SKILL 8 STAMINA 14 If you win, turn to 212.", "RAIDER"],
    ["Note your SKILL, STAMINA and LUCK.\nRAIDER SKILL 8 STAMINA 14", "RAIDER"],
    ["RAIDER SKILL 8STAMINA 14", "RAIDER"],
    ["He draws a knife.\nSKILL 8 STAMINA 14", undefined],
    ["RAIDER SKILL 8 STAMINA 14\nIf you lose 2 STAMINA points, turn to 7.", "RAIDER"],
  ])("%j", (text, name) => {
    expect(listed(text)).toEqual([[name, 8, 14]]);
    expect(parseFoes(text).vehicles).toBe(false);
  });

  test.each(["BUGGY FIREPOWER 9 ARMOUR 15", "BUGGY Firepower 9 Armor 15", "BUGGY PUISSANCE DE FEU : 9 BLINDAGE : 15"])(
    "%s is a vehicle",
    (text) => expect(parseFoes(text)).toEqual({ foes: [{ name: "BUGGY", skill: 9, points: 15 }], vehicles: true }),
  );

  test("under the headings of a book's own scores", () => {
    expect(listed("GALLEY CREW STRIKE 7 CREW (MEN) 10", ["CREW STRIKE", "CREW (MEN)"])).toEqual([["GALLEY", 7, 10]]);
  });
});

test.each([
  "First THUG SKILL 7 STAMINA 9\nSecond THUG SKILL 6 STAMINA 12",
  "First THUG SKILL 7 STAMINA 9 Second THUG SKILL 6 STAMINA 12",
  "First THUG\nSKILL 7\nSTAMINA 9\n\nSecond THUG\nSKILL 6\nSTAMINA 12",
  "            SKILL  STAMINA\nFirst THUG    7    9\nSecond THUG   6    12\n\nIf you win, turn to 40.",
  "\tHABILETÉ\tENDURANCE\r\nFirst THUG\t7\t9\r\nSecond THUG\t6\t12\r\nSi vous gagnez, rendez-vous au 40",
  "STAMINA SKILL\nFirst THUG 9 7\nSecond THUG 12 6",
  "| | SKILL | STAMINA |\n|---|:-:|---|\n| First THUG | 7 | 9 |\n| Second THUG | 6 | 12 |",
  "Name;Skill;Stamina\nFirst THUG;7;9\nSecond THUG;6;12",
  "Name,Skill,Stamina\nFirst THUG,7,9\nSecond THUG,6,12",
  "SKILL\nSTAMINA\nFirst THUG\n7\n9\nSecond THUG\n6\n12",
  "SKILL STAMINA ATTACKS\nFirst THUG 7 9 2\nSecond THUG 6 12 1",
  "SKILL STAMINA First THUG 7 9 Second THUG 6 12",
  "SKILL STAMINA\nFirst THUG 7 9.\nSecond THUG 6 12.",
])("several: %j", (text) => {
  expect(listed(text)).toEqual([
    ["First THUG", 7, 9],
    ["Second THUG", 6, 12],
  ]);
});

test("a number may end a name in a table", () => {
  expect(listed("SKILL STAMINA\nWOLF 1 7 9\nWOLF 2 6 8")).toEqual([
    ["WOLF 1", 7, 9],
    ["WOLF 2", 6, 8],
  ]);
});

test.each([
  ["You walk on.", /^No foe was found/],
  ["A SKILL 7 STAMINA 9\nB SKILL 6", /^Line 2: a foe needs both/],
  ["SKILL STAMINA\nA 7 9\nB 6\nC 5 5", /^Line 3: a foe needs both/],
  ["A SKILL 7 STAMINA 0", /^Line 1: STAMINA must be a whole number from 1 to .*, not 0/],
  ["A SKILL 7.5 STAMINA 9", /SKILL must be a whole number from 0 to 100, not 7.5/],
  ["A SKILL 7 STAMINA 1O", /STAMINA must be a whole number .* not 1O/],
  ["A SKILL 7 STAMINA 9\nB FIREPOWER 6 ARMOUR 9", /^People and vehicles/],
  ["A SKILL 7 STAMINA 9\n".repeat(FIGHT_LIMITS.foes + 1), /foes at most/],
  ["x".repeat(LONGEST_PASTE + 1), /characters at most/],
])("refusal %#", (text, cause) => {
  expect(refusal(text)).toMatch(cause);
});
