import type { Detail } from "../../dice/fact.ts";
import { frenchSpacing } from "../catalogue.ts";
import { plainName } from "../names.ts";
import type { Speaker } from "../say.ts";

/** English, then French. */
export type Both = readonly [en: string, fr: string];

/** `ruling`: ours, where the source is silent or misprinted. `unsure`: a fact that could not be confirmed. */
export type Mark = "ruling" | "unsure";

export interface Section {
  /** Journal entries link to it, so it never changes. */
  readonly id: string;
  readonly title: Both;
  readonly text: readonly (Both | readonly [...Both, Mark])[];
  /** Drawn from the engine's data. Its first row is the heading. */
  readonly table?: (pick: (...both: Both) => string) => readonly (readonly Detail[])[];
}

export interface Chapter {
  readonly id: string;
  readonly title: Both;
  readonly sections: readonly Section[];
}

/** A section in one language. */
export interface Page {
  readonly id: string;
  readonly title: string;
  readonly paragraphs: readonly { readonly text: string; readonly mark?: Mark }[];
  readonly table?: readonly (readonly string[])[];
}

export function readChapter(
  { id, title, sections }: Chapter,
  speaker: Pick<Speaker, "language" | "title" | "converted">,
): { id: string; title: string; pages: Page[] } {
  const pick = (en: string, fr: string): string => (speaker.language === "fr" ? frenchSpacing(fr) : en);
  const cellOf = (cell: Detail): string => speaker.title(typeof cell === "string" ? speaker.converted(cell) : cell);
  const pages = sections.map((section) => ({
    id: section.id,
    title: speaker.converted(pick(...section.title)),
    paragraphs: section.text.map(([en, fr, mark]) => ({ text: speaker.converted(pick(en, fr)), mark })),
    table: section.table?.(pick).map((row) => row.map(cellOf)),
  }));
  return { id, title: pick(...title), pages };
}

/** The pages that hold every word, whatever its case and accents. */
export function searchPages(pages: readonly Page[], query: string): Page[] {
  const words = query.split(/\s+/).map(plainName).filter(Boolean);
  return pages.filter(({ title, paragraphs, table = [] }) => {
    const whole = [title, ...paragraphs.map(({ text }) => text), ...table.flat()]
      .join(" ")
      .split(/\s+/)
      .map(plainName)
      .join(" ");
    return words.every((word) => whole.includes(word));
  });
}
