import { STOCKS } from "../../../rules/freeway/books.ts";
import { startingGauge } from "../../../rules/freeway/sheet.ts";
import type { Notebook } from "../../../stored/road/notebook.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import { fateOf, gaugeOf, rulesOf } from "../model/hero.ts";
import type { RoadState, Sheet } from "../model/state.ts";
import { deedsAfter } from "./deeds.ts";
import { BLANK, merged, paragraphOf, withEffect, withPage } from "./notebook.ts";
import { stopsOf } from "./stops.ts";
import { openWaysIn } from "./ways.ts";

/** A hero who has turned no page stands at the notebook's start. */
function atStart(sheet: Sheet, { start }: Notebook): Sheet {
  return sheet.trail.length > 0 || start === BLANK.start ? sheet : { ...sheet, trail: [start] };
}

/** Whether the sheet has every score and stock that the notebook changes. */
function suits(sheet: Sheet, { pages }: Notebook): boolean {
  const { scores, stocks, pick, remedies } = rulesOf(sheet);
  const holdings = [...Object.keys({ ...scores, ...stocks, ...pick, ...remedies }), ...STOCKS];
  return Object.values(pages)
    .flatMap((page) => stopsOf(page).stops)
    .every((stop) => stop.type !== "step" || stop.step.type !== "change" || holdings.includes(stop.step.what));
}

/** A notebook is for the latest sheet that suits it. That of the Road goes without saying. */
function withBook(notebook: Notebook, sheet: Sheet): Notebook {
  const { book = "freeway", rules, ...rest } = notebook;
  if ((book === sheet.book && rules === sheet.rules) || !suits(sheet, notebook)) return notebook;
  return { ...rest, book: sheet.book, ...(sheet.rules && { rules: sheet.rules }) };
}

/** What is handed in was made from the notebook on show, which already counts this visit so far. */
function settled(sheet: Sheet): Sheet {
  const deeds = sheet.deeds?.map((deed) => ({ ...deed, isSettled: true }));
  return { ...sheet, ...(deeds && { deeds }), ...(fateOf(sheet) && { isFateKnown: true }) };
}

function rewritten(state: RoadState, notebook: Notebook, isPresent: boolean): RoadState {
  const { sheet } = state;
  if (!sheet) return { ...state, notebook };
  return {
    ...state,
    notebook: notebook.book === undefined ? withBook(notebook, sheet) : notebook,
    sheet: atStart(isPresent ? settled(sheet) : sheet, notebook),
  };
}

/** A hero typed in with wounds, who has done nothing since, is somewhere in the book and not at its start. */
function isTakenUp(sheet: Sheet, { start }: Notebook): boolean {
  const { trail, deeds = [] } = sheet;
  if (deeds.length > 0 || trail.length > (start === BLANK.start ? 0 : 1)) return false;
  return Object.entries(rulesOf(sheet).scores).some(([score, rule]) => {
    const { current, initial } = gaugeOf(sheet, score);
    return current !== startingGauge(rule, initial).current;
  });
}

function turned(before: RoadState, after: RoadState, to: number): RoadState {
  const { deeds, end, isFateKnown, ...sheet } = after.sheet as Sheet;
  // Typing the number of the paragraph that one starts in does not leave it, unless that is a known way.
  const isFirst = before.sheet?.trail.length === 0 && to === BLANK.start;
  if (isFirst && !openWaysIn(before).some((way) => way.to === to)) return after;
  const isWay = !!before.sheet && !isTakenUp(before.sheet, before.notebook ?? BLANK);
  return { ...after, notebook: merged(before, isWay ? to : undefined), sheet };
}

/** The notebook's share of an event, given the states before it and after the sheet's share. */
export function withNotebook(before: RoadState, after: RoadState, event: RoadEvent): RoadState {
  const { sheet } = after;
  switch (event.type) {
    case "notebook":
      return rewritten(after, event.notebook, true);
    case "page": {
      const notebook = withPage(after.notebook ?? BLANK, event.paragraph, event.page);
      return rewritten(after, notebook, !!sheet && paragraphOf(sheet) === event.paragraph);
    }
    case "began":
    case "gave-up":
    case "went-back": {
      const notebook = sheet && event.type === "began" ? withBook(merged(before), sheet) : merged(before);
      return { ...after, notebook, ...(sheet && { sheet: atStart(sheet, notebook) }) };
    }
    case "visited":
      return turned(before, after, event.paragraph);
    case "wrote":
      return event.effect
        ? { ...after, notebook: withEffect(after.notebook ?? BLANK, event.text, event.effect) }
        : after;
    case "ended":
      return { ...after, sheet: sheet && { ...sheet, end: event.end, isFateKnown: false } };
    case "noted":
    case "fight-began":
    case "fight-ended":
      return { ...after, sheet: sheet && { ...sheet, deeds: deedsAfter(sheet.deeds ?? [], event, sheet.encounter) } };
    default:
      return after;
  }
}
