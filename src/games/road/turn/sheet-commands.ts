import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { rollNotation } from "../../../dice/notation.ts";
import { parseNotation } from "../../../dice/parse-notation.ts";
import { BOOKS, changeScore, rollScores, type Score, SUPPLIES, takeDose } from "../../../rules/freeway/sheet.ts";
import { ROAD_LIMITS } from "../../../stored/road/sheet.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import type { Of } from "../../common.ts";
import { correctStart, settleFight } from "../fight/commands.ts";
import type { RoadFact } from "../model/facts.ts";
import { fateOf, fightUnderWay, gaugeOf, livingSheet, type RoadReferee, setScore, sheetOf } from "../model/hero.ts";
import type { Gauge, Sheet } from "../model/state.ts";

const scoreIs = (score: Score, { current, initial }: Gauge): RoadFact => ({
  tag: "road.gauge",
  score: { tag: `score.${score}` },
  current,
  initial,
});

function concludeScore(referee: RoadReferee, score: Score): void {
  const sheet = sheetOf(referee);
  const gauge = gaugeOf(sheet, score);
  referee.conclude(fateOf(sheet) ?? scoreIs(score, gauge));
  settleFight(referee, gauge.current === 0 && (score === "stamina" || score === "armour"));
}

export function begin({ book, scores: typed, supplies }: Of<RoadCommand, "begin">, referee: RoadReferee): void {
  referee.announce({ tag: typed ? "road.typed-in" : "road.rolled-up", book: { tag: `book.${book}` } }, "hero");
  referee.insist(!referee.state.sheet, { tag: "refusal.has-hero" });
  const rules = BOOKS[book];
  const rolled = typed ? {} : rollScores(rules, referee.dice);
  const gauges = rules.scores.map(({ score }): [Score, Gauge] => {
    const initial = rolled[score];
    if (initial !== undefined) return [score, { current: initial, initial }];
    return [score, typed?.[score] ?? refuse({ tag: "error.missing", name: { tag: `score.${score}` } })];
  });
  for (const [score, gauge] of gauges) insistOnCeiling(referee, score, gauge);
  referee.emit({
    type: "began",
    book,
    scores: Object.fromEntries(gauges),
    supplies: { ...rules.supplies, ...supplies },
  });
  const scores = gauges.map(([score, { current }]) => ({
    tag: "road.score",
    score: { tag: `score.${score}` },
    current,
  }));
  referee.conclude({ tag: "journal.list", items: scores });
}

function insistOnCeiling(referee: RoadReferee, score: Score, { current, initial }: Gauge): void {
  referee.insist(current <= initial, { tag: "refusal.ceiling", score: { tag: `score.${score}` }, initial });
}

function ownScore(referee: RoadReferee, score: Score): Gauge {
  return sheetOf(referee).scores[score] ?? refuse({ tag: "refusal.not-on-sheet", name: { tag: `score.${score}` } });
}

export function editScore({ score, current, initial }: Of<RoadCommand, "set-score">, referee: RoadReferee): void {
  referee.announce({ tag: "road.edited", what: scoreIs(score, ownScore(referee, score)) }, "ceilings");
  insistOnCeiling(referee, score, { current, initial });
  if (score === "stamina" && fightUnderWay(sheetOf(referee))) correctStart(referee, current);
  referee.emit({ type: "score", score, current, initial });
  concludeScore(referee, score);
}

export function shiftScore({ score, amount, gain }: Of<RoadCommand, "change-score">, referee: RoadReferee): void {
  const name = { tag: `score.${score}` };
  referee.announce(
    { tag: gain ? "road.gain" : "road.lose", score: name, amount },
    gain ? "ceilings" : "roll-and-subtract",
  );
  const { current, initial } = ownScore(referee, score);
  livingSheet(referee);
  const points = Math.max(0, rollNotation(parseNotation(amount), referee.dice));
  if (gain && current + points > initial) referee.tell({ tag: "refusal.ceiling", score: name, initial });
  setScore(referee, score, changeScore(current, initial, gain ? points : -points));
  concludeScore(referee, score);
}

