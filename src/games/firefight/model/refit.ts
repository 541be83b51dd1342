import type { Held } from "../../../stored/firefight.ts";

/** A full magazine stays full. The rounds that no longer fit go back among the spares. */
export function resized(held: Held, capacity: number): Held {
  const loaded = held.loaded === held.capacity ? capacity : Math.min(held.loaded, capacity);
  return { ...held, capacity, loaded, spare: held.spare + Math.max(0, held.loaded - loaded) };
}

/** `own`, with what was done to another's weapon of its kind. */
function alteredLike(own: Held, before: Held, after: Held): Held {
  const resizing = after.capacity !== before.capacity;
  const untouched = resizing ? resized(before, after.capacity) : before;
  const changes = Object.entries(after).filter(
    ([key, value]) => key !== "house" && JSON.stringify(value) !== JSON.stringify(untouched[key as keyof Held]),
  );
  const added = after.accessories.filter((one) => !before.accessories.includes(one));
  const kept = own.accessories.filter((one) => after.accessories.includes(one) || !before.accessories.includes(one));
  const held: Held = { ...(resizing ? resized(own, after.capacity) : own), ...Object.fromEntries(changes) };
  return { ...held, loaded: Math.min(held.loaded, held.capacity), accessories: [...new Set([...kept, ...added])] };
}

/** Two of a kind are told apart by their order. */
const byKind = (weapons: readonly Held[]): Map<string, Held> =>
  new Map(
    weapons.map((held, place) => {
      const earlier = weapons.slice(0, place).filter(({ weapon }) => weapon === held.weapon);
      return [`${held.weapon} ${earlier.length}`, held];
    }),
  );

/** A character's weapons, changed as another's went from `before` to `after`. What was not touched stays their own. */
export function rearmedLike(weapons: readonly Held[], before: readonly Held[], after: readonly Held[]): Held[] {
  const [own, old, next] = [byKind(weapons), byKind(before), byKind(after)];
  const isReordered = String([...old.keys()]) !== String([...next.keys()]);
  const kinds = new Set([...(isReordered ? next.keys() : []), ...own.keys()]);
  return [...kinds].flatMap((kind) => {
    const [mine, was, now] = [own.get(kind), old.get(kind), next.get(kind)];
    if (!was) return mine ?? now ?? [];
    return mine && now ? alteredLike(mine, was, now) : [];
  });
}
