import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { openGame } from "../../../api/index.ts";
import { readMatch } from "../../../api/read-match.ts";
import { playOut } from "../../../engine/opponent/self-play.ts";
import { baseRulesOf, isOut, traitsOf } from "../../../games/firefight/index.ts";
import { scenarioOf } from "../../../games/firefight/mission/commands.ts";
import { firefightTactics } from "../../../games/firefight/tactics/tactics.ts";
import { BASE_GAMES } from "../../../rules/firearms/base-games.ts";
import { parsePack } from "../../pack/read.ts";
import { firefightScenarioSchema } from "./description.ts";
import { printFirefightScenario } from "./print.ts";
import { parseFirefightScenario } from "./read.ts";

const TENS = parsePack(readFileSync("examples/base-game.yaml", "utf8"));
const PACK = `pack: ${JSON.stringify(TENS)}`;
const fits = new Ajv({ strictTuples: false, allowUnionTypes: true }).compile(firefightScenarioSchema());

/** Ada is on line 7, and `top` starts at line 10. */
const fileOf = (top, ada = "") => `format: 1
kind: scenario
game: firefight
title: Brawl
rounds: 60
characters:
  - { name: Ada, side: a, weapons: [assault rifle], grenades: 1, ${ada} }
  - { name: Bo, side: a, weapons: [shotgun] }
  - { name: Guard, side: b, count: 2, armour: 1, weapons: [heavy pistol] }
${top}
`;

test.each([
  ["base: D20", "traits: { shooting: 7, Chance: -1 }", "d20", { shooting: 7, luck: -1, vitality: 14 }],
  ["base: d100", "Tir: 70, sang-froid: 35", "percentile", { shooting: 70, nerve: 35 }],
  [PACK, "wits: 5", "Ten-siders", { wits: 5, firearms: 4 }],
  [`${PACK}\nbase: ten-siders`, "wits: 5", "Ten-siders", { wits: 5 }],
  [`${PACK}\nbase: 2d6`, "grit: 2", "2d6", { grit: 2 }],
  [`${PACK}\nbase: stand-in`, "war: 5", "stand-in", { war: 5 }],
  ["base: { like: stand-in, perFailure: 2 }", "war: 5", "Brawl", { war: 5, courage: 3 }],
])("scenario %# is laid under its base game, and written back from the table", (top, ada, name, traits) => {
  const { state } = readMatch(fileOf(top, ada), "en");
  expect(baseRulesOf(state).name).toBe(name);
  expect(traitsOf(state.characters[0], state)).toMatchObject(traits);
  const printed = printFirefightScenario(scenarioOf(state, state.mission));
  expect(fits(parse(printed))).toBe(true);
  expect(parseFirefightScenario(printed, "en")).toEqual(parseFirefightScenario(fileOf(top, ada), "en"));
});

test("a file names one of ours, and leaves out the traits of other games", () => {
  const scenario = parseFirefightScenario(fileOf("base: d20"), "en");
  const sheets = scenario.sheets.with(0, { ...scenario.sheets[0], war: 5, traits: { grit: 1, luck: 2 } });
  const { base, characters } = parse(printFirefightScenario({ ...scenario, sheets }));
  expect([base, characters[0].traits, characters[0].war]).toEqual(["d20", { luck: 2 }, undefined]);
});

test("a file may take the base game of the pack that is played", () => {
  const { state } = readMatch(fileOf("base: pack", "wits: 5"), "en", TENS);
  expect(traitsOf(state.characters[0], state).wits).toBe(5);
});

test.each([
  ["base: d12", "", /Line 10: .*d12.*d20/],
  ["base: pack", "", /Line 10: there is no pack/],
  ["base: { margin: atack }", "", /Line 10: .*atack/],
  ["base: d20", "war: 4", /Line 7: “war” is no trait of this base game, which has: shooting/],
  ["base: d20", "luck: 1, traits: { chance: 2 }", /Line 7: “luck” is given twice/],
  ["base: d20", "luck: 900", /Line 7: “luck” must be a whole number/],
  ["", "traits: { luck: 1 }", /Line 7: .*base: d20/],
])("%j with %j is refused at its line", (top, ada, message) => {
  expect(() => openGame(fileOf(top, ada), { language: "en" })).toThrow(message);
});

test.each([...Object.keys(BASE_GAMES), "pack"])("the computer fights to the end under %s", (base) => {
  const { state: start } = readMatch(fileOf(`${PACK}\nbase: ${base}`), "en");
  expect(baseRulesOf(start).name).toBe(base === "pack" ? "Ten-siders" : base);
  const end = playOut(firefightTactics, start, { seed: 1, contenders: [] });
  const standing = end.characters.filter((one) => !isOut(one, end));
  expect([end.score.end, new Set(standing.map(({ side }) => side)).size]).toEqual(["rout", 1]);
});
