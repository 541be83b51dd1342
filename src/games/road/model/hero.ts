import type { Who } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Referee } from "../../../engine/referee.ts";
import { BOOKS, type BookRules, isOurBook, nameOfScore, nameOfStock } from "../../../rules/freeway/books.ts";
import { changeScore, type Effect, type Gauge, isFatal, itemKey } from "../../../rules/freeway/sheet.ts";
import { ITEM_LISTS, ROAD_LIMITS } from "../../../stored/road/sheet.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import type { Encounter } from "./encounter.ts";
import type { RoadFact } from "./facts.ts";
import type { Item, ItemList, RoadState, Sheet } from "./state.ts";

export type RoadReferee = Referee<RoadState, RoadEvent, RoadFact>;

export const sheetOf = ({ state }: RoadReferee): Sheet => state.sheet ?? refuse({ tag: "refusal.no-hero" });

export function rulesOf({ book, rules }: Pick<Sheet, "book" | "rules">): BookRules {
  return rules ?? (isOurBook(book) ? BOOKS[book] : refuse({ tag: "refusal.no-such-book", book }));
}

export const gaugeOf = (sheet: Sheet, score: string): Gauge => sheet.scores[score] ?? { current: 0, initial: 0 };

export const itemsOf = ({ lists }: Sheet): Item[] =>
  ITEM_LISTS.flatMap((list) => lists[list]).filter(({ count }) => count > 0);

export const effectsOf = (sheet: Sheet): Effect[] => itemsOf(sheet).flatMap(({ effect }) => effect ?? []);

/** The lines that an item is written on. An older game may have several. */
export function linesOf({ lists }: Sheet, name: string): { list: ItemList; index: number; item: Item }[] {
  const key = itemKey(name);
  return ITEM_LISTS.flatMap((list) =>
    lists[list].flatMap((item, index) => (itemKey(item.text) === key ? [{ list, index, item }] : [])),
  );
}

/** A score's current value, a stock, or how many of an item. */
export function heldOf(sheet: Sheet, what: string): number {
  if (Object.hasOwn(sheet.scores, what)) return gaugeOf(sheet, what).current;
  if (Object.hasOwn(sheet.supplies, what)) return sheet.supplies[what] ?? 0;
  return linesOf(sheet, what).reduce((sum, { item }) => sum + item.count, 0);
}

/** Of a score, a stock or an item. */
export const nameOfHolding = (sheet: Sheet, what: string): Who =>
  Object.hasOwn(sheet.scores, what) ? nameOfScore(what) : nameOfStock(what);

export const fightUnderWay = ({ encounter }: Sheet): Encounter | undefined =>
  encounter?.ending ? undefined : encounter;

export const killedBy = (sheet: Sheet, score: string): boolean =>
  isFatal(rulesOf(sheet).scores[score], gaugeOf(sheet, score));

/** Why the adventure is over, if it is. */
export function fateOf(sheet: Sheet): RoadFact | undefined {
  if (sheet.end) return { tag: `notebook.${sheet.end}` };
  const score = Object.keys(sheet.scores).findLast((id) => killedBy(sheet, id));
  if (score === undefined) return undefined;
  if (score === "armour") return { tag: "road.wrecked" };
  if (score === "stamina") return { tag: "road.dead" };
  return { tag: "road.undone", score: nameOfScore(score), current: gaugeOf(sheet, score).current };
}

/** The sheet of a hero who can still act. */
export function livingSheet(referee: RoadReferee): Sheet {
  const sheet = sheetOf(referee);
  const fate = fateOf(sheet);
  if (fate) referee.insist(false, fate);
  return sheet;
}

export function setScore(referee: RoadReferee, score: string, current: number): void {
  const gauge = gaugeOf(sheetOf(referee), score);
  if (gauge.current !== current) referee.emit({ type: "score", score, ...gauge, current });
}

export const counted = (count: number): number => Math.max(0, Math.min(ROAD_LIMITS.supply, count));

/** Changes a score or a stock, within its bounds. */
export function changeHolding(referee: RoadReferee, what: string, delta: number): void {
  const sheet = sheetOf(referee);
  if (Object.hasOwn(sheet.scores, what)) {
    const { current, initial } = gaugeOf(sheet, what);
    setScore(referee, what, changeScore(current, initial, delta));
    return;
  }
  const held = sheet.supplies[what] ?? 0;
  if (counted(held + delta) !== held) referee.emit({ type: "supply", supply: what, count: counted(held + delta) });
}

/** Writes an item on a line, or crosses the line out when none is left. */
export function setItem(referee: RoadReferee, list: ItemList, index: number, { text, count, effect }: Item): void {
  if (count <= 0) referee.emit({ type: "erased", list, index });
  else
    referee.emit({
      type: "wrote",
      list,
      index,
      text,
      ...(count > 1 && { count: counted(count) }),
      ...(effect && { effect }),
    });
}

/** Finds or loses some of an item. A new one goes with the equipment. */
export function changeItem(referee: RoadReferee, name: string, delta: number, effect?: Effect): void {
  const sheet = sheetOf(referee);
  const lines = linesOf(sheet, name);
  if (lines.length === 0 && delta > 0) {
    setItem(referee, "equipment", sheet.lists.equipment.length, { text: name, count: delta, effect });
  }
  let left = delta;
  for (const { list, index, item } of lines.reverse()) {
    if (left === 0) return;
    const count = Math.max(0, item.count + left);
    left -= count - item.count;
    setItem(referee, list, index, { ...item, count, effect: effect ?? item.effect });
  }
}
