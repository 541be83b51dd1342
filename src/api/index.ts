import type { Rule } from "../dice/dice.ts";
import { InputError } from "../dice/input-error.ts";
import { type BarrageInput, type BarrageOdds, type BarrageResult, barrageQuestion } from "../questions/barrage.ts";
import { type BlastInput, type BlastOdds, type BlastResult, blastQuestion } from "../questions/blast.ts";
import { type DiceOdds, type DiceResult, diceQuestion } from "../questions/dice.ts";
import { type ExchangeInput, type ExchangeOdds, type ExchangeResult, exchangeQuestion } from "../questions/exchange.ts";
import {
  type FightInput,
  type FightOdds,
  type FightResult,
  fightQuestion,
  type SweepRanges,
  sweepOf,
} from "../questions/fight.ts";
import { type DiceSource, rollOnce } from "../questions/roll.ts";
import { type ShotInput, type ShotOdds, type ShotRoll, shotQuestion } from "../questions/shot.ts";
import { BOOK_IDS, BOOKS, type Book, type UsualScore } from "../rules/freeway/books.ts";
import { rollScores } from "../rules/freeway/sheet.ts";
import type { SweepRow } from "../rules/freeway/sweep.ts";
import type { Language } from "../text/catalogue.ts";
import { idOf } from "../text/names.ts";
import { Speaker } from "../text/say.ts";
import { tellLine } from "../text/story.ts";
import { worded } from "./worded.ts";

export type { Choice, ChoiceOdds, GameView, OpenedGame } from "./game-types.ts";
export { openGame } from "./open-game.ts";
export type {
  BarrageInput,
  BarrageOdds,
  BlastInput,
  BlastOdds,
  DiceOdds,
  ExchangeInput,
  ExchangeOdds,
  FightInput,
  FightOdds,
  ShotInput,
  ShotOdds,
};
export { InputError };

export interface RollOptions extends DiceSource {
  /** Of the story and of errors. English by default. */
  readonly language?: Language;
}

/** `dice` holds every face thrown, which replays the roll. `story` tells it, a sentence a step. */
export type Rolled<Result> = Result & { readonly dice: readonly number[]; readonly story: readonly string[] };

function rolled<Result>(rule: () => Rule<Result>, options: RollOptions = {}): Rolled<Result> {
  const speaker = new Speaker(options.language === "fr" ? "fr" : "en");
  const { result, story } = worded(() => rollOnce(rule(), options), speaker.language);
  return { ...result, story: story.map((line) => tellLine(line, speaker)) };
}

export function diceOdds(expression: string): DiceOdds {
  return worded(() => diceQuestion(expression).odds());
}

export function rollDice(expression: string, options?: RollOptions): Rolled<DiceResult> {
  return rolled(() => diceQuestion(expression).rule(), options);
}

/** Rolls up a hero, with the car for Freeway Fighter. */
export function rollHero(book: Book = "freeway", options?: RollOptions): Rolled<Partial<Record<UsualScore, number>>> {
  return rolled(() => (dice) => rollScores(BOOKS[idOf("book", BOOK_IDS, book)], dice), options);
}

export function fightOdds(fight: FightInput): FightOdds {
  return worded(() => fightQuestion(fight).odds());
}

export function rollFight(fight: FightInput, options?: RollOptions): Rolled<FightResult> {
  return rolled(() => fightQuestion(fight).rule(), options);
}

/** The chance of winning for every mix of the ranges. */
export function sweepFights(fight: FightInput, ranges: SweepRanges): SweepRow[] {
  return worded(() => sweepOf(fight, ranges));
}

export function barrageOdds(barrage: BarrageInput): BarrageOdds {
  return worded(() => barrageQuestion(barrage).odds());
}

export function rollBarrage(barrage: BarrageInput, options?: RollOptions): Rolled<BarrageResult> {
  return rolled(() => barrageQuestion(barrage).rule(), options);
}

export function shotOdds(shot: ShotInput): ShotOdds {
  return worded(() => shotQuestion(shot).odds());
}

export function rollShot(shot: ShotInput, options?: RollOptions): Rolled<ShotRoll> {
  return rolled(() => shotQuestion(shot, !!options?.results).rule(), options);
}

export function blastOdds(blast: BlastInput): BlastOdds {
  return worded(() => blastQuestion(blast).odds());
}

export function rollBlast(blast: BlastInput, options?: RollOptions): Rolled<BlastResult> {
  return rolled(() => blastQuestion(blast, !!options?.results).rule(), options);
}

export function exchangeOdds(exchange: ExchangeInput): ExchangeOdds {
  return worded(() => exchangeQuestion(exchange).odds());
}

export function rollExchange(exchange: ExchangeInput, options?: RollOptions): Rolled<ExchangeResult> {
  return rolled(() => exchangeQuestion(exchange).rule(), options);
}
