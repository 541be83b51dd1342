import type { Battle } from "./battle.ts";
import type { Quantity } from "./ledger.ts";

/** The values of some quantities, in the order of a list of them. */
export type Values = readonly number[];

export interface Move {
  readonly chance: number;
  readonly to: Junction;
  /** Of the quantities that were touched. */
  readonly after: Values;
}

export interface Reach {
  /** All that it reads or writes. */
  readonly touches: readonly Quantity[];
  readonly leadsTo: readonly Junction[];
}

/** One thing that the hero can do at a junction. */
export interface Option extends Reach {
  /** If given, it makes no difference unless one of these counts later on. */
  readonly serves?: readonly Quantity[];
  /** It spends the first of its touches, and leaves the hero at the same junction. */
  readonly isDose?: boolean;
  /** None where it is not open. */
  movesFrom(values: Values): readonly Move[];
}

export type Fate = "goal" | "death" | "unexplored";

/** A point of the adventure: an end, a fight, or a choice among options. */
export interface Junction {
  readonly paragraph: number;
  readonly fate?: Fate;
  options: readonly Option[];
  battle?: Battle;
  /** The junction that stands for this one, where nothing that counts happens here. */
  same?: Junction;
}

export function jumpTo(to: Junction): Option {
  const moves = [{ chance: 1, to, after: [] }];
  return { touches: [], leadsTo: [to], movesFrom: () => moves };
}

export function deputyOf(junction: Junction): Junction {
  let last = junction;
  while (last.same) last = last.same;
  if (junction.same) junction.same = last;
  return last;
}

export const reachesOf = ({ battle, options }: Junction): readonly Reach[] => (battle ? [battle] : options);

export const followersOf = (junction: Junction): Junction[] =>
  reachesOf(junction).flatMap(({ leadsTo }) => leadsTo.map(deputyOf));

/** Each junction after those that it leads to, as far as loops allow. */
function lastFirst(roots: readonly Junction[]): Junction[] {
  const seen = new Set<Junction>();
  const order: Junction[] = [];
  const path: { junction?: Junction; ahead: Junction[] }[] = [{ ahead: roots.map(deputyOf) }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top.ahead.pop();
    if (!next) {
      path.pop();
      if (top.junction) order.push(top.junction);
    } else if (!seen.has(next)) {
      seen.add(next);
      path.push({ junction: next, ahead: followersOf(next) });
    }
  }
  return order;
}

/** The junctions in groups that lead round to each other (Kosaraju's method), each group before those that it leads to. */
export function loopsOf(roots: readonly Junction[]): Junction[][] {
  const order = lastFirst(roots).reverse();
  const places = new Map(order.map((junction, place) => [junction, place]));
  const leaders = new Map<Junction, Junction[]>(order.map((junction) => [junction, []]));
  for (const junction of order) for (const next of followersOf(junction)) leaders.get(next)?.push(junction);
  const left = new Set(order);
  const loops: Junction[][] = [];
  for (const first of left) {
    const loop = [first];
    left.delete(first);
    for (const member of loop) loop.push(...(leaders.get(member) ?? []).filter((leader) => left.delete(leader)));
    loops.push(loop.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0)));
  }
  return loops;
}

/** Whether the hero can come back to where they were. A dose does not count, as it is gone for good. */
export const goesRound = (loop: readonly Junction[]): boolean =>
  loop.length > 1 ||
  loop.some((junction) =>
    (junction.battle ? [junction.battle] : junction.options.filter(({ isDose }) => !isDose)).some(({ leadsTo }) =>
      leadsTo.some((next) => deputyOf(next) === junction),
    ),
  );
