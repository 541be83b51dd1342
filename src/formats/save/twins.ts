import type { Entry, SavedGame } from "../../engine/entry.ts";

const byKey = ([one]: [string, unknown], [other]: [string, unknown]): number => (one < other ? -1 : 1);

/** Reading a file may put an entry's keys in another order. */
const textOf = (entry: Entry): string =>
  JSON.stringify(entry, (_, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(byKey))
      : value,
  );

/** Whether one journal is the other, or the other with more played. */
function agree(one: SavedGame, other: SavedGame): boolean {
  const [{ entries: short }, { entries: long }] =
    one.entries.length < other.entries.length ? [one, other] : [other, one];
  const isShared = (entry: Entry, place: number): boolean => {
    const twin = long[place];
    return entry.at === twin?.at && textOf(entry) === textOf(twin);
  };
  return one.game === other.game && short.every(isShared);
}

/** The surest first, so that a game and its copy each find their own. Only its name tells a game that has not begun. */
const LIKENESSES: readonly ((one: SavedGame, other: SavedGame) => boolean)[] = [
  (one, other) => one.name === other.name && one.entries.length === other.entries.length,
  (one, other) => one.name === other.name,
  (one, other) => one.entries.length > 0 && other.entries.length > 0,
];

/** For each game of a backup that is here already, the one that it is. Games that have gone different ways are two. */
export function twinsOf<Kept extends SavedGame>(
  arriving: readonly SavedGame[],
  kept: readonly Kept[],
): Map<SavedGame, Kept> {
  const twins = new Map<SavedGame, Kept>();
  const free = new Set(kept);
  for (const isLike of LIKENESSES) {
    for (const saved of arriving.filter((one) => !twins.has(one))) {
      const twin = [...free].find((one) => isLike(saved, one) && agree(saved, one));
      if (!twin) continue;
      twins.set(saved, twin);
      free.delete(twin);
    }
  }
  return twins;
}
