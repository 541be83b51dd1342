import type { Entry, Pending } from "./entry.ts";
import type { Ledger, Tail } from "./session.ts";

export class MemoryLedger implements Ledger {
  readonly #entries: Entry[];
  #pending: Pending | undefined;

  constructor({ entries, pending }: Tail = { entries: [] }) {
    this.#entries = [...entries];
    this.#pending = pending;
  }

  async read(from: number): Promise<Tail> {
    return { entries: this.#entries.slice(from), pending: this.#pending };
  }

  async append(from: number, { entries, pending }: Tail): Promise<boolean> {
    if (from !== this.#entries.length) return false;
    for (const entry of entries) this.#entries.push(entry);
    this.#pending = pending;
    return true;
  }
}
