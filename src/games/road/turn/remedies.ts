import type { Fact, Who } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { nameOfScore, nameOfStock, type Remedy } from "../../../rules/freeway/books.ts";
import { type Gauge, itemKey, remedied, remedyIn } from "../../../rules/freeway/sheet.ts";
import type { RoadFact } from "../model/facts.ts";
import { fightUnderWay, gaugeOf, heldOf, itemsOf, rulesOf } from "../model/hero.ts";
import type { Sheet } from "../model/state.ts";

/** A stock or an item that can be taken. */
export interface Dose {
  /** The stock's ID, or the item's name. */
  readonly what: string;
  readonly isItem: boolean;
  readonly remedy: Remedy;
}

export interface Cure {
  readonly score: string;
  readonly before: Gauge;
  readonly after: Gauge;
  readonly wasted: number;
}

/** The book's remedies, held or not, then the items that heal. */
export function dosesOf(sheet: Sheet): Dose[] {
  const stocks = Object.entries(rulesOf(sheet).remedies).map(([what, remedy]) => ({ what, isItem: false, remedy }));
  const items = itemsOf(sheet).flatMap(({ text, effect }) => {
    const remedy = remedyIn(effect);
    return remedy ? [{ what: text, isItem: true, remedy }] : [];
  });
  return [...stocks, ...items];
}

/** Without a name, the book's first remedy. */
export function doseOf(sheet: Sheet, name?: string): Dose {
  const doses = dosesOf(sheet);
  if (name === undefined) return doses.find(({ isItem }) => !isItem) ?? refuse({ tag: "refusal.no-remedy" });
  return (
    doses.find(({ what }) => what === name) ??
    doses.find(({ what }) => itemKey(what) === itemKey(name)) ??
    refuse({ tag: "refusal.not-a-remedy", name: nameOfStock(name) })
  );
}

const nameOfDose = ({ what, isItem }: Dose): Who => (isItem ? what : nameOfStock(what));

export function takingOf(dose: Dose): RoadFact {
  const { what, isItem } = dose;
  if (!isItem && (what === "medkit" || what === "provisions" || what === "libra")) return { tag: `road.use-${what}` };
  return { tag: "road.use", what: nameOfDose(dose) };
}

/** What a remedy would do to each score that it restores. */
export function curesOf(sheet: Sheet, remedy: Remedy): Cure[] {
  return Object.keys(sheet.scores)
    .filter((score) => remedy.restores.includes(score))
    .map((score) => {
      const before = gaugeOf(sheet, score);
      const after = remedied(before, remedy);
      const wasted = remedy.by === undefined ? 0 : Math.abs(before.current + remedy.by - after.current);
      return { score, before, after, wasted };
    });
}

export const helps = ({ before, after }: Pick<Cure, "before" | "after">): boolean =>
  before.current !== after.current || before.initial !== after.initial;

/** Each reason why the hero cannot take it now. */
export function barsToDose(sheet: Sheet, dose: Dose): Fact[] {
  const cures = curesOf(sheet, dose.remedy);
  const [first] = cures;
  const bars: Fact[] = [];
  if (fightUnderWay(sheet)) bars.push({ tag: "refusal.dose-in-fight" });
  if (!dose.isItem && !heldOf(sheet, dose.what)) {
    bars.push({ tag: "refusal.too-few", supply: nameOfDose(dose), count: 0 });
  }
  if (cures.some(helps)) return bars;
  const isFull = first && (dose.remedy.by ?? 1) > 0;
  const ceiling = isFull && { tag: "refusal.ceiling", score: nameOfScore(first.score), initial: first.before.initial };
  return [...bars, ceiling || { tag: "refusal.no-effect" }];
}
