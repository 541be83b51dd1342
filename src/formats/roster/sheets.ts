import { type ArmyList, forceFor, inGroups, START, sheetOf } from "../../games/campaign/index.ts";
import { type Base, baseRulesOf, issue, withTraits } from "../../games/firefight/index.ts";
import { type Tables, USUAL_TABLES } from "../../packs/tables.ts";
import { hasAny, TRAITS } from "../../rules/infinity/profiles.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import type { Sheet as TrooperSheet } from "../../stored/campaign/schema.ts";
import { LONGEST_TEXT } from "../../stored/fields.ts";
import { FIREFIGHT_LIMITS, type Sheet as FighterSheet } from "../../stored/firefight.ts";
import { findId } from "../../text/names.ts";
import "../../text/words/armoury.ts";
import "../../text/words/infinity-names.ts";
import type { Fighter, Trooper } from "./format.ts";
import { reread } from "./names/meanings.ts";
import { readingOf } from "./names/reading.ts";
import { traitsUnder } from "./trait-columns.ts";

export interface Recruit<Sheet> {
  readonly sheet: Sheet;
  /** Names that this game has no rule for, or no room. */
  readonly unused: readonly string[];
}

export const MOST_ARMS = 12;

/** In millimetres. A roster gives no base, so it goes by the type of troop. */
const BASES = [
  ["tag", 55],
  ["motorcycle", 55],
  ["remote", 40],
] as const;

function sorted<Id extends string>(
  kind: string,
  ids: readonly Id[],
  names: readonly string[],
  most: number,
): { known: Id[]; unused: string[] } {
  const known: Id[] = [];
  const unused: string[] = [];
  for (const name of names) {
    const id = findId(kind, ids, name);
    if (id !== undefined && known.length < most) known.push(id);
    else unused.push(name);
  }
  return { known, unused };
}

/** A roster kept by an earlier version holds, as written, names that have since been learnt. A pack's names come first. */
function upToDate(trooper: Trooper, { arms }: Tables): Trooper {
  const ids = Object.keys(arms);
  const isTaken = (name: string): boolean =>
    TRAITS.some((id) => id === name) || findId("arms", ids, name) !== undefined;
  return reread(trooper, (name) => (isTaken(name) ? undefined : readingOf("campaign", name)));
}

export function trooperSheet(entry: Trooper, side: Player, tables: Tables): Recruit<TrooperSheet> {
  const trooper = upToDate(entry, tables);
  const { name, arm, wounds, cost } = trooper;
  const weapons = sorted("arms", Object.keys(tables.arms), trooper.weapons, MOST_ARMS);
  const skills = sorted("trait", TRAITS, trooper.skills, TRAITS.length);
  const unused = [...weapons.unused, ...skills.unused];
  const traits = skills.known;
  const plain = sheetOf("trooper", name, side);
  const sheet: TrooperSheet = {
    ...plain,
    // Stat blocks print STR for the living too, so the heading says nothing of the body.
    body: hasAny({ traits }, "remote", "tag") ? "machine" : "living",
    base: BASES.find(([trait]) => traits.includes(trait))?.[1] ?? plain.base,
    marker: Number(hasAny({ traits }, "camouflage", "to-camouflage")),
    ...{ arm, wounds, left: wounds, cost, weapons: weapons.known, traits, mov: trooper.mov ?? undefined },
    ...{ cc: trooper.cc ?? undefined, bs: trooper.bs ?? undefined, ph: trooper.ph ?? undefined },
    ...{ wip: trooper.wip ?? undefined, bts: trooper.bts ?? undefined },
    ...(trooper.swc !== undefined && { swc: trooper.swc }),
    ...(!!trooper.unplayed?.length && { unplayed: trooper.unplayed }),
    group: trooper.group ?? plain.group,
    notes: [unused.join(", "), trooper.notes].filter(Boolean).join("\n").slice(0, LONGEST_TEXT),
  };
  return { sheet, unused };
}

/** The troopers as a game would count them, if they were a whole force. */
export function armyListOf(troopers: readonly Trooper[], forcePoints: number): ArmyList {
  const state = { ...START, mission: { ...START.mission, forcePoints } };
  const sheets = troopers.map((one) => trooperSheet(one, "a", USUAL_TABLES).sheet);
  return forceFor(state, "a", inGroups(state, "a", sheets));
}

export function fighterSheet(
  fighter: Fighter,
  side: string,
  tables: Tables,
  scene: Base = { base: "stand-in", standIn: tables.standIn },
): Recruit<Partial<FighterSheet>> {
  const { weapons, traits: _, ...scores } = fighter;
  const { known, unused } = sorted("weapon", Object.keys(tables.weapons), weapons, FIREFIGHT_LIMITS.weapons);
  const stated = Object.fromEntries(Object.entries(scores).filter(([, value]) => value !== null));
  const traits = withTraits({}, traitsUnder(fighter, baseRulesOf(scene)), scene);
  return { sheet: { ...stated, ...traits, side, weapons: known.map((id) => issue(id, tables)) }, unused };
}
