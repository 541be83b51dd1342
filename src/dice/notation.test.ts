import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "./input-error.ts";
import { printNotation, rollNotation } from "./notation.ts";
import { parseNotation, readNotation } from "./parse-notation.ts";
import { resolve } from "./table.ts";

function total(text: string, faces: readonly number[]): number {
  const given = { faces: faces.map((face) => ({ face, by: "table" as const })), answers: [] };
  return resolve((dice) => rollNotation(parseNotation(text), dice), given).result;
}

function refusalOf(text: string): unknown {
  try {
    return parseNotation(text);
  } catch (error) {
    return error instanceof InputError ? error.fact : error;
  }
}

describe("rolling notation", () => {
  it.each([
    ["2d6+6", [3, 5], 14],
    ["1D6-3", [1], -2],
    ["d%", [100], 100],
    ["2*(1d4+1)", [3], 8],
    ["2 × 1d4 + 1", [3], 7],
    ["10-1d4-2", [3], 5],
    ["-1d4", [3], -3],
    ["+1d4", [3], 3],
    ["0*-1d4", [3], 0],
    ["4d6kh3", [2, 6, 1, 4], 12],
    ["4d6kl3", [2, 6, 1, 4], 7],
    ["4d6dh1", [2, 6, 1, 4], 7],
    ["4d6dl1", [2, 6, 1, 4], 12],
    ["2d20kh", [9, 10], 10],
    ["3d6dh1dl1", [6, 1, 4], 4],
    ["5d6kh3kl1", [1, 2, 3, 4, 5], 3],
    ["1d6!", [6, 6, 2], 14],
    ["2d6!kh1", [6, 5, 1], 7],
    ["max(1,1d6-3)", [2], 1],
    ["max(1,1d6-3)", [6], 3],
    ["min(1d6,1d8,4)", [5, 3], 3],
    ["2d6>=8", [4, 4], 1],
    ["2d6>=8", [4, 3], 0],
    ["2d6<8", [4, 4], 0],
    ["2d6=7", [4, 3], 1],
    ["5d10cs>=7", [7, 6, 10, 1, 8], 3],
    ["3d6cs<=2>=2", [1, 2, 5], 1],
    ["0d6+4", [], 4],
    ["1d6!>=5", [5, 6, 2], 13],
    ["1d6!=6", [6, 3], 9],
    ["(1d6!)>=5", [6, 3], 1],
    ["2d6!>=8", [6, 1, 1], 1],
    ["2d6!<=6", [2, 4], 1],
    ["1d6!>1d8", [6, 1, 7], 0],
    ["1d6!p", [6, 6, 1], 11],
    ["3d6kh2!", [6, 5, 1, 4], 15],
    ["3d6ekh2", [6, 5, 1, 4], 11],
    ["2d10ecs>=8", [10, 3, 9], 2],
    ["d66", [5, 2], 52],
    ["d(66)", [7], 7],
    ["4dF", [1, 2, 3, 3], 1],
    ["2d6r1", [1, 4, 1, 5], 9],
    ["2d6ro<=2", [1, 4, 1], 5],
    ["1d6r1!", [1, 6, 1, 2], 8],
    ["4d10>=7f1", [1, 7, 10, 4], 1],
    ["2d6min3max5", [1, 6], 8],
    ["2D+6", [1, 6], 13],
    ["2d6x10", [1, 2], 30],
    ["1d6/2+1d6/2", [3, 3], 3],
    ["1d6*1.5", [3], 4],
    ["60/1d6", [4], 15],
    ["1d6+1!=4", [3], 0],
    ["2d6[fire] + 3 [cold]", [1, 2], 6],
  ])("%s on %j gives %i", (text, faces, expected) => {
    expect(total(text, faces)).toBe(expected);
  });

  it.each(["-", "‐", "‑", "–", "—", "−"])("takes %s as a minus, with any spacing", (dash) => {
    expect(total(` 2\u00a0d6 ${dash}\t1 `, [3, 4])).toBe(6);
  });
});

describe("hints", () => {
  it.each([
    ["7d10>=6", [{ tag: "roller.sum", test: ">=6" }]],
    ["1d6!>=5", [{ tag: "roller.explodes-on", on: ">=5" }]],
    ["2d6!>=8", [{ tag: "roller.total-explodes" }]],
    ["4d6!kh3", [{ tag: "roller.compounds" }]],
    ["5d10cs>7+5d10cs>7", [{ tag: "roller.strict" }]],
    ["1d20cs>=19", [{ tag: "roller.critical" }]],
    ["d66", [{ tag: "roller.d66" }]],
    ["d666", [{ tag: "roller.digits" }]],
    ["2D+6", [{ tag: "roller.six-sided" }]],
    ["1d6x6", [{ tag: "roller.times" }]],
    ["1d6/2", [{ tag: "roller.rounded" }]],
  ])("say how %s is read", (text, hints) => {
    expect(readNotation(text).hints).toEqual(hints);
  });

  it.each(["2d6>=8", "1d20>=15", "(7d10)>=6", "7d10cs>=6", "4d6!!kh3", "2d6x10", "floor(1d6/2)"])(
    "leave %s alone",
    (text) => {
      expect(readNotation(text).hints).toEqual([]);
    },
  );
});

