import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { Speaker } from "../../text/say.ts";
import { printPack } from "./print.ts";
import { readPack } from "./read.ts";

const HEAD = "format: 1\nkind: pack\nname: Ours\n";
const read = (text) => readPack("p.yaml", Buffer.from(text));
const refusal = (text) => read(text).catch((error) => new Speaker("en").say(error.fact));
const EXAMPLE = readFileSync("examples/pack.yaml", "utf8");

test("the example reads as plain YAML does, and so do its JSON and its print", async () => {
  const { format, kind, ...expected } = parse(EXAMPLE);
  expect(await read(EXAMPLE)).toEqual(expected);
  expect(await read(JSON.stringify({ $schema: "pack.json", format, kind, ...expected }, null, "\t"))).toEqual(expected);
  expect(await read(printPack(expected))).toEqual(expected);
});

test("the manual's example", async () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/packs.md", "utf8"));
  expect(await read(text)).toEqual({
    name: "Friday night",
    weapons: { shotgun: { damage: 3 }, Derringer: { like: "light-pistol", range: 10, magazine: [2, 2] } },
    arms: { hmg: { burst: 5 } },
    profiles: { Militia: { like: "guerrilla", mov: [15, 10], bts: -3, weapons: ["combi-rifle", "knife"] } },
    rulings: { stunKnocksOut: false },
  });
});

test("a name is looked up in its own section, and among the pack's new entries", async () => {
  const text = `${HEAD}profiles: {Mirador: {armes: "EPIEU, mitrailleuse"}}\narms: {Épieu: {damage: {ph: 1}}}
weapons: {Mitrailleuse: {range: 0.125, modes: rafale courte}}`;
  expect(await read(text)).toEqual({
    name: "Ours",
    weapons: { "machine-gun": { range: 0.125, modes: ["short-burst"] } },
    arms: { Épieu: { damage: { ph: 1 } } },
    profiles: { watchtower: { weapons: ["Épieu", "hmg"] } },
  });
});

const bomb = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`).join("\n");

test.each([
  ["weapons:\n  bow:\n    rnage: 3", /Line 6: unknown key “rnage”. Did you mean range/],
  ["weapons:\n  bow:\n    damage: -1", /Line 6: “damage” must be a whole number from 0/],
  ["weapons:\n  bow:\n    range: 0", /Line 6: “range” must be more than 0/],
  ["weapons:\n  bow:\n    range: 1.500", /Line 6: “range” must be a number/],
  ["weapons:\n  bow:\n    modes: []", /Line 6: “modes” needs at least one/],
  ["weapons:\n  bow:\n    range: 9\n    magazine: [9, 2]", /Line 7: .*must be in increasing order/],
  ["weapons:\n  bow: {}\n  arbalète: {}", /Line 6: “bow” is given twice/],
  ["weapons:\n  Sling:\n    like: bwo", /Line 6: .*bow/],
  ["weapons:\n  A:\n    like: B\n  B:\n    like: A", /Line 6: .*earlier in the pack/],
  ["arms:\n  rifle:\n    reach: [20, 3]", /Line 6: “reach” takes numbers in pairs/],
  ["explosives:\n  Mine:\n    blast: {tests: 2}", /Line 6: “radius” is missing/],
  ["density:\n  columns: [2, 1]\n  rows:\n    - {from: 1, cells: [light]}", /Line 7: .*2 cells/],
  ["standIn: {successOn: 9}", /Line 4: [^⟨]*$/],
  ["terrain:\n  __proto__: {cover: true}", /Line 5: the key “__proto__” is not allowed/],
  ['terrain:\n  " __proto__": {cover: true}', /Line 5: the key “__proto__” is not allowed/],
  [`k0: &a0 x\n${bomb}`, /too large once its aliases are expanded/],
  ["#".repeat(1_000_001), /1.MB/],
])("mistake %# is named", async (body, message) => {
  expect(await refusal(HEAD + body)).toMatch(message);
});
