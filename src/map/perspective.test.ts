import { describe, expect, test } from "vitest";
import { aspectOf, canBeRectangle, perspectiveOf, straighten } from "./perspective.ts";

const PHOTO = [400, 300];
const TABLE = [120, 80];

/** A pinhole camera that looks at the table's middle from 170 cm, turned and then tilted by these degrees. */
function camera(turn, tilt, lens) {
  const [a, b] = [turn, tilt].map((degrees) => (degrees * Math.PI) / 180);
  return ([u, v]) => {
    const [x, y] = [(u - 0.5) * TABLE[0], (v - 0.5) * TABLE[1]];
    const [across, down] = [x * Math.cos(a) - y * Math.sin(a), x * Math.sin(a) + y * Math.cos(a)];
    const depth = 170 - down * Math.sin(b);
    return [200 + (lens * across) / depth, 150 + (lens * down * Math.cos(b)) / depth];
  };
}

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

describe.each([
  ["from above", camera(0, 0, 400)],
  ["from an edge, with a phone's lens", camera(0, 45, 300)],
  ["from a corner, with a longer lens", camera(25, 50, 420)],
])("a table seen %s", (_, seen) => {
  const corners = SQUARE.map(seen);

  test("has each of its places found from its corners", () => {
    expect(canBeRectangle(corners)).toBe(true);
    for (const share of [
      [0.5, 0.5],
      [0.1, 0.8],
      [0.9, 0.3],
    ])
      expect(perspectiveOf(corners)(share)).toEqual(seen(share).map((pixel) => expect.closeTo(pixel, 6)));
  });

  test("has its proportions found", () => expect(aspectOf(corners, PHOTO)).toBeCloseTo(1.5, 6));

  test("is straightened", () => {
    // Each pixel of the photo says where it is.
    const [width, height] = PHOTO;
    const pixelOf = (_, at) => [((at % width) + 0.5) / 2, (Math.floor(at / width) + 0.5) / 2, 0, 255];
    const data = Uint8ClampedArray.from(Array.from({ length: width * height }, pixelOf).flat());
    const flat = { width: 6, height: 4, data: new Uint8ClampedArray(6 * 4 * 4) };
    straighten({ width, height, data }, corners, flat);
    for (let at = 0; at < 24; at++) {
      const [x, y] = seen([((at % 6) + 0.5) / 6, (Math.floor(at / 6) + 0.5) / 4]);
      const [red, green, , alpha] = flat.data.slice(4 * at);
      expect(Math.max(Math.abs(red - x / 2), Math.abs(green - y / 2))).toBeLessThan(1);
      expect(alpha).toBe(255);
    }
  });
});

test.each([
  [
    "crossed",
    [
      [0, 0],
      [1, 1],
      [1, 0],
      [0, 1],
    ],
  ],
  ["mirrored", SQUARE.toReversed()],
  [
    "dented",
    [
      [0, 0],
      [1, 0],
      [0.3, 0.3],
      [0, 1],
    ],
  ],
  [
    "doubled",
    [
      [0, 0],
      [1, 0],
      [1, 0],
      [0, 1],
    ],
  ],
])("%s corners are no table's", (_, corners) => expect(canBeRectangle(corners)).toBe(false));