describe("printing notation", () => {
  const pool = fc
    .tuple(
      fc.constantFrom("3d6", "4D8", "5d%", "(3)d(66)", "3dF", "2d66", "3d6r<3", "4d6ro1min2"),
      fc.constantFrom("", "kh2", "kl1", "dh1dl1"),
      fc.constantFrom("", "cs>=3", "cs=1", "cs>3f1[Fire]"),
    )
    .map((parts) => parts.join(""));
  const exploding = fc.constantFrom(
    "(3d4!)",
    "3d4!kh2cs>=3",
    "(2d6!>=5)",
    "(1d6!p)",
    "(4d6e)",
    "4d6ekh3",
    "ceil(1d6/1d4)",
  );
  const { text } = fc.letrec<{ text: string }>((tie) => ({
    text: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(pool, exploding, fc.nat(9).map(String)),
      fc.tuple(tie("text"), fc.constantFrom("+", "-", "*", ">=", "<", "="), tie("text")).map((p) => `(${p.join("")})`),
      fc.tuple(fc.constantFrom("max", "min"), tie("text"), tie("text")).map(([name, a, b]) => `${name}(${a},${b})`),
      tie("text").map((inside) => `(-${inside})`),
    ),
  }));

  it("parses back to the same tree", () => {
    const roundTrip = fc.property(text, (source) => {
      const tree = parseNotation(source);
      expect(parseNotation(printNotation(tree))).toEqual(tree);
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 500 });
  });

  it.each([
    "1d6+2+3",
    "2*(1d4+1)",
    "2*1d4+1",
    "1-(2-1d6)",
    "-1d6*2",
    "2d6+1>=8",
    "max(1,1d6-3)",
    new Array(40).fill("1d6").join("+"),
    `max(${new Array(40).fill("1d6").join(",")})`,
  ])("adds no bracket to %s", (source) => {
    expect(printNotation(parseNotation(source))).toBe(source);
  });
});

describe("bad notation", () => {
  it.each([
    [" ", { tag: "error.notation-empty" }],
    ["d", { tag: "error.notation-end", expected: { tag: "notation.sides" } }],
    ["2d6+", { tag: "error.notation-end", expected: { tag: "notation.value" } }],
    ["(2d6", { tag: "error.notation-end", expected: { tag: "notation.close" } }],
    ["2d6)", { tag: "error.notation", found: ")" }],
    ["2d6 3", { tag: "error.notation", found: "3" }],
    ["1.5d6", { tag: "error.notation", found: "." }],
    ["max 3", { tag: "error.notation", expected: { tag: "notation.open" } }],
    ["5d10cs7", { tag: "error.notation", expected: { tag: "notation.comparison" } }],
    ["d1!", { tag: "error.endless-die" }],
    ["1d6!>=1", { tag: "error.endless-die" }],
    ["1d6r6!<6", { tag: "error.endless-die" }],
    ["1d6r<=6", { tag: "error.endless-reroll" }],
    ["1d100000r>1", { tag: "error.throws" }],
    ["1d6/0", { tag: "error.division-by-zero" }],
    ["6/(1d6-1)", { tag: "error.division-by-zero" }],
    ["6/1d6+1", { tag: "error.dice-divisor" }],
    ["(1d4)d6", { tag: "error.dice-in-dice" }],
    ["4d6 d4", { tag: "error.notation", found: "d" }],
    ["1.5", { tag: "error.notation", found: "." }],
    ["1d4!5", { tag: "error.no-such-face", face: 5 }],
    ["5d10f1", { tag: "error.failures-alone" }],
    ["1d6r1r2", { tag: "error.rule-twice" }],
    ["2[1d6+1]", { tag: "error.label" }],
    ["4d6e1kh3", { tag: "error.extra-dice" }],
    ["2d20kh1!=25", { tag: "error.notation", expected: { tag: "notation.face" } }],
    ["d0", { tag: "error.whole", field: { tag: "field.sides" } }],
    ["2d6kh3", { tag: "error.keep", selector: "kh3", count: 2 }],
  ])("%j is refused with its cause", (text, fact) => {
    expect(refusalOf(text)).toMatchObject(fact);
  });

  it.each([
    ["dice", "1000d6", "1001d6", "error.whole"],
    ["dice in all", "500d6+500d6", "500d6+501d6", "error.whole"],
    ["sides", "d100000", "d100001", "error.whole"],
    ["nesting", `${"(".repeat(32)}1${")".repeat(32)}`, `${"(".repeat(33)}1${")".repeat(33)}`, "error.nesting"],
    ["length", "1".padEnd(500), "1".padEnd(501), "error.notation-length"],
    ["value", "1000000*1000000", "1000000*1000001", "error.notation-value"],
  ])("the limit on %s is sharp", (_, inside, past, tag) => {
    expect(refusalOf(inside)).toHaveProperty("kind");
    expect(refusalOf(past)).toMatchObject({ tag });
  });

  it("is only ever refused as bad input", () => {
    const piece = fc.constantFrom(..."0123699dD%!+-*(),<>= éFrepkx/[].", "d6", "kh", "dl", "cs", "max", "ceil");
    const neverCrashes = fc.property(fc.string({ unit: piece, maxLength: 10 }), (text) => {
      expect(refusalOf(text)).not.toBeInstanceOf(Error);
    });
    fc.assert(neverCrashes, { seed: 2, numRuns: 2000 });
  });
});
