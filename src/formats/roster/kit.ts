import { WEAPON_IDS as FIREARM_IDS } from "../../rules/firearms/armoury.ts";
import { TRAITS } from "../../rules/infinity/profiles.ts";
import { WEAPON_IDS as ARM_IDS } from "../../rules/infinity/weapons.ts";
import { namesOf, plainName } from "../../text/names.ts";
import "../../text/words/armoury.ts";
import "../../text/words/infinity-names.ts";
import type { Line } from "./columns.ts";
import { at, quoted, type Warn } from "./format.ts";
import { isDash, singleSpaced } from "./text.ts";

type List = "weapons" | "skills";
type Known = readonly [list: List, id: string];

const indexOf = (list: List, kind: string, ids: readonly string[]): [string, Known][] =>
  ids.flatMap((id) => namesOf(kind, id).map((name): [string, Known] => [name, [list, id]]));

/** Equipment such as ECM is a skill to us, so both lists are looked up wherever a name stands. */
const KNOWN = {
  campaign: new Map([...indexOf("skills", "trait", TRAITS), ...indexOf("weapons", "arms", ARM_IDS)]),
  firefight: new Map(indexOf("weapons", "weapon", FIREARM_IDS)),
};

/** Commas between brackets separate nothing. */
const itemsIn = (text: string): string[] =>
  (text.match(/(?:\([^()]*\)|[^,;|\n])+/g) ?? [])
    .map((item) => singleSpaced(item).replace(/^(?:[-•] )+|[. ]+$/g, ""))
    .filter((item) => item && !isDash(item));

export interface Kit extends Record<List, string[]> {
  /** Known names with a remark between brackets, which no rule of ours applies. */
  readonly remarks: string[];
}

export function kitOf({ game, cells }: Line, warn: Warn): Kit {
  const find = (name: string): Known | undefined =>
    KNOWN[game].get(plainName(name)) ??
    KNOWN[game].get(plainName(name.replace(/\b(?:niveau|niv|level|[ln])\.? ?(?=\d)|^(?:CD|CH|G|V) ?:/gi, "")));
  const kit: Kit = { weapons: [], skills: [], remarks: [] };
  for (const list of ["weapons", "skills"] as const) {
    for (const cell of cells[list] ?? []) {
      for (const item of itemsIn(cell.text)) {
        const whole = find(item);
        // "Not impetuous" is what a trooper is without the skill.
        if (!whole && /^no[nt][ -]/i.test(item) && find(item.slice(4))?.[0] === "skills") continue;
        const parts = whole ? [whole] : item.split(/ (?:et|and|[&/]) |\+/i).map(find);
        const remarked = parts.includes(undefined) ? find(item.replace(/\([^()]*\)$/, "")) : undefined;
        const found = remarked ? [remarked] : parts;
        if (remarked) kit.remarks.push(item);
        if (remarked) warn(at(cell, { tag: "muster.remark", name: quoted(item) }));
        if (found.every((known) => known !== undefined)) for (const [into, id] of found) kit[into].push(id);
        else {
          kit[list].push(item);
          warn(at(cell, { tag: `muster.unknown-${list}`, name: quoted(item) }));
        }
      }
    }
  }
  return { ...kit, skills: [...new Set(kit.skills)] };
}
