import type { Who } from "../../../dice/fact.ts";
import { notebookOf, type RoadState } from "../../../games/road/index.ts";
import { rulesOfBook } from "../../../packs/book-rules.ts";
import type { Pack } from "../../../packs/pack.ts";
import { BOOK_IDS, isOurBook, nameOfBook } from "../../../rules/freeway/books.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { usePapers } from "../../storage/papers.ts";

export interface BookOnOffer {
  readonly key: string;
  readonly name: Who;
  /** A book that is not ours comes with its rules. */
  readonly source: Pick<Extract<RoadCommand, { type: "begin" }>, "book" | "rules">;
}

/** Ours, the notebook's own and those of the kept packs; and the key of the one that the notebook is for. */
export function useBooks(state: RoadState): { books: BookOnOffer[]; noted?: string } | undefined {
  const papers = usePapers<Pack>("pack");
  if (!papers) return undefined;
  const ours = BOOK_IDS.map((book) => ({ key: book, name: nameOfBook(book), source: { book } }));
  const described = papers.flatMap(({ id, value: pack }) =>
    Object.entries(pack.books ?? {}).map(([book, own]) => ({
      key: `${id}/${book}`,
      name: { tag: "series.of-pack", book: nameOfBook(book), pack: pack.name },
      source: { book, rules: rulesOfBook(book, own) },
    })),
  );
  const { book, rules } = notebookOf(state);
  if (book === undefined || !rules)
    return { books: [...ours, ...described], noted: book && isOurBook(book) ? book : undefined };
  const own = { key: "notebook", name: { tag: "series.of-notebook", book: nameOfBook(book) }, source: { book, rules } };
  return { books: [own, ...ours, ...described], noted: own.key };
}
