import { itemKey } from "../../../rules/freeway/sheet.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import { NOTEBOOK_LIMITS, type Page, type Passage, type Step } from "../../../stored/road/notebook.ts";
import { amountOf, type Change, type Done, isChange, rolledChange, UNDER_WAY, withEscapes } from "./deeds.ts";
import { Draft, type Mark } from "./draft.ts";
import { OFF_THE_PATH, type Stop, UNEXPLORED } from "./stops.ts";

/** How a paragraph was left. */
export type Exit = { readonly to: number } | { readonly end: "win" | "lose" };

const foesIn = ({ kind, foes }: Terms): string => `${kind} ${foes.map(({ skill, points }) => `${skill}/${points}`)}`;

/** Steps that read the same here are the same. A change's size is left out, as the reader may have thrown a real die. */
function gistOf(step: Step): string {
  if (isChange(step)) {
    const isGain = step.type === "item" ? amountOf(step) > 0 : step.gain;
    return `${isGain ? "+" : "-"}${itemKey(step.what)}`;
  }
  if (step.type === "fight") return foesIn(step.terms);
  if (step.type === "test") return `test ${step.trial.of}`;
  return step.dice.toLowerCase().replace(/\s|^1(?=d)/g, "");
}

const sequelOf = (step: Step | undefined, outcome: string): Passage | undefined =>
  step && "sequels" in step ? step.sequels?.[outcome] : undefined;

/** Goes down a page along what the reader did, and if it `learns`, writes in what the page lacks. */
class Reading {
  readonly draft: Draft;
  private readonly learns: boolean;
  private readonly exit: Exit | undefined;
  private mark: Mark = {};
  /** Changes made ahead of their turn. */
  private readonly made = new Set<Step>();
  /** Changes left behind, which may yet be made. */
  private readonly passed: Step[] = [];
  /** Past all that the page knew. A sequel written from here on does not run into the text after a win. */
  private isBeyond = false;
  /** The step that is not over: a fight under way or lost, or a tie to roll again. */
  private held: Step | undefined;

  constructor(page: Page | undefined, deeds: readonly Done[], learns: boolean, exit?: Exit) {
    this.draft = new Draft(page);
    this.learns = learns;
    this.exit = exit;
    const rest = withEscapes(deeds, !!exit);
    for (let deed = rest.shift(); deed; deed = rest.shift()) {
      const change = this.find(deed.step) ? undefined : rolledChange(deed, rest[0]);
      if (change) rest.shift();
      this.take(change ?? deed, rest[0]);
    }
    if (exit && learns && !this.held) this.leave(exit);
  }

  get place(): number {
    if (this.held) return this.draft.placeOf(this.held);
    return this.isBeyond ? UNEXPLORED : this.draft.placeAfter(this.mark);
  }

  /** The steps to come if none has a sequel, and the stop that they end on. */
  private ahead(): { steps: Step[]; last: Stop | undefined } {
    const steps: Step[] = [];
    let last = this.draft.stops[this.place];
    for (; last?.type === "step"; last = this.draft.stops[last.next]) {
      if (!this.made.has(last.step)) steps.push(last.step);
    }
    return { steps, last };
  }

  /** The changes that are due in a row. */
  get changes(): Change[] {
    const { steps } = this.ahead();
    const end = steps.findIndex((step) => !isChange(step));
    return (end < 0 ? steps : steps.slice(0, end)).filter(isChange);
  }

  private find(step: Step): Step | undefined {
    const { steps } = this.ahead();
    const same = steps.find((known) => gistOf(known) === gistOf(step));
    if (same || step.type !== "fight") return same;
    const next = steps.find((known) => !isChange(known));
    return next?.type === "fight" ? next : undefined;
  }

  private take(deed: Done, next: Done | undefined): void {
    const { step } = deed;
    const late = this.passed.findIndex((known) => gistOf(known) === gistOf(step));
    if (late >= 0 && !deed.followed) {
      this.passed.splice(late, 1);
      return;
    }
    const known = this.find(step) ?? (deed.isSettled ? undefined : this.write(step));
    if (!known) return;
    if (isChange(known)) this.made.add(known);
    else this.pass(known, deed, next);
    for (let stop = this.draft.stops[this.place]; stop?.type === "step" && this.made.has(stop.step); ) {
      this.mark = { step: stop.step };
      stop = this.draft.stops[this.place];
    }
  }

