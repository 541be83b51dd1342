import { z } from "zod";
import { message } from "../../table/protocol.ts";

/** A face that follows another has no position until that one is answered. */
const unsent = message.partial({ at: true });
export type Unsent = z.infer<typeof unsent>;

/** A seat's messages that the table has not answered. They outlive the page, where the browser allows it. */
export class Outbox {
  readonly #key: string;

  constructor(token: string) {
    this.#key = `mitraille.unsent.${token}`;
  }

  read(): Unsent[] {
    try {
      return z.array(unsent).parse(JSON.parse(localStorage.getItem(this.#key) ?? "[]"));
    } catch {
      return [];
    }
  }

  /** A message that is already there keeps its place. */
  put(one: Unsent): void {
    const all = this.read();
    const place = all.findIndex(({ id }) => id === one.id);
    this.#write(place < 0 ? [...all, one] : all.with(place, one));
  }

  remove(id: string): void {
    this.#write(this.read().filter((one) => one.id !== id));
  }

  #write(all: readonly Unsent[]): void {
    try {
      if (all.length > 0) localStorage.setItem(this.#key, JSON.stringify(all));
      else localStorage.removeItem(this.#key);
    } catch {
      // They are still sent for as long as the page is open.
    }
  }
}
