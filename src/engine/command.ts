import type { Dice, Policy } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";
import type { GeneratorDice } from "../dice/generator.ts";
import { InputError, refuse } from "../dice/input-error.ts";
import { attempt, type Given, type Need } from "../dice/table.ts";
import type { Account, Pending } from "./entry.ts";
import type { Rules } from "./game.ts";
import { Playing } from "./playing.ts";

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

class RuleRefusal extends InputError {}

/** Refers a command for a table: it keeps the events and the words, and lets a refusal be overridden. */
class Recording<State, Event> extends Playing<State, Event> {
  override readonly isHeard = true;
  heading: Omit<Account, "story"> = { title: { tag: "journal.step" } };
  readonly events: Event[] = [];
  readonly #override: boolean;

  constructor(rules: Pick<Rules<State, unknown, Event>, "apply">, state: State, dice: Dice, override: boolean) {
    super(rules, state, dice);
    this.#override = override;
  }

  override announce(title: Fact, rule?: string): void {
    this.heading = { ...this.heading, title, ...(rule && { rule }) };
  }

  override insist(holds: boolean, refusal: Fact): void {
    if (holds) return;
    if (!this.#override) throw new RuleRefusal(refusal);
    this.heading = { ...this.heading, overrides: [...(this.heading.overrides ?? []), refusal] };
  }

  override reveal(fact: Fact): void {
    super.reveal(fact);
    this.heading = { ...this.heading, reveals: true };
  }

  override emit(event: Event): void {
    super.emit(event);
    this.events.push(event);
  }

  override conclude(outcome: Fact): void {
    this.heading = { ...this.heading, outcome };
  }
}

/** A command as it comes from outside, checked once and then trusted. */
export function parseCommand<Command>(
  { commands }: Pick<Rules<unknown, Command>, "commands">,
  typed: unknown,
): Command {
  const parsed = commands.safeParse(typed);
  return parsed.success ? parsed.data : refuse({ tag: "error.command", field: parsed.error.issues[0]?.path.join(".") });
}

/** Runs a command as far as its faces and answers go. It changes nothing: the caller records a verdict of "done". */
export function adjudicate<State, Command, Event>(
  rules: Rules<State, Command, Event>,
  state: State,
  pending: Pending<Command>,
  generator?: GeneratorDice,
  policy?: Policy,
): Verdict<Event> {
  try {
    const command = parseCommand(rules, pending.command);
    let recording!: Recording<State, Event>;
    const rule = (dice: Dice): void => {
      recording = new Recording(rules, state, dice, pending.override);
      recording.run(rules, command);
    };
    const { need, story, used } = attempt(rule, pending, { generator, policy });
    const account = { ...recording.heading, story };
    return need ? { status: "waiting", account, need, used } : { status: "done", account, events: recording.events };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: "refused", reason: error.fact, overridable: error instanceof RuleRefusal };
  }
}
