import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { rollNotation } from "../../../dice/notation.ts";
import { parseNotation } from "../../../dice/parse-notation.ts";
import { nameOfScore, nameOfStock } from "../../../rules/freeway/books.ts";
import { foeWho } from "../../../rules/freeway/fight.ts";
import { NOTEBOOK_LIMITS, type Step } from "../../../stored/road/notebook.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import type { Of } from "../../common.ts";
import { startFight } from "../fight/commands.ts";
import type { RoadFact } from "../model/facts.ts";
import {
  changeHolding,
  changeItem,
  fateOf,
  fightUnderWay,
  livingSheet,
  nameOfHolding,
  type RoadReferee,
  rulesOf,
  sheetOf,
} from "../model/hero.ts";
import type { RoadState, Sheet } from "../model/state.ts";
import { playRoll, playTrial, titleOf } from "../turn/trial-commands.ts";
import { type Change, isChange } from "./deeds.ts";
import { changesDueIn, dueIn, effectIn, isFull, notebookOf, paragraphOf } from "./notebook.ts";

export function loadNotebook({ notebook }: Of<RoadCommand, "notebook">, referee: RoadReferee): void {
  const { name, book, rules } = notebook;
  const pages = Object.keys(notebook.pages).length;
  referee.announce(name ? { tag: "notebook.named", name, pages } : { tag: "notebook.loaded", pages });
  if (book !== undefined) rulesOf({ book, rules });
  for (const { damage } of Object.values(notebook.items ?? {})) if (damage !== undefined) parseNotation(damage);
  referee.emit({ type: "notebook", notebook });
}

/** With no page, the paragraph is forgotten. */
export function setPage({ paragraph, page }: Of<RoadCommand, "set-page">, referee: RoadReferee): void {
  referee.announce({ tag: page ? "notebook.page-set" : "notebook.page-dropped", paragraph });
  const notebook = notebookOf(referee.state);
  if (page && !notebook.pages[paragraph] && isFull(notebook)) {
    refuse({ tag: "refusal.notebook-full", pages: NOTEBOOK_LIMITS.pages });
  }
  referee.emit({ type: "page", paragraph, ...(page && { page }) });
}

export function endAdventure({ end }: Pick<Of<RoadCommand, "end">, "end">, referee: RoadReferee): void {
  const sheet = livingSheet(referee);
  referee.announce({ tag: "notebook.ending", paragraph: paragraphOf(sheet) });
  if (fightUnderWay(sheet)) refuse({ tag: "refusal.in-fight" });
  referee.emit({ type: "ended", end });
  referee.conclude({ tag: `notebook.${end}` });
}

export function giveUp(_: unknown, referee: RoadReferee): void {
  sheetOf(referee);
  referee.announce({ tag: "notebook.gave-up" });
  referee.emit({ type: "gave-up" });
}

/** A step in a few words. */
export function stepTold(step: Step): RoadFact {
  switch (step.type) {
    case "change": {
      const score = nameOfScore(step.what);
      const name = typeof score === "string" ? nameOfStock(score) : score;
      return { tag: step.gain ? "road.gain" : "road.lose", score: name, amount: step.amount };
    }
    case "item": {
      const count = Math.abs(step.count);
      const text = count === 1 ? step.what : { tag: "road.several", text: step.what, count };
      return { tag: step.count < 0 ? "notebook.loses" : "notebook.finds", text };
    }
    case "fight": {
      const { terms } = step;
      const foes = terms.foes.map(({ skill, points }, foe) => ({
        tag: "road.foe",
        who: foeWho(terms, foe),
        skill,
        points,
      }));
      return { tag: "road.fight", kind: { tag: `fight.${terms.kind}` }, foes };
    }
    case "test":
      return titleOf(step.trial);
    case "roll":
      return { tag: "notebook.roll", notation: step.dice };
  }
}

/** What `follow` would play. */
export function dueTold(state: RoadState): Fact {
  const due = dueIn(state);
  if (due.type === "end") return { tag: `notebook.${due.end}` };
  if (due.type !== "step") return { tag: "journal.step" };
  return isChange(due.step) ? { tag: "journal.list", items: changesDueIn(state).map(stepTold) } : stepTold(due.step);
}

function holdingTold(sheet: Sheet, what: string): RoadFact {
  const [name, gauge] = [nameOfHolding(sheet, what), sheet.scores[what]];
  if (gauge) return { tag: "road.gauge", score: name, ...gauge };
  return { tag: "road.stock", supply: name, count: sheet.supplies[what] ?? 0 };
}

function makeChanges(changes: readonly Change[], referee: RoadReferee): void {
  const notebook = notebookOf(referee.state);
  referee.announce({ tag: "journal.list", items: changes.map(stepTold) });
  for (const step of changes) {
    if (step.type === "item") changeItem(referee, step.what, step.count, effectIn(notebook, step.what));
    else {
      const points = Math.max(0, rollNotation(parseNotation(step.amount), referee.dice));
      changeHolding(referee, step.what, step.gain ? points : -points);
    }
    referee.emit({ type: "noted", step, followed: true });
    // A later gain does not bring the hero back.
    if (fateOf(sheetOf(referee))) break;
  }
  const fate = fateOf(sheetOf(referee));
  const changed = new Set(changes.filter(({ type }) => type === "change").map(({ what }) => what));
  const items = [...changed].map((what) => holdingTold(sheetOf(referee), what));
  if (fate || items.length > 0) referee.conclude(fate ?? { tag: "journal.list", items });
}

function playStep(step: Step, referee: RoadReferee): void {
  if (isChange(step)) makeChanges(changesDueIn(referee.state), referee);
  else if (step.type === "fight") startFight({ type: "fight", terms: step.terms }, referee);
  else {
    const { sequels, ...bare } = step;
    const outcome = bare.type === "test" ? playTrial(bare.trial, referee) : playRoll(bare.dice, referee);
    referee.emit({ type: "noted", step: bare, outcome, followed: true });
  }
}

/** Plays what the notebook says is due. */
export function follow(_: unknown, referee: RoadReferee): void {
  if (fightUnderWay(livingSheet(referee))) refuse({ tag: "refusal.in-fight" });
  const due = dueIn(referee.state);
  if (due.type === "end") endAdventure(due, referee);
  else playStep(due.type === "step" ? due.step : refuse({ tag: "refusal.nothing-due" }), referee);
}
