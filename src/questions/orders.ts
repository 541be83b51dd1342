import { probability } from "../odds/distribution.ts";
import { walk } from "../odds/enumerate.ts";
import { type Exchange, type Fate, type Party, resolveExchange } from "../rules/infinity/exchange.ts";

export interface OrdersToFell {
  /** The chance that the reactive side is down after one order, after two, and so on. */
  readonly by: readonly number[];
  /** The same chance with no limit on orders. */
  readonly ever: number;
  /** The mean number of orders, when it is sure to go down. */
  readonly mean?: number;
}

export const MOST_ORDERS = 200;

/** What one order does from a given count of wounds. */
interface Step {
  down: number;
  /** The chance that anything changes. */
  moves: number;
  readonly next: Map<number, number>;
}

export const DOWN = ["unconscious", "dead", "destroyed"] as const;

const isDown = ({ state }: Fate): boolean => DOWN.some((one) => one === state);

function woundsTo({ threats }: Party, { taken }: Fate): number {
  const effect = threats?.[0].main?.effect;
  return effect === "disable" || effect === "immobilise" ? 0 : taken;
}

/** The threats stay those of the unhurt model: Shock goes by the profile's Wounds, not by those left. */
const worn = (party: Party, lost: number): Party => ({
  ...party,
  profile: { ...party.profile, wounds: party.profile.wounds - lost },
});

function remembered<T>(work: (key: number) => T): (key: number) => T {
  const known = new Map<number, T>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

/** The same order again and again, until one side is down. Wounds add up on both sides. */
export function ordersToFell(exchange: Exchange): OrdersToFell {
  const { active, reactive } = exchange;
  // Both counts of wounds in one number.
  const base = reactive.profile.wounds + 1;
  const stepFrom = remembered((key): Step => {
    const now = { ...exchange, active: worn(active, Math.floor(key / base)), reactive: worn(reactive, key % base) };
    const step: Step = { down: 0, moves: 0, next: new Map() };
    walk(
      (dice) => resolveExchange(now, dice),
      (fates, chance) => {
        const next = key + base * woundsTo(active, fates.active) + woundsTo(reactive, fates.reactive);
        if (isDown(fates.reactive)) step.down += chance;
        else if (!isDown(fates.active)) {
          if (next === key || chance === 0) return;
          step.next.set(next, (step.next.get(next) ?? 0) + chance);
        }
        step.moves += chance;
      },
    );
    return step;
  });
  const outlook: (key: number) => { ever: number; mean: number } = remembered((key) => {
    const { down, moves, next } = stepFrom(key);
    const over = (part: "ever" | "mean"): number =>
      [...next].reduce((sum, [to, chance]) => sum + chance * outlook(to)[part], 0);
    return moves ? { ever: (down + over("ever")) / moves, mean: (1 + over("mean")) / moves } : { ever: 0, mean: 0 };
  });
  const { ever, mean } = outlook(0);
  const by: number[] = [];
  let standing = new Map([[0, 1]]);
  for (let done = 0; by.length < MOST_ORDERS && done < ever * 0.999; by.push(probability(done))) {
    const after = new Map<number, number>();
    for (const [key, reached] of standing) {
      const { down, moves, next } = stepFrom(key);
      done += reached * down;
      for (const [to, chance] of [[key, 1 - moves] as const, ...next])
        after.set(to, (after.get(to) ?? 0) + reached * chance);
    }
    standing = after;
  }
  return ever > 1 - 1e-9 ? { by, ever: 1, mean } : { by, ever };
}
