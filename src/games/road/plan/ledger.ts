import type { Who } from "../../../dice/fact.ts";
import { boundsOf, parseNotation } from "../../../dice/parse-notation.ts";
import { nameOfScore, nameOfStock } from "../../../rules/freeway/books.ts";
import { type Effect, itemKey, remedyIn } from "../../../rules/freeway/sheet.ts";
import type { Notebook } from "../../../stored/road/notebook.ts";
import { gaugeOf, heldOf, itemsOf, linesOf, rulesOf } from "../model/hero.ts";
import type { Item, Sheet } from "../model/state.ts";
import { isChange } from "../notebook/deeds.ts";
import { type Stop, stopsOf } from "../notebook/stops.ts";
import type { Dose } from "../turn/remedies.ts";

/** One number on the sheet that the plan may have to follow. */
export interface Quantity {
  readonly type: "score" | "initial" | "stock" | "item";
  readonly what: string;
  /** The reader has left it out: it stays as it is, and is never spent. */
  readonly isDropped: boolean;
  /** All that the notebook gives, takes and asks for, each step counted once. */
  gains: number;
  losses: number;
  needed: number;
  /** The hero may use it up at will. */
  isSpent: boolean;
}

/** The quantities of one adventure, and how they are read from a sheet. */
export class Ledger {
  readonly sheet: Sheet;
  /** The remedies that the hero holds or may find. */
  readonly doses: readonly (Dose & { readonly stock: Quantity })[];
  /** The items that may change a fight. */
  readonly gear: readonly { readonly item: Quantity; readonly effect: Effect }[];
  readonly #sheets: readonly Sheet[];
  readonly #dropped: ReadonlySet<string>;
  readonly #stocks = new Set<string>();
  readonly #quantities = new Map<string, Quantity>();
  readonly #ceilings = new Map<Quantity, number>();

