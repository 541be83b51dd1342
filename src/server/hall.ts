import { createHash, randomBytes, randomInt } from "node:crypto";
import { mkdir, readdir, readFile, rename } from "node:fs/promises";
import { join } from "node:path";
import type { Fact } from "../dice/fact.ts";
import { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import type { SavedGame } from "../engine/entry.ts";
import { Journal } from "../engine/journal.ts";
import { findGame } from "../games/catalogue.ts";
import {
  type Arrangement,
  type Listing,
  type Place,
  type Rearrangement,
  type Seat,
  TABLE_LIMITS,
} from "../table/protocol.ts";
import { SharedTable, type Stored, seatingFor } from "../table/table.ts";
import { lockFolder } from "./folder-lock.ts";
import { TableFile, writeWhole } from "./table-file.ts";

/** A generator's next faces can be worked out from its last ones. These cannot. */
class SecretDice extends GeneratorDice {
  override face(sides: number): number {
    return randomInt(sides) + 1;
  }
}

const newToken = (): string => randomBytes(16).toString("hex");
const newId = (): string => randomBytes(6).toString("hex");
const newSeat = (place: Place): Seat => ({ ...place, id: newId(), token: newToken() });

/** Tokens are looked up by their hash, so that the time taken says nothing of them. */
const hashOf = (token: unknown): string =>
  createHash("sha256")
    .update(typeof token === "string" ? token : "")
    .digest("hex");

const EXTENSION = ".jsonl";

export interface Sitter {
  readonly table: SharedTable;
  readonly seat: Seat;
}

export interface HallNews {
  onSeat?(table: string, seat: Seat): void;
  onTrouble?(fact: Fact): void;
}

/** Every table of one data folder. */
export class Hall {
  readonly hostToken: string;
  readonly release: () => void;
  readonly #folder: string;
  readonly #news: HallNews;
  readonly #tables = new Map<string, SharedTable>();
  readonly #sitters = new Map<string, Sitter>();
  readonly #dice = new SecretDice();

  private constructor(folder: string, hostToken: string, release: () => void, news: HallNews) {
    this.#folder = folder;
    this.hostToken = hostToken;
    this.release = release;
    this.#news = news;
  }

  static async open(data: string, news: HallNews): Promise<Hall> {
    const folder = join(data, "tables");
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const release = lockFolder(data);
    const tokenFile = join(data, "host-token");
    const kept = (await readFile(tokenFile, "utf8").catch(() => "")).trim();
    const hall = new Hall(folder, kept || newToken(), release, news);
    if (!kept) await writeWhole(tokenFile, hall.hostToken);
    for (const name of (await readdir(folder)).filter((one) => one.endsWith(EXTENSION))) {
      const path = join(folder, name);
      await TableFile.read(path)
        .then(({ file, stored }) => hall.#lay(name.slice(0, -EXTENSION.length), file, stored))
        .catch(() => news.onTrouble?.({ tag: "serve.damaged-table", path }));
    }
    return hall;
  }

  isHost(token: unknown): boolean {
    return hashOf(token) === hashOf(this.hostToken);
  }

  /** Nothing for a token that is unknown or revoked. */
  sitter(token: unknown): Sitter | undefined {
    const sitter = this.#sitters.get(hashOf(token));
    return sitter?.table.seats.includes(sitter.seat) ? sitter : undefined;
  }

  list(): Promise<Listing[]> {
    return Promise.all([...this.#tables].map(async ([id, table]) => ({ id, ...(await table.listing()) })));
  }

  async share(saved: SavedGame): Promise<Listing> {
    const seating = seatingFor(saved.game);
    const game = (await findGame(saved.game)) ?? refuse({ tag: "table.one-reader" });
    if (this.#tables.size >= TABLE_LIMITS.tables) refuse({ tag: "table.too-many", most: TABLE_LIMITS.tables });
    const seats = seating.firstSeats(new Journal(game, saved.entries).state).map(newSeat);
    const arrangement: Arrangement = { realDice: false, seats, veils: { usual: "shown", byId: {} } };
    const id = newId();
    const file = await TableFile.create(this.#pathOf(id), { saved, arrangement });
    const table = await this.#lay(id, file, { saved, arrangement, ids: [] });
    for (const seat of seats) this.#news.onSeat?.(saved.name, seat);
    return { id, ...(await table.listing()) };
  }

  async rearrange(id: string, { realDice, add, revoke }: Rearrangement): Promise<Listing> {
    const table = this.table(id);
    const added = add ? [newSeat(add)] : [];
    await table.arrange((was) => {
      const seats = [...was.seats.filter((seat) => seat.id !== revoke), ...added];
      if (seats.length > TABLE_LIMITS.seats) refuse({ tag: "table.too-many", most: TABLE_LIMITS.seats });
      return { ...was, realDice: realDice ?? was.realDice, seats };
    });
    const listing = await table.listing();
    for (const seat of added) {
      this.#sitters.set(hashOf(seat.token), { table, seat });
      this.#news.onSeat?.(listing.name, seat);
    }
    return { id, ...listing };
  }

  /** Ends every seat and gives the game back. Its file is set aside, not deleted, in case the answer is lost. */
  async close(id: string): Promise<SavedGame> {
    const table = this.table(id);
    await table.close(() => rename(this.#pathOf(id), `${this.#pathOf(id)}.closed`));
    this.#tables.delete(id);
    for (const [hash, sitter] of this.#sitters) if (sitter.table === table) this.#sitters.delete(hash);
    return table.saved();
  }

  table(id: string): SharedTable {
    return this.#tables.get(id) ?? refuse({ tag: "table.gone" });
  }

  #pathOf(id: string): string {
    return join(this.#folder, id + EXTENSION);
  }

  async #lay(id: string, file: TableFile, stored: Stored): Promise<SharedTable> {
    const game = (await findGame(stored.saved.game)) ?? refuse({ tag: "table.one-reader" });
    const table = new SharedTable(game, stored, {
      dice: this.#dice,
      write: (change) =>
        file.append(change).catch((error: Error) => {
          this.#news.onTrouble?.({ tag: "serve.not-written", cause: error.message });
          throw error;
        }),
    });
    this.#tables.set(id, table);
    for (const seat of table.seats) this.#sitters.set(hashOf(seat.token), { table, seat });
    return table;
  }
}
