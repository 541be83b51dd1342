import type { Rule } from "../../dice/dice.ts";
import { item } from "../../dice/fact.ts";
import { checkWhole } from "../../dice/input-error.ts";
import { Distribution } from "../../odds/distribution.ts";
import { countsForLightFire, type Exposure, LIGHT_FIRE_ROUNDS, oddsUnderFire, underFire } from "./blind-fire.ts";

export const CROSSING_LIMITS = { rounds: 1000, runners: 1000, runnerRounds: 100_000 } as const;

export interface Leg extends Exposure {
  readonly rounds: number;
}

/** How many rounds a crossing lasts. One past the limits is refused. */
export function checkCrossing(legs: readonly Leg[], runners: number): number {
  const length = legs.reduce((sum, leg) => sum + checkWhole("rounds", leg.rounds, 1, CROSSING_LIMITS.rounds), 0);
  checkWhole("rounds", length, 1, CROSSING_LIMITS.rounds);
  checkWhole("runners", runners, 1, CROSSING_LIMITS.runners);
  checkWhole("runner-rounds", length * runners, 1, CROSSING_LIMITS.runnerRounds);
  return length;
}

/** The rule for a whole crossing, round by round and runner by runner. It gives the impacts on all of them together. */
export function crossing(legs: readonly Leg[], runners: number): Rule<number> {
  const length = checkCrossing(legs, runners);
  const squad = Array.from({ length: runners }, (_, index) =>
    runners > 1 ? { tag: "who.nth-runner", n: index + 1 } : { tag: "who.runner" },
  );
  let openRounds = 0;
  const rounds = legs.flatMap((leg, place) => {
    const rules = squad.map((who) => underFire(leg, who));
    return Array.from({ length: leg.rounds }, () => {
      openRounds = countsForLightFire(leg) ? openRounds + 1 : 0;
      return { rules, openRounds, kind: place * LIGHT_FIRE_ROUNDS + (openRounds % LIGHT_FIRE_ROUNDS) };
    });
  });
  return (dice) =>
    dice.total(
      length * runners,
      (inner, trial) => {
        const index = Math.floor(trial / runners);
        const round = item(rounds, index);
        if (trial % runners === 0) inner.tell?.({ tag: "barrage.round", round: index + 1 });
        return item(round.rules, trial % runners)(inner, round.openRounds);
      },
      (trial) => item(rounds, Math.floor(trial / runners)).kind,
    );
}

/** The odds of `crossing`, with each kind of round solved once. A test holds the two equal. */
export function crossingOdds(legs: readonly Leg[], runners: number): Distribution {
  checkCrossing(legs, runners);
  let impacts: Distribution | undefined;
  let openRounds = 0;
  for (const leg of legs) {
    const waits = countsForLightFire(leg);
    const kinds = Math.min(leg.rounds, waits ? LIGHT_FIRE_ROUNDS : 1);
    for (let first = 1; first <= kinds; first++) {
      const times = Math.floor((leg.rounds - first) / kinds) + 1;
      const part = oddsUnderFire(leg, openRounds + first).repeated(times * runners);
      impacts = impacts?.plus(part) ?? part;
    }
    openRounds = waits ? openRounds + leg.rounds : 0;
  }
  return impacts ?? Distribution.certain(0);
}
