import { item } from "../../../dice/fact.ts";
import type { ExchangeOdds } from "./exchange-odds.ts";

/**
 * What each foe can do to the hero, in flat arrays for the solver's innermost loop.
 * A spot is `foe * width + reserve`.
 */
export interface FoeFire {
  readonly safe: Float64Array;
  readonly idle: Float64Array;
  /** Not 0 where the damage is a plain d6 that the hero survives whatever it shows. */
  readonly perFace: Float64Array;
  /** By spot: where the wounds that the hero survives begin and end in `damage` and `chance`. */
  readonly first: Int32Array;
  readonly end: Int32Array;
  readonly damage: Int32Array;
  readonly chance: Float64Array;
}

/** `odds` is by foe, then by the hero's reserve. */
export function foeFire(odds: readonly (readonly ExchangeOdds[])[], width: number): FoeFire {
  const spots = odds.length * width;
  const [safe, idle, perFace] = [new Float64Array(spots), new Float64Array(spots), new Float64Array(spots)];
  const [first, end] = [new Int32Array(spots), new Int32Array(spots)];
  const damage: number[] = [];
  const chance: number[] = [];
  let before: ExchangeOdds | undefined;
  let start = 0;
  let survived = 0;
  for (let spot = 0; spot < spots; spot++) {
    const exchange = item(item(odds, Math.floor(spot / width)), spot % width);
    if (exchange !== before) {
      before = exchange;
      start = survived = damage.length;
      damage.push(...exchange.taken.damage);
      chance.push(...exchange.taken.chance);
    }
    while (survived < damage.length && item(damage, survived) < spot % width) survived++;
    safe[spot] = exchange.safe;
    idle[spot] = exchange.idle;
    if (survived === damage.length) perFace[spot] = exchange.taken.perFace;
    first[spot] = start;
    end[spot] = survived;
  }
  return { safe, idle, perFace, first, end, damage: new Int32Array(damage), chance: new Float64Array(chance) };
}
