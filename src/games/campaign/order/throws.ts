import type { Dice, Outcome, Rule } from "../../../dice/dice.ts";
import type { Fact } from "../../../dice/fact.ts";
import { TooManyBranches } from "../../../engine/outcomes.ts";
import { enumerate, solvedOnce } from "../../../odds/enumerate.ts";
import type { Duel, Score } from "../../../rules/infinity/rolls.ts";
import {
  D20,
  duelOf,
  facesOf,
  faceToFace,
  faceToFaceWith,
  normalRoll,
  scoreOf,
} from "../../../rules/infinity/rolls.ts";
import { present } from "../../common.ts";
import type { Burst } from "./plan.ts";

/** How a burst did. `contested`: it won over a success. */
export interface Result extends Score {
  readonly contested: boolean;
}

const LOST: Result = { hits: 0, criticals: 0, contested: false };

/** Reads the bursts of one exchange. Each is thrown once, the active side's first. */
export interface Throws {
  alone(burst: Burst): Score;
  against(burst: Burst, rival: Burst): Result;
  /** How many of its dice miss by `margin` or less. */
  nearMisses(burst: Burst, margin: number): number;
  /** Tells the table what a burst's faces mean, where no sheet depends on it. */
  tell(burst: Burst, words: (faces: readonly number[]) => Fact | undefined): void;
}

const isFirst = (burst: Burst, rival: Burst): boolean => !burst.reacting || rival.reacting;

function resultIn({ winner, hits, criticals, contested }: Duel, side: 0 | 1): Result {
  return winner === side ? { hits, criticals, contested } : LOST;
}

/** The throws as they are played: faces, thrown when first needed and read as often as they are. */
export class Faces implements Throws {
  protected readonly dice: Dice;
  readonly #thrown = new Map<Burst["owner"], readonly number[]>();

  constructor(dice: Dice) {
    this.dice = dice;
  }

  of(burst: Burst): readonly number[] {
    const faces = this.#thrown.get(burst.owner) ?? this.throw(burst);
    this.#thrown.set(burst.owner, faces);
    return faces;
  }

  tell(burst: Burst, words: (faces: readonly number[]) => Fact | undefined): void {
    const fact = this.dice.tell && words(this.of(burst));
    if (fact) this.dice.tell?.(fact);
  }

  protected throw({ roll }: Burst): readonly number[] {
    return facesOf(roll, this.dice);
  }

  alone(burst: Burst): Score {
    return scoreOf(this.of(burst), burst.roll.target);
  }

  against(burst: Burst, rival: Burst): Result {
    return isFirst(burst, rival) ? resultIn(this.duel(burst, rival), 0) : resultIn(this.duel(rival, burst), 1);
  }

  protected duel(first: Burst, second: Burst): Duel {
    return duelOf([first.roll, second.roll], [this.of(first), this.of(second)]);
  }

  nearMisses(burst: Burst, margin: number): number {
    const { target } = burst.roll;
    return this.of(burst).filter((face) => face > target && face <= target + margin).length;
  }
}

/** What is asked of one burst. */
interface Uses {
  readonly readings: Set<string>;
  /** Each face up to this counts for itself. */
  highest: number;
  /** Past `highest`, only which of these it is at or under matters. */
  readonly bands: number[];
}

/** Notes what a reading asks, on dice that always succeed, so that it asks all that it ever could. */
class Rehearsal implements Throws {
  readonly uses = new Map<Burst["owner"], Uses>();

  #note({ owner, roll }: Burst, reading: string): Uses {
    const uses = this.uses.get(owner) ?? { readings: new Set(), highest: 0, bands: [] };
    this.uses.set(owner, uses);
    uses.readings.add(`${roll.target} ${reading}`);
    uses.highest = Math.max(uses.highest, roll.target);
    return uses;
  }

  #nameOf(burst: Burst): string {
    this.uses.set(burst.owner, this.uses.get(burst.owner) ?? { readings: new Set(), highest: 0, bands: [] });
    return `${[...this.uses.keys()].indexOf(burst.owner)} ${burst.roll.target}`;
  }

  alone(burst: Burst): Score {
    this.#note(burst, "alone");
    return { hits: burst.roll.burst, criticals: 0 };
  }

  against(burst: Burst, rival: Burst): Result {
    this.#note(burst, this.#nameOf(rival));
    this.#note(rival, this.#nameOf(burst));
    return { hits: burst.roll.burst, criticals: 0, contested: false };
  }

  nearMisses(burst: Burst, margin: number): number {
    this.#note(burst, "misses").bands.push(burst.roll.target + margin);
    return 0;
  }

  tell(): void {}
}

