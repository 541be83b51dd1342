import { SUBJECTS, type Subject } from "../../api/subjects/subject.ts";
import type { Outcome } from "../../dice/dice.ts";
import type { Detail, Fact } from "../../dice/fact.ts";
import { InputError, refuse } from "../../dice/input-error.ts";
import { type Bin, binsOf } from "../../odds/bins.ts";
import type { Pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import { exchangeOf } from "../../questions/exchange.ts";
import { sweepOf } from "../../questions/fight.ts";
import { type OrdersToFell, ordersToFell } from "../../questions/orders.ts";
import { type Question, required } from "../../questions/question.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { MEASURES } from "./measures.ts";
import { type Row, rowsOf, whole } from "./rows.ts";
import { allOf, type Setup, typedOf } from "./setup.ts";

export interface Spread {
  readonly title: Fact;
  readonly bins: readonly Bin[];
  readonly rows: readonly Row[];
}

export interface Findings {
  readonly answer: readonly Fact[];
  readonly reasons: readonly Fact[];
  readonly measures: Readonly<Record<string, number>>;
  readonly spreads: readonly Spread[];
  /** Charts whose bars have names rather than numbers. */
  readonly lists: readonly { readonly title: Fact; readonly bars: readonly Outcome<Detail>[] }[];
}

const MOST_BARS = 40;

async function questionOf(setup: Setup, pack: Pack | undefined): Promise<Question<unknown, object>> {
  const { subject }: { subject: Subject } = await SUBJECTS[setup.what].load();
  const typed = typedOf(setup);
  if (subject.sweep?.(typed)) refuse({ tag: "lab.no-ranges" });
  return subject.question(typed, allOf(setup, "expression"), tablesOf(pack));
}

const isNumeric = (bars: readonly Outcome<Detail>[]): bars is readonly Outcome<number>[] =>
  bars.every(({ value }) => typeof value === "number");

const measuresOf = ({ what }: Setup, odds: unknown): Record<string, number> =>
  Object.fromEntries(MEASURES[what].map(({ id, of }) => [id, of(odds)]));

export async function findings(setup: Setup, pack: Pack | undefined): Promise<Findings> {
  const question = await questionOf(setup, pack);
  const odds = question.odds();
  const { answer, reasons, charts } = question.report(odds);
  const spreads = charts.flatMap(({ title, bars }) => {
    if (!isNumeric(bars)) return [];
    const outcomes = whole(bars);
    return [{ title, bins: binsOf(outcomes, MOST_BARS), rows: rowsOf(outcomes) }];
  });
  const lists = charts.filter(({ bars }) => !isNumeric(bars));
  return { answer, reasons, measures: measuresOf(setup, odds), spreads, lists };
}

/** A set-up that the rules refuse is a gap, and spoils no other. */
export interface Cell {
  readonly measures?: Findings["measures"];
  readonly error?: Fact;
}

export async function cells(setups: readonly Setup[], pack: Pack | undefined): Promise<Cell[]> {
  const solved: Cell[] = [];
  for (const setup of setups) {
    try {
      solved.push({ measures: measuresOf(setup, (await questionOf(setup, pack)).odds()) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      solved.push({ error: error.fact });
    }
  }
  return solved;
}

export interface Match {
  readonly skill: number;
  readonly points: number;
  readonly win: number;
}

/** For each SKILL near the hero's, the first foe's points that come closest to the goal. The closest come first. */
export async function foesFor(setup: Setup, goal: number): Promise<Match[]> {
  const { fightIn } = await SUBJECTS.fight.load();
  const fight = fightIn(typedOf(setup));
  const { hero } = fight;
  const now = required("foe", fight.foes[0]).points;
  const rows = sweepOf(fight, {
    foeSkill: [Math.max(0, hero.skill - 6), Math.min(FIGHT_LIMITS.skill, hero.skill + 6)],
    foePoints: [1, Math.min(200, Math.max(40, 2 * hero.points))],
  });
  // A knock-out makes many foes alike: the one nearest to the present foe wins the tie.
  const gap = ({ win, points }: Match): number => Math.abs(win - goal) + 1e-10 * Math.abs(points - now);
  const ranked = rows
    .map(({ foeSkill, foePoints, win }) => ({ skill: foeSkill, points: foePoints, win }))
    .sort((a, b) => gap(a) - gap(b));
  return ranked.filter(({ skill }, place) => ranked.findIndex((one) => one.skill === skill) === place).slice(0, 5);
}

export async function ordersNeeded(setup: Setup, pack: Pack | undefined): Promise<OrdersToFell> {
  const { exchangeIn } = await SUBJECTS.exchange.load();
  return ordersToFell(exchangeOf(exchangeIn(typedOf(setup)), tablesOf(pack)).exchange);
}
