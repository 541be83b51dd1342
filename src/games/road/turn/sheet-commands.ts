import { type Fact, item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { rollNotation } from "../../../dice/notation.ts";
import { parseNotation } from "../../../dice/parse-notation.ts";
import { type BookRules, nameOfBook, nameOfScore, nameOfStock, STOCKS } from "../../../rules/freeway/books.ts";
import { changeScore, type Gauge, itemKey, rollScores, startingGauge } from "../../../rules/freeway/sheet.ts";
import { ROAD_LIMITS } from "../../../stored/road/sheet.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import type { Of } from "../../common.ts";
import { correctStart, settleFight } from "../fight/commands.ts";
import type { RoadFact } from "../model/facts.ts";
import {
  changeHolding,
  changeItem,
  fateOf,
  fightUnderWay,
  gaugeOf,
  killedBy,
  linesOf,
  livingSheet,
  type RoadReferee,
  rulesOf,
  setItem,
  setScore,
  sheetOf,
} from "../model/hero.ts";
import type { Item, ItemList } from "../model/state.ts";
import { note, noteChange, noteItem } from "../notebook/note.ts";
import { barsToDose, curesOf, doseOf, helps, takingOf } from "./remedies.ts";

const scoreIs = (score: string, { current, initial }: Gauge): RoadFact => ({
  tag: "road.gauge",
  score: nameOfScore(score),
  current,
  initial,
});

function concludeScore(referee: RoadReferee, score: string): void {
  const sheet = sheetOf(referee);
  const gauge = gaugeOf(sheet, score);
  referee.conclude(fateOf(sheet) ?? scoreIs(score, gauge));
  settleFight(referee, killedBy(sheet, score));
}

export function begin(command: Of<RoadCommand, "begin">, referee: RoadReferee): void {
  const { book, pick, scores: typed, supplies } = command;
  referee.announce({ tag: typed ? "road.typed-in" : "road.rolled-up", book: nameOfBook(book) }, "hero");
  referee.insist(!referee.state.sheet || !!fateOf(referee.state.sheet), { tag: "refusal.has-hero" });
  const rules = rulesOf(command);
  const picked = pick && {
    [pick]: rules.pick?.[pick] ?? refuse({ tag: "refusal.not-on-sheet", name: nameOfStock(pick) }),
  };
  for (const supply of Object.keys(supplies ?? {})) insistOnStock(rules, supply);
  const rolled = typed ? {} : rollScores(rules, referee.dice);
  const gauges = Object.entries(rules.scores).map(([score, rule]): [string, Gauge] => {
    const initial = rolled[score];
    if (initial !== undefined) return [score, startingGauge(rule, initial)];
    return [score, typed?.[score] ?? refuse({ tag: "error.missing", name: nameOfScore(score) })];
  });
  for (const [score, gauge] of gauges) insistOnCeiling(referee, score, gauge);
  referee.emit({
    type: "began",
    book,
    ...(command.rules && { rules: command.rules }),
    scores: Object.fromEntries(gauges),
    supplies: { ...rules.stocks, ...picked, ...supplies },
  });
  const scores = gauges.map(([score, { current }]) => ({ tag: "road.score", score: nameOfScore(score), current }));
  referee.conclude({ tag: "journal.list", items: scores });
}

/** Any sheet may be given one of our stocks, but a misspelt one is no new stock. */
function insistOnStock({ stocks, pick, remedies }: BookRules, supply: string): void {
  const isKnown = supply in { ...stocks, ...pick, ...remedies } || STOCKS.some((stock) => stock === supply);
  if (!isKnown) refuse({ tag: "refusal.not-on-sheet", name: supply });
}

function insistOnCeiling(referee: RoadReferee, score: string, { current, initial }: Gauge): void {
  referee.insist(current <= initial, { tag: "refusal.ceiling", score: nameOfScore(score), initial });
}

function ownScore(referee: RoadReferee, score: string): Gauge {
  return sheetOf(referee).scores[score] ?? refuse({ tag: "refusal.not-on-sheet", name: nameOfScore(score) });
}

export function editScore({ score, current, initial }: Of<RoadCommand, "set-score">, referee: RoadReferee): void {
  referee.announce({ tag: "road.edited", what: scoreIs(score, ownScore(referee, score)) }, "ceilings");
  insistOnCeiling(referee, score, { current, initial });
  if (score === "stamina" && fightUnderWay(sheetOf(referee))) correctStart(referee, current);
  referee.emit({ type: "score", score, current, initial });
  concludeScore(referee, score);
}

export function shiftScore({ score, amount, gain }: Of<RoadCommand, "change-score">, referee: RoadReferee): void {
  const name = nameOfScore(score);
  referee.announce(
    { tag: gain ? "road.gain" : "road.lose", score: name, amount },
    gain ? "ceilings" : "roll-and-subtract",
  );
  const { current, initial } = ownScore(referee, score);
  livingSheet(referee);
  const points = Math.max(0, rollNotation(parseNotation(amount), referee.dice));
  if (gain && current + points > initial) referee.tell({ tag: "refusal.ceiling", score: name, initial });
  setScore(referee, score, changeScore(current, initial, gain ? points : -points));
  note(referee, { type: "change", what: score, amount, gain });
  concludeScore(referee, score);
}

export function editSupply({ supply, count }: Of<RoadCommand, "set-supply">, referee: RoadReferee): void {
  const stock = (count = 0): RoadFact => ({ tag: "road.stock", supply: nameOfStock(supply), count });
  referee.announce({ tag: "road.edited", what: stock(sheetOf(referee).supplies[supply]) }, "supplies");
  if (!(supply in sheetOf(referee).supplies)) insistOnStock(rulesOf(sheetOf(referee)), supply);
  referee.emit({ type: "supply", supply, count });
  referee.conclude(stock(count));
}

export function trade({ changes, give, take }: Of<RoadCommand, "trade">, referee: RoadReferee): void {
  const sheet = livingSheet(referee);
  const moves: Fact[] = [];
  const stocks: Fact[] = [];
  for (const supply of Object.keys({ ...sheet.supplies, ...changes })) {
    const change = changes[supply];
    if (!change) continue;
    const name = nameOfStock(supply);
    const held = sheet.supplies[supply] ?? refuse({ tag: "refusal.not-on-sheet", name });
    referee.insist(held + change >= 0, { tag: "refusal.too-few", supply: name, count: held });
    const count = Math.min(ROAD_LIMITS.supply, Math.max(0, held + change));
    referee.emit({ type: "supply", supply, count });
    noteChange(referee, supply, change);
    moves.push({ tag: "road.move", supply: name, change });
    stocks.push({ tag: "road.stock", supply: name, count });
  }
  if (give !== undefined) {
    const given = sheet.lists.equipment[give] ?? refuse({ tag: "refusal.gone" });
    moves.push({ tag: "road.gives", text: given.text });
    setItem(referee, "equipment", give, { ...given, count: given.count - 1 });
    noteItem(referee, given.text, -1);
  }
  if (take?.trim()) {
    moves.push({ tag: "road.takes", text: take });
    changeItem(referee, take, 1);
    noteItem(referee, take, 1);
  }
  if (moves.length === 0) refuse({ tag: "refusal.empty-trade" });
  referee.announce({ tag: moves.length > 1 ? "road.barter" : "journal.list", items: moves }, "supplies");
  if (stocks.length > 0) referee.conclude({ tag: "journal.list", items: stocks });
}

export function dose({ remedy }: Of<RoadCommand, "dose">, referee: RoadReferee): void {
  const sheet = livingSheet(referee);
  const taken = doseOf(sheet, remedy);
  referee.announce(takingOf(taken), "med-kit");
  for (const bar of barsToDose(sheet, taken)) referee.insist(false, bar);
  (taken.isItem ? changeItem : changeHolding)(referee, taken.what, -1);
  const cures = curesOf(sheet, taken.remedy);
  for (const cure of cures) {
    if (cure.wasted > 0) referee.tell({ tag: "road.wasted", wasted: cure.wasted });
    if (helps(cure)) referee.emit({ type: "score", score: cure.score, ...cure.after });
  }
  const items = cures.map(({ score, after }) => scoreIs(score, after));
  const fate = fateOf(sheetOf(referee));
  referee.conclude(fate ?? (items.length === 1 ? item(items, 0) : { tag: "journal.list", items }));
  settleFight(referee, !!fate);
}

function writeItem(list: ItemList, command: Of<RoadCommand, "write">, referee: RoadReferee): void {
  const sheet = sheetOf(referee);
  const { index, text, count, effect } = command;
  const same = index === undefined ? linesOf(sheet, text).find((line) => line.list === list) : undefined;
  const before = index === undefined ? same?.item : sheet.lists[list][index];
  if (effect?.damage !== undefined) parseNotation(effect.damage);
  for (const score of effect?.restores ?? []) ownScore(referee, score);
  const does = effect ?? before?.effect;
  const after: Item = {
    text: same?.item.text ?? text,
    count: same ? same.item.count + (count ?? 1) : (count ?? before?.count ?? 1),
    effect: does && Object.values(does).some((part) => part !== undefined) ? does : undefined,
  };
  const line = after.count > 1 ? { tag: "road.several", text: after.text, count: after.count } : after.text;
  referee.announce({ tag: "road.wrote", list: { tag: `list.${list}` }, text: line });
  setItem(referee, list, index ?? same?.index ?? sheet.lists[list].length, after);
  const isRenamed = before && itemKey(before.text) !== itemKey(after.text);
  if (isRenamed) noteItem(referee, before.text, -before.count);
  noteItem(referee, after.text, after.count - (before && !isRenamed ? before.count : 0));
}

/** An empty text or a count of 0 erases the line. An item that is already listed is counted with it. */
export function write(command: Of<RoadCommand, "write">, referee: RoadReferee): void {
  const { list, index, text, count } = command;
  const lines = sheetOf(referee).lists[list];
  const before = index === undefined ? undefined : (lines[index] ?? refuse({ tag: "refusal.gone" }));
  const name = { tag: `list.${list}` };
  if (!text.trim() || count === 0) {
    referee.announce({ tag: "road.erased", list: name, text: typeof before === "object" ? before.text : before });
    referee.emit({ type: "erased", list, index: index ?? refuse({ tag: "refusal.empty-text" }) });
    if (typeof before === "object") noteItem(referee, before.text, -before.count);
  } else if (list === "notes") {
    referee.announce({ tag: "road.wrote", list: name, text });
    referee.emit({ type: "wrote", list, index: index ?? lines.length, text });
  } else writeItem(list, command, referee);
}