/** Every way for a burst to fall, with misses that nothing tells apart shown as one face. */
function fallsOf(count: number, { highest, bands }: Uses): Outcome<number[]>[] {
  const isLast = (face: number): boolean => face <= highest || face === D20 || bands.includes(face);
  const faces = Array.from({ length: D20 }, (_, place) => place + 1).filter(isLast);
  const from = (place: number, left: number): Outcome<number[]>[] => {
    const face = faces[place];
    if (left === 0) return [{ value: [], chance: 1 }];
    if (face === undefined) return [];
    const single = (face - (faces[place - 1] ?? 0)) / D20;
    const falls: Outcome<number[]>[] = [];
    for (let times = 0, ways = 1; times <= left; ways *= (single * (left - times)) / ++times) {
      for (const { value, chance } of from(place + 1, left - times))
        falls.push({ value: [...Array<number>(times).fill(face), ...value], chance: ways * chance });
    }
    return falls;
  };
  return from(0, count);
}

/** A burst of more dice than this falls in too many ways to be conditioned on. */
const LONGEST_SHARED = 5;

/**
 * The throws as they are solved. Only a burst that is read in several ways shows its faces. Given those, the other
 * bursts are independent of each other, and each has a kernel.
 */
class Conditioned extends Faces {
  readonly #uses: Rehearsal["uses"];
  readonly #scores = new Map<Burst["owner"], Score>();
  readonly #duels = new Map<Burst["owner"], Duel>();

  constructor(dice: Dice, uses: Rehearsal["uses"]) {
    super(dice);
    this.#uses = uses;
  }

  #isShared({ owner, roll }: Burst): boolean {
    return !!roll.fixed || present(this.#uses.get(owner)).readings.size > 1;
  }

  protected override throw(burst: Burst): readonly number[] {
    if (burst.roll.fixed) return super.throw(burst);
    const count = burst.roll.burst;
    if (count > LONGEST_SHARED) throw new TooManyBranches();
    return this.dice.step(
      (dice) => dice.faces(count, D20, burst.roll.about),
      () => fallsOf(count, present(this.#uses.get(burst.owner))),
    );
  }

  override alone(burst: Burst): Score {
    if (this.#isShared(burst)) return super.alone(burst);
    const score = this.#scores.get(burst.owner) ?? normalRoll(burst.roll, this.dice);
    this.#scores.set(burst.owner, score);
    return score;
  }

  protected override duel(first: Burst, second: Burst): Duel {
    const lone = [first, second].find((burst) => !this.#isShared(burst));
    if (!lone) return super.duel(first, second);
    const duel = this.#duels.get(lone.owner) ?? this.#solve(first, second);
    this.#duels.set(lone.owner, duel);
    return duel;
  }

  #solve(first: Burst, second: Burst): Duel {
    if (this.#isShared(first)) return faceToFaceWith(this.of(first), first.roll, second.roll, this.dice);
    if (!this.#isShared(second)) return faceToFace(first.roll, second.roll, this.dice);
    const duel = faceToFaceWith(this.of(second), second.roll, first.roll, this.dice);
    return duel.winner === undefined ? duel : { ...duel, winner: duel.winner === 0 ? 1 : 0 };
  }
}

const MOST_BRANCHES = 40_000;

/** The rule that throws the dice of one exchange and reads them. */
export function thrownFor<Reading>(read: (throws: Throws) => Reading): Rule<Reading> {
  const kernel = (): Outcome<Reading>[] => {
    const rehearsal = new Rehearsal();
    read(rehearsal);
    let branches = 0;
    return enumerate((dice) => {
      if (++branches > MOST_BRANCHES) throw new TooManyBranches();
      return read(new Conditioned(dice, rehearsal.uses));
    });
  };
  return solvedOnce((dice) => read(new Faces(dice)), kernel);
}