export function editSupply({ supply, count }: Of<RoadCommand, "set-supply">, referee: RoadReferee): void {
  const stock = (count = 0): RoadFact => ({ tag: "road.stock", supply: { tag: `supply.${supply}` }, count });
  referee.announce({ tag: "road.edited", what: stock(sheetOf(referee).supplies[supply]) }, "supplies");
  referee.emit({ type: "supply", supply, count });
  referee.conclude(stock(count));
}

export function trade({ changes, give, take }: Of<RoadCommand, "trade">, referee: RoadReferee): void {
  const sheet = livingSheet(referee);
  const moves: Fact[] = [];
  const stocks: Fact[] = [];
  for (const supply of SUPPLIES) {
    const change = changes[supply];
    if (!change) continue;
    const name = { tag: `supply.${supply}` };
    const held = sheet.supplies[supply] ?? refuse({ tag: "refusal.not-on-sheet", name });
    referee.insist(held + change >= 0, { tag: "refusal.too-few", supply: name, count: held });
    const count = Math.min(ROAD_LIMITS.supply, Math.max(0, held + change));
    referee.emit({ type: "supply", supply, count });
    moves.push({ tag: "road.move", supply: name, change });
    stocks.push({ tag: "road.stock", supply: name, count });
  }
  if (give !== undefined) {
    moves.push({ tag: "road.gives", text: sheet.lists.equipment[give] ?? refuse({ tag: "refusal.gone" }) });
    referee.emit({ type: "erased", list: "equipment", index: give });
  }
  if (take?.trim()) {
    moves.push({ tag: "road.takes", text: take });
    referee.emit({ type: "wrote", list: "equipment", index: sheetOf(referee).lists.equipment.length, text: take });
  }
  if (moves.length === 0) refuse({ tag: "refusal.empty-trade" });
  referee.announce({ tag: moves.length > 1 ? "road.barter" : "journal.list", items: moves }, "supplies");
  if (stocks.length > 0) referee.conclude({ tag: "journal.list", items: stocks });
}

/** Each reason why the hero cannot take a dose now. */
export function barsToDose(sheet: Sheet): Fact[] {
  const { remedy } = BOOKS[sheet.book];
  const { current, initial } = gaugeOf(sheet, "stamina");
  const bars: Fact[] = [];
  if (fightUnderWay(sheet)) bars.push({ tag: "refusal.dose-in-fight" });
  if (!sheet.supplies[remedy]) bars.push({ tag: "refusal.too-few", supply: { tag: `supply.${remedy}` }, count: 0 });
  if (current >= initial) bars.push({ tag: "refusal.ceiling", score: { tag: "score.stamina" }, initial });
  return bars;
}

export function dose(_: unknown, referee: RoadReferee): void {
  const sheet = livingSheet(referee);
  const { remedy } = BOOKS[sheet.book];
  const held = sheet.supplies[remedy] ?? 0;
  const { current, initial } = gaugeOf(sheet, "stamina");
  referee.announce({ tag: `road.use-${remedy}` }, "med-kit");
  for (const bar of barsToDose(sheet)) referee.insist(false, bar);
  const { stamina, wasted } = takeDose(current, initial);
  if (wasted > 0) referee.tell({ tag: "road.wasted", wasted });
  referee.emit({ type: "supply", supply: remedy, count: Math.max(0, held - 1) });
  setScore(referee, "stamina", stamina);
  concludeScore(referee, "stamina");
}

/** An empty text erases the line. */
export function write({ list, index, text }: Of<RoadCommand, "write">, referee: RoadReferee): void {
  const lines = sheetOf(referee).lists[list];
  const before = index === undefined ? undefined : (lines[index] ?? refuse({ tag: "refusal.gone" }));
  const name = { tag: `list.${list}` };
  if (text.trim()) {
    referee.announce({ tag: "road.wrote", list: name, text });
    referee.emit({ type: "wrote", list, index: index ?? lines.length, text });
    return;
  }
  referee.announce({ tag: "road.erased", list: name, text: before });
  referee.emit({ type: "erased", list, index: index ?? refuse({ tag: "refusal.empty-text" }) });
}
