import { distance } from "fastest-levenshtein";
import { refuse } from "../dice/input-error.ts";
import { LANGUAGES, templateOf } from "./catalogue.ts";

/** What is left of a name without its case, accents, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** An ID, its name in each language (the tag `kind.id`), and its other names (the tag `also.kind.id`). */
export function spellingsOf(kind: string, id: string): string[] {
  const names = LANGUAGES.flatMap((language) => [
    templateOf(`${kind}.${id}`, language),
    ...(templateOf(`also.${kind}.${id}`, language)?.split(",") ?? []),
  ]);
  return [id, ...names.filter((name) => name !== undefined)].filter(plainName);
}

export const namesOf = (kind: string, id: string): string[] => spellingsOf(kind, id).map(plainName);

export function findId<Id extends string>(kind: string, ids: readonly Id[], typed: string): Id | undefined {
  const plain = plainName(typed);
  return ids.find((id) => id === typed) ?? ids.find((id) => namesOf(kind, id).includes(plain));
}

/** No name is nearly this long, and comparing long texts is slow. */
const LONGEST_NAME = 80;

export function nearestOf<T>(all: readonly T[], plainNames: (one: T) => string[], typed: string): T | undefined {
  const plain = plainName(typed.slice(0, LONGEST_NAME));
  // A name that is only begun, or only ended, is near too.
  const gap = (name: string): number =>
    Math.min(
      distance(plain, name),
      ...[name.slice(0, plain.length + 1), name.slice(-plain.length)].map((part) => distance(plain, part) + 1.5),
    );
  const gaps = all.map((one) => Math.min(...plainNames(one).map(gap)));
  return all[gaps.indexOf(Math.min(...gaps))];
}

export const nearestId = <Id extends string>(kind: string, ids: readonly Id[], typed: string): Id | undefined =>
  nearestOf(ids, (id) => namesOf(kind, id), typed);

/** The ID that a user means, or an error that suggests the nearest. */
export function idOf<Id extends string>(kind: string, ids: readonly Id[], typed: unknown): Id {
  const name = String(typed);
  return (
    findId(kind, ids, name) ??
    refuse({
      tag: "error.unknown",
      kind: { tag: `kind.${kind}` },
      name: name.slice(0, LONGEST_NAME),
      nearest: nearestId(kind, ids, name),
      ids,
    })
  );
}
