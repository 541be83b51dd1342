import type { Unplayed } from "../../rules/infinity/unplayed.ts";
import type { Line } from "./columns.ts";
import { at, quoted, type RosterGame, type Warn } from "./format.ts";
import { AND, type Reading, readingOf } from "./names/reading.ts";
import { isDash, singleSpaced } from "./text.ts";

/** Commas between brackets separate nothing. */
const itemsIn = (text: string): string[] =>
  (text.match(/(?:\([^()]*\)|[^,;|\n])+/g) ?? [])
    .map((item) => singleSpaced(item).replace(/^(?:[-•] )+|[. ]+$/g, ""))
    .filter((item) => item && !isDash(item));

/** In "rifle + harpoon", the rifle is not lost with the harpoon. */
function namesIn(game: RosterGame, item: string): (readonly [string, Reading | undefined])[] {
  const whole = readingOf(game, item);
  const parts = whole || item.includes("(") ? [] : item.split(AND).map(singleSpaced).filter(Boolean);
  const read = parts.length > 1 ? parts.map((part) => [part, readingOf(game, part)] as const) : [];
  return read.some(([, reading]) => reading) ? read : [[item, whole]];
}

/** A pistol among both the ranged and the close-combat weapons is one pistol; twice in one cell, it is a pair. */
function beyond(held: readonly string[], weapons: readonly string[]): string[] {
  const spare = new Map<string, number>();
  for (const id of held) spare.set(id, (spare.get(id) ?? 0) + 1);
  return weapons.filter((id) => {
    const left = spare.get(id) ?? 0;
    spare.set(id, left - 1);
    return left <= 0;
  });
}

export interface Kit {
  readonly weapons: string[];
  readonly skills: string[];
  readonly unplayed: Unplayed[];
  /** For the notes: labels, choices, and names with a remark that no rule of ours applies. */
  readonly remarks: string[];
}

export function kitOf({ game, cells }: Line, warn: Warn): Kit {
  const kit: Kit = { weapons: [], skills: [], unplayed: [], remarks: [] };
  for (const list of ["weapons", "skills"] as const) {
    for (const cell of cells[list] ?? []) {
      const found = { weapons: [] as string[], skills: kit.skills };
      for (const [name, reading] of itemsIn(cell.text).flatMap((item) => namesIn(game, item))) {
        if (!reading) {
          found[list].push(name);
          warn(at(cell, { tag: `muster.unknown-${list}`, name: quoted(name) }));
          continue;
        }
        found.weapons.push(...reading.weapons);
        kit.skills.push(...reading.skills);
        kit.unplayed.push(...reading.unplayed);
        if (reading.aside) kit.remarks.push(name);
        if (reading.aside === "remark") warn(at(cell, { tag: "muster.remark", name: quoted(name) }));
      }
      kit.weapons.push(...beyond(kit.weapons, found.weapons));
    }
  }
  const once = <T>(items: readonly T[]): T[] => [...new Set(items)];
  return { weapons: kit.weapons, skills: once(kit.skills), unplayed: once(kit.unplayed), remarks: once(kit.remarks) };
}
