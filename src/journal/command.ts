import type { Dice } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";
import type { GeneratorDice } from "../dice/generator.ts";
import { InputError } from "../dice/input-error.ts";
import { attempt, type Given, type Need } from "../dice/table.ts";
import type { Account, Pending } from "./entry.ts";
import type { Game, Referee } from "./game.ts";

export interface Refused {
  readonly status: "refused";
  readonly reason: Fact;
  /** A rule's refusal can be overridden; nonsense cannot. */
  readonly overridable: boolean;
}

/** A refusal that no table can override. */
export const refused = (reason: Fact): Refused => ({ status: "refused", reason, overridable: false });

export interface Waiting {
  readonly status: "waiting";
  readonly account: Account;
  readonly need: Need;
  readonly used: Given;
}

export type Verdict<Event> = Refused | Waiting | { status: "done"; account: Account; events: readonly Event[] };

class Refusal extends InputError {}

class Hearing<State, Event> implements Referee<State, Event> {
  dice!: Dice;
  state: State;
  heading: Omit<Account, "story"> = { title: { tag: "journal.step" } };
  readonly events: Event[] = [];
  readonly #apply: (state: State, event: Event) => State;
  readonly #override: boolean;

  constructor(game: Pick<Game<State, unknown, Event>, "apply">, state: State, override: boolean) {
    this.state = state;
    this.#apply = game.apply;
    this.#override = override;
  }

  announce(title: Fact, rule?: string): void {
    this.heading = { ...this.heading, title, ...(rule && { rule }) };
  }

  insist(holds: boolean, refusal: Fact): void {
    if (holds) return;
    if (!this.#override) throw new Refusal(refusal);
    this.heading = { ...this.heading, overrides: [...(this.heading.overrides ?? []), refusal] };
  }

  tell(fact: Fact): void {
    this.dice.tell?.(fact);
  }

  reveal(fact: Fact): void {
    this.tell(fact);
    this.heading = { ...this.heading, reveals: true };
  }

  emit(event: Event): void {
    this.state = this.#apply(this.state, event);
    this.events.push(event);
  }

  conclude(outcome: Fact): void {
    this.heading = { ...this.heading, outcome };
  }
}

/** Runs a command as far as its faces and answers go. It changes nothing: the caller records a verdict of "done". */
export function hear<State, Command, Event>(
  game: Game<State, Command, Event>,
  state: State,
  pending: Pending<Command>,
  generator?: GeneratorDice,
): Verdict<Event> {
  const parsed = game.commands.safeParse(pending.command);
  if (!parsed.success) return refused({ tag: "error.command", field: parsed.error.issues[0]?.path.join(".") });
  const hearing = new Hearing(game, state, pending.override);
  const rule = (dice: Dice): void => {
    hearing.dice = dice;
    game.play(parsed.data, hearing);
  };
  try {
    const { need, story, used } = attempt(rule, pending, { generator });
    const account = { ...hearing.heading, story };
    return need ? { status: "waiting", account, need, used } : { status: "done", account, events: hearing.events };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: "refused", reason: error.fact, overridable: error instanceof Refusal };
  }
}
