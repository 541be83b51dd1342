import { Dexie, type DexieOptions, type Table } from "dexie";
import type { Entry, Pending, SavedGame } from "../../engine/entry.ts";
import type { Ledger } from "../../engine/session.ts";
import type { Summary } from "./summary.ts";

/** A game on the shelf, without its journal. */
export interface Spine {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly length: number;
  readonly playedAt: number;
  readonly deletedAt?: number;
  readonly pending?: Pending;
  readonly summary?: Summary;
}

/** A roster or a pack. */
export interface Paper<T = unknown> {
  readonly id: string;
  readonly kind: "roster" | "pack";
  readonly name: string;
  readonly value: T;
}

interface Row {
  readonly id: string;
  readonly index: number;
  readonly entry: Entry;
}

export const DAYS_IN_THE_BIN = 30;
const DAY = 86_400_000;

/** `randomUUID` is missing on plain HTTP. */
export const newId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

const rowsOf = (id: string, from: number, entries: readonly Entry[]): Row[] =>
  entries.map((entry, place) => ({ id, index: from + place, entry }));

/** Every game of this browser. Each entry is a row, so that saving one costs the same however long the journal. */
export class Shelf {
  readonly #db: Dexie;
  readonly #spines: Table<Spine, string>;
  readonly #rows: Table<Row, [string, number]>;
  readonly #onChange: () => void;

  constructor(onChange: () => void, options?: DexieOptions) {
    this.#db = new Dexie("mitraille", { ...options, chromeTransactionDurability: "strict" });
    this.#db.version(1).stores({ spines: "id", rows: "[id+index]" });
    this.#db.version(2).stores({ papers: "id, kind" });
    this.#spines = this.#db.table("spines");
    this.#rows = this.#db.table("rows");
    this.#onChange = onChange;
  }

  /** The latest played first, those in the bin included. */
  async list(): Promise<Spine[]> {
    return (await this.#spines.toArray()).sort((a, b) => b.playedAt - a.playedAt);
  }

  spine(id: string): Promise<Spine | undefined> {
    return this.#spines.get(id);
  }

  /** All of them or none. Returns their IDs. */
  add(games: readonly SavedGame[]): Promise<string[]> {
    return this.#write(async () => {
      const ids: string[] = [];
      for (const { game, name, entries, pending, playedAt = Infinity } of games) {
        const id = newId();
        await this.#spines.add({
          id,
          game,
          name,
          pending,
          length: entries.length,
          playedAt: Math.min(playedAt, Date.now()),
        });
        await this.#rows.bulkAdd(rowsOf(id, 0, entries));
        ids.push(id);
      }
      return ids;
    });
  }

  async saved({ id, game, name }: Spine): Promise<SavedGame> {
    return { game, name, ...(await this.ledger(id).read(0)) };
  }

  async change(id: string, change: Partial<Pick<Spine, "name" | "deletedAt" | "summary">>): Promise<void> {
    await this.#write(() => this.#spines.update(id, change));
  }

  /** Most steps change nothing in it, and then nothing is written. */
  async summarise(id: string, summary: Summary): Promise<void> {
    if (JSON.stringify((await this.spine(id))?.summary) === JSON.stringify(summary)) return;
    await this.#write(() => this.#spines.update(id, { summary }));
  }

  async emptyBin(before = Date.now() - DAYS_IN_THE_BIN * DAY): Promise<void> {
    const expired = (spine: Spine): boolean => spine.deletedAt !== undefined && spine.deletedAt <= before;
    if (!(await this.list()).some(expired)) return;
    await this.#write(async () => {
      for (const { id } of (await this.list()).filter(expired)) {
        await this.#rowsFrom(id, 0).delete();
        await this.#spines.delete(id);
      }
    });
  }

  papers(kind: Paper["kind"]): Promise<Paper[]> {
    return this.#db.table<Paper>("papers").where({ kind }).sortBy("name");
  }

  async keep(paper: Paper): Promise<void> {
    await this.#db.table("papers").put(paper);
    this.#onChange();
  }

  async discard(id: string): Promise<void> {
    await this.#db.table("papers").delete(id);
    this.#onChange();
  }

  ledger(id: string): Ledger {
    return {
      read: (from) =>
        this.#db.transaction("r", this.#spines, this.#rows, async () => {
          const spine = await this.#spines.get(id);
          // Every tap reads first, and there is seldom anything new.
          const rows = spine?.length === from ? [] : await this.#rowsFrom(id, from).toArray();
          return { entries: rows.map(({ entry }) => entry), pending: spine?.pending };
        }),
      append: (from, { entries, pending }) =>
        this.#write(async () => {
          const spine = await this.#spines.get(id);
          if (!spine) throw new Error("The game is no longer stored");
          if (spine.length !== from) return false;
          // A game that is still played in another window comes back out of the bin.
          const played = { pending, length: from + entries.length, playedAt: Date.now(), deletedAt: undefined };
          await Promise.all([this.#rows.bulkAdd(rowsOf(id, from, entries)), this.#spines.put({ ...spine, ...played })]);
          return true;
        }),
    };
  }

  #rowsFrom(id: string, from: number): ReturnType<Table<Row, [string, number]>["toCollection"]> {
    return this.#rows.where("[id+index]").between([id, from], [id, Number.MAX_SAFE_INTEGER]);
  }

  async #write<T>(work: () => Promise<T>): Promise<T> {
    const result = await this.#db.transaction("rw", this.#spines, this.#rows, work);
    this.#onChange();
    return result;
  }
}
