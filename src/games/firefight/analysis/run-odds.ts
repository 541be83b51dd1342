import type { Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { checkWhole } from "../../../dice/input-error.ts";
import type { Distribution } from "../../../odds/distribution.ts";
import { distributionOf } from "../../../odds/enumerate.ts";
import { underFire } from "../../../rules/barrage/blind-fire.ts";
import { CROSSING_LIMITS } from "../../../rules/barrage/crossing.ts";
import { memo } from "../model/memo.ts";
import type { FirefightState } from "../model/state.ts";
import { dashOf, roundsLeftIn } from "../run/dashes.ts";
import { type FireZone, likenessOf, nextRound, type Stance, type Test, testsFor } from "../run/fire-zone.ts";
import { runnersOf } from "../run/under-fire.ts";

export interface Leg extends Stance {
  /** Of the game, however long they are. */
  readonly rounds: number;
}

/** One runner's impacts over these legs, as the shooters fall and run dry. */
export function impactsOver(legs: readonly Leg[], from: FireZone, openRounds = 0): Distribution {
  const tests: Test[] = [];
  let zone = from;
  let count = openRounds;
  for (const leg of legs) {
    for (let round = 0; round < leg.rounds; round++) {
      const next = nextRound(zone);
      const faced = testsFor(leg, count, next.salvos, zone);
      checkWhole("rounds", tests.push(...faced.tests), 0, CROSSING_LIMITS.rounds);
      count = faced.openRounds;
      zone = next.zone;
    }
  }
  return impactsFrom(tests);
}

export function impactsFrom(tests: readonly Test[]): Distribution {
  const rules = tests.map(({ exposure }) => underFire(exposure, ""));
  const likenesses = tests.map(likenessOf);
  return distributionOf((dice) =>
    dice.total(
      tests.length,
      (inner, trial) => item(rules, trial)(inner, item(tests, trial).openRounds),
      (trial) => likenesses.indexOf(item(likenesses, trial)),
    ),
  );
}

/** Each runner's chance of no impact over the metres that they have to go, if they keep their cover. */
export function dashOdds(state: FirefightState): (number | undefined)[] {
  const known = memo<number>();
  return runnersOf(state).map(({ id, cover, hidden, openRounds }) => {
    const dash = dashOf(state, id);
    if (!dash) return undefined;
    const leg = { cover, hidden, rounds: roundsLeftIn(dash) };
    return known(JSON.stringify([leg, openRounds]), () => impactsOver([leg], state, openRounds).chance(0));
  });
}

export interface CrossingOdds {
  /** The chance of getting through untouched, for one runner and for all of them. */
  readonly one: number;
  readonly squad: number;
  readonly mean: number;
  readonly impacts: readonly Outcome<number>[];
}

export function crossingOdds(legs: readonly Leg[], zone: FireZone, runners: number): CrossingOdds {
  const impacts = impactsOver(legs, zone);
  return {
    one: impacts.chance(0),
    squad: impacts.chance(0) ** runners,
    mean: impacts.mean,
    impacts: impacts.outcomes(),
  };
}
