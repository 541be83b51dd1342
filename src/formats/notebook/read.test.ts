import { readFileSync } from "node:fs";
import Ajv from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { json, mitraille } from "../../../tests/support/command.ts";
import { unpadded } from "../../../tests/support/markdown.ts";
import { InputError } from "../../dice/input-error.ts";
import { surveyOf } from "../../games/road/index.ts";
import { notebook as stored } from "../../stored/road/notebook.ts";
import { Speaker } from "../../text/say.ts";
import { withKeyTables } from "../scenario/manual.ts";
import { notebookSchema } from "./description.ts";
import { printNotebook } from "./print.ts";
import { parseNotebook } from "./read.ts";

const MANUAL = readFileSync("docs/notebook.md", "utf8");
const [, EXAMPLE] = /```yaml\n(.*?)```/s.exec(MANUAL);
const SALT_ROAD = readFileSync("examples/salt-road.yaml", "utf8");
const SCHEMA = JSON.parse(readFileSync("schemas/notebook.schema.json", "utf8"));
const fits = new Ajv({ strictTuples: false, allowUnionTypes: true }).compile(SCHEMA);

const LEAST = `game: road
start: 1
paragraphs:
  1: { to: [2, 3] }
  2: { fight: { kind: vehicle, foes: [8/14] }, to: [4] }
  3: { fight: { kind: vehicle, foes: [7/10, 7/10] }, to: [4] }
  4: { end: win }
`;

function refusalOf(text, language = "en") {
  try {
    return parseNotebook(text, language);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return new Speaker(language).title(error.fact);
  }
}

test("the schema and the manual are those of the keys (else run scripts/schemas.mjs)", () => {
  expect(SCHEMA).toEqual(notebookSchema());
  expect(unpadded(withKeyTables(MANUAL))).toBe(unpadded(MANUAL));
});

test("the least form", () => {
  const against = (...foes) => ({ steps: [{ type: "fight", terms: { kind: "vehicle", foes } }], ways: [{ to: 4 }] });
  const bike = { skill: 7, points: 10 };
  expect(parseNotebook(LEAST, "en")).toEqual({
    start: 1,
    pages: {
      1: { ways: [{ to: 2 }, { to: 3 }] },
      2: against({ skill: 8, points: 14 }),
      3: against(bike, bike),
      4: { end: "win" },
    },
  });
});

test.each([LEAST, EXAMPLE, SALT_ROAD])("notebook %# fits the schema, and reads the same once printed", (text) => {
  const notebook = parseNotebook(text, "fr");
  const printed = printNotebook(notebook);
  expect([fits(parse(text)), fits(parse(printed)), fits(parse(`${text}\nturns: 3`))]).toEqual([true, true, false]);
  expect(parseNotebook(printed, "en")).toEqual(notebook);
  expect(parseNotebook(JSON.stringify(parse(text)), "fr")).toEqual(notebook);
});

test("a way to a missing paragraph is unexplored, not an error", () => {
  const survey = surveyOf(parseNotebook(`${EXAMPLE}  9: { to: { to: 4, needs: Lamp } }`, "en"), []);
  expect(survey).toMatchObject({ wins: [4], unexplored: [5], unreachable: [9], neverFound: ["Lamp"] });
});

test("the shipped adventure is whole, and has each text in both languages", async () => {
  expect(await json("show examples/salt-road.yaml")).toMatchObject({
    kind: "notebook",
    wins: [42],
    unexplored: [],
    unreachable: [],
    neverFound: [],
  });
  expect((await mitraille("show examples/salt-road.yaml", { LANG: "fr_FR.UTF-8" })).out).toContain("La Route du sel");
  const [english, french] = ["en", "fr"].map((language) => parseNotebook(SALT_ROAD, language).pages);
  for (const [number, { text }] of Object.entries(english)) expect(french[number].text).not.toBe(text);
});

test.each([
  ["1:\n    fight: { kind: vehicle, foes: Raider 8 / 14 }", "1: { fight: { kind: vehicle, foes: [Raider 8/14] } }"],
  ["1:\n    to: 2, 3", "1: { to: [2, 3] }"],
  ["1: { change: { ENDURANCE: −2, Roquette: 1 } }", "1: { change: { stamina: -2, rockets: +1 } }"],
  ["1: { find: rocket, end: Victoire }", "1: { change: { rockets: +1 }, end: win }"],
  ["1: { find: 3 rockets, lose: 2 ENDURANCE }", "1: { change: { rockets: +3, stamina: -2 } }"],
  ["1: { to: { to: 2, needs: 50 credits } }", "1: { to: { to: 2, needs: { credits: 50 } } }"],
  ["01: { to: 2, test: Luck }", "1: { test: { of: luck }, to: 2 }"],
  ["1: { roll: { dice: 1d6, 1 – 3: 2 } }", "1: { roll: { dice: 1d6, 1-3: 2 } }"],
])("%j is forgiven", (typed, plain) => {
  expect(refusalOf(`paragraphs:\n  ${typed}`)).toEqual(parseNotebook(`paragraphs:\n  ${plain}`, "en"));
});

