import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { InputError } from "../src/dice/input-error.ts";
import { parseNotation } from "../src/dice/parse-notation.ts";
import { readUvtt } from "../src/formats/map/uvtt.ts";
import { printPack } from "../src/formats/pack/print.ts";
import { readPack } from "../src/formats/pack/read.ts";
import { readScenario } from "../src/formats/scenario/read.ts";
import { Speaker } from "../src/text/say.ts";

const PACK = readFileSync("examples/pack.yaml", "utf8");
const [first, ...others] = [...readFileSync("docs/scenarios.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)];
const second = others.find(([, text]) => text.startsWith("map:"));
const SCENARIO = first[1] + second[1].replace("pieces:\n", "").replace(/^(map:.*?)(^ {2}- .*)/ms, "$2$1");
const corner = (x, y) => ({ x, y });
const MAP = JSON.stringify({
  resolution: { map_origin: corner(1, 1), map_size: corner(8, 6) },
  line_of_sight: [[corner(1, 1), corner(5, 1), corner(5, 4)]],
  portals: [{ bounds: [corner(5, 4), corner(5, 5)], closed: false }],
  image: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB",
});

const WORDS = ["", " ", "-", "0", "-1", "1e999", "0.5", "999999999999", "null", "true", "__proto__", "toString", "é"];
const MARKS = [..."\n\t:,[]{}()\"'#|>!?*d\0\ufeff", "&a ", "*a", "<<: ", "---\n", "- ", "like: "];

/** A good text with a few slips of the keyboard. */
const mistyped = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom(...WORDS, ...MARKS)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((slips) => slips.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), text));

const pathsIn = (value) =>
  value instanceof Object
    ? Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])])
    : [];

/** Sound syntax with one wrong value, which gets past the parser to the reader. */
function misfilled(text) {
  const odd = fc.oneof(fc.constantFrom(...WORDS, undefined, [], {}), fc.integer({ min: -9, max: 99 }), fc.jsonValue());
  const tree = parse(text);
  return fc.tuple(fc.constantFrom(...pathsIn(tree)), odd).map(([path, value]) => {
    const copy = structuredClone(tree);
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = value;
    return JSON.stringify(copy);
  });
}

const damaged = (text) => fc.oneof(mistyped(text), misfilled(text), misfilled(text), fc.uint8Array());

async function readAndReprint(bytes) {
  const pack = await readPack("file", bytes);
  const printed = printPack(pack);
  await expect(readPack("file", Buffer.from(printed)).then(printPack)).resolves.toBe(printed);
}

const NOTATION = "max(4d6kh3+2,2*(3d8!-1))>=5d10cs>=7";

test.each([
  ["notation", NOTATION, mistyped, (bytes) => parseNotation(String(bytes))],
  ["packs", PACK, damaged, readAndReprint],
  ["scenarios", SCENARIO, damaged, (bytes) => readScenario("file", bytes, "en")],
  ["maps", MAP, damaged, (bytes) => readUvtt("file", bytes)],
])("damaged %s: read, or refused in a whole sentence", { timeout: 120_000 }, async (_, good, damage, read) => {
  await read(Buffer.from(good));
  const property = fc.asyncProperty(damage(good), async (input) => {
    try {
      await read(Buffer.from(input));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(new Speaker("fr").say(error.fact)).not.toContain("⟨");
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 400, endOnFailure: true });
});
