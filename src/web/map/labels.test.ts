import { expect, it } from "vitest";
import { LABEL_HEIGHT, labelsOf } from "./labels.ts";
import { marksOf } from "./marks.ts";

function guardsAt(places) {
  const tokens = places.map((at, id) => ({ id, at, size: 20, facing: 0 }));
  const looks = tokens.map(({ id }) => ({ id, name: `Harbour guard ${id}`, shape: "figure" }));
  return marksOf({ tokens, width: 400, height: 400 }, looks, 1);
}

const grid = (gap) => Array.from({ length: 25 }, (_, one) => [gap * (one % 5), gap * Math.floor(one / 5)]);

it("names everyone in full where there is room", () => {
  const names = labelsOf(guardsAt(grid(100)), [], [], 1).map(({ text }) => text);
  expect(names).toEqual(Array.from({ length: 25 }, (_, id) => `Harbour guard ${id}`));
});

it.each([24, 40, 60])("covers no other name and no token's centre, %i pixels apart", (gap) => {
  const marks = guardsAt(grid(gap));
  const labels = labelsOf(marks, [], [], 1);
  expect(labels.length).toBeGreaterThan(4);
  const isApart = ({ at, width }, [x, y], across, down) =>
    Math.abs(at[0] - x) >= (width + across) / 2 || Math.abs(at[1] - y) >= (LABEL_HEIGHT + down) / 2;
  for (const one of labels) {
    for (const other of labels) expect(other === one || isApart(one, other.at, other.width, LABEL_HEIGHT)).toBe(true);
    for (const { at } of marks) expect(isApart(one, at, 16, 16)).toBe(true);
  }
});

it("names the middle of a crowd only once it is chosen", () => {
  const nameOf = (chosen) => labelsOf(guardsAt(grid(24)), chosen, [], 1).find(({ mark }) => mark.look.id === 12)?.text;
  expect([nameOf([]), nameOf([12])]).toEqual([undefined, "Harbour guard 12"]);
});
