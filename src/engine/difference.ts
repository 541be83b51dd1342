type Parts = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Parts => typeof value === "object" && value !== null;

/**
 * Tells apart the states that come from one state: two have the same difference only if they are equal.
 * States share what did not change, so it costs no more than what did.
 */
export class Differences {
  readonly #start: unknown;
  /** A changed item of a list turns up in many states. */
  readonly #items = new Map<unknown, { before: unknown; text: string }>();

  constructor(start: unknown) {
    this.#start = start;
  }

  of(state: unknown): string {
    return this.#between(this.#start, state);
  }

  #between(before: unknown, after: unknown): string {
    if (before === after) return "";
    if (!isObject(before) || !isObject(after))
      return typeof after === "number" ? `${after}` : `${JSON.stringify(after)}`;
    return Array.isArray(before) && Array.isArray(after)
      ? this.#ofLists(before, after)
      : this.#ofObjects(before, after);
  }

  #ofItems(before: unknown, after: unknown): string {
    const known = this.#items.get(after);
    if (known && known.before === before) return known.text;
    const text = this.#between(before, after);
    this.#items.set(after, { before, text });
    return text;
  }

  #ofLists(before: readonly unknown[], after: readonly unknown[]): string {
    let text = after.length === before.length ? "" : `#${after.length}`;
    for (let place = 0; place < after.length; place++) {
      const inner = after[place] === before[place] ? "" : this.#ofItems(before[place], after[place]);
      if (inner) text += `${place}(${inner})`;
    }
    return text;
  }

  #ofObjects(before: Parts, after: Parts): string {
    const keys = Object.keys(after);
    const earlierKeys = Object.keys(before);
    const isAligned = keys.length === earlierKeys.length && keys.every((key, place) => key === earlierKeys[place]);
    if (!isAligned) return this.#ofUnlike(before, after);
    // Reading all values at once is many times quicker than reading each by its name.
    const values = Object.values(after);
    const earlier = Object.values(before);
    let text = "";
    for (let place = 0; place < keys.length; place++) {
      const inner = values[place] === earlier[place] ? "" : this.#between(earlier[place], values[place]);
      if (inner) text += `${keys[place]}(${inner})`;
    }
    return text;
  }

  #ofUnlike(before: Parts, after: Parts): string {
    let text = "";
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      const inner = this.#between(before[key], after[key]);
      if (inner) text += `${key}(${inner})`;
    }
    return text;
  }
}

export const differenceOf = (before: unknown, after: unknown): string => new Differences(before).of(after);
