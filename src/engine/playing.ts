import type { Dice } from "../dice/dice.ts";
import type { Fact } from "../dice/fact.ts";
import { item } from "../dice/fact.ts";
import { refuse } from "../dice/input-error.ts";
import type { Rules } from "./game.ts";
import type { Dealing, Harm, Referee, Resolution } from "./referee.ts";
import { isHarmless, NO_HARM, plus } from "./referee.ts";

/** Refers one command, on dice that fall once. Nobody listens, so it keeps nothing but the state. */
export class Playing<State, Event> implements Referee<State, Event> {
  dice: Dice;
  state: State;
  readonly isHeard: boolean = false;
  readonly dealt = new Map<number, Harm>();
  readonly counts: Record<string, number> = {};
  readonly #apply: (state: State, event: Event) => State;
  #resolutions: (() => void)[] = [];

  constructor(rules: Pick<Rules<State, unknown, Event>, "apply">, state: State, dice: Dice) {
    this.#apply = rules.apply;
    this.state = state;
    this.dice = dice;
  }

  run<Command>(rules: Pick<Rules<State, Command, Event>, "play">, command: Command): State {
    rules.play(command, this);
    for (const resolution of this.#resolutions) resolution();
    this.#resolutions = [];
    this.dealt.clear();
    return this.state;
  }

  announce(_title: Fact, _rule?: string): void {}

  insist(holds: boolean, refusal: Fact): void {
    if (!holds) refuse(refusal);
  }

  tell(fact: Fact): void {
    this.dice.tell?.(fact);
  }

  reveal(fact: Fact): void {
    this.tell(fact);
  }

  emit(event: Event): void {
    this.state = this.#apply(this.state, event);
  }

  conclude(_outcome: Fact): void {}

  secure(_outcome: Fact): void {}

  resolve<Carried>({ start, stages }: Resolution<Carried>): void {
    this.#resolutions.push(() => stages.reduce((carried, stage) => stage(carried), start));
  }

  deal({ ids, rule }: Dealing): void {
    rule(this.dice).forEach((harm, place) => {
      const id = item(ids, place);
      if (!isHarmless(harm)) this.dealt.set(id, plus(this.dealt.get(id) ?? NO_HARM, harm));
    });
  }

  count(figure: string, amount: number): void {
    this.counts[figure] = (this.counts[figure] ?? 0) + amount;
  }
}

/** The state after a command, with no journal and no words: how a search or a simulation plays. */
export function playQuietly<State, Command, Event>(
  rules: Rules<State, Command, Event>,
  state: State,
  command: Command,
  dice: Dice,
): State {
  return new Playing(rules, state, dice).run(rules, command);
}
