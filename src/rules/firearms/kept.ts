/** Forgets all when it is full, so that memory does not grow with the games played. */
export class Kept<T> {
  readonly #known = new Map<string, T>();
  readonly #most: number;

  constructor(most = 4000) {
    this.#most = most;
  }

  get(key: string, work: () => T): T {
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    if (this.#known.size >= this.#most) this.#known.clear();
    const value = work();
    this.#known.set(key, value);
    return value;
  }
}
