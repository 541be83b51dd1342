/** A string is a user's own text. A nested fact is put into the reader's language. */
export type Detail = string | number | boolean | undefined | Fact | readonly Detail[];

/** What a rule has to say, as data. `text/` holds one sentence for each tag. */
export interface Fact {
  readonly tag: string;
  readonly [detail: string]: Detail;
}

/** A number with its reason. */
export interface Modifier extends Fact {
  readonly value: number;
}

/** A name that the table gave, or a role such as "the hero". */
export type Who = string | Fact;

export function sumOf(modifiers: readonly Modifier[]): number {
  let sum = 0;
  for (const modifier of modifiers) sum += modifier.value;
  return sum;
}

/** Keeps the modifiers that change something. */
export function thatMatter(modifiers: readonly (Modifier | false | undefined)[]): Modifier[] {
  return modifiers.filter((modifier): modifier is Modifier => !!modifier && modifier.value !== 0);
}

/** Reads a list where the index is known to be inside it. */
export function item<T>(list: ArrayLike<T>, index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return found;
}
