import type { Toll } from "./forecast.ts";
import type { Worth } from "./game.ts";

/** All of a forecast that its worth depends on. */
export interface Losses {
  readonly tolls: Iterable<readonly [id: number, toll: Pick<Toll, "weakened" | "falls">]>;
}

/**
 * What a forecast is worth to one side. `stakeIn` says what it gains from a piece's fall: 1 for a foe, and under 0
 * for a friend or a bystander.
 */
export function balanceOf({ tolls }: Losses, stakeIn: (id: number) => number): Worth {
  let value = 0;
  let foes = 0;
  let others = 0;
  for (const [id, { weakened, falls }] of tolls) {
    const stake = stakeIn(id);
    value += stake * weakened;
    if (stake > 0) foes += falls;
    else others += falls;
  }
  const tag = foes > 0 ? (others > 0 ? "why.trade" : "why.free") : value > 0 ? "why.weakens" : "why.safest";
  return { value, why: { tag, foes, others } };
}

/** Two worths that differ by less than this are equal, and the first is kept. */
const TIE = 1e-12;

/** The place of the choice that is worth most, or -1 when none can be ranked. */
export function bestAmong(worths: readonly (Worth | undefined)[]): number {
  let best = -1;
  worths.forEach((worth, place) => {
    if (worth && worth.value > (worths[best]?.value ?? -Infinity) + TIE) best = place;
  });
  return best;
}