test.each([
  ["{ to: nowhere }", /nowhere|whole number/],
  ["{ too: 3 }", /too/],
  ["{ to: 3, end: win }", /“to”.*“end”/],
  ["{ end: draw }", /draw/],
  ["{ change: { stamnia: -2 } }", /stamnia.*STAMINA/i],
  ["{ change: { stamina: -2d6+ } }", /2d6\+/],
  ["{ fight: { kind: vehicle, foes: [8-14] } }", /8-14.*8\/14/],
  ["{ fight: { kind: vehicle, foes: [8/0] } }", /points/],
  ["{ fight: { kind: vehicle } }", /foes/],
  ["{ fight: { foes: 8/14 } }", /kind/],
  ["{ test: { of: opposed } }", /rival/],
  ["{ roll: { dice: 1d6, 1-3: 4, 3-6: 5 } }", /3-6.*already/],
  ["{ to: 3, to: 4 }", /twice/],
  ["{ to: [3, 4 }", /./],
])("%s is refused with its line and its cause", (page, cause) => {
  const text = `game: road\nparagraphs:\n  1: { to: 2 }\n  2: ${page}\n  3: { end: win }\n`;
  expect(refusalOf(text)).toMatch(/line 4\b/i);
  expect(refusalOf(text)).toMatch(cause);
  expect(refusalOf(text, "fr")).toMatch(/^[^⟨]*ligne 4\b[^⟨]*$/i);
});

test("a paragraph given twice, a later format and a file past the limits are refused", () => {
  expect(refusalOf("paragraphs:\n  1: { to: 2 }\n  01: { to: 3 }")).toMatch(/line 3.*twice/i);
  expect(refusalOf(`format: 2\n${LEAST}`)).toMatch(/format 2/);
  expect(refusalOf("name: Shopping")).toMatch(/not a notebook/);
  const many = Array.from({ length: 2001 }, (_, place) => `  ${place + 1}: { to: 1 }`);
  expect(refusalOf(`paragraphs:\n${many.join("\n")}`)).toMatch(/2,?000/);
  expect(refusalOf(`${LEAST}#${"x".repeat(2e6)}`)).toMatch(/2 MB/);
});

const number = fc.integer({ min: 1, max: 400 });
/** Among them, what YAML or this reader could take for something else. */
const words = fc.constantFrom("Rope", "a: b", "#1", "12", "no", "null", "Épée, rouillée", "[x]", "win", "l’“a”", "2/3");
const prose = fc.oneof(words, fc.constant("Two\nlines"));
const some = (required, optional) => fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
const several = (one, maxLength = 3) => fc.array(one, { minLength: 1, maxLength });
const dice = fc.constantFrom("2", "1d6", "1d6+2");
const way = some(
  { to: number },
  { text: prose, needs: words.map((item) => ({ [item]: 2, credits: 1 })), without: several(words) },
);
const foe = some({ skill: fc.nat(12), points: fc.integer({ min: 1, max: 40 }) }, { name: words, damage: dice });
const terms = some(
  { kind: fc.constantFrom("hand", "vehicle"), foes: several(foe) },
  { inTurn: fc.boolean(), hero: fc.constant({ modifier: -2 }), rounds: fc.constant(3) },
);

function passage(depth) {
  const sequels = (...keys) =>
    depth === 0
      ? {}
      : { sequels: fc.dictionary(fc.constantFrom(...keys), passage(depth - 1), { minKeys: 1, noNullPrototype: true }) };
  const typed = (type, required, optional) => some({ type: fc.constant(type), ...required }, optional);
  const step = fc.oneof(
    typed("change", { what: fc.constantFrom("stamina", "rockets"), amount: dice, gain: fc.boolean() }),
    typed("item", {
      what: fc.oneof(words, fc.constantFrom("Rocket", "3 rockets")),
      count: fc.constantFrom(-2, -1, 1, 3),
    }),
    typed("fight", { terms }, sequels("knocked-out", "undecided")),
    typed("test", { trial: fc.constantFrom({ of: "luck" }, { of: "opposed", rival: 9 }) }, sequels("pass", "fail")),
    typed("roll", { dice }, sequels("1-2", "3", "4-6")),
  );
  const steps = several(step, 4);
  return fc.oneof(some({}, { steps, ways: several(way) }), some({ end: fc.constantFrom("win", "lose") }, { steps }));
}

test("any notebook reads the same once printed, and its file fits the schema", () => {
  const page = fc.tuple(some({}, { text: prose, note: prose, died: number }), passage(2));
  const pages = fc.dictionary(
    number.map(String),
    page.map(([top, rest]) => ({ ...top, ...rest })),
    { maxKeys: 3 },
  );
  const check = (notebook) => {
    const printed = printNotebook(stored.parse(notebook));
    expect(refusalOf(printed), printed).toEqual(notebook);
    expect(fits(parse(printed)), printed).toBe(true);
  };
  fc.assert(fc.property(some({ start: number, pages }, { name: words }), check), { seed: 1, numRuns: 150 });
});
