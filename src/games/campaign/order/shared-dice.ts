import { type Dice, type Question, ThrownDice } from "../../../dice/dice.ts";
import type { Fact } from "../../../dice/fact.ts";

/** Throws each roll that is marked `once` a single time, so that one dodge can meet three shots. */
export class SharedDice extends ThrownDice {
  readonly #dice: Dice;
  readonly #thrown = new Map<unknown, readonly number[]>();
  /** While it is set, it collects the faces of counted dice, which a rule only learns the number of. */
  watched: number[] | undefined;
  readonly tell: Dice["tell"];

  constructor(dice: Dice) {
    super();
    this.#dice = dice;
    this.tell = dice.tell;
  }

  /** The faces of a roll marked `once`, if it has been thrown. */
  thrown({ once }: Fact): readonly number[] {
    return this.#thrown.get(once) ?? [];
  }

  faces(count: number, sides: number, { once, ...about }: Fact): readonly number[] {
    const faces = this.#thrown.get(once) ?? this.#dice.faces(count, sides, about);
    if (once !== undefined) this.#thrown.set(once, faces);
    return faces;
  }

  sum(count: number, sides: number, about: Fact): number {
    return this.#dice.sum(count, sides, about);
  }

  count(count: number, sides: number, low: number, high: number, about: Fact): number {
    if (!this.watched) return this.#dice.count(count, sides, low, high, about);
    const faces = this.#dice.faces(count, sides, about);
    this.watched.push(...faces);
    return faces.filter((face) => face >= low && face <= high).length;
  }

  decide(question: Question): number {
    return this.#dice.decide(question);
  }
}
