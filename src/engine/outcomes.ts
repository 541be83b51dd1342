import type { Dice, Outcome } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";
import { item } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import type { Enumeration } from "../odds/enumerate.ts";
import { enumerate, walk } from "../odds/enumerate.ts";
import type { Branch } from "./branches.ts";
import { added, merged } from "./branches.ts";
import { Differences } from "./difference.ts";
import type { Solvable } from "./game.ts";
import type { Dealing, Harm, Referee, Resolution } from "./referee.ts";
import { isHarmless } from "./referee.ts";

/** The command has more branches than the effort allowed for it. */
export class TooManyBranches extends Error {}

/** About a third of a second on a laptop. */
export const USUAL_EFFORT = 60_000;

/** A roll outside the stages runs the whole command again for each of its outcomes, which costs many times more. */
const COMMAND_EFFORT = 10;

export interface Solve {
  /** How many branches it may take. */
  readonly effort?: number;
  /** The states need be right only in how each piece stands. */
  readonly tollsOnly?: boolean;
}

interface Underway<State, Carried> extends Branch<State> {
  readonly carried: Carried;
  /** What sets its state apart from the one before the command. */
  readonly difference: string;
  /** Its difference and what it carries: branches with one key are one. */
  readonly key: string;
}

type Settled<State> = Underway<State, unknown>;

function marginalsOf({ ids, rule }: Dealing): Outcome<Harm>[][] {
  const together = enumerate(rule);
  return ids.map((_, place) => together.map(({ value, chance }) => ({ value: item(value, place), chance })));
}

const keyOf = (carried: unknown, difference: string): string => `${JSON.stringify(carried)} ${difference}`;

const NOTHING_DEALT: ReadonlyMap<number, never> = new Map<number, never>();

/** Refers a command down every branch, one stage at a time. */
class Solving<State, Command, Event> implements Referee<State, Event> {
  dice!: Dice;
  state: State;
  readonly isHeard = false;
  readonly dealt = NOTHING_DEALT;
  readonly #game: Solvable<State, Command, Event>;
  readonly #start: State;
  readonly #differences: Differences;
  readonly #tollsOnly: boolean;
  readonly #enumeration: Enumeration;
  #effort: number;
  #harms: Branch<State>["dealt"] = NOTHING_DEALT;
  #counts: Branch<State>["counts"] = {};
  #resolutions: ((branches: Settled<State>[]) => Settled<State>[])[] = [];

  constructor(
    game: Solvable<State, Command, Event>,
    start: State,
    { effort = USUAL_EFFORT, tollsOnly = false }: Solve,
  ) {
    this.#game = game;
    this.#start = start;
    this.#differences = new Differences(start);
    this.#effort = effort;
    this.#tollsOnly = tollsOnly;
    this.state = start;
    this.#enumeration = {
      policy: (question) => game.usualAnswer(question, this.state) ?? refuse({ tag: "error.table-answers" }),
    };
  }

  outcomesOf(commands: readonly Command[]): Branch<State>[] {
    const whole = {
      chance: 1,
      state: this.#start,
      dealt: NOTHING_DEALT,
      counts: {},
      carried: 0,
      difference: "",
      key: "",
    };
    return commands.reduce((branches: Settled<State>[], command) => this.#after(command, branches), [whole]);
  }

  #after(command: Command, branches: readonly Settled<State>[]): Settled<State>[] {
    const ends: Settled<State>[] = [];
    const play = (): void => {
      this.#effort -= COMMAND_EFFORT;
      this.#resolutions = [];
      this.#game.play(command, this);
    };
    for (const branch of branches) {
      this.#fork(branch, play, (planned) => {
        const resolved = this.#resolutions.reduce(
          (sofar: Settled<State>[], resolution) => resolution(sofar),
          [planned],
        );
        for (const end of resolved) ends.push({ ...end, carried: undefined, key: end.difference });
      });
    }
    return merging((keep) => ends.forEach(keep));
  }

  /** Visits each way in which `work` can go from a branch. */
  #fork<From, To>(
    from: Underway<State, From>,
    work: (carried: From) => To,
    visit: (branch: Underway<State, To>) => void,
  ): void {
    const rule = (dice: Dice): To => {
      if (this.#effort-- <= 0) throw new TooManyBranches();
      this.dice = dice;
      this.state = from.state;
      this.#harms = from.dealt;
      this.#counts = from.counts;
      return work(from.carried);
    };
    const end = (carried: To, chance: number): void => {
      const { state } = this;
      const difference = state === from.state ? from.difference : this.#differences.of(state);
      const isSame = difference === from.difference && Object.is(carried, from.carried);
      const key = isSame ? from.key : keyOf(carried, difference);
      const dealt = this.#harms;
      if (from.chance * chance > 0)
        visit({ chance: from.chance * chance, state, dealt, counts: this.#counts, carried, difference, key });
    };
    walk(rule, end, this.#enumeration);
  }

  secure(): void {}

  resolve<Carried>({ start, stages, quickest }: Resolution<Carried>): void {
    this.#resolutions.push((planned) => {
      const ordered = quickest?.(this.#tollsOnly) ?? stages;
      if (ordered.length === 0) return planned;
      let branches = planned.map(
        (branch): Underway<State, Carried> => ({ ...branch, carried: start, key: keyOf(start, branch.difference) }),
      );
      for (const stage of ordered) {
        const before = branches;
        branches = merging((keep) => {
          for (const branch of before) this.#fork(branch, stage, keep);
        });
      }
      return branches;
    });
  }

  deal(dealing: Dealing): void {
    const harms = new Map(this.#harms);
    (dealing.apart?.() ?? marginalsOf(dealing)).forEach((odds, place) => {
      const id = item(dealing.ids, place);
      if (odds.some(({ value }) => !isHarmless(value))) harms.set(id, added(harms.get(id), odds));
    });
    this.#harms = harms;
  }

  count(figure: string, amount: number): void {
    const counts = { ...this.#counts };
    counts[figure] = (counts[figure] ?? 0) + amount;
    this.#counts = counts;
  }

  insist(holds: boolean, refusal: Fact): void {
    if (!holds) refuse(refusal);
  }

  emit(event: Event): void {
    this.state = this.#game.apply(this.state, event);
  }

  announce(): void {}
  tell(): void {}
  reveal(): void {}
  conclude(): void {}
}

/** The branches that `produce` keeps, with those that agree on their state and on what they carry made one. */
function merging<State, Carried>(
  produce: (keep: (branch: Underway<State, Carried>) => void) => void,
): Underway<State, Carried>[] {
  const groups = new Map<string, Underway<State, Carried>[]>();
  produce((branch) => {
    const group = groups.get(branch.key);
    if (group) group.push(branch);
    else groups.set(branch.key, [branch]);
  });
  return [...groups.values()].map((group) => {
    const first = item(group, 0);
    if (group.length === 1) return first;
    const { carried, difference, key } = first;
    const { chance, state, dealt, counts } = merged(group);
    return { chance, state, dealt, counts, carried, difference, key };
  });
}

/**
 * How commands played one after another can end: the commands themselves, run down every branch, with equal outcomes
 * merged. Harm that they `deal` is beside each state and not in it, so only the last command may deal any.
 */
export function outcomesOf<State, Command, Event>(
  game: Solvable<State, Command, Event>,
  state: State,
  commands: readonly Command[],
  solve: Solve = {},
): Branch<State>[] {
  return new Solving(game, state, solve).outcomesOf(commands);
}
