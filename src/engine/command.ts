import type { Dice, Policy } from "../dice/dice.ts";
import type { Fact, Who } from "../dice/fact.ts";
import type { GeneratorDice } from "../dice/generator.ts";
import { InputError, refuse } from "../dice/input-error.ts";
import { attempt, type Given, type Line, type Need } from "../dice/table.ts";
import type { Account, Pending, Step } from "./entry.ts";
import type { Rules } from "./game.ts";
import { Playing } from "./playing.ts";

export interface Refused {
  readonly status: "refused";
  readonly reason: Fact;
  /** A rule's refusal can be overridden; nonsense cannot. */
  readonly overridable: boolean;
  /** The only player who may read the reason, when it rests on a secret. */
  readonly keeper?: Who;
}

/** A refusal that no table can override. */
export const refused = (reason: Fact): Refused => ({ status: "refused", reason, overridable: false });

export interface Waiting {
  readonly status: "waiting";
  readonly account: Account;
  readonly need: Need;
  readonly used: Given;
}

interface Played<Event> {
  readonly account: Account;
  readonly events: readonly Event[];
}

/** `secured` is the part that stands if the command is given up. */
export type Paused<Event> = Waiting & { readonly secured?: Played<Event> };

type Done<Event> = Played<Event> & Pick<Step<Event>, "command"> & { readonly status: "done" };

export type Verdict<Event> = Refused | Paused<Event> | Done<Event>;

export function stepOf<Event>({ account, events, command }: Done<Event>, at: number): Step<Event> {
  return { kind: "step", at, ...account, events, ...(command !== undefined && { command }) };
}

class RuleRefusal extends InputError {}

/** Refers a command for a table: it keeps the events and the words, and lets a refusal be overridden. */
class Recording<State, Event> extends Playing<State, Event> {
  override readonly isHeard = true;
  heading: Omit<Account, "story"> = { title: { tag: "journal.step" } };
  readonly events: Event[] = [];
  readonly #override: boolean;
  readonly #story: readonly Line[];
  #secured: { heading: Omit<Account, "story">; lines: number; events: number } | undefined;

  constructor(
    rules: Pick<Rules<State, unknown, Event>, "apply">,
    state: State,
    dice: Dice,
    story: readonly Line[],
    override: boolean,
  ) {
    super(rules, state, dice);
    this.#story = story;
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

  override secure(outcome: Fact): void {
    this.#secured = { heading: { ...this.heading, outcome }, lines: this.#story.length, events: this.events.length };
  }

  get secured(): Played<Event> | undefined {
    if (!this.#secured) return undefined;
    const { heading, lines, events } = this.#secured;
    return { account: { ...heading, story: this.#story.slice(0, lines) }, events: this.events.slice(0, events) };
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

function verdictOn<State, Command, Event>(
  rules: Rules<State, Command, Event>,
  state: State,
  pending: Pending<Command>,
  generator?: GeneratorDice,
  policy?: Policy,
): Verdict<Event> {
  try {
    const command = parseCommand(rules, pending.command);
    let recording!: Recording<State, Event>;
    const rule = (dice: Dice, story: readonly Line[]): void => {
      recording = new Recording(rules, state, dice, story, pending.override);
      recording.run(rules, command);
    };
    const { need, story, used } = attempt(rule, pending, { generator, policy });
    const account = { ...recording.heading, story };
    const kept = rules.keepsCommands && used.faces.length > 0 && { command };
    if (!need) return { status: "done", account, events: recording.events, ...kept };
    const { secured } = recording;
    return { status: "waiting", account, need, used, ...(secured && { secured }) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: "refused", reason: error.fact, overridable: error instanceof RuleRefusal };
  }
}

const refusalsIn = (verdict: Verdict<unknown>): readonly Fact[] =>
  verdict.status === "refused" ? [verdict.reason] : (verdict.account.overrides ?? []);

/** Stands for a reason that its reader may not know. */
export const SECRET_REFUSAL: Fact = { tag: "refusal.secret" };

/**
 * Runs a command as far as its faces and answers go. It changes nothing: the caller records a verdict of "done".
 * A refusal is open to all only if the game as all know it gives the same one, so no rule has to mind its words.
 */
export function adjudicate<State, Command, Event>(
  rules: Rules<State, Command, Event>,
  state: State,
  pending: Pending<Command>,
  generator?: GeneratorDice,
  policy?: Policy,
): Verdict<Event> {
  const verdict = verdictOn(rules, state, pending, generator, policy);
  const { secrecy } = rules;
  if (!secrecy || refusalsIn(verdict).length === 0) return verdict;
  const known = secrecy.openly(state);
  if (known === state) return verdict;
  const foreseenIn = (view: State): string[] =>
    refusalsIn(verdictOn(rules, view, pending)).map((refusal) => JSON.stringify(refusal));
  const open = foreseenIn(known);
  const isOpen = (refusal: Fact): boolean => open.includes(JSON.stringify(refusal));
  if (verdict.status === "refused") {
    const { reason } = verdict;
    const follows = (view: State): boolean => foreseenIn(view).includes(JSON.stringify(reason));
    return isOpen(reason) ? verdict : { ...verdict, keeper: secrecy.keeperOf(state, reason, follows) };
  }
  const discreet = <Told extends { account: Account }>(step: Told): Told => {
    const overrides = step.account.overrides?.map((refusal) => (isOpen(refusal) ? refusal : SECRET_REFUSAL));
    return overrides ? { ...step, account: { ...step.account, overrides } } : step;
  };
  const secured = verdict.status === "waiting" && verdict.secured;
  return discreet(secured ? { ...verdict, secured: discreet(secured) } : verdict);
}