  /** The sheets differ only in their numbers. */
  constructor(notebook: Notebook, sheets: readonly [Sheet, ...Sheet[]], dropped: readonly string[]) {
    [this.sheet] = sheets;
    this.#sheets = sheets;
    this.#dropped = new Set(dropped.map(itemKey));
    const stops = Object.values(notebook.pages).flatMap((page) => stopsOf(page).stops);
    for (const stop of stops) if (stop.type === "step" && stop.step.type === "change") this.#stocks.add(stop.step.what);
    for (const stop of stops) this.#count(stop);
    const held = itemsOf(this.sheet).map(({ text, effect }) => [text, effect] as const);
    const effects = new Map(
      [...Object.entries(notebook.items ?? {}), ...held].map(([name, effect]) => [this.of("item", name), effect]),
    );
    this.gear = [...effects].flatMap(([item, effect]) =>
      effect && this.#isWithinReach(item) ? [{ item, effect }] : [],
    );
    const stocks = Object.entries(rulesOf(this.sheet).remedies).map(([what, remedy]) => ({
      what,
      remedy,
      isItem: false,
    }));
    const items = this.gear.flatMap(({ item: { what }, effect }) => {
      const remedy = remedyIn(effect);
      return remedy ? [{ what, remedy, isItem: true }] : [];
    });
    this.doses = [...stocks, ...items]
      .map((dose) => ({ ...dose, stock: this.of(dose.isItem ? "item" : "stock", dose.what) }))
      .filter(({ stock }) => !stock.isDropped && this.#isWithinReach(stock));
    for (const { stock } of this.doses) stock.isSpent = true;
    this.of("stock", "rockets").isSpent = true;
  }

  of(type: Quantity["type"], what: string): Quantity {
    const key = `${type} ${type === "item" ? itemKey(what) : what}`;
    let quantity = this.#quantities.get(key);
    if (!quantity) {
      const isDropped = this.#dropped.has(itemKey(what));
      quantity = { type, what, isDropped, gains: 0, losses: 0, needed: 1, isSpent: false };
      this.#quantities.set(key, quantity);
    }
    return quantity;
  }

  /** What a step or a way means by this name. */
  named(what: string): Quantity {
    if (Object.hasOwn(this.sheet.scores, what)) return this.of("score", what);
    return this.of(Object.hasOwn(this.sheet.supplies, what) || this.#stocks.has(what) ? "stock" : "item", what);
  }

  read(sheet: Sheet, quantity: Quantity): number {
    const held = heldIn(sheet, quantity);
    const isOnlyAskedFor = quantity.type !== "initial" && quantity.losses === 0 && !quantity.isSpent;
    return isOnlyAskedFor ? Math.min(this.ceilingOf(quantity), held) : held;
  }

  /** Whether this sheet is of the same book, and holds no remedy or weapon that the ledger has not counted on. */
  knowsGearOf(sheet: Sheet): boolean {
    const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
    const knowsItem = ({ text, effect }: Item): boolean =>
      isSame(effect, this.gear.find(({ item }) => item === this.of("item", text))?.effect);
    const knowsStock = (what: string): boolean =>
      !heldOf(sheet, what) || this.named(what).isDropped || this.doses.some((dose) => dose.what === what);
    const rules = rulesOf(sheet);
    return (
      isSame(rules, rulesOf(this.sheet)) &&
      itemsOf(sheet).every(knowsItem) &&
      Object.keys(rules.remedies).every(knowsStock)
    );
  }

  /** What is written down when the rules take a quantity from `before` to `after`. */
  written(quantity: Quantity, before: number, after: number): number {
    return quantity.isDropped ? before : Math.min(this.ceilingOf(quantity), after);
  }

  /** More than this is of no use or, short of going round a loop to gather it, cannot be had. */
  ceilingOf(quantity: Quantity): number {
    const ceiling = this.#ceilings.get(quantity) ?? this.#ceilingOf(quantity);
    this.#ceilings.set(quantity, ceiling);
    return ceiling;
  }

  #ceilingOf(quantity: Quantity): number {
    const { type, gains, losses, needed, isSpent } = quantity;
    if (type === "score") return Infinity;
    if (type === "initial") {
      const raising = this.doses.filter(({ remedy }) => remedy.raises && remedy.restores.includes(quantity.what));
      const raised = raising.reduce(
        (sum, { remedy: { raises = 0 }, stock }) => sum + raises * this.ceilingOf(stock),
        0,
      );
      return raised > 0 ? this.#mostHeld(quantity) + raised : Infinity;
    }
    return losses === 0 && !isSpent ? needed : Math.max(this.#mostHeld(quantity) + gains, needed + losses);
  }

  #mostHeld(quantity: Quantity): number {
    return this.#sheets.reduce((most, sheet) => Math.max(most, heldIn(sheet, quantity)), 0);
  }

  #isWithinReach(quantity: Quantity): boolean {
    return quantity.gains > 0 || this.#mostHeld(quantity) > 0;
  }

  #count(stop: Stop): void {
    for (const { needs = {} } of stop.type === "ways" ? stop.ways : []) {
      for (const [what, least] of Object.entries(needs))
        this.named(what).needed = Math.max(this.named(what).needed, least);
    }
    if (stop.type !== "step" || !isChange(stop.step)) return;
    const { step } = stop;
    if (step.type === "item") this.of("item", step.what)[step.count > 0 ? "gains" : "losses"] += Math.abs(step.count);
    else this.named(step.what)[step.gain ? "gains" : "losses"] += Math.max(0, boundsOf(parseNotation(step.amount))[1]);
  }
}

function heldIn(sheet: Sheet, { type, what }: Quantity): number {
  if (type === "item") return linesOf(sheet, what).reduce((sum, { item }) => sum + item.count, 0);
  return type === "initial" ? gaugeOf(sheet, what).initial : heldOf(sheet, what);
}

export function nameOf({ type, what }: Quantity): Who {
  if (type === "item") return what;
  return type === "stock" ? nameOfStock(what) : nameOfScore(what);
}
