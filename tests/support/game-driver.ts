import { expect } from "vitest";
import { GeneratorDice } from "../../src/dice/generator.ts";
import type { Step } from "../../src/engine/entry.ts";
import type { Rules } from "../../src/engine/game.ts";
import { MemoryLedger } from "../../src/engine/memory-ledger.ts";
import { type Ledger, Session } from "../../src/engine/session.ts";

/** What the table says, in order: a face, or the answer to a question. */
export type Said = number | { answer: number };

/** Plays any game as a table would. Each move fails the test unless it goes exactly as written. */
export class Driver<State, Command, Event> {
  readonly session: Session<State, Command, Event>;

  constructor(game: Rules<State, Command, Event>, ledger: Ledger = new MemoryLedger(), seed = 1917) {
    this.session = new Session(game, ledger, { generator: new GeneratorDice(seed) });
  }

  get state(): State {
    return this.session.snapshot().state;
  }

  get waiting() {
    return this.session.snapshot().waiting;
  }

  /** Starts a command with real dice, and leaves it wherever `said` runs out. */
  async start(command: Command, said: readonly Said[] = [], override = false): Promise<void> {
    await this.session.run(command, "table", override);
    expect(this.session.snapshot().refused).toBeUndefined();
    await this.say(said);
  }

  async say(said: readonly Said[]): Promise<void> {
    for (const one of said) {
      expect(this.waiting?.need.kind).toBe(typeof one === "number" ? "roll" : "question");
      await (typeof one === "number" ? this.session.giveFace(one) : this.session.giveAnswer(one.answer, "table"));
      expect(this.session.snapshot().refused).toBeUndefined();
    }
  }

  /** The command must use all of `said`, and no more. */
  async play(command: Command, said: readonly Said[] = [], override = false): Promise<Step<Event>> {
    await this.start(command, said, override);
    return this.#done();
  }

  override(command: Command, said: readonly Said[] = []): Promise<Step<Event>> {
    return this.play(command, said, true);
  }

  /** With the app's dice. */
  async roll(command: Command): Promise<Step<Event>> {
    expect(await this.session.run(command, "app")).toBe(true);
    return this.#done();
  }

  /** The tag of the refusal, which must have changed nothing. */
  async refusal(command: Command, override = false): Promise<string | undefined> {
    const { state, length } = this.session.snapshot();
    expect(await this.session.run(command, "table", override)).toBe(false);
    expect(this.state).toBe(state);
    expect(this.session.snapshot().length).toBe(length);
    return this.session.snapshot().refused?.reason.tag;
  }

  #done(): Step<Event> {
    expect(this.waiting).toBeUndefined();
    return this.session.journal.last;
  }
}

export const tagsOf = ({ story }: Step<unknown>): string[] => story.map(({ about }) => about.tag);
