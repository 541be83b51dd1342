import { expect } from "vitest";
import type { Outcome, Rule } from "../../src/dice/dice.ts";
import type { Fact } from "../../src/dice/fact.ts";
import { GeneratorDice } from "../../src/dice/generator.ts";
import { InputError } from "../../src/dice/input-error.ts";
import { resolve } from "../../src/dice/table.ts";
import { enumerate } from "../../src/odds/enumerate.ts";

export const SEEDED = { seed: 1917, numRuns: 60 };

/** Fails unless the rule uses exactly these faces and answers. */
export function play<T>(rule: Rule<T>, faces: readonly number[], answers: readonly number[] = []) {
  const { result, story } = resolve(rule, { faces: faces.map((face) => ({ face, by: "table" })), answers });
  return { result, story, tags: story.map((line) => line.about.tag) };
}

export function refusalOf(run: () => unknown): Fact | undefined {
  try {
    run();
  } catch (error) {
    if (error instanceof InputError) return error.fact;
    throw error;
  }
  return undefined;
}

export function chanceThat<T>(outcomes: readonly Outcome<T>[], holds: (value: T) => boolean = () => true): number {
  return outcomes.reduce((sum, { value, chance }) => sum + (holds(value) ? chance : 0), 0);
}

export function expectNear(actual: number, expected: number, tolerance = 1e-12, label?: string): void {
  expect(Math.abs(actual - expected), `${label ?? "chance"}: ${actual} for ${expected}`).toBeLessThanOrEqual(tolerance);
}

function byValue<T>(outcomes: readonly Outcome<T>[]): Map<string, number> {
  const chances = new Map<string, number>();
  for (const { value, chance } of outcomes) {
    const key = JSON.stringify(value);
    chances.set(key, (chances.get(key) ?? 0) + chance);
  }
  return chances;
}

/** Also holds the first list to a sum of 1. */
export function expectSameOdds<T>(actual: readonly Outcome<T>[], expected: readonly Outcome<T>[], tolerance = 1e-12) {
  const [left, right] = [byValue(actual), byValue(expected)];
  for (const key of new Set([...left.keys(), ...right.keys()])) {
    expectNear(left.get(key) ?? 0, right.get(key) ?? 0, tolerance, key);
  }
  expectNear(chanceThat(actual), 1, 1e-12, "sum");
}

/** `chances[n]` is the chance of n. */
function fromZero(chances: readonly number[]): Outcome<number>[] {
  return chances.map((chance, value) => ({ value, chance }));
}

/** By Pascal's triangle, so that it shares nothing with the product's binomial. */
export function coinFlips(trials: number, success: number): Outcome<number>[] {
  let row = [1];
  for (let trial = 0; trial < trials; trial++) {
    const before = row;
    row = [...before, 0].map((chance, count) => chance * (1 - success) + (before[count - 1] ?? 0) * success);
  }
  return fromZero(row);
}

/** Each count must be within five standard deviations of its odds, with a little slack for the rarest. */
export function expectRollsNearOdds<T>(rule: Rule<T>, plays = 20_000): void {
  const dice = new GeneratorDice(SEEDED.seed);
  const counts = byValue(Array.from({ length: plays }, () => ({ value: rule(dice), chance: 1 })));
  const odds = byValue(enumerate(rule));
  for (const key of counts.keys()) expect(odds.has(key), `${key} was rolled but has no odds`).toBe(true);
  for (const [key, chance] of odds) {
    expectNear(counts.get(key) ?? 0, chance * plays, 5 * Math.sqrt(plays * chance * Math.abs(1 - chance)) + 2, key);
  }
}
