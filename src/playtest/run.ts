import type { Plan, Round } from "./plan.ts";
import { Tally } from "./tally.ts";

/** A worker that knows the plan. It is given one round at a time. */
export type Hand = (index: number) => Promise<Round>;

export interface Watcher {
  /** Once it settles, the tally is given as it stands. */
  readonly stop?: Promise<unknown>;
  onProgress?(tally: Tally): void;
}

/** For each hand, how many rounds may wait for a slow one before them. It bounds the memory. */
const LEAD = 32;

/** Shares the rounds out, and tallies them in their order, whichever ends first. */
export function runPlaytest(plan: Plan, hands: readonly Hand[], { stop, onProgress }: Watcher = {}): Promise<Tally> {
  const tally = new Tally(plan);
  const idle = [...hands];
  const early = new Map<number, Round>();
  let next = 0;
  let isOver = false;
  return new Promise<Tally>((resolve, reject) => {
    const finish = (): void => {
      isOver = true;
      resolve(tally);
    };
    const take = (hand: Hand, index: number, played: Round): void => {
      if (isOver) return;
      idle.push(hand);
      early.set(index, played);
      for (let round = early.get(tally.rounds); round && !tally.isDone; round = early.get(tally.rounds)) {
        early.delete(tally.rounds);
        tally.add(round);
      }
      onProgress?.(tally);
      if (tally.isDone) finish();
      else deal();
    };
    const deal = (): void => {
      const end = Math.min(plan.games ?? Infinity, tally.rounds + LEAD * hands.length);
      for (const hand of idle.splice(0, end - next)) {
        const index = next++;
        hand(index)
          .then((played) => take(hand, index, played))
          .catch(reject);
      }
    };
    stop?.then(finish);
    deal();
  }).finally(() => {
    isOver = true;
  });
}
