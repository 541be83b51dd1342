import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { item } from "../../../dice/fact.ts";
import { forecastFight } from "../advice.ts";
import { type Amount, FIGHT_KINDS, type FighterSetup, type FightSetup, prepareFight } from "../fight.ts";
import type { Forecast } from "./forecast.ts";
import { PLAYS, type Play } from "./model.ts";

// A second solver, slow and recursive, that shares no rule with the one under test.

/** Chances by ending and by the hero's points. `again` is the chance of a round that changes nothing. */
type Result = Record<string, number>;

interface State {
  round: number;
  hero: number;
  foes: number[];
  luck: number;
  rockets: number;
  hits: number;
}

const D6 = [1, 2, 3, 4, 5, 6];
const TWO_D6 = D6.flatMap((a) => D6.map((b) => a + b));
const GAPS = TWO_D6.flatMap((a) => TWO_D6.map((b) => a - b));
const AHEAD = Array.from({ length: 61 }, (_, at) => GAPS.filter((gap) => gap + at - 30 > 0).length / GAPS.length);
const DICE: Record<string, number[]> = { "1d6": D6, "1d3": [1, 2, 3], "1d4-2": [0, 0, 1, 2], "1d2*4": [4, 8] };

const amounts = (amount: Amount): number[] => DICE[amount] ?? [Number(amount)];

function mix(parts: [number, Result][]): Result {
  const sum: Result = {};
  for (const [share, part] of parts) for (const key in part) sum[key] = (sum[key] ?? 0) + share * (part[key] ?? 0);
  return sum;
}

const evenly = (parts: Result[]): Result => mix(parts.map((part) => [1 / parts.length, part]));
const spending = (result: Result): Result => ({ ...result, spent: (result.spent ?? 0) + 1 });

function remember<A extends unknown[]>(work: (...args: A) => Result): (...args: A) => Result {
  const known = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    const result = known.get(key) ?? work(...args);
    known.set(key, result);
    return result;
  };
}

function solveSlowly(setup: FightSetup, play: Play) {
  const { kind, hero, foes, rounds } = setup;
  const out = ({ points }: FighterSetup, left: number): boolean =>
    left <= 0 || (kind === "hand" && !setup.toTheDeath && points - left >= 6);
  const standing = (s: State): number[] => [...foes.keys()].filter((n) => !out(item(foes, n), item(s.foes, n)));
  const engaged = (s: State): number[] => standing(s).slice(0, setup.inTurn ? 1 : undefined);
  const damageOf = ({ damage }: FighterSetup): number[] =>
    amounts(damage ?? { hand: 1, classic: 2, shooting: "1d6", vehicle: "1d6" }[kind]);
  const success = (result: Result): number => (result.win ?? 0) + (rounds ? (result.undecided ?? 0) : 0);
  const bestOf = (results: Result[]): Result =>
    results.reduce((a, b) => (success(b) > success(a) * (1 + 1e-13) ? b : a));
  const end = (ending: string, s: State): Result => ({
    [ending]: 1,
    [s.hero]: 1,
    lastingWound: Number(!!setup.lastingWound && s.hits > 1 && s.hero > 0),
  });
  const hurt = (s: State, foe: number | undefined, loss: number): State =>
    foe === undefined
      ? { ...s, hero: Math.max(0, s.hero - loss), hits: Math.min(2, s.hits + Number(!!setup.lastingWound && loss > 0)) }
      : { ...s, foes: s.foes.with(foe, Math.max(0, item(s.foes, foe) - loss)) };

  function blow(s: State, foe: number | undefined, loss: number, rest: number[]): Result {
    const plain = attacks(hurt(s, foe, loss), rest, -1, true);
    if (play === "in-order" || s.luck === 0) return plain;
    const lucky = TWO_D6.filter((total) => total <= s.luck).length / 36;
    const after = (change: number): Result =>
      attacks(hurt({ ...s, luck: s.luck - 1 }, foe, loss + change), rest, -1, true);
    const [good, bad] = foe === undefined ? [-1, 1] : [2, -1];
    return bestOf([
      plain,
      spending(
        mix([
          [lucky, after(good)],
          [1 - lucky, after(bad)],
        ]),
      ),
    ]);
  }

  const attacks = remember((s: State, [foe, ...rest]: number[], target: number, moved: boolean): Result => {
    if (out(hero, s.hero)) return value(s);
    if (foe === undefined) return rounds ? value({ ...s, round: s.round + 1 }) : moved ? value(s) : { again: 1 };
    const enemy = item(foes, foe);
    const ours = (setup.asPrinted && kind === "shooting" ? s.hero : hero.skill) + (hero.modifier ?? 0);
    const lead = ours - enemy.skill - (enemy.modifier ?? 0);
    const [hit, struck] = [foe === target ? item(AHEAD, 30 + lead) : 0, item(AHEAD, 30 - lead)];
    const nothing = attacks(s, rest, -1, moved);
    const blows = (by: FighterSetup, on?: number): Result =>
      evenly(damageOf(by).map((loss) => (loss ? blow(s, on, loss, rest) : nothing)));
    return mix([
      [1 - hit - struck, nothing],
      [hit, hit ? blows(hero, foe) : {}],
      [struck, blows(enemy)],
    ]);
  });

  /** One round opened this way; `again` is left for the caller. */
  function open(s: State, target: number, rocket: boolean): Result {
    const others = engaged(s).filter((foe) => foe !== target);
    if (!rocket) return attacks(s, [target, ...others], target, false);
    return spending(attacks({ ...s, rockets: s.rockets - 1, foes: s.foes.with(target, 0) }, others, -1, true));
  }

  function choices(s: State): [number, boolean][] {
    const targets = engaged(s).slice(0, play === "best" ? undefined : 1);
    const armed = play === "best" && s.rockets > 0 && !setup.rocketsForbidden;
    return (armed ? [false, true] : [false]).flatMap((rocket) => targets.map((n): [number, boolean] => [n, rocket]));
  }

  const value = remember((s: State): Result => {
    if (out(hero, s.hero)) return end(s.hero > 0 ? "knockedOut" : "dead", s);
    if (standing(s).length === 0) return end("win", s);
    if (s.round === rounds) return end("undecided", s);
    return bestOf(
      choices(s).map(([target, rocket]) => {
        const { again = 0, ...onward } = open(s, target, rocket);
        return again > 1 - 1e-12 ? end("undecided", s) : mix([[1 / (1 - again), onward]]);
      }),
    );
  });

  const { luck = 0, rockets = 0 } = setup;
  const start: State = { round: 0, hero: hero.points, foes: foes.map((foe) => foe.points), luck, rockets, hits: 0 };
  const starts = [hero, ...foes].reduce(
    (states, { openingDamage = 0 }, place) =>
      states.flatMap((s) => amounts(openingDamage).map((loss) => hurt(s, place ? place - 1 : undefined, loss))),
    [start],
  );
  const opening = (target: number, rocket: boolean): Result =>
    evenly(
      starts.map((s) => {
        if (out(hero, s.hero) || !engaged(s).includes(target)) return value(s);
        const { again = 0, ...onward } = open(s, target, rocket);
        return mix([
          [1, onward],
          [again, value(s)],
        ]);
      }),
    );
  return { whole: evenly(starts.map((s) => value(s))), opening, success, choices: choices(start) };
}

