import { refuse } from "../../dice/input-error.ts";
import { asUtf8, checkSize, decode, isUtf8, parseJson } from "../decode.ts";

/** A JSON text, as characters or as UTF-8 bytes: its punctuation is the same in both. */
interface Source {
  readonly length: number;
  codeAt(place: number): number | undefined;
  slice(from: number, to: number): string;
}

/** A file's JSON, with a number in the place of each entry of its games, and the way to read that entry. */
export interface Skimmed {
  readonly value: unknown;
  readonly entryFor: (held: unknown) => unknown;
}

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [...'"\\,[]{}'].map((sign) => sign.charCodeAt(0));
const LONGEST_KEY = '"entries"'.length;

function endOfString(source: Source, opening: number): number {
  let place = opening + 1;
  while (place < source.length && source.codeAt(place) !== QUOTE) place += source.codeAt(place) === BACKSLASH ? 2 : 1;
  return place;
}

/** Where the list that opens here does so, then each of its own commas, then where it closes. */
function boundsOfList(source: Source, opening: number): number[] {
  const bounds = [opening];
  let [place, depth] = [opening + 1, 1];
  for (; place < source.length; place++) {
    const code = source.codeAt(place);
    if (code === QUOTE) place = endOfString(source, place);
    else if (code === OPEN || code === OPEN_LIST) depth++;
    else if ((code === CLOSE || code === CLOSE_LIST) && --depth === 0) break;
    else if (code === COMMA && depth === 1) bounds.push(place);
  }
  bounds.push(Math.min(place, source.length));
  return bounds;
}

/** Parsing a long journal whole would hold its text and two copies of every entry at once. */
function skim(source: Source): Skimmed {
  const starts: number[] = [];
  const ends: number[] = [];
  const parts: string[] = [];
  const path: string[] = [];
  let [copied, key] = [0, ""];
  for (let place = 0; place < source.length; place++) {
    const code = source.codeAt(place);
    if (code === QUOTE) {
      const end = endOfString(source, place);
      key = end - place < LONGEST_KEY ? source.slice(place + 1, end) : "";
      place = end;
    } else if (
      code === OPEN_LIST &&
      key === "entries" &&
      (path.length === 1 || (path.length === 3 && path[1] === "games"))
    ) {
      const [opening = 0, ...bounds] = boundsOfList(source, place);
      place = bounds.at(-1) ?? place;
      // A list with no comma may be empty, so it is left to be parsed with the rest.
      if (bounds.length === 1) continue;
      const numbers = bounds.map((end, index) => {
        starts.push((bounds[index - 1] ?? opening) + 1);
        return ends.push(end) - 1;
      });
      parts.push(source.slice(copied, opening + 1), numbers.join());
      copied = place;
    } else if (code === OPEN || code === OPEN_LIST) path.push(key);
    else if (code === CLOSE || code === CLOSE_LIST) path.pop();
  }
  const entryFor = (held: unknown): unknown => {
    const [from, to] = typeof held === "number" ? [starts[held], ends[held]] : [];
    if (from === undefined || to === undefined) return held;
    try {
      return JSON.parse(source.slice(from, to));
    } catch {
      return refuse({ tag: "error.broken-json" });
    }
  };
  return { value: parseJson([...parts, source.slice(copied, source.length)].join("")), entryFor };
}

export const skimText = (text: string): Skimmed =>
  skim({ length: text.length, codeAt: (place) => text.charCodeAt(place), slice: (from, to) => text.slice(from, to) });

export async function skimBytes(bytes: Uint8Array): Promise<Skimmed> {
  checkSize(bytes.length);
  if (!isUtf8(bytes)) return skimText(await decode(bytes));
  return skim({
    length: bytes.length,
    codeAt: (place) => bytes[place],
    slice: (from, to) => asUtf8(bytes.subarray(from, to)),
  });
}
