import { expect, test } from "vitest";
import { withChange } from "./branches.ts";
import { chartOf, spotOf } from "./chart.ts";
import { layOut } from "./layout.ts";
import { BOX } from "./network.ts";

const to = (...paragraphs) => ({ ways: paragraphs.map((paragraph) => ({ to: paragraph })) });
const luck = (sequels) => ({ steps: [{ type: "test", trial: { of: "luck" }, sequels }] });
const die = (sequels) => ({ steps: [{ type: "roll", dice: "1d6", sequels }] });

test("an outcome is unseen until something follows it", () => {
  expect(spotOf(1, luck({ pass: to(2) }))).toMatchObject({ marks: ["test", "unseen"], leadsTo: [2] });
  expect(spotOf(1, luck({ pass: to(2), fail: { end: "lose" } })).marks).toEqual(["test", "lose"]);
  expect(spotOf(1, die({ "1-3": to(2), "4-5": to(3) })).marks).toContain("unseen");
  expect(spotOf(1, die({ "1-3": to(2), "4-6": to(3) })).marks).toEqual(["test"]);
});

test("a hidden paragraph shows neither its marks nor its ways", () => {
  const notebook = { start: 1, pages: { 1: to(2), 2: to(3), 3: { end: "win" } } };
  expect(chartOf(notebook, 1, new Set([1]))).toEqual([
    { paragraph: 1, page: to(2), marks: [], leadsTo: [2] },
    { paragraph: 2, marks: [], leadsTo: [] },
  ]);
});

test("a way is added to one outcome alone, and an outcome with no way left is unseen again", () => {
  const both = withChange(luck({ pass: to(2) }), [[0, "fail"]], to(9));
  expect(both).toEqual(luck({ pass: to(2), fail: to(9) }));
  expect(withChange(both, [[0, "pass"]], to())).toEqual(luck({ fail: to(9) }));
});

test.each([12, 400])("%i paragraphs with loops are laid out apart, with every way", (count) => {
  const ways = Array.from({ length: count }, (_, index) => {
    const leadsTo = new Set([index + 2, index + 5, index % 7 === 0 ? 1 : index + 2]);
    return [index + 1, [...leadsTo].filter((paragraph) => paragraph <= count)];
  });
  const { centres, lines } = layOut({ start: 1, ways });
  const boxes = [...centres.values()];
  const overlaps = (a, b) => a !== b && Math.abs(a.x - b.x) < BOX.width && Math.abs(a.y - b.y) < BOX.height;
  expect(boxes).toHaveLength(count);
  expect(boxes.filter((a) => boxes.some((b) => overlaps(a, b)))).toEqual([]);
  expect(Math.min(...boxes.map(({ y }) => y))).toBe(centres.get(1).y);
  expect(lines.filter(({ path }) => /^M[-\d]/.test(path) && !path.includes("NaN"))).toHaveLength(
    ways.flatMap(([, leadsTo]) => leadsTo).length,
  );
});
