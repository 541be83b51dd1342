import { Typed } from "../../api/subjects/flags.ts";
import type { SUBJECTS } from "../../api/subjects/subject.ts";

export type What = keyof typeof SUBJECTS;
export const WHATS = ["dice", "fight", "barrage", "shot", "blast", "exchange"] as const satisfies readonly What[];

export type Flags = readonly (readonly [name: string, value: string])[];

/** One command line. */
export interface Setup {
  readonly what: What;
  readonly flags: Flags;
  /** Leaves out the pack. */
  readonly plain?: boolean;
}

const STARTERS: Record<What, Record<string, string>> = {
  dice: { expression: "2d6" },
  fight: { kind: "shooting", hero: "9/30", foe: "8/14" },
  barrage: { shooters: "20", "magazine-every": "2", rounds: "3" },
  shot: { weapon: "assault-rifle", distance: "30" },
  blast: { explosive: "offensive-grenade", distance: "8" },
  exchange: { active: "profile=guerrilla,weapon=rifle", reactive: "profile=light-turret", range: "30" },
};

export const starterOf = (what: What): Setup => ({ what, flags: Object.entries(STARTERS[what]) });

export const allOf = ({ flags }: Setup, flag: string): string[] =>
  flags.filter(([name]) => name === flag).map(([, value]) => value);

/** The flag keeps its place, so that the command line holds still under the keys. */
export function withAll(setup: Setup, flag: string, values: readonly string[]): Setup {
  const others = setup.flags.filter(([name]) => name !== flag);
  const place = setup.flags.findIndex(([name]) => name === flag);
  const added = values.map((value) => [flag, value] as const);
  return { ...setup, flags: others.toSpliced(place < 0 ? others.length : place, 0, ...added) };
}

/** Adds a copy of the last foe, or removes one, with whatever is given for each foe. */
export function withFoes(setup: Setup, removed?: number): Setup {
  return ["foe", "foe-damage", "foe-modifier", "foe-opening"].reduce((changed, flag) => {
    const values = allOf(setup, flag);
    if (flag !== "foe" && values.length < 2) return changed;
    const kept = removed === undefined ? [...values, values.at(-1) ?? "8/14"] : values.toSpliced(removed, 1);
    return withAll(changed, flag, kept);
  }, setup);
}

export function typedOf({ flags }: Setup): Typed {
  const typed = new Typed();
  for (const [name, value] of flags) typed.add(name, value);
  return typed;
}

/** Single quotes, since a link can hold anything and a shell expands what is in double ones. */
const quoted = (word: string): string => (/^[\w+=,./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The words after `mitraille odds WHAT`. */
export function argumentsOf({ flags }: Setup, switches: readonly string[]): string {
  return flags
    .map(([name, value]) => {
      if (name === "expression") return quoted(value.replace(/^-/, "−"));
      return switches.includes(name) ? `--${name}` : `--${name} ${quoted(value)}`;
    })
    .join(" ");
}
