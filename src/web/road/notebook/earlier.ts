import type { Entry } from "../../../engine/entry.ts";
import { Journal } from "../../../engine/journal.ts";
import { notebookOf, type RoadState, road } from "../../../games/road/index.ts";
import type { Notebook } from "../../../stored/road/notebook.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import { LANGUAGES } from "../../../text/catalogue.ts";
import { Speaker } from "../../../text/say.ts";
import { shelf } from "../../storage/browser-shelf.ts";

/** The notebook of another game on this device. */
export interface Earlier {
  readonly id: string;
  readonly name: string;
  readonly book: string | undefined;
  readonly notebook: Notebook;
}

/** Each is read whole to find its notebook. */
const MOST_GAMES = 12;

/** An adventure with its own text, as opposed to what was learnt of a printed book. */
export const isWritten = ({ pages }: Notebook): boolean => Object.values(pages).some(({ text }) => text !== undefined);

export const sizeOf = ({ pages }: Notebook): number => Object.keys(pages).length;

/** Our example's paragraphs are those of no book. */
const isExample = (name: string): boolean =>
  LANGUAGES.some(
    (language) => name === new Speaker(language).title({ tag: "home.example-of", game: { tag: "game.road" } }),
  );

/** The latest played first. */
export async function earlierThan(game: string): Promise<Earlier[]> {
  const opened = await shelf;
  const spines = (await opened.list()).filter(
    (spine) => spine.game === road.id && spine.id !== game && !spine.deletedAt && !isExample(spine.name),
  );
  const found: Earlier[] = [];
  for (const spine of spines.slice(0, MOST_GAMES)) {
    // A Road game only ever holds the Road's events.
    const entries = (await opened.saved(spine)).entries as readonly Entry<RoadEvent>[];
    const { state } = new Journal<RoadState, RoadEvent>(road, entries);
    const notebook = notebookOf(state);
    if (sizeOf(notebook) > 0) found.push({ id: spine.id, name: spine.name, book: state.sheet?.book, notebook });
  }
  return found;
}

/** Other sheets serve many books, so only Freeway Fighter's says which book a notebook is of. */
export const usualAmong = (earlier: readonly Earlier[], book: string): Earlier | undefined =>
  earlier.find((one) => book === "freeway" && one.book === book && !isWritten(one.notebook));
