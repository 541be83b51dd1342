import type { Who } from "../../../dice/fact.ts";
import { rulesOfBook } from "../../../packs/book-rules.ts";
import type { Pack } from "../../../packs/pack.ts";
import { BOOK_IDS, nameOfBook } from "../../../rules/freeway/books.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { usePapers } from "../../storage/papers.ts";

export interface BookOnOffer {
  readonly key: string;
  readonly name: Who;
  /** A book that is not ours comes with its rules. */
  readonly source: Pick<Extract<RoadCommand, { type: "begin" }>, "book" | "rules">;
}

/** Ours, then those of the kept packs. Nothing while they load. */
export function useBooks(): BookOnOffer[] | undefined {
  const ours = BOOK_IDS.map((book) => ({ key: book, name: nameOfBook(book), source: { book } }));
  const described = usePapers<Pack>("pack")?.flatMap(({ id, value: pack }) =>
    Object.entries(pack.books ?? {}).map(([book, own]) => ({
      key: `${id}/${book}`,
      name: { tag: "series.of-pack", book: nameOfBook(book), pack: pack.name },
      source: { book, rules: rulesOfBook(book, own) },
    })),
  );
  return described && [...ours, ...described];
}
