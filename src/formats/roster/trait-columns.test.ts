import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { json } from "../../../tests/support/command.ts";
import { atTheTable } from "../../../tests/support/firefight.ts";
import { traitsOf } from "../../games/firefight/index.ts";
import { tablesOf, USUAL_TABLES } from "../../packs/tables.ts";
import { BASE_GAMES } from "../../rules/firearms/base-games.ts";
import { STAND_IN } from "../../rules/firearms/stand-in.ts";
import { Speaker } from "../../text/say.ts";
import { parsePack } from "../pack/read.ts";
import { papersIn } from "../save/papers.ts";
import { printRoster } from "./print.ts";
import { parseRoster, readRoster } from "./read.ts";
import { fighterSheet } from "./sheets.ts";
import { unfitColumns } from "./trait-columns.ts";

const { say } = new Speaker("en");
const PACK = "examples/base-game.yaml";
const TENS = tablesOf(parsePack(readFileSync(PACK, "utf8"))).baseGame;
const [, MANUAL] = /own columns.*?```csv\n(.*?)```/s.exec(readFileSync("docs/rosters.md", "utf8"));
const OWN = "Name,Firearms,wits,Stamina,Courage\nAda,6,2,4,5\n";

async function enlisted(text, rules) {
  const scene = { base: "pack", rules, standIn: STAND_IN };
  const { sheet } = fighterSheet(parseRoster(text, [], [rules]).entries[0], "Red", USUAL_TABLES, scene);
  const { state } = await atTheTable([sheet], scene);
  return { ...traitsOf(state.characters[0], state), armour: state.characters[0].armour };
}

test.each([
  MANUAL,
  "NOM;Tir;AGILITE;Chance;Vitalité (PV);Volonté;Armure\nCourier;+7;3;−1;2.0E+01;-;1\n",
  "\tvitality\tluck\tagility\tshooting\tarmor\nCourier\t20\t-1\t3\t7 %\t1\n",
])("table %# joins a d20 firefight", async (text) => {
  expect(parseRoster(text).warnings).toEqual([]);
  expect(await enlisted(text, BASE_GAMES.d20)).toEqual({
    ...{ shooting: 7, agility: 3, luck: -1, vitality: 20, armour: 1 },
    ...{ brawling: 3, perception: 2, will: 2, medicine: 2 },
  });
});

test("a pack's traits are columns too, even under one of the stand-in's names", async () => {
  expect(await enlisted(OWN, TENS)).toMatchObject({ firearms: 6, wits: 2, stamina: 4, nerve: 3 });
  const brave = { ...TENS, traits: { ...TENS.traits, nerve: { usual: 3, name: "Courage" } } };
  expect(await enlisted(OWN, brave)).toMatchObject({ nerve: 5 });
});

test.each(["en", "fr"])("it is written back with its columns in %s, and kept in an export", (language) => {
  const { warnings, ...roster } = parseRoster(MANUAL);
  const text = printRoster(roster, new Speaker(language));
  expect(text).toMatch(/^\ufeff(Name|Nom).Shooting.Agility.Luck.Vitality.Arm/);
  expect(parseRoster(text.slice(1))).toEqual({ ...roster, warnings });
  const rosters = [{ name: "Ours", ...roster }];
  expect(papersIn({ rosters }).rosters).toEqual(rosters);
});

test("columns that fit no trait are named", () => {
  const unfit = (text, id) => unfitColumns(parseRoster(text).entries, BASE_GAMES[id]);
  const standIn = "Name,War,Instinct,Courage\nAda,4,3,-\n";
  expect([unfit(MANUAL, "d20"), unfit(standIn, "stand-in")]).toEqual([undefined, undefined]);
  expect(say(unfit(MANUAL, "2d6"))).toMatch(/2d6.*: Agility, Vitality\.$/);
  expect(say(unfit(MANUAL, "stand-in"))).toMatch(/: Shooting, Agility, Luck, Vitality\.$/);
  expect(say(unfit(standIn, "d20"))).toMatch(/: War, Instinct\.$/);
  expect(parseRoster(MANUAL.replace("Luck", "Charm")).warnings.map(say)).toEqual([
    expect.stringMatching(/“Charm”: this column is unknown/),
  ]);
});

test("beside the stand-in's columns, one stray trait is passed over with a warning", () => {
  const { entries, warnings } = parseRoster("Name,War,Gym,Instinct,Destiny,Courage,Armour,Luck\nAda,1,2,3,4,5,0,some");
  expect(entries[0]).not.toHaveProperty("traits");
  expect(warnings.map(say)).toEqual([expect.stringMatching(/“Luck”: this column is unknown/)]);
});

test.each([
  [",7,", ",7.5,", /Row 2, column “Shooting”: “7.5” is not a whole number from .100 to 200/],
  ["Agility", "Chance", /column “Luck”: the column “Chance” already gives this/],
])("with %j as %j, it is refused", async (from, to, message) => {
  expect(await readRoster("r.csv", Buffer.from(MANUAL.replace(from, to))).catch(({ fact }) => say(fact))).toMatch(
    message,
  );
});

test("the command line shows it under a pack's base game", async () => {
  const folder = mkdtempSync(join(tmpdir(), "mitraille-roster-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "own.csv"), OWN);
  const { entries, warnings } = await json(`show "${join(folder, "own.csv")}" --pack ${PACK}`);
  expect(entries[0].traits).toEqual({ Firearms: 6, wits: 2, Stamina: 4 });
  expect(warnings).toEqual([expect.stringMatching(/Ten-siders.*: Courage\.$/)]);
});
