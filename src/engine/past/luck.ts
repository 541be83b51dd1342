import type { Dice, Outcome, Question } from "../../dice/dice.ts";
import { GeneratorDice } from "../../dice/generator.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import { type Given, givenFor, type Line, resolve } from "../../dice/table.ts";
import { type Branch, unpacked } from "../branches.ts";
import type { Step } from "../entry.ts";
import { USUAL_PLAYS } from "../forecast.ts";
import type { Solvable } from "../game.ts";
import { outcomesOf, TooManyBranches } from "../outcomes.ts";
import { Playing } from "../playing.ts";
import type { Camps, Entrant, Tally } from "./tally.ts";
import { addTo, balanceIn, entrantsIn, lossesIn, lossOf } from "./tally.ts";

/** One step's dice, against their odds. */
export interface Weighed {
  readonly actual: Tally;
  readonly expected: Tally;
  /** For each side, the odds of its balance. */
  readonly balances: readonly (readonly Outcome<number>[])[];
  /** `expected` was sampled, in whole or in part. */
  readonly isEstimate: boolean;
}

/**
 * Why a step has no odds: it was stored without its command; the table answered in place of dice; or today's rules
 * would make something else of its faces.
 */
export type Unweighed = "unrecorded" | "answered" | "changed";

/** Nothing for a step that left nothing to chance. */
export type StepLuck = Weighed | Unweighed | undefined;

/** Plays for what a crowd suffers together, and pairs of plays for what an answer is worth. */
const [SPREAD_PLAYS, ANSWER_PLAYS] = [600, 400];

const ROUNDING = 1e-9;

const isNil = (tally: Tally): boolean => Object.values(tally).every((amount) => Math.abs(amount) < ROUNDING);

const facesIn = (story: readonly Line[]): Given["faces"] =>
  story.flatMap((line) => (line.kind === "throw" ? givenFor(line) : []));

const answersIn = (story: readonly Line[]): number[] =>
  story.flatMap((line) => (line.kind === "answer" ? line.answer : []));

/** Each run of answers with no throw between them, and all that came before it. */
function choicesIn(story: readonly Line[]): { before: Given; given: number[] }[] {
  const lines = story.filter(({ kind }) => kind !== "fact");
  return lines.flatMap((line, from) => {
    if (line.kind !== "answer" || lines[from - 1]?.kind === "answer") return [];
    const to = lines.findIndex(({ kind }, place) => place > from && kind === "throw");
    const earlier = lines.slice(0, from);
    const given = answersIn(lines.slice(from, to < 0 ? undefined : to));
    return { before: { faces: facesIn(earlier), answers: answersIn(earlier) }, given };
  });
}

/** The step took place, so whatever a rule refused in it was overridden. */
const lenient = (game: Solvable): Solvable => ({
  ...game,
  play: (command, referee) => game.play(command, Object.assign(referee, { insist() {} })),
});

interface Odds {
  readonly mean: Tally;
  readonly ends: readonly Outcome<Tally>[];
  readonly isEstimate: boolean;
}

/** One command in the position where it was given, to be played and solved again. */
class Scales {
  readonly #game: Solvable;
  readonly #state: unknown;
  readonly #command: unknown;
  readonly #entrants: ReadonlyMap<number, Entrant>;
  #referee: Playing<unknown, unknown> | undefined;

  constructor(game: Solvable, state: unknown, command: unknown, camps: Camps) {
    this.#game = game;
    this.#state = state;
    this.#command = command;
    this.#entrants = entrantsIn(game, state, camps);
  }

  readonly usualIfAny = (question: Question): number | undefined =>
    this.#game.usualAnswer(question, this.#referee?.state);

  readonly usual = (question: Question): number => this.usualIfAny(question) ?? refuse({ tag: "error.table-answers" });

