import type { Outcome } from "../../dice/dice.ts";
import { type Fact, item } from "../../dice/fact.ts";
import type { StepLuck, Unweighed, Weighed } from "./luck.ts";
import { addTo, balanceIn, type Tally } from "./tally.ts";

/** One side's dice over a whole game. Luck is in pieces: 1 is worth a whole one felled, or spared. */
export interface Fortune {
  /** What its dice brought, less what their odds promised. */
  readonly luck: number;
  /** The standard deviation of that. */
  readonly spread: number;
  /** The chance that the same steps, each thrown again where it stood, go at least this far the same way. */
  readonly rarity: number;
  /** The luck of each step. */
  readonly swings: readonly number[];
}

export interface Fortunes {
  readonly sides: readonly Fortune[];
  readonly actual: Tally;
  readonly expected: Tally;
  /** How many steps were weighed, how many of those by an estimate, and how many were not, for each reason. */
  readonly steps: Readonly<Record<"weighed" | "estimated" | Unweighed, number>>;
}

/** Sums are counted in this many parts of their spread. */
const PARTS = 1000;
const NEGLIGIBLE = 1e-15;
const ROUNDING = 1e-9;

interface Draw {
  readonly actual: number;
  readonly odds: readonly Outcome<number>[];
}

function varianceOf(odds: readonly Outcome<number>[]): number {
  const mean = odds.reduce((sum, { value, chance }) => sum + chance * value, 0);
  return odds.reduce((sum, { value, chance }) => sum + chance * (value - mean) ** 2, 0);
}

/** The chance that the draws add up to at least what they did. */
function chanceOfAtLeast(draws: readonly Draw[], unit: number): number {
  // From `lowest` up, the chance of each total, counted from the actual one.
  let totals = Float64Array.of(1);
  let lowest = 0;
  for (const { actual, odds } of draws) {
    const gaps = new Map<number, number>();
    for (const { value, chance } of odds) {
      const gap = Math.round((value - actual) / unit);
      if (chance > NEGLIGIBLE) gaps.set(gap, (gaps.get(gap) ?? 0) + chance);
    }
    const [least, most] = [Math.min(...gaps.keys()), Math.max(...gaps.keys())];
    const next = new Float64Array(totals.length + most - least);
    for (const [gap, chance] of gaps) {
      for (let from = 0, to = gap - least; from < totals.length; from++, to++)
        next[to] = (next[to] ?? 0) + chance * (totals[from] ?? 0);
    }
    const start = next.findIndex((chance) => chance > NEGLIGIBLE);
    totals = next.subarray(start, next.findLastIndex((chance) => chance > NEGLIGIBLE) + 1);
    lowest += least + start;
  }
  return Math.min(
    1,
    totals.subarray(Math.max(0, -lowest)).reduce((sum, chance) => sum + chance, 0),
  );
}

const isWeighed = (step: StepLuck): step is Weighed => typeof step === "object";

function fortuneOf(steps: readonly StepLuck[], side: number, sides: number): Fortune {
  const swings = steps.map((step) =>
    isWeighed(step) ? balanceIn(step.actual, side, sides) - balanceIn(step.expected, side, sides) : 0,
  );
  const luck = swings.reduce((sum, swing) => sum + swing, 0);
  // Bad luck is measured as good luck is, from the other end.
  const way = luck < 0 ? -1 : 1;
  const draws = steps.filter(isWeighed).map(({ actual, balances }) => ({
    actual: way * balanceIn(actual, side, sides),
    odds: item(balances, side).map(({ value, chance }) => ({ value: way * value, chance })),
  }));
  const spread = Math.sqrt(draws.reduce((sum, { odds }) => sum + varianceOf(odds), 0));
  return { luck, spread, rarity: spread > ROUNDING ? chanceOfAtLeast(draws, spread / PARTS) : 1, swings };
}

export function fortunesOf(steps: readonly StepLuck[], sides: number): Fortunes {
  const weighed = steps.filter(isWeighed);
  const count = (reason: Unweighed): number => steps.filter((step) => step === reason).length;
  return {
    sides: Array.from({ length: sides }, (_, side) => fortuneOf(steps, side, sides)),
    actual: weighed.reduce((sum, { actual }) => addTo(sum, actual), {}),
    expected: weighed.reduce((sum, { expected }) => addTo(sum, expected), {}),
    steps: {
      weighed: weighed.length,
      estimated: weighed.filter(({ isEstimate }) => isEstimate).length,
      unrecorded: count("unrecorded"),
      answered: count("answered"),
      changed: count("changed"),
    },
  };
}

/** Dice that go this far this often are not worth a remark. */
const ORDINARY = 0.3;
/** Past one game in this many, the tails that are cut or sampled would show. */
const RAREST = 10_000;

export function verdictOn({ luck, rarity }: Pick<Fortune, "luck" | "rarity">): Fact {
  if (rarity > ORDINARY) return { tag: "luck.ordinary" };
  if (rarity < 1 / RAREST) return { tag: luck > 0 ? "luck.luckiest" : "luck.unluckiest", games: RAREST };
  return { tag: luck > 0 ? "luck.lucky" : "luck.unlucky", games: Math.round(Number((1 / rarity).toPrecision(2))) };
}