  private pass(known: Step, { step, outcome, isSettled }: Done, next: Done | undefined): void {
    const { steps } = this.ahead();
    this.passed.push(...steps.slice(0, Math.max(0, steps.indexOf(known))).filter(isChange));
    if (this.learns && !isSettled && known.type === "fight" && step.type === "fight") this.correct(known, step.terms);
    const isRolledAgain =
      outcome === "tie" && !sequelOf(known, "tie") && (next ? gistOf(next.step) === gistOf(step) : !this.exit);
    this.held = isRolledAgain || outcome === UNDER_WAY || outcome === "dead" ? known : undefined;
    this.mark = { step: known, outcome: outcome === "won" ? undefined : outcome };
  }

  /** The latest typing of a fight is taken for the right one. An escape that was once made stays possible. */
  private correct(known: Step & { type: "fight" }, typed: Terms): void {
    const kept = sequelOf(known, "escaped") && known.terms.escape;
    const terms = kept && !typed.escape ? { ...typed, escape: kept } : typed;
    if (JSON.stringify(terms) !== JSON.stringify(known.terms)) this.draft.amend(known, { terms });
  }

  private write(step: Step): Step | undefined {
    if (!this.learns || this.held || !this.draft.hasRoom(this.mark)) return undefined;
    const isNew = this.place === UNEXPLORED;
    // Left open, such a sequel would run into the text after a win.
    if (isNew && !this.exit && OFF_THE_PATH.includes(String(this.mark.outcome))) return undefined;
    const forks = !isChange(step) && step.type !== "fight" && this.opensWay();
    // A die that changes nothing in a known paragraph was thrown for something else.
    if (step.type === "roll" && !isNew && !forks) return undefined;
    const written = this.draft.insert(this.mark, step);
    this.isBeyond = isNew || forks;
    if (isChange(step)) this.mark = { step: written };
    return written;
  }

  /** Whether nothing is left but the ways, and the reader took none of them. */
  private opensWay(): boolean {
    const stop = this.draft.stops[this.place];
    const { exit } = this;
    return stop?.type === "ways" && !!exit && "to" in exit && stop.ways.every(({ to }) => to !== exit.to);
  }

  private leave(exit: Exit): void {
    const { steps, last } = this.ahead();
    const mark: Mark = steps.length > 0 ? { step: steps.at(-1) } : this.mark;
    if (last?.type === "end" || !this.draft.hasRoom(mark)) return;
    const isKnown = (stop?: Stop): boolean =>
      stop?.type === "ways" && "to" in exit && stop.ways.some(({ to }) => to === exit.to);
    // A test skipped here was rolled with real dice, and any of its sequels may have followed.
    if (isKnown(last) || (steps.length > 0 && this.draft.stops.some(isKnown))) return;
    const isFirstTimeUp = mark.outcome === "undecided" && !sequelOf(mark.step, "undecided")?.ways;
    if ("end" in exit) this.draft.close(mark, exit);
    else if (last?.type !== "ways" || isFirstTimeUp) this.draft.close(mark, { ways: [exit] });
    else if (last.ways.length < NOTEBOOK_LIMITS.ways) this.draft.amend(last.ways, [...last.ways, exit]);
  }
}

/** The page with this visit merged in. It is the very same page if it explains the visit. */
export function pageAfter(page: Page | undefined, deeds: readonly Done[], exit?: Exit): Page | undefined {
  if (page?.text !== undefined || (deeds.length === 0 && !exit)) return page;
  const { draft } = new Reading(page, deeds, true, exit);
  return draft.isChanged ? draft.page : page;
}

/** The stop that is due after these deeds, and the changes that are due in a row from it. */
export function progressIn(page: Page | undefined, deeds: readonly Done[]): { stop: number; changes: Change[] } {
  const { place, changes } = new Reading(page, deeds, false);
  return { stop: place, changes };
}