  readonly play = (dice: Dice): Tally => {
    const referee = new Playing(this.#game, this.#state, dice);
    this.#referee = referee;
    return addTo(this.#lossesIn(referee.run(this.#game, this.#command)), referee.counts);
  };

  /** Whether the last play left the same losses as this state has. */
  endedAs(state: unknown): boolean {
    return isNil(addTo(this.#lossesIn(state), this.#lossesIn(this.#referee?.state), -1));
  }

  #lossesIn(state: unknown): Record<string, number> {
    return lossesIn(this.#game, state, this.#entrants);
  }

  odds(seed: number): Odds {
    let branches: Branch<unknown>[];
    try {
      branches = outcomesOf(this.#game, this.#state, [this.#command], { tollsOnly: true });
    } catch (error) {
      if (!(error instanceof TooManyBranches)) throw error;
      const ends = this.#sample(USUAL_PLAYS, seed);
      return { mean: ends.reduce((sum, end) => addTo(sum, end.value, end.chance), {}), ends, isEstimate: true };
    }
    const mean: Record<string, number> = {};
    const ends: Outcome<Tally>[] = [];
    let areApart = false;
    for (const branch of branches) {
      const written = addTo(this.#lossesIn(branch.state), branch.counts);
      const dealt = this.#dealtIn(branch);
      addTo(mean, written, branch.chance);
      for (const { value, chance } of dealt.flat()) addTo(mean, value, branch.chance * chance);
      for (const { value, chance } of dealt[0] ?? [{ value: {}, chance: 1 }])
        ends.push({ value: addTo({ ...written }, value), chance: branch.chance * chance });
      areApart ||= dealt.length > 1;
    }
    // Harm to several is solved piece by piece, which gives its mean but not how it falls together.
    return { mean, ends: areApart ? this.#sample(SPREAD_PLAYS, seed) : ends, isEstimate: false };
  }

  /** What answers add to the odds, over the usual ones, once these faces have fallen. */
  gainFrom(answers: readonly number[], before: Given, seed: number): Tally {
    const gain: Record<string, number> = {};
    const answered = { ...before, answers: [...before.answers, ...answers] };
    const seeds = new GeneratorDice(seed);
    for (let pair = 1; pair <= ANSWER_PLAYS; pair++) {
      const shared = seeds.face(2 ** 30);
      const go = (given: Given): ReturnType<typeof resolve<Tally>> =>
        resolve(this.play, given, { generator: new GeneratorDice(shared), policy: this.usual });
      const plays = [go(answered), go(before)] as const;
      const difference = addTo({ ...plays[0].result }, plays[1].result, -1);
      if (plays.every(({ story }) => facesIn(story).length === before.faces.length)) return difference;
      addTo(gain, difference, 1 / ANSWER_PLAYS);
    }
    return gain;
  }

  /** For each piece that counts and was dealt harm, the odds of what that adds to its losses. */
  #dealtIn({ state, dealt }: Branch<unknown>): Outcome<Tally>[][] {
    if (dealt.size === 0) return [];
    return this.#game.pieces(state).flatMap((piece) => {
      const [harms, was] = [dealt.get(piece.id), this.#entrants.get(piece.id)];
      if (!harms || !was) return [];
      const written = this.#game.standingOf(piece, state);
      const lossFrom = (harm: number): Tally =>
        lossOf(was.side, written, this.#game.standingOf(piece, state, unpacked(harm)));
      return [[...harms].map(([harm, chance]) => ({ value: lossFrom(harm), chance }))];
    });
  }

  #sample(plays: number, seed: number): Outcome<Tally>[] {
    const dice = new GeneratorDice(seed, this.usual);
    return Array.from({ length: plays }, () => ({ value: this.play(dice), chance: 1 / plays }));
  }
}

function balancesOf(ends: readonly Outcome<Tally>[], shift: Tally, sides: number): Outcome<number>[][] {
  return Array.from({ length: sides }, (_, side) => {
    const chances = new Map<number, number>();
    for (const { value, chance } of ends) {
      const balance = balanceIn(value, side, sides) + balanceIn(shift, side, sides);
      chances.set(balance, (chances.get(balance) ?? 0) + chance);
    }
    return [...chances].map(([value, chance]) => ({ value, chance }));
  });
}

function weighed(
  game: Solvable,
  state: unknown,
  after: unknown,
  step: Step<unknown>,
  camps: Camps,
  seed: number,
): StepLuck {
  const { story, command } = step;
  const scales = new Scales(step.overrides ? lenient(game) : game, state, command, camps);
  const answers = answersIn(story);
  const usuals: (number | undefined)[] = [];
  const policy = (question: Question): number | undefined => answers[usuals.push(scales.usualIfAny(question)) - 1];
  const { result: actual } = resolve(scales.play, { faces: facesIn(story), answers: [] }, { policy });
  if (!scales.endedAs(after)) return "changed";
  const { mean, ends, isEstimate } = scales.odds(seed);
  // What the table chose in mid-roll is no luck, so it moves what was to be expected.
  const chosen: Record<string, number> = {};
  for (const { before, given } of choicesIn(story)) {
    const isUsual = given.every((answer, place) => answer === usuals[before.answers.length + place]);
    if (!isUsual) addTo(chosen, scales.gainFrom(given, before, seed));
  }
  return {
    actual,
    expected: addTo({ ...mean }, chosen),
    balances: balancesOf(ends, chosen, camps.length),
    isEstimate: isEstimate || !isNil(chosen),
  };
}

function luckOf(
  game: Solvable,
  state: unknown,
  after: unknown,
  step: Step<unknown>,
  camps: Camps,
  seed: number,
): StepLuck {
  const { story, events, command } = step;
  if (events.length === 0) return undefined;
  const asked = story.find((line) => line.kind === "answer");
  if (asked && game.usualAnswer({ about: asked.about, max: asked.answer }, state) === undefined) return "answered";
  if (facesIn(story).length === 0) return undefined;
  if (command === undefined) return "unrecorded";
  try {
    return weighed(game, state, after, step, camps, seed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.fact.tag === "error.table-answers" ? "answered" : "changed";
  }
}

/**
 * The luck of steps that follow one another from `start`. `first` numbers the first of them, and seeds whatever has
 * to be sampled: no two steps share an error, and a report reads the same each time.
 */
export function luckAlong(
  game: Solvable,
  start: unknown,
  steps: readonly Step<unknown>[],
  camps: Camps,
  first = 0,
): StepLuck[] {
  let state = start;
  return steps.map((step, place) => {
    const before = state;
    state = step.events.reduce((folded, event) => game.apply(folded, event), before);
    return luckOf(game, before, state, step, camps, first + place);
  });
}
