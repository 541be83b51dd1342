import { Journal } from "../engine/journal.ts";
import type { Veils } from "./protocol.ts";
import { type Seating, SPECTATOR } from "./seating.ts";
import { seatingFor } from "./table.ts";
import { entrySeen, pictureOf } from "./view.ts";

const emptyJournal = (): Journal<unknown, unknown> => new Journal({ start: undefined, apply: (state) => state });

/** A game that is played on one device, as a spectator at a shared table would be told it. */
export class Follower {
  journal = emptyJournal();
  readonly #seating: Seating;
  #veils = "";

  constructor(game: string) {
    this.#seating = seatingFor(game);
  }

  /** Takes in the entries that are new, and gives the state as it may be seen. */
  follow({ state, entries }: Journal<unknown, unknown>, veils: Veils): unknown {
    const sight = this.#seating.sight(SPECTATOR, state, { realDice: false, seats: [], veils }, entries);
    if (this.#veils !== JSON.stringify(veils)) this.journal = emptyJournal();
    this.#veils = JSON.stringify(veils);
    for (const entry of entries.slice(this.journal.entries.length)) this.journal.add(entrySeen(entry, sight));
    return { ...(sight.state as object), picture: pictureOf(state) };
  }
}
