import { distance } from "fastest-levenshtein";
import { plainName } from "../../../text/names.ts";
import type { Trooper } from "../format.ts";

/** The load-outs that share a name. */
export interface Unit {
  readonly name: string;
  readonly loadOuts: Trooper[];
}

export type Units = ReadonlyMap<string, Unit>;

/** Lists say "Fusilier" where catalogues say "Fusiliers". */
const keyOf = (name: string): string =>
  name
    .split(/\s+/)
    .map((word) => plainName(word).replace(/s$/, ""))
    .join("");

/** "Fusilier (HMG)" and "Kamau, Amphibious Teams" are also known by how they start. */
export function unitsOf(profiles: readonly Trooper[]): Units {
  const units = new Map<string, Unit>();
  for (const profile of profiles) {
    const short = profile.name.split(/ ?[(,:]| [-–—] /)[0] || profile.name;
    const unit = units.get(keyOf(short)) ?? { name: short, loadOuts: [] };
    unit.loadOuts.push(profile);
    units.set(keyOf(short), unit);
    const long = keyOf(profile.name.replace(/\(.*/, ""));
    if (!units.has(long)) units.set(long, unit);
  }
  return units;
}

/** No name has more. */
const MOST_WORDS = 12;

const openingsOf = (text: string): string[] =>
  [...text.matchAll(/[^\s,:;(]+/g)].slice(0, MOST_WORDS).map((word) => text.slice(0, word.index + word[0].length));

/** The unit with the longest name that the text starts with, and what follows that name. */
export function unitAt(units: Units, text: string): { unit: Unit; rest: string } | undefined {
  for (const opening of openingsOf(text).reverse()) {
    const unit = units.get(keyOf(opening));
    if (unit) return { unit, rest: text.slice(opening.length) };
  }
  return undefined;
}

/** Only one that a slip of the keys could explain. */
export function nearestUnit(units: Units, text: string): string | undefined {
  const keys = openingsOf(text.slice(0, 60)).slice(0, 4).map(keyOf);
  let [nearest, least] = [undefined as Unit | undefined, 1 / 3];
  for (const [known, unit] of units) {
    const gap = Math.min(...keys.map((key) => distance(key, known))) / known.length;
    if (gap < least) [nearest, least] = [unit, gap];
  }
  return nearest?.name;
}
