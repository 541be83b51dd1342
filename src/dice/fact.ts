/** A string is a user's own text. A nested fact is put into the reader's language. */
export type Detail = string | number | boolean | undefined | Fact | readonly Detail[];

/** Who may read a fact: all at the table, or those who may read the sheets of these pieces. */
export type Audience = "everyone" | readonly number[];

/** What a rule has to say, as data. `text/` holds one sentence for each tag. */
export interface Fact {
  readonly tag: string;
  readonly audience?: Audience;
  readonly [detail: string]: Detail;
}

/** A number with its reason. */
export interface Modifier extends Fact {
  readonly value: number;
}

/** A name that the table gave, or a role such as "the hero". */
export type Who = string | Fact;

/** The union of a game's facts, from the details of each tag. */
export type FactsOf<Details> = {
  [Tag in keyof Details & string]: { readonly tag: Tag; readonly audience?: Audience } & Readonly<Details[Tag]>;
}[keyof Details & string];

/** A piece in a fact. Its name is kept too, since a journal outlives the pieces that it tells of. */
export const named = (piece: number, name: string): Fact => ({ tag: "who.piece", piece, name });

/** Has a state, or a name and the sentences that it is the subject of, agree with someone in French. */
export const agreeing = (fact: Fact, { feminine }: { readonly feminine?: boolean }): Fact =>
  feminine ? { ...fact, feminine } : fact;

export const isFact = (detail: Detail): detail is Fact => typeof detail === "object" && !Array.isArray(detail);

/** The ID of the piece that a detail is the name of. */
export const pieceNamedBy = (detail: Detail): number | undefined =>
  isFact(detail) && typeof detail.piece === "number" ? detail.piece : undefined;

/** Every piece that a detail names, however deep. */
export function piecesIn(detail: Detail): number[] {
  if (typeof detail !== "object") return [];
  const own = pieceNamedBy(detail);
  const inner = Object.values(detail).flatMap(piecesIn);
  return own === undefined ? inner : [own, ...inner];
}

/** A copy in which each name of a piece is replaced by what `rename` gives for it. */
export function renamed(detail: Detail, rename: (piece: number, name: Fact) => Detail): Detail {
  if (typeof detail !== "object") return detail;
  if (!isFact(detail)) return detail.map((inner) => renamed(inner, rename));
  const piece = pieceNamedBy(detail);
  if (piece !== undefined) return rename(piece, detail);
  const details = Object.entries(detail).map(([key, inner]) => [key, renamed(inner, rename)]);
  return Object.fromEntries(details);
}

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