function expectSame(forecast: Forecast, result: Result, points: number): void {
  for (const key of ["win", "knockedOut", "dead", "undecided", "lastingWound", "spent"] as const) {
    expect(forecast[key], key).toBeCloseTo(result[key] ?? 0, 11);
  }
  for (let left = 0; left <= points; left++) expect(forecast.remaining.chance(left)).toBeCloseTo(result[left] ?? 0, 11);
  expect(forecast.remaining.outcomes().reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 11);
}

function expectSolved(setup: FightSetup, play: Play): void {
  const forecast = forecastFight(prepareFight(setup), play);
  const slow = solveSlowly(setup, play);
  expectSame(forecast, slow.whole, setup.hero.points);
  let before = 1;
  for (const advice of forecast.advice) {
    const result = slow.opening(advice.target, advice.rocket);
    expectSame(advice, result, setup.hero.points);
    expect(slow.success(result)).toBeLessThan(before + 1e-12);
    before = slow.success(result);
  }
  if ([setup.hero, ...setup.foes].some((fighter) => fighter.openingDamage)) return;
  expect(forecast.advice.map(({ target, rocket }) => [target, rocket]).sort()).toEqual(slow.choices.sort());
}

const sometimes = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const fighters = (most: number, opening: fc.Arbitrary<Amount | undefined>): fc.Arbitrary<FighterSetup> =>
  fc.record({
    skill: fc.oneof({ weight: 9, arbitrary: fc.integer({ min: 6, max: 10 }) }, fc.constant(20)),
    points: fc.integer({ min: 1, max: most }),
    modifier: fc.integer({ min: -1, max: 1 }),
    damage: sometimes(fc.constantFrom<Amount>(0, 1, 3, "1d3", "1d4-2", "1d2*4")),
    openingDamage: opening,
  });

function fights(foes: number, points: number, opening: fc.Arbitrary<Amount | undefined> = fc.constant(undefined)) {
  return fc.record({
    hero: fighters(9, opening),
    foes: fc.array(fighters(points, opening), { minLength: foes, maxLength: foes }),
    inTurn: fc.constantFrom(false, false, true),
    rounds: sometimes(fc.integer({ min: 1, max: 3 })),
    toTheDeath: fc.constantFrom(false, false, true),
    rocketsForbidden: fc.constantFrom(false, false, false, true),
    lastingWound: fc.boolean(),
    asPrinted: fc.boolean(),
  });
}

describe.each(FIGHT_KINDS)("the forecast of a %s fight equals a recursive solver's", (kind) => {
  const luck = kind === "classic" ? fc.nat(8) : fc.constant(0);
  const rockets = kind === "vehicle" ? fc.nat(3) : fc.constant(0);

  it.each([
    ["against one foe", fights(1, 8), 60],
    ["against two", fights(2, 7), 40],
    ["against three", fights(3, 3), 20],
    ["after opening damage", fights(2, 5, sometimes(fc.constantFrom<Amount>(2, "1d3", "1d4-2"))), 40],
  ])("%s", (_, setups, numRuns) => {
    const agrees = fc.property(
      setups,
      luck,
      rockets,
      fc.constantFrom<Play>("best", ...PLAYS),
      (setup, luck, rockets, play) => expectSolved({ ...setup, kind, luck, rockets }, play),
    );
    fc.assert(agrees, { seed: 1, numRuns });
  });
});
