import type { Outcome } from "../dice/dice.ts";
import { item } from "../dice/fact.ts";
import type { Harm } from "./referee.ts";

/** Harm as one number, so that adding two is a sum and equal ones are one key. */
const PAIN_LIMIT = 2 ** 20;
const DAMAGE_LIMIT = 2 ** 40;

export const packed = ({ damage, pain, impacts = 0 }: Harm): number =>
  impacts * DAMAGE_LIMIT + damage * PAIN_LIMIT + pain;

export function unpacked(harm: number): Harm {
  const impacts = Math.floor(harm / DAMAGE_LIMIT);
  const rest = harm - impacts * DAMAGE_LIMIT;
  const damage = Math.floor(rest / PAIN_LIMIT);
  const pain = rest - damage * PAIN_LIMIT;
  return impacts > 0 ? { damage, pain, impacts } : { damage, pain };
}

/** The chance of each packed harm. */
export type HarmOdds = ReadonlyMap<number, number>;

const UNHARMED: HarmOdds = new Map([[0, 1]]);

/** Some ways in which a command can go, taken together because nothing to come can tell them apart. */
export interface Branch<State> {
  readonly chance: number;
  readonly state: State;
  /** For each piece that was dealt harm, its odds within this branch. */
  readonly dealt: ReadonlyMap<number, HarmOdds>;
  /** The mean of each counted figure within this branch. */
  readonly counts: Readonly<Record<string, number>>;
}

function addTo(odds: Map<number, number>, harm: number, chance: number): void {
  odds.set(harm, (odds.get(harm) ?? 0) + chance);
}

function sumOf(before: HarmOdds, more: readonly Outcome<Harm>[]): HarmOdds {
  const sum = new Map<number, number>();
  for (const [harm, chance] of before) {
    for (const extra of more) addTo(sum, harm + packed(extra.value), chance * extra.chance);
  }
  return sum;
}

/** Pieces that are dealt one list share one result, which is how they are later seen to be alike. */
const firstHarms = new WeakMap<readonly Outcome<Harm>[], HarmOdds>();

/** The odds of the sum of two independent harms. */
export function added(before: HarmOdds | undefined, more: readonly Outcome<Harm>[]): HarmOdds {
  if (before) return sumOf(before, more);
  // A harm that is already rolled is one piece's own.
  if (more.length === 1) return sumOf(UNHARMED, more);
  const known = firstHarms.get(more);
  if (known) return known;
  const odds = sumOf(UNHARMED, more);
  firstHarms.set(more, odds);
  return odds;
}

/** Whether two pieces were dealt the very same odds in every branch. */
export const areDealtAlike = <State>(branches: readonly Branch<State>[], one: number, other: number): boolean =>
  branches.every(({ dealt }) => dealt.get(one) === dealt.get(other));

function mixedHarm<State>(branches: readonly Branch<State>[], id: number, total: number): HarmOdds {
  const shared = item(branches, 0).dealt.get(id);
  if (shared && branches.every(({ dealt }) => dealt.get(id) === shared)) return shared;
  const mix = new Map<number, number>();
  for (const branch of branches) {
    const share = branch.chance / total;
    for (const [harm, chance] of branch.dealt.get(id) ?? UNHARMED) addTo(mix, harm, chance * share);
  }
  return mix;
}

function mixedDealt<State>(branches: readonly Branch<State>[], total: number): Branch<State>["dealt"] {
  const { dealt } = item(branches, 0);
  if (branches.every((branch) => branch.dealt === dealt)) return dealt;
  const mix = new Map<number, HarmOdds>();
  const mixes = new Map<HarmOdds, { id: number; odds: HarmOdds }>();
  for (const branch of branches) {
    for (const [id, harms] of branch.dealt) {
      if (mix.has(id)) continue;
      const twin = mixes.get(harms);
      const odds = twin && areDealtAlike(branches, id, twin.id) ? twin.odds : mixedHarm(branches, id, total);
      if (!twin) mixes.set(harms, { id, odds });
      mix.set(id, odds);
    }
  }
  return mix;
}

/** Branches with one state, as one. */
export function merged<State>(branches: readonly Branch<State>[]): Branch<State> {
  const first = item(branches, 0);
  if (branches.length === 1) return first;
  const chance = branches.reduce((sum, branch) => sum + branch.chance, 0);
  const counts: Record<string, number> = {};
  for (const branch of branches) {
    const share = branch.chance / chance;
    for (const figure in branch.counts) counts[figure] = (counts[figure] ?? 0) + share * (branch.counts[figure] ?? 0);
  }
  return { chance, state: first.state, dealt: mixedDealt(branches, chance), counts };
}
