import { item } from "../../../dice/fact.ts";
import { Box } from "./box.ts";
import { deputyOf, type Junction, type Move, type Reach } from "./junction.ts";
import type { Quantity } from "./ledger.ts";
import { MOST_CELLS, MOST_MIXES, tooLarge } from "./size.ts";
import type { Counting } from "./trim.ts";

export interface Start {
  readonly junction: Junction;
  read(quantity: Quantity): number;
}

type Sets = Map<Quantity, Set<number>>;

/** Follows the values of each quantity forward from the starts, one quantity apart from another. */
class Spread {
  readonly sets = new Map<Junction, Sets>();
  /** Those whose values have grown since they were last followed. */
  readonly grown = new Set<Junction>();
  readonly #counting: Counting;

  constructor(counting: Counting) {
    this.#counting = counting;
  }

  setsAt(junction: Junction): Sets {
    let sets = this.sets.get(junction);
    if (!sets) {
      sets = new Map([...(this.#counting.get(junction) ?? [])].map((quantity) => [quantity, new Set()]));
      this.sets.set(junction, sets);
      this.grown.add(junction);
    }
    return sets;
  }

  add(junction: Junction, quantity: Quantity, value: number): void {
    const set = this.setsAt(junction).get(quantity);
    if (!set || set.has(value)) return;
    set.add(value);
    this.grown.add(junction);
  }

  follow(junction: Junction): void {
    const box = new Box(this.setsAt(junction));
    const startsOf = ({ touches }: Reach) => {
      const count = touches.reduce((product, quantity) => product * (box.axes.get(quantity)?.values.length ?? 0), 1);
      if (count > MOST_MIXES) tooLarge([{ box, load: count / MOST_MIXES, among: touches }]);
      return box.mixesOf(touches);
    };
    const { battle, options } = junction;
    if (battle)
      this.#carry(
        box,
        battle,
        battle.heatsOf(startsOf(battle)).flatMap(([{ ends }]) => ends),
      );
    for (const option of options) {
      const moves = startsOf(option).flatMap(({ values }) => option.movesFrom(values));
      this.#carry(box, option, moves);
      // One dose after another would take a pass each.
      const most = option.isDose ? moves.reduce((held, { after }) => Math.max(held, item(after, 0)), 0) : 0;
      for (let left = 0; left < most; left++) this.add(junction, item(option.touches, 0), left);
    }
  }

  #carry(box: Box, { touches }: Reach, moves: readonly Omit<Move, "chance">[]): void {
    const reached = new Set<Junction>();
    for (const { to, after } of moves) {
      const next = deputyOf(to);
      reached.add(next);
      for (let place = 0; place < touches.length; place++) this.add(next, item(touches, place), item(after, place));
    }
    for (const next of reached) {
      this.setsAt(next);
      for (const [quantity, { values }] of box.axes) {
        if (!touches.includes(quantity)) for (const value of values) this.add(next, quantity, value);
      }
    }
  }
}

/** The box of each junction that can be reached. `loops` is from the first to the last. */
export function boxesOf(
  starts: readonly Start[],
  loops: readonly Junction[][],
  counting: Counting,
): Map<Junction, Box> {
  const spread = new Spread(counting);
  for (const { junction, read } of starts) {
    const first = deputyOf(junction);
    for (const quantity of spread.setsAt(first).keys()) spread.add(first, quantity, read(quantity));
  }
  for (const loop of loops) {
    while (loop.some((junction) => spread.grown.has(junction))) {
      for (const junction of loop) if (spread.grown.delete(junction)) spread.follow(junction);
    }
  }
  const boxes = new Map([...spread.sets].map(([junction, sets]) => [junction, new Box(sets)]));
  const loads = [...boxes.values()].map((box) => ({ box, load: box.size / MOST_CELLS }));
  if (loads.reduce((sum, { load }) => sum + load, 0) > 1) tooLarge(loads);
  return boxes;
}
