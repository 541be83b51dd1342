import { describe, expect, it } from "vitest";
import { Distribution, listedOutcomes, meanOf } from "./distribution.ts";

const lopsided = new Distribution(-2, Float64Array.of(0, 0.25, 0, 0.75, 0));

describe("a distribution", () => {
  it("spans only its possible values", () => {
    expect([lopsided.min, lopsided.max, lopsided.mean]).toEqual([-1, 1, 0.5]);
    expect([-9, -1, 0, 1, 9].map((value) => lopsided.chance(value))).toEqual([0, 0.25, 0, 0.75, 0]);
    expect([-9, -1, 0, 1, 2].map((value) => lopsided.atLeast(value))).toEqual([1, 1, 0.75, 0.75, 0]);
  });

  it("adds independent copies of itself", () => {
    expect(lopsided.repeated(0).toJSON()).toEqual({ 0: 1 });
    expect(lopsided.repeated(3).toJSON()).toEqual({ "-3": 1 / 64, "-1": 9 / 64, 1: 27 / 64, 3: 27 / 64 });
  });

  it("merges the values that a change makes equal", () => {
    expect(lopsided.map(Math.abs).toJSON()).toEqual({ 1: 1 });
  });

  it("comes back from JSON in order, negative values first", () => {
    expect(listedOutcomes(lopsided.toJSON())).toEqual(lopsided.outcomes());
    expect(meanOf(lopsided.toJSON())).toBe(0.5);
  });
});
