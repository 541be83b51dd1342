import type { Fact } from "../../../dice/fact.ts";
import { BOOK_IDS, nameOfBook } from "../../../rules/freeway/books.ts";
import { canEscape, engagedFoes, foeWho, prepareFight } from "../../../rules/freeway/fight.ts";
import type { Notebook } from "../../../stored/road/notebook.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { type BoutUnderWay, boutIn } from "../fight/bout.ts";
import { fateOf } from "../model/hero.ts";
import type { RoadState } from "../model/state.ts";
import { dueTold } from "../notebook/commands.ts";
import { dueIn, notebookOf, paragraphOf } from "../notebook/notebook.ts";
import { openWaysIn } from "../notebook/ways.ts";
import { barsToDose, doseOf, dosesOf, takingOf } from "./remedies.ts";

export const isOver = ({ sheet }: RoadState): boolean => !!sheet && !!fateOf(sheet);

/** They keep their places from round to round, so that a quick thumb is never surprised. */
function roundsIn({ setup, position }: BoutUnderWay): RoadCommand[] {
  const fight = prepareFight(setup);
  const rockets = fight.allowsRockets && position.rockets > 0 ? [false, true] : [false];
  const rounds = rockets.flatMap((rocket) =>
    engagedFoes(fight, position).map((target): RoadCommand => ({ type: "round", target, rocket })),
  );
  return canEscape(fight, position) ? [...rounds, { type: "escape" }] : rounds;
}

/** What the notebook says is due, or else the tests that any paragraph may ask for. */
function readingIn(state: RoadState): RoadCommand[] {
  const { type } = dueIn(state);
  if (type === "step" || type === "end") return [{ type: "follow" }];
  const paragraphs = new Set(openWaysIn(state).map(({ to }) => to));
  if (paragraphs.size === 0) return [{ type: "test-luck" }, { type: "test-skill" }];
  return [...paragraphs].map((paragraph) => ({ type: "visit", paragraph }));
}

function heroesFor({ book, rules }: Notebook): RoadCommand[] {
  if (book === undefined) return BOOK_IDS.map((ours) => ({ type: "begin", book: ours }));
  return [{ type: "begin", book, ...(rules && { rules }) }];
}

/** What only the book can say, such as the next paragraph or its foes, is listed once the notebook knows it. */
export function choicesIn(state: RoadState): RoadCommand[] {
  const { sheet } = state;
  if (!sheet) return heroesFor(notebookOf(state));
  if (isOver(state)) return [];
  const bout = boutIn(state);
  if (bout) return [...roundsIn(bout), { type: "finish" }, { type: "break-off" }];
  const doses = dosesOf(sheet).flatMap((dose, place): RoadCommand[] => {
    if (barsToDose(sheet, dose).length > 0) return [];
    return [place === 0 && !dose.isItem ? { type: "dose" } : { type: "dose", remedy: dose.what }];
  });
  return [...readingIn(state), ...doses];
}

/** The paragraph, the fight's round, and what is left of each score and foe. */
export function momentOf({ sheet }: RoadState): string {
  if (!sheet) return "start";
  const { encounter, scores } = sheet;
  const last = encounter?.positions.at(-1);
  const left = Object.values(scores).map(({ current }) => current);
  const fight = last ? [encounter?.ending ?? last.round, last.foes.join(".")] : [];
  return [paragraphOf(sheet), left.join("."), ...fight].join("/");
}

export function nameOf(state: RoadState, command: RoadCommand): Fact {
  const { sheet } = state;
  switch (command.type) {
    case "follow":
      return dueTold(state);
    case "visit":
      return { tag: "road.paragraph", paragraph: command.paragraph };
    case "begin":
      return { tag: "road.rolled-up", book: nameOfBook(command.book) };
    case "round":
      return {
        tag: command.rocket ? "freeway.with-rocket" : "freeway.guns",
        who: foeWho(sheet?.encounter?.terms ?? { foes: [] }, command.target),
      };
    case "dose":
      return sheet ? takingOf(doseOf(sheet, command.remedy)) : { tag: "journal.step" };
    case "escape":
    case "finish":
    case "break-off":
    case "test-luck":
    case "test-skill":
    case "opposed":
      return { tag: `road.${command.type}` };
    default:
      return { tag: "journal.step" };
  }
}
