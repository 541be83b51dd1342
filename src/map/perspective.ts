import { distance, type Point } from "./plane.ts";

/** Where a rectangle's corners are in a photo: top left, top right, bottom right, bottom left. */
export type Corners = readonly [Point, Point, Point, Point];

/** Four bytes a pixel, row after row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** A rectangle seen from above is convex, and keeps its corners in clockwise order. */
export function canBeRectangle(corners: Corners): boolean {
  return corners.every(([x, y], place) => {
    const [next, last] = [corners[(place + 1) % 4] as Point, corners[(place + 3) % 4] as Point];
    const turn = (next[0] - x) * (last[1] - y) - (next[1] - y) * (last[0] - x);
    return turn > 0.02 * distance([x, y], next) * distance([x, y], last);
  });
}

type Row = readonly [across: number, down: number, constant: number];

/** The homography from the unit square to the corners, as the rows that give x, y and their divisor. */
function matrixOf([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): [Row, Row, Row] {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const across = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const down = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return [
    [x1 - x0 + across * x1, x3 - x0 + down * x3, x0],
    [y1 - y0 + across * y1, y3 - y0 + down * y3, y0],
    [across, down, 1],
  ];
}

/** From a place on the rectangle, in shares of its sides, to its place in the photo. */
export function perspectiveOf(corners: Corners): (share: Point) => Point {
  const [x, y, divisor] = matrixOf(corners);
  return ([u, v]) => {
    const of = ([across, down, constant]: Row): number => across * u + down * v + constant;
    return [of(x) / of(divisor), of(y) / of(divisor)];
  };
}

/** Focal lengths, in diagonals of the photo: a phone's main lens, and the range that is believed. */
const [USUAL_LENS, WIDEST_LENS, LONGEST_LENS] = [0.6, 0.3, 2];

/**
 * The rectangle's width over its height. Its sides are square to each other, which gives the lens; a photo taken
 * squarely from one edge does not, and is taken to come from a phone.
 */
export function aspectOf(corners: Corners, [width, height]: Point): number {
  const [x, y, depth] = matrixOf(corners);
  const sideOf = (axis: 0 | 1): Row => [
    x[axis] - (depth[axis] * width) / 2,
    y[axis] - (depth[axis] * height) / 2,
    depth[axis],
  ];
  const [across, down] = [sideOf(0), sideOf(1)];
  const diagonal = Math.hypot(width, height);
  const found = Math.sqrt(-(across[0] * down[0] + across[1] * down[1]) / (across[2] * down[2])) / diagonal;
  const isTold = Math.min(Math.abs(across[2]), Math.abs(down[2])) > 0.05 && found > WIDEST_LENS && found < LONGEST_LENS;
  const lens = (isTold ? found : USUAL_LENS) * diagonal;
  const lengthOf = (side: Row): number => Math.hypot(side[0], side[1], side[2] * lens);
  return lengthOf(across) / lengthOf(down);
}

/** Fills `flat` with the rectangle as seen from straight above. It is written out because it runs for each pixel. */
export function straighten(photo: Pixels, corners: Corners, flat: Pixels): void {
  const [[xu, xv, x0], [yu, yv, y0], [wu, wv]] = matrixOf(corners);
  const { width, height, data } = photo;
  const out = flat.data;
  let to = 0;
  for (let row = 0; row < flat.height; row++) {
    const v = (row + 0.5) / flat.height;
    for (let column = 0; column < flat.width; column++) {
      const u = (column + 0.5) / flat.width;
      const divisor = wu * u + wv * v + 1;
      const x = Math.min(width - 1, Math.max(0, (xu * u + xv * v + x0) / divisor - 0.5));
      const y = Math.min(height - 1, Math.max(0, (yu * u + yv * v + y0) / divisor - 0.5));
      const right = x % 1;
      const low = y % 1;
      const from = 4 * (Math.floor(y) * width + Math.floor(x));
      const beside = right > 0 ? 4 : 0;
      const below = low > 0 ? 4 * width : 0;
      for (let at = from; at < from + 4; at++) {
        const upper = (data[at] as number) * (1 - right) + (data[at + beside] as number) * right;
        const lower = (data[at + below] as number) * (1 - right) + (data[at + below + beside] as number) * right;
        out[to++] = upper * (1 - low) + lower * low;
      }
    }
  }
}
