import { expect, test } from "vitest";
import { copyOf, docked, idsOf, redrawing, shifted, thingsWithin, turned } from "./selection.ts";

const door = { id: 1, kind: "door", from: [0, 0], to: [4, 0], piece: 7 };
const far = { id: 2, kind: "wall", from: [4, 0], to: [40, 0] };
const token = { id: 1, at: [2, 3], facing: 0, size: 1, floor: 0 };
const BOTH = { walls: [door], zones: [], tokens: [token] };

test("a box takes what is wholly in it, from any corner", () => {
  expect(idsOf(thingsWithin({ ...BOTH, walls: [door, far] }, [5, -1], [-1, 5]))).toEqual({ walls: [1], tokens: [1] });
});

test("things turn together about their middle, and a token's facing with them", () => {
  expect(turned(BOTH, 90)).toMatchObject({
    walls: [{ from: [3, -1], to: [3, 3] }],
    tokens: [{ at: [0, 1], facing: 90 }],
  });
});

test("a wall that is put down near another's end meets it, and the rest follows", () => {
  const near = shifted(BOTH, [0, 0], [40.3, 0.4]);
  expect(docked(near, [far], 1)).toMatchObject({ walls: [{ from: [40, 0] }], tokens: [{ at: [42, 3] }] });
  expect(docked(near, [far], 0.2)).toEqual(near);
});

test("moving tokens names no other layer, which would need a seat's consent", () => {
  expect(redrawing({ ...BOTH, walls: [] })).toStrictEqual({ type: "map-drawn", tokens: [token] });
});

test("a copy is no piece, and has no token", () => {
  expect(copyOf(BOTH)).toEqual({ walls: [{ kind: "door", from: [0, 0], to: [4, 0] }], zones: [] });
});
