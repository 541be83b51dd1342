import { item } from "../dice/fact.ts";
import { marginOf, pairedMarginOf } from "./margins.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { type Plan, type Round, seedOf } from "./plan.ts";
import { type GameRecord, type Mishap, winnerOf } from "./record.ts";

const zeros = (length: number): number[] => new Array<number>(length).fill(0);

function addAt(sums: number[], place: number, amount: number): void {
  sums[place] = item(sums, place) + amount;
}

function addAll(sums: number[], amounts: readonly number[]): void {
  for (const [place, amount] of amounts.entries()) addAt(sums, place, amount);
}

/** The totals of one variant's games. */
export class Sums {
  readonly outline: Outline;
  readonly wins: number[];
  readonly scores: number[];
  readonly met: number[];
  readonly dealt: number[];
  readonly felled: number[];
  readonly survived: number[];
  /** In each square, by the side of those who fell. */
  readonly falls: ReadonlyMap<string, number[]>;
  draws = 0;
  length = 0;
  shortest = Infinity;
  longest = 0;

  constructor(outline: Outline) {
    const { sides, claims, pieces, grid } = outline;
    this.outline = outline;
    this.wins = zeros(sides.length);
    this.scores = zeros(sides.length);
    this.met = zeros(claims.length);
    this.dealt = zeros(pieces.length);
    this.felled = zeros(pieces.length);
    this.survived = zeros(pieces.length);
    this.falls = new Map(pieces.map(({ side }) => [side, zeros(grid ? grid.columns * grid.rows : 0)]));
  }

  add(record: GameRecord): void {
    const winner = winnerOf(record);
    if (winner === undefined) this.draws++;
    else addAt(this.wins, winner, 1);
    for (const figure of ["scores", "met", "dealt", "felled", "survived"] as const)
      addAll(this[figure], record[figure]);
    for (const { piece, square } of record.falls)
      addAt(this.falls.get(item(this.outline.pieces, piece).side) ?? [], square, 1);
    this.length += record.length;
    this.shortest = Math.min(this.shortest, record.length);
    this.longest = Math.max(this.longest, record.length);
  }
}

export interface Failure extends Mishap {
  readonly seed: number;
  readonly variant: number;
}

/** So many failures are listed, and it takes so many to give up. */
const MOST_FAILURES = 10;

/** Rounds are added in their order, so that the totals and the moment to stop depend on the plan alone. */
export class Tally {
  readonly plan: Plan;
  readonly sums: readonly Sums[];
  /** For each side, the seeds that it wins in the second variant only, and in the first only. */
  readonly gained: number[];
  readonly lost: number[];
  readonly failures: Failure[] = [];
  games = 0;
  failed = 0;

  constructor(plan: Plan) {
    this.plan = plan;
    this.sums = plan.variants.map((variant) => new Sums(outlineOf(variant)));
    this.gained = zeros(plan.levels.length);
    this.lost = zeros(plan.levels.length);
  }

  get rounds(): number {
    return this.games + this.failed;
  }

  /** A seed that fails in one variant counts in neither. */
  add(round: Round): void {
    const seed = seedOf(this.plan.seed, this.rounds);
    const records = round.filter((one) => "scores" in one);
    if (records.length < round.length) {
      this.failed++;
      for (const [variant, one] of round.entries())
        if ("kind" in one && this.failures.length < MOST_FAILURES) this.failures.push({ ...one, seed, variant });
      return;
    }
    this.games++;
    for (const [variant, record] of records.entries()) item(this.sums, variant).add(record);
    const [first, second] = records.map(winnerOf);
    if (records.length < 2 || first === second) return;
    if (first !== undefined) addAt(this.lost, first, 1);
    if (second !== undefined) addAt(this.gained, second, 1);
  }

  /** Of the change in each side's share of wins. Empty with one variant. */
  get pairedMargins(): number[] {
    if (this.sums.length < 2) return [];
    return this.gained.map((gained, side) => pairedMarginOf(gained, item(this.lost, side), this.games));
  }

  /** The widest of the report. */
  get margin(): number {
    const own = this.sums.flatMap(({ wins }) => wins.map((count) => marginOf(count, this.games)));
    return Math.max(...own, ...this.pairedMargins);
  }

  /** Most games fail, so that the rest would tell nothing. */
  get isHopeless(): boolean {
    return this.failed >= MOST_FAILURES && this.failed > this.games;
  }

  get isDone(): boolean {
    const { games, margin } = this.plan;
    return this.isHopeless || (games === undefined ? this.margin <= margin : this.rounds >= games);
  }

  /** From 0 to 1. A margin shrinks as the root of the number of games. */
  get progress(): number {
    const { games, margin } = this.plan;
    return Math.min(1, games === undefined ? (margin / this.margin) ** 2 : this.rounds / games);
  }
}
