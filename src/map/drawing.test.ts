import { expect, test } from "vitest";
import { cornerAt, gapIn, snapped, wallsAround } from "./drawing.ts";

const line = (x, y, across, down) => ({ from: [x, y], to: [across, down] });
const WALLS = [line(10, 0, 10, 20), line(30, 30, 33, 34)];

test.each([
  ["to an end before a side", [10.2, 19.4], [], [10, 20]],
  ["along a wall", [10.6, 7], [], [10, 7]],
  ["nowhere in the open", [20, 7], [], [20, 7]],
  ["level with the pen", [25, 5.8], [[15, 5]], [25, 5]],
  ["not when it is meant askew", [25, 8], [[15, 5]], [25, 8]],
  ["to where a level line meets a wall", [10.4, 5.7], [[20, 5]], [10, 5]],
  ["square to a slanting wall", [41.3, 28.4], [[33, 34]], [41, 28]],
  [
    "in line with the chain's start",
    [15.7, 14.6],
    [
      [15, 5],
      [25, 5],
      [25, 15],
    ],
    [15, 15],
  ],
  [
    "to the chain's start",
    [15.5, 5.5],
    [
      [15, 5],
      [25, 5],
      [25, 15],
    ],
    [15, 5],
  ],
])("a tap snaps %s", (_, at, drawn, expected) => expect(snapped(WALLS, at, 1, drawn)).toEqual(expected));

test.each([
  [[10.4, 8], 4, line(10, 6, 10, 10)],
  [[10, 19.5], 4, line(10, 16, 10, 20)],
  [[10, 3], 50, line(10, 0, 10, 20)],
])("a door at %s, %s wide, stays in its wall", (at, width, gap) => expect(gapIn(WALLS[0], at, width)).toEqual(gap));

test("a room shares the wall that stands, whichever way that was drawn", () => {
  expect(wallsAround([0, 0], [10, 10], [line(10, 7, 10, 2), line(10, 12, 10, 15), line(5, 0, 5, 10)])).toEqual([
    line(0, 0, 10, 0),
    line(10, 0, 10, 2),
    line(10, 7, 10, 10),
    line(10, 10, 0, 10),
    line(0, 10, 0, 0),
  ]);
});

test("a room's corner lines up with the wall beside it", () => {
  expect(cornerAt(WALLS, [10.7, 8], 1)).toEqual([10, 8]);
  expect(cornerAt(WALLS, [10.5, 20.5], 1)).toEqual([10, 20]);
});
