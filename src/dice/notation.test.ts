import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "./input-error.ts";
import { printNotation, rollNotation } from "./notation.ts";
import { parseNotation } from "./parse-notation.ts";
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
  ])("%s on %j gives %i", (text, faces, expected) => {
    expect(total(text, faces)).toBe(expected);
  });

  it.each(["-", "‐", "‑", "–", "—", "−"])("takes %s as a minus, with any spacing", (dash) => {
    expect(total(` 2\u00a0d6 ${dash}\t1 `, [3, 4])).toBe(6);
  });
});

describe("printing notation", () => {
  const pool = fc
    .tuple(
      fc.constantFrom("3d6", "4D8", "5d%", "3d4!"),
      fc.constantFrom("", "kh2", "kl1", "dh1dl1"),
      fc.constantFrom("", "cs>=3", "cs=1"),
    )
    .map((parts) => parts.join(""));
  const { text } = fc.letrec<{ text: string }>((tie) => ({
    text: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(pool, fc.nat(9).map(String)),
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
    ["2d", { tag: "error.notation-end", expected: { tag: "notation.sides" } }],
    ["2d6+", { tag: "error.notation-end", expected: { tag: "notation.value" } }],
    ["(2d6", { tag: "error.notation-end", expected: { tag: "notation.close" } }],
    ["2d6)", { tag: "error.notation", found: ")" }],
    ["2d6 3", { tag: "error.notation", found: "3" }],
    ["1.5d6", { tag: "error.notation", found: "." }],
    ["max 3", { tag: "error.notation", expected: { tag: "notation.open" } }],
    ["5d10cs7", { tag: "error.notation", expected: { tag: "notation.comparison" } }],
    ["d1!", { tag: "error.endless-die" }],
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
    const piece = fc.constantFrom(..."0123699dD%!+-*(),<>= é", "kh", "dl", "cs", "max");
    const neverCrashes = fc.property(fc.string({ unit: piece, maxLength: 10 }), (text) => {
      expect(refusalOf(text)).not.toBeInstanceOf(Error);
    });
    fc.assert(neverCrashes, { seed: 2, numRuns: 2000 });
  });
});
