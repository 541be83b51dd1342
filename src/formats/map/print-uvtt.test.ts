import { expect, test } from "vitest";
import { printUvtt } from "./print-uvtt.ts";
import { readUvtt } from "./uvtt.ts";

const PICTURE = `data:image/png;base64,${Buffer.from("\x89PNG and so on", "latin1").toString("base64")}`;
const walls = [
  { kind: "wall", from: [0, 0], to: [6, 0] },
  { kind: "wall", from: [6, 0], to: [6, 3], floor: 0 },
  { kind: "door", from: [6, 3], to: [6, 6], open: true, piece: 4 },
  { kind: "window", from: [0, 9], to: [3, 9] },
  { kind: "screen", from: [9, 0], to: [9, 1.5] },
  { kind: "wall", from: [6, 3], to: [6, 6], floor: 1 },
  { kind: "low", from: [1, 1], to: [2, 2] },
  { kind: "fence", from: [3, 3], to: [4, 4] },
].map((wall, place) => ({ id: place + 1, ...wall }));
const text = printUvtt({ width: 12, height: 10, walls, zones: [], tokens: [] }, 3, {
  picture: PICTURE,
  pixelsPerSquare: 70,
});

test("it has all that importers read, in whole squares", () => {
  const line = (...points) => points.map(([x, y]) => ({ x, y }));
  expect(JSON.parse(text)).toEqual({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 4, y: 4 }, pixels_per_grid: 70 },
    line_of_sight: [line([0, 0], [2, 0], [2, 1])],
    objects_line_of_sight: [line([3, 0], [3, 0.5])],
    portals: [
      {
        position: { x: 2, y: 1.5 },
        bounds: line([2, 1], [2, 2]),
        rotation: expect.closeTo(Math.PI / 2, 5),
        closed: true,
        freestanding: false,
      },
      { position: { x: 0.5, y: 3 }, bounds: line([0, 3], [1, 3]), rotation: 0, closed: false, freestanding: false },
    ],
    environment: { baked_lighting: true, ambient_light: "ffffffff" },
    lights: [],
    image: PICTURE.split(",")[1],
  });
});

test("our reader finds its walls, doors, windows and picture again", async () => {
  const { board, picture } = await readUvtt("ours.dd2vtt", Buffer.from(text));
  expect(picture).toBe(PICTURE);
  expect(board.walls.map(({ kind, from, to }) => `${kind} ${[...from, ...to].map((squares) => 3 * squares)}`)).toEqual([
    "wall 0,0,6,0",
    "wall 6,0,6,3",
    "wall 9,0,9,1.5",
    "door 6,3,6,6",
    "window 0,9,3,9",
  ]);
});
