import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GeneratorDice } from "../../dice/generator.ts";
import { InputError } from "../../dice/input-error.ts";
import { MemoryLedger } from "../../engine/memory-ledger.ts";
import { Session } from "../../engine/session.ts";
import { findGame } from "../../games/catalogue.ts";
import { Speaker } from "../../text/say.ts";
import { readSave } from "../save/read.ts";
import { printScenario } from "./print.ts";
import { readScenario } from "./read.ts";

const HEAD = "format: 1\nkind: scenario\ngame: campaign\ntitle: T\n";
const read = (text, language = "en") => readScenario("s.yaml", Buffer.from(text), language);
const piece = (fields) => `${HEAD}pieces:\n  - kind: trooper\n    ${fields}\n`;
const SHIPPED = ["first-steps", "prison-break", "data-raid", "outbreak"].flatMap((name) =>
  ["en", "fr"].map((one) => [name, one]),
);

test.each(SHIPPED)("%s, in %s, survives a round trip and starts", async (name, language) => {
  const scenario = await read(readFileSync(`scenarios/${name}.yaml`), language);
  expect(await read(printScenario(scenario))).toEqual(scenario);
  const session = new Session(await findGame("campaign"), new MemoryLedger(), { generator: new GeneratorDice(1) });
  await session.run({ type: "set-up", ...scenario }, "app");
  await session.run({ type: "start" }, "app");
  expect(session.snapshot().state).toMatchObject({ phase: "play", turn: 1 });
});

test("the example game opens", async () => {
  const { games } = await readSave("campaign.json", readFileSync("examples/campaign.json"));
  expect(games[0].game).toBe("campaign");
  expect(games[0].entries.length).toBeGreaterThanOrEqual(15);
});

test("the example in the manual means what it says", async () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/scenarios.md", "utf8"));
  expect(await read(text, "fr")).toMatchObject({
    mission: { title: "Le dépôt", turns: 3, rules: { retreatAt: 75 }, objectives: [{ points: 3, side: "a" }] },
    pieces: [
      { id: 1, name: "Fox", side: "a", mov: [15, 10], bts: -3, weapons: ["combi-rifle", "knife"], marker: 1 },
      { name: "Guard 1", side: "b", cc: 13, bs: 11 },
      { name: "Guard 2" },
      { id: 4, kind: "console", side: "none" },
      { id: 5, controller: 4 },
      { inside: 5 },
    ],
  });
});

test("values are understood as people type them", async () => {
  const text = piece("name: 007\n    <<: {BLI: 4, wounds: 2}\n    bts: −6\n    prone: oui\n    weapons: Pistolet, hmg");
  const { pieces } = await read(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(pieces).toMatchObject([{ name: "007", arm: 4, left: 2, bts: -6, prone: true, weapons: ["pistol", "hmg"] }]);
});

test("a file pasted from a message is read", async () => {
  const pasted = `\`\`\`yaml\n${piece("name: Ann").replaceAll(" ", "\u00a0")}\`\`\`\n`;
  expect((await read(pasted)).pieces).toMatchObject([{ kind: "trooper", name: "Ann" }]);
});

test("only what differs is printed", async () => {
  expect(printScenario(await read(`${HEAD}turns: 0\nforces: {a: [{name: X, cc: 13, bs: "-", mov: [15, 5]}]}`))).toBe(
    `${HEAD}forces:\n  a:\n    - name: X\n      mov: 15-5\n      bs: "-"\n`,
  );
});

test("any text, and links between namesakes, survive a round trip", async () => {
  const { mission, pieces } = await read(
    `${HEAD}pieces: [{kind: jeep}, {kind: jeep, id: j}, {kind: crate, inside: j}]`,
  );
  const unit = fc.constantFrom(..."a1 \n\t\r:#-~'\"é{,\u0007", "null");
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (name) => {
      const named = pieces.map((one) => ({ ...one, name, notes: name }));
      const scenario = { mission: { ...mission, title: name, briefing: name }, pieces: named };
      expect(await read(printScenario(scenario))).toEqual(scenario);
    }),
    { numRuns: 500, seed: 1 },
  );
});

const bomb = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`).join("\n");

test.each([
  [6, "YAML is broken", `${HEAD}turns: 3\nbriefing: a: b\n`],
  [6, "not tabs", `${HEAD}players:\n\ta: X\n`],
  [5, "given twice", `${HEAD}title: U`],
  [5, "Did you mean turns?", `${HEAD}turnz: 3`],
  [5, "Did you mean mistOn?", `${HEAD}rules: {miston2: 3}`],
  [5, "“points” is missing", `${HEAD}objectives: [{text: X}]`],
  [5, "true or false", `${HEAD}indoor: maybe`],
  [7, "Did you mean combi-rifle?", piece("weapons: [combi-rifel]")],
  [7, "whole number from 0 to 100, not “1.5”", piece("arm: 1.5")],
  [7, "MOV is two numbers", piece("mov: 10")],
  [7, "80 characters", piece(`name: {en: X, fr: ${"x".repeat(81)}}`)],
  [8, "Did you mean “Jeep”?", piece("name: Ann\n    inside: Jep\n  - kind: jeep")],
  [7, "several pieces", piece("inside: Jeep\n  - kind: jeep\n  - kind: jeep")],
  [8, "A → B → A", piece("name: A\n    inside: B\n  - {kind: crate, name: B, inside: A}")],
  [7, "barred indoors", piece("traits: [tag]\nindoor: true")],
  [8, "500 items", piece("count: 500\n  - kind: door")],
  [1, "format 2", "format: 2\nkind: scenario\nweather: rain"],
  [5, "not allowed", `${HEAD}__proto__: {indoor: true}`],
  [5, "no anchor", `${HEAD}pieces: &p [*p]`],
  [11, "aliases", `${HEAD}k0: &k0 x\n${bomb}`],
  [0, "2 MB", HEAD + "#".repeat(2_000_000)],
  [0, "empty", "# nothing\n"],
  [0, "not a Mitraille scenario", "hello"],
])("line %i is refused with “%s”", async (line, cause, text) => {
  const error = await read(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  const [en, fr] = ["en", "fr"].map((language) => new Speaker(language).say(error.fact));
  expect(en).toContain(line ? `“s.yaml”. Line ${line}: ` : "“s.yaml”");
  expect(en).toContain(cause);
  expect(fr).toContain(line ? `Ligne ${line}\u00a0` : "s.yaml");
  expect(en + fr).not.toContain("⟨");
});

test("a scenario may let TAGs indoors", async () => {
  const { pieces } = await read(piece("traits: [tag]\nindoor: true\nrules: {bigTroopsIndoors: true}"));
  expect(pieces[0].traits).toEqual(["tag"]);
});
