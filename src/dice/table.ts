import { type Dice, type Policy, type Question, type Rule, ThrownDice } from "./dice.ts";
import type { Fact } from "./fact.ts";
import type { GeneratorDice } from "./generator.ts";
import { refuse } from "./input-error.ts";

export interface Face {
  readonly face: number;
  readonly by: "app" | "table";
}

/** In place of all the faces of a roll whose dice are only counted. */
interface Count {
  readonly successes: number;
  readonly by: "table";
}

export interface Throw {
  readonly kind: "throw";
  readonly about: Fact;
  readonly sides: number;
  readonly faces: readonly number[];
  readonly by: "app" | "table" | "both";
  /** The lowest and highest face that count, when dice are counted rather than added. */
  readonly counts?: readonly [number, number];
  /** The table typed how many of its dice count, so it has no faces. */
  readonly typed?: { readonly successes: number; readonly dice: number };
}

/** What to give a rule for it to make this throw again. */
export const givenFor = ({ faces, typed }: Throw): (Face | Count)[] =>
  typed ? [{ successes: typed.successes, by: "table" }] : faces.map((face) => ({ face, by: "table" }));

/** The fewest and the most of these dice that can show a face that counts. */
export function possibleCounts(dice: number, sides: number, [low, high]: readonly [number, number]): [number, number] {
  const counting = Math.min(sides, high) - Math.max(1, low) + 1;
  return [counting === sides ? dice : 0, counting > 0 ? dice : 0];
}

/** One line of the story that a rule tells as it runs. */
export type Line =
  | Throw
  | { readonly kind: "answer"; readonly about: Fact; readonly answer: number; readonly label?: Fact }
  | { readonly kind: "fact"; readonly about: Fact };

/** Why a rule stopped. `faces` are the dice of this roll that are already on the table. With `counts`, a count will do. */
export type Need =
  | {
      readonly kind: "roll";
      about: Fact;
      count: number;
      sides: number;
      faces: readonly number[];
      counts?: Throw["counts"];
    }
  | { readonly kind: "question"; question: Question };

/** All that the table has said so far. Running a rule again on it never rolls again. */
export interface Given {
  readonly faces: readonly (Face | Count)[];
  readonly answers: readonly number[];
}

export interface Helpers {
  /** Throws the dice that the table has not. */
  readonly generator?: GeneratorDice;
  readonly policy?: Policy;
}

export type Attempt<T> = { readonly story: readonly Line[]; readonly used: Given } & (
  | { readonly need?: undefined; readonly result: T }
  | { readonly need: Need }
);

class Pause {
  readonly need: Need;

  constructor(need: Need) {
    this.need = need;
  }
}

class TableDice extends ThrownDice {
  readonly story: Line[] = [];
  readonly used: { faces: (Face | Count)[]; answers: number[] } = { faces: [], answers: [] };
  readonly #given: Given;
  readonly #helpers: Helpers;

  constructor(given: Given, helpers: Helpers) {
    super();
    this.#given = given;
    this.#helpers = helpers;
  }

  readonly tell = (about: Fact): void => {
    this.story.push({ kind: "fact", about });
  };

  faces(count: number, sides: number, about: Fact): readonly number[] {
    return this.#throw(count, sides, about);
  }

  sum(count: number, sides: number, about: Fact): number {
    return this.#throw(count, sides, about).reduce((sum, face) => sum + face, 0);
  }

  count(count: number, sides: number, low: number, high: number, about: Fact): number {
    const counts: [number, number] = [low, high];
    const next = this.#given.faces[this.used.faces.length];
    if (count === 0 || !next || "face" in next)
      return this.#throw(count, sides, about, counts).filter((face) => face >= low && face <= high).length;
    const { successes } = next;
    const [min, max] = possibleCounts(count, sides, counts);
    if (!Number.isInteger(successes) || successes < min || successes > max)
      refuse({ tag: "error.count", about, successes: String(successes), min, max });
    this.used.faces.push(next);
    this.story.push({ kind: "throw", about, sides, faces: [], by: "table", counts, typed: { successes, dice: count } });
    return successes;
  }

  decide(question: Question): number {
    const { about, max } = question;
    const answer = this.#given.answers[this.used.answers.length] ?? this.#helpers.policy?.(question);
    if (answer === undefined) throw new Pause({ kind: "question", question });
    if (!Number.isInteger(answer) || answer < 0 || answer > max) {
      refuse({ tag: "error.answer", about, answer: String(answer), max });
    }
    this.used.answers.push(answer);
    const label = question.labels?.[answer];
    this.story.push({ kind: "answer", about, answer, ...(label && { label }) });
    return answer;
  }

  #throw(count: number, sides: number, about: Fact, counts?: [number, number]): number[] {
    const faces: number[] = [];
    let by: Throw["by"] | undefined;
    while (faces.length < count) {
      const next = this.#given.faces[this.used.faces.length] ?? this.#generate(sides);
      if (!next) throw new Pause({ kind: "roll", about, count, sides, faces, ...(counts && { counts }) });
      if (!("face" in next)) return refuse({ tag: "error.faces-needed", about });
      if (!Number.isInteger(next.face) || next.face < 1 || next.face > sides) {
        refuse({ tag: "error.face", about, face: String(next.face), sides });
      }
      this.used.faces.push(next);
      faces.push(next.face);
      by = by === undefined || by === next.by ? next.by : "both";
    }
    if (by) this.story.push({ kind: "throw", about, sides, faces, by, ...(counts && { counts }) });
    return faces;
  }

  #generate(sides: number): Face | undefined {
    const { generator } = this.#helpers;
    return generator && { face: generator.face(sides), by: "app" };
  }
}

/** Runs a rule on what the table has given: to its end, or to the first thing that it lacks. */
export function attempt<T>(
  rule: (dice: Dice, story: readonly Line[]) => T,
  given: Given,
  helpers: Helpers = {},
): Attempt<T> {
  const dice = new TableDice(given, helpers);
  try {
    return { result: rule(dice, dice.story), story: dice.story, used: dice.used };
  } catch (stop) {
    if (stop instanceof Pause) return { need: stop.need, story: dice.story, used: dice.used };
    throw stop;
  }
}

/** Runs a rule that nobody is there to help: what is missing or left over is an error. */
export function resolve<T>(rule: Rule<T>, given: Given, helpers?: Helpers): { result: T; story: readonly Line[] } {
  const run = attempt(rule, given, helpers);
  const { need } = run;
  if (need?.kind === "question") return refuse({ tag: "error.too-few-answers", about: need.question.about });
  if (need) {
    const { about, sides } = need;
    return refuse({ tag: "error.too-few-faces", about, sides, count: need.count - need.faces.length });
  }
  const spare = given.faces.length - run.used.faces.length;
  if (spare > 0) {
    const last = run.story.findLast((line) => line.kind === "throw");
    refuse(last ? { tag: "error.too-many-faces", count: spare, about: last.about } : { tag: "error.no-roll" });
  }
  const spareAnswers = given.answers.length - run.used.answers.length;
  if (spareAnswers > 0) refuse({ tag: "error.too-many-answers", count: spareAnswers });
  return { result: run.result, story: run.story };
}
