import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../dice/input-error.ts";
import { tablesOf, USUAL_TABLES } from "../../packs/tables.ts";
import { Speaker } from "../../text/say.ts";
import { commandOf } from "./command.ts";
import { valueIn } from "./field.ts";
import { fieldsOf } from "./forms.ts";
import { gridOf } from "./grid.ts";
import { linkTo, readLink } from "./link.ts";
import { starterOf, WHATS } from "./setup.ts";
import { findings } from "./work.ts";

const PACK = { name: "A&B #1 + 100%", weapons: { "Nail gun": { like: "light-pistol", damage: 3 } } };
const BENCH = {
  setup: { what: "shot", flags: Object.entries({ weapon: "Nail gun", cover: "", bystander: "3,cover" }), plain: false },
  pins: [{ what: "dice", flags: [["expression", "2d6+1>=8"]], plain: true }],
  pack: PACK,
  x: "distance:0:50:10",
  y: "weapon",
};

test("a link holds the whole bench", () => {
  expect(readLink(new URL(linkTo(BENCH), "http://localhost").hash)).toEqual(BENCH);
});

test("the manual's links give odds", async () => {
  const links = readFileSync("docs/lab.md", "utf8").match(/^#\/lab\/.*/gm);
  expect(links.length).toBeGreaterThan(2);
  for (const { setup, pack, x, y } of links.map(readLink)) {
    expect((await findings(setup, pack)).answer).not.toEqual([]);
    if (x) expect(gridOf(setup, fieldsOf(setup, tablesOf(pack)), x, y).setups.length).toBeGreaterThan(1);
  }
});

test.each([
  ["duel", "lab.bad-key"],
  ["shot?wepon=bow", "lab.bad-key"],
  ['shot?pack={"name":"a","weap', "lab.cut-pack"],
  ['shot?pack={"name":"a","weapons":{"bow":{"range":-1}}}', "lab.bad-pack"],
  ['shot?pack={"name":"a","weapons":{"__proto__":{}}}', "lab.bad-pack"],
  ['shot?pack={"name":"a","weapons":{"b":{"like":"c"}}}', "pack.at"],
  [`dice?${"pin=dice&".repeat(9)}`, "lab.too-long"],
])("%s is refused", (link, tag) => {
  expect(() => readLink(`#/lab/${link}`)).toThrow(tag);
});

test("the command line is quoted for a shell", () => {
  expect(commandOf(BENCH.setup, true)).toBe(
    "mitraille odds shot --weapon 'Nail gun' --cover --bystander 3,cover --pack house-rules.yaml",
  );
  expect(commandOf(readLink("#/lab/dice?expression=$a'b%0Ac").setup, false)).toBe("mitraille odds dice '$a'\\''b c'");
});

const junk = fc.oneof(
  fc.constantFrom(
    "",
    "0",
    "-1",
    "2.5",
    "3",
    "1e9",
    "1..3",
    "9/",
    "4/6",
    "%",
    "%00",
    "=",
    ",;",
    "__proto__",
    "constructor",
  ),
  fc.constantFrom("weapon=constructor", "cover=maybe", "target=12,ammo=Fire", "figure-1:::", "distance:0:9:3", "null"),
  fc.string({ maxLength: 6, unit: "binary" }),
);
const added = fc.constantFrom(...WHATS).chain((what) => {
  const keys = fieldsOf(starterOf(what), USUAL_TABLES).map(({ flag }) => flag);
  const pairs = fc.array(fc.tuple(fc.constantFrom(...keys, "x", "y", "pin", "pack", "plain"), junk), { maxLength: 3 });
  return pairs.map((all) =>
    [linkTo({ setup: starterOf(what), pins: [] }), ...all.map((pair) => pair.join("="))].join("&"),
  );
});
const damaged = fc.tuple(fc.nat(300), fc.nat(20), junk).map(([at, cut, text]) => {
  const link = linkTo(BENCH);
  return link.slice(0, at) + text + link.slice(at + cut);
});

test("any link gives odds or a refusal in words", async () => {
  let solved = 0;
  const opens = async (link) => {
    try {
      const bench = readLink(link);
      expect(readLink(linkTo(bench))).toEqual(bench);
      const fields = fieldsOf(bench.setup, tablesOf(bench.pack));
      for (const field of fields) valueIn(bench.setup, field);
      commandOf(bench.setup, false);
      if (bench.x) gridOf(bench.setup, fields, bench.x, bench.y);
      expect(Object.values((await findings(bench.setup, bench.pack)).measures).every(Number.isFinite)).toBe(true);
      solved++;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(new Speaker("en").title(error.fact)).not.toContain("⟨");
    }
  };
  await fc.assert(fc.asyncProperty(fc.oneof(added, damaged), opens), { seed: 7, numRuns: 1500 });
  expect(solved).toBeGreaterThan(150);
});
