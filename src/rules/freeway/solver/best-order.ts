import { item } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import { type Fight, foeReserve, type Position } from "../fight.ts";
import type { Wounds } from "./exchange-odds.ts";
import { FightModel, type Freedom } from "./model.ts";
import { ValueTable } from "./value-table.ts";
import { beats, LASTING_OUT } from "./worth.ts";

/** Past this many foes, a fight too large for best play gets no advice. */
export const MOST_ADVISED = 10;

/** In the model's work: about a fifth of a second. */
const SEARCH = 6_000_000;

const meanOf = ({ damage, chance }: Wounds): number =>
  chance.reduce((sum, share, outcome) => sum + share * item(damage, outcome), 0);

/** The most harm first, for the time that it takes to fell: the best order when the hero lasts and spends nothing. */
function byThreat(model: FightModel, from: Position): number[] {
  const { fight, width } = model;
  const threats = fight.foes.map((_, foe) => {
    const { dealt, taken } = model.oddsAt(foe, width);
    return (meanOf(taken) * meanOf(dealt)) / Math.max(1, foeReserve(fight, from, foe));
  });
  return [...threats.keys()].sort((a, b) => item(threats, b) - item(threats, a));
}

/** Moves one foe at a time up the line, for as long as that helps and time allows. */
function bestOrder(fight: Fight, from: Position): number[] {
  const listed = [...fight.foes.keys()];
  const modelOf = (order: readonly number[]): FightModel => new FightModel(fight, from, { play: "best", order });
  const first = modelOf(listed);
  // An ally goes for the first foe listed, and a table in a set order holds one wounded foe only.
  if (fight.ally || fight.inTurn) return listed;
  const worths = first.worthsOf(LASTING_OUT);
  const chanceWith = (order: readonly number[]): number => new ValueTable(modelOf(order), worths).valueAt(from);
  let best = byThreat(first, from);
  let value = chanceWith(best);
  let tries = Math.floor(SEARCH / first.work / fight.foes.length);
  for (let hasMoved = true; hasMoved; ) {
    hasMoved = false;
    for (const to of listed) {
      for (let place = to + 1; place < listed.length && tries-- > 0; place++) {
        const order = best.toSpliced(place, 1).toSpliced(to, 0, item(best, place));
        const other = chanceWith(order);
        if (beats(other, value)) [best, value, hasMoved] = [order, other, true];
      }
    }
  }
  return best;
}

export const isTooLargeForBest = (error: unknown): boolean =>
  error instanceof InputError && error.fact.tag === "error.best-play-size";

/** Best play where it can be solved. Beyond that, the best order of targets that can be found, with all else free. */
export function widestFreedom(fight: Fight, from: Position, lowest?: number): Freedom {
  try {
    new FightModel(fight, from, { play: "best", lowest });
    return { play: "best", lowest };
  } catch (error) {
    const standing = fight.foes.filter((_, foe) => foeReserve(fight, from, foe) > 0).length;
    if (!isTooLargeForBest(error) || standing > MOST_ADVISED) throw error;
    return { play: "best", order: bestOrder(fight, from), lowest };
  }
}
