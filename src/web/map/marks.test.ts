import { expect, it } from "vitest";
import { distance } from "../../map/plane.ts";
import { initialsOf, marksOf } from "./marks.ts";

it("tells apart names that start alike", () => {
  const figures = ["Diesel", "Disjoncteur", "L’inconnu", "Maton 1"].map((name) => ({ name, shape: "figure" }));
  expect(initialsOf([...figures, { name: "Marqueur 1", shape: "marker" }])).toEqual(["Di", "Ds", "In", "M1", "?1"]);
});

it("spreads a crowd until no mark hides another, and leaves it in place once zoomed in", () => {
  const places = [
    [10, 10],
    [10, 10],
    [13, 10],
    [10, 13],
    [13, 13],
    [80, 80],
  ];
  const tokens = places.map((at, id) => ({ id, at, size: 2.5 }));
  const looks = tokens.map(({ id }) => ({ id, name: `Guard ${id}`, shape: "figure" }));
  const board = { tokens, width: 120, height: 120 };
  const pixel = 0.4;
  const marks = marksOf(board, looks, pixel);
  for (const one of marks) {
    for (const other of marks.filter((mark) => mark !== one))
      expect(distance(one.at, other.at) / pixel).toBeGreaterThanOrEqual(one.radius + other.radius);
  }
  expect(marks.at(-1).at).toEqual([80, 80]);
  expect(marksOf(board, looks, 0.08).map(({ at }) => at)).toEqual(places);
});
