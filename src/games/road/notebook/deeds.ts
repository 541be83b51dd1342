import type { Deed, Step } from "../../../stored/road/notebook.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import type { Encounter } from "../model/encounter.ts";

// What has happened in the present paragraph, in the notebook's own terms.

/** A reader who types no paragraph stays in one for ever, and a step must not cost more for it. */
const MOST_DEEDS = 120;

/** The outcome of a fight that has none yet. */
export const UNDER_WAY = "under-way";

export interface Done extends Omit<Deed, "outcome"> {
  /** A fight's is its ending. */
  readonly outcome?: string | number;
  /** How long a fight lasted before it was broken off. */
  readonly rounds?: number;
  /** The reader has rewritten the page since, and has the last word. */
  readonly isSettled?: boolean;
}

export type Change = Extract<Step, { type: "change" | "item" }>;

export const isChange = (step: Step): step is Change => step.type === "change" || step.type === "item";

/** With its sign. It is not a number where dice decide. */
export function amountOf(step: Change): number {
  if (step.type === "item") return step.count;
  return (step.gain ? 1 : -1) * Number(step.amount);
}

const withAmount = (step: Change, amount: number): Change =>
  step.type === "item" ? { ...step, count: amount } : { ...step, amount: String(Math.abs(amount)), gain: amount > 0 };

/** Several taps on one counter are one change, and a tap taken back is none. */
function added(deeds: readonly Done[], deed: Done): readonly Done[] {
  const { step } = deed;
  if (deed.followed || !isChange(step) || Number.isNaN(amountOf(step))) return [...deeds, deed];
  for (let place = deeds.length - 1; place >= 0; place--) {
    const { step: earlier, followed } = deeds[place] ?? deed;
    if (followed || !isChange(earlier)) break;
    const sum = amountOf(earlier) + amountOf(step);
    if (earlier.type !== step.type || earlier.what !== step.what || Number.isNaN(sum)) continue;
    return sum === 0 ? deeds.toSpliced(place, 1) : deeds.with(place, { step: withAmount(step, sum) });
  }
  return [...deeds, deed];
}

/** `encounter` is the fight as the event leaves it. What is done in mid-fight belongs to the fight. */
export function deedsAfter(deeds: readonly Done[], event: RoadEvent, encounter?: Encounter): readonly Done[] {
  const isFighting = deeds.at(-1)?.outcome === UNDER_WAY;
  const before = isFighting ? deeds.slice(0, -1) : deeds;
  if (before.length >= MOST_DEEDS) return deeds;
  if (event.type === "noted") {
    const { type, ...deed } = event;
    return isFighting ? deeds : added(deeds, deed);
  }
  if (!encounter || (event.type !== "fight-began" && event.type !== "fight-ended")) return deeds;
  const { terms, ending = UNDER_WAY, positions } = encounter;
  const step: Step = { type: "fight", terms };
  if (ending !== "broken-off") return [...before, { step, outcome: ending }];
  const rounds = positions.at(-1)?.round ?? 0;
  return rounds > 0 ? [...before, { step, outcome: ending, rounds }] : before;
}

/** A fight broken off is an escape if the page is then turned, and is otherwise still to fight. */
export function withEscapes(deeds: readonly Done[], isLeft: boolean): Done[] {
  const lastFight = deeds.findLast(({ step }) => step.type === "fight");
  return deeds.flatMap((deed) => {
    const { step, outcome, rounds } = deed;
    if (step.type !== "fight" || outcome !== "broken-off") return [deed];
    if (!isLeft || deed !== lastFight) return [];
    return [{ ...deed, step: { ...step, terms: { escape: { after: rounds }, ...step.terms } }, outcome: "escaped" }];
  });
}

/** A plain die, then a change of just its total, is a change by that die. */
export function rolledChange({ step, outcome, followed }: Done, next: Done | undefined): Done | undefined {
  if (followed || step.type !== "roll" || next?.step.type !== "change" || next.followed) return undefined;
  return next.step.amount === String(outcome) ? { ...next, step: { ...next.step, amount: step.dice } } : undefined;
}
