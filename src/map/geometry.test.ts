import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distanceToArea, isInside, rectangle } from "./areas.ts";
import { route } from "./paths.ts";
import { cutAt, legsOf, lengthOf, meeting } from "./plane.ts";
import { hiddenShare, inSight, seeEachOther } from "./sight.ts";
import { Walls } from "./walls.ts";

// Small whole numbers, so that touching, collinear and empty segments are common, and the oracle is exact.
const point = fc.tuple(fc.nat(20), fc.nat(20));
const segment = fc.record({ from: point, to: point });
const stub = fc
  .tuple(point, fc.integer({ min: -3, max: 3 }), fc.integer({ min: -3, max: 3 }))
  .map(([from, x, y]) => ({ from, to: [from[0] + x, from[1] + y] }));
const walls = fc.array(stub, { maxLength: 60, size: "max" });
const storeyed = fc.array(
  fc.tuple(stub, fc.constantFrom(undefined, 0, 1)).map(([one, floor]) => ({ ...one, floor })),
  { maxLength: 40, size: "max" },
);
const base = fc.record({ at: point, radius: fc.constantFrom(0, 0.4, 1.25), floor: fc.nat(2) });
const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1917, numRuns });

const side = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
function crosses(a, b, { from, to }) {
  const [p, q] = [side(from, to, a), side(from, to, b)];
  return p !== q && p * q <= 0 && side(a, b, from) * side(a, b, to) <= 0;
}

describe("a line", () => {
  const wall = { from: [4, 0], to: [4, 4] };

  it("meets a segment when each has an end on either side of the other", () =>
    holds(3000, point, point, segment, (a, b, one) => (meeting(a, b, one) !== undefined) === crosses(a, b, one)));

  it("is stopped by what it only touches", () => {
    expect(meeting([0, 4], [8, 4], wall)).toBe(0.5);
    expect(meeting([0, 2], [4, 2], wall)).toBe(1);
  });

  it("slides along a collinear wall", () => expect(meeting([4, -2], [4, 9], wall)).toBeUndefined());

  it("meets nothing when it or the wall is empty", () => {
    expect(new Walls([wall]).blocks([4, 2], [4, 2])).toBe(false);
    expect(new Walls([{ from: [4, 2], to: [4, 2] }]).blocks([0, 2], [8, 2])).toBe(false);
  });

  it("never slips through the joint of two walls", () =>
    holds(500, point, fc.integer({ min: 1, max: 99 }), ([x, y], slope) => {
      const joint = [x / 7, y / 3];
      const off = (dx, dy) => [joint[0] + dx, joint[1] + dy];
      const bent = new Walls([
        { from: off(0.1, -3), to: joint },
        { from: joint, to: off(0.3, 3) },
      ]);
      return bent.blocks(off(-1.1, -slope / 100), off(1.1, slope / 100));
    }));

  it("passes over the wall of a lower floor", () => {
    const low = new Walls([{ ...wall, floor: 0 }]);
    expect(
      [
        [0, 0],
        [1, 1],
        [2, 0],
        [0, 1],
      ].map((floors) => low.blocks([3, 2], [13, 2], floors)),
    ).toEqual([true, false, false, true]);
  });
});

describe("the index", () => {
  it("agrees with brute force, line after line", () =>
    holds(300, walls, fc.array(segment, { minLength: 10 }), (all, lines) => {
      const index = new Walls(all);
      for (const { from: a, to: b } of lines) {
        const shares = all
          .filter((one) => crosses(a, b, one))
          .map(({ from, to }) => side(from, to, a) / (side(from, to, a) - side(from, to, b)));
        expect(index.blocks(a, b)).toBe(shares.length > 0);
        expect(index.first(a, b)?.share ?? 2).toBeCloseTo(Math.min(2, ...shares), 9);
      }
    }));
});

describe("sight", () => {
  it("is symmetric", () =>
    holds(1000, storeyed, base, base, (all, a, b) => inSight(new Walls(all), a, b) === inSight(new Walls(all), b, a)));

  it("stays symmetric, and is opened by no added wall, once bases are trimmed to the walls", () =>
    holds(500, storeyed, segment, base, base, (all, added, a, b) => {
      const [before, after] = [new Walls(all), new Walls([added, ...all])];
      const seen = seeEachOther(before, a, b);
      return seen === seeEachOther(before, b, a) && seeEachOther(after, a, b) <= seen;
    }));

  it("does not pass a wall that a base overlaps", () => {
    const walls = new Walls([{ from: [0, -100], to: [0, 100] }]);
    const [hugging, beyond] = [
      { at: [-0.2, 0], radius: 1, floor: 0 },
      { at: [3, 30], radius: 1, floor: 0 },
    ];
    expect([inSight(walls, hugging, beyond), seeEachOther(walls, hugging, beyond)]).toEqual([true, false]);
  });

  it("is never opened by adding a wall", () =>
    holds(500, storeyed, segment, base, base, (all, added, a, b) => {
      const [before, after] = [new Walls(all), new Walls([added, ...all])];
      return inSight(after, a, b) <= inSight(before, a, b) && hiddenShare(after, a, b) >= hiddenShare(before, a, b);
    }));
});

describe("a route", () => {
  const ground = (all) => ({
    walls: new Walls(all),
    floor: 0,
    step: 1,
    toll: (at) => (at.every((n) => n >= -2 && n <= 22) ? 1 : Infinity),
  });

  it("joins its ends and crosses no wall", () => {
    let bent = 0;
    holds(120, walls, point, point, (all, start, goal) => {
      const path = route(ground(all), start, goal);
      if (!path) return;
      bent += Number(path.length > 2);
      expect([path[0], path.at(-1)]).toEqual([start, goal]);
      expect(legsOf(path).filter(({ from, to }) => all.some((one) => crosses(from, to, one)))).toEqual([]);
    });
    expect(bent).toBeGreaterThan(20);
  });

  it("goes round a wall's end, and nowhere if there is none", () => {
    // By the very end it is 10 + 10; by the next point of the grid, twice the root of 113.
    const length = lengthOf(route(ground([{ from: [8, -5], to: [8, 6] }]), [0, 0], [16, 0]));
    expect(length).toBeGreaterThan(20);
    expect(length).toBeLessThan(21.27);
    expect(route(ground([{ from: [8, -5], to: [8, 30] }]), [0, 0], [16, 0])).toBeUndefined();
  });

  it("is cut at a length, past an empty leg", () =>
    expect(
      cutAt(
        [
          [0, 0],
          [0, 0],
          [3, 4],
          [3, 8],
        ],
        7,
      ).at(-1),
    ).toEqual([3, 6]));
});

it("an area holds its edge, and one with no surface holds nothing", () => {
  const square = rectangle([0, 0], [4, 4]);
  expect(
    [
      [2, 2],
      [4, 2],
      [7, 8],
    ].map((at) => distanceToArea(square, at)),
  ).toEqual([0, 0, 5]);
  expect(isInside(rectangle([1, 1], [1, 1]), [2, 2])).toBe(false);
  expect(isInside(rectangle([0, 0], [4, 0]), [2, 2])).toBe(false);
});
