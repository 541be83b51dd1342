import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { json, mitraille } from "../../../../tests/support/command.ts";
import { unpadded } from "../../../../tests/support/markdown.ts";
import { shippedFor } from "../../../../tests/support/shipped.ts";
import { openGame } from "../../../api/index.ts";
import { readMatch } from "../../../api/read-match.ts";
import { withKeyTables } from "../manual.ts";
import { firefightScenarioSchema } from "./description.ts";
import { printFirefightScenario } from "./print.ts";
import { parseFirefightScenario } from "./read.ts";

const MANUAL = readFileSync("docs/firefight-scenarios.md", "utf8");
const [, EXAMPLE] = /```yaml\n(.*?)```/s.exec(MANUAL);
const SCHEMA = JSON.parse(readFileSync("schemas/firefight-scenario.schema.json", "utf8"));
const fits = new Ajv({ strictTuples: false, allowUnionTypes: true }).compile(SCHEMA);

test("the schema and the manual are those of the keys (else run scripts/schemas.mjs)", () => {
  expect(SCHEMA).toEqual(firefightScenarioSchema());
  expect(unpadded(withKeyTables(MANUAL))).toBe(unpadded(MANUAL));
});

test.each([EXAMPLE, ...shippedFor("firefight").map((name) => readFileSync(`scenarios/${name}`, "utf8"))])(
  "scenario %# fits the schema, and reads the same once printed",
  (text) => {
    const scenario = parseFirefightScenario(text, "fr");
    const printed = printFirefightScenario(scenario);
    expect([fits(parse(text)), fits(parse(printed)), fits(parse(`${text}\nturns: 3`))]).toEqual([true, true, false]);
    expect(parseFirefightScenario(printed, "fr")).toEqual(scenario);
  },
);

test("the manual's example says what it seems to", () => {
  const { mission, sheets, map } = parseFirefightScenario(EXAMPLE, "en");
  expect(sheets.map(({ name, side, group }) => [name, side, group])).toEqual([
    ["Courier", "Runners", ""],
    ["Guard 1", "Watch", "Guard"],
    ["Guard 2", "Watch", "Guard"],
  ]);
  expect(sheets[1].weapons).toMatchObject([{ weapon: "shotgun", capacity: 6, loaded: 6, spare: 18, ammo: "buckshot" }]);
  expect(mission.objectives.map(({ goal }) => goal?.type)).toEqual(["escort", "hold", "destroy", undefined]);
  expect([mission.objectives[2].goal.pieces, map.tokens[2].at]).toEqual([
    [2, 3],
    [30, 14],
  ]);
});

test.each([
  ["rounds: 6\n", "", /Line 1: this fight might never end/],
  ["rounds: 6", "rounds: 0", /Line 6: “rounds” must be a whole number from 1 to 100/],
  ["escort: Courier", "escort: Currier", /Line 8: no piece is named “Currier”. Did you mean “Courier”/],
  ["to: east", "to: away", /Line 8: in a firefight, characters are escorted to a zone/],
  ["hold: Gate", "hold: Gait", /Line 9: no zone is named “Gait”. Did you mean “Gate”/],
  ["hold: Gate", "use: Gate", /Line 9: unknown key “use”/],
  ["hold: Gate", "reach: Gate, count: 3", /Line 9: the side has only 2 characters/],
  ["by: 4", "by: 7", /Line 9: “by” must be a whole number from 1 to 6/],
  ["Courier, side: a", "Courier, side: b", /Line 12: nobody stands on side “a”/],
  [", at: [2, 10]", "", /Line 8: “Courier” could never get there/],
  ["ammo: buckshot", "ammo: uranium", /Line 17: .*uranium/],
  ["b: Watch", "b: Runners", /Line 5: each side needs a name of its own/],
])("with %j as %j, it is refused with its line", (from, to, message) => {
  expect(() => openGame(EXAMPLE.replace(from, to), { language: "en" })).toThrow(message);
});

test("the command line shows one, and gives its choices", async () => {
  expect(await json("show scenarios/witness.yaml")).toEqual({
    ...{ kind: "scenario", game: "firefight", title: "The Witness", rounds: 10 },
    ...{ objectives: 4, characters: { a: 4, b: 5 } },
  });
  expect((await mitraille("odds scenarios/witness.yaml")).out).toContain("toward Steps");
});

test("a pack's weapon and a picture come with the file, and are printed again", () => {
  const pack = "pack: { name: House, weapons: { derringer: { like: light-revolver, damage: 4 } } }\n";
  const text = `${EXAMPLE.replace("heavy pistol", "derringer")}  picture: data:image/png;base64,AAAA\n${pack}`;
  const scenario = parseFirefightScenario(text, "en");
  expect(parseFirefightScenario(printFirefightScenario(scenario), "en")).toEqual(scenario);
  const { characters, picture } = readMatch(text, "en").state;
  expect([characters[0].weapons[0].house.damage, picture]).toEqual([4, "data:image/png;base64,AAAA"]);
});
