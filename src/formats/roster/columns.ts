import type { Fact } from "../../dice/fact.ts";
import { BASE_GAMES } from "../../rules/firearms/base-games.ts";
import { plainName } from "../../text/names.ts";
import { findTrait, type WithTraits } from "../traits.ts";
import type { Cell, Place, RosterGame } from "./format.ts";

const SHARED = {
  name: "name,nom,trooper,unit,unité,troupe,figurine,model,character,personnage,perso,profile,profil,PJ,PNJ,NPC",
  weapons:
    "weapon,weapons,arme,armes,armement,équipement,équipements,equipment,gear,main weapon,arme principale,other weapon,other weapons,second weapon,secondary weapon,sidearm,autre arme,autres armes,arme secondaire,arme de poing,matériel",
};

/** Each column's headings, in both languages. */
const HEADINGS = {
  campaign: {
    ...SHARED,
    weapons: `${SHARED.weapons},BS weapons,BS weapon,BSW,CC weapons,CC weapon,CCW,armes TR,arme TR,armes de tir,armes CC,arme CC`,
    type: "type,troop type,type de troupe",
    mov: "MOV,move,movement,mouvement,MOUV,MVT",
    cc: "CC,close combat,corps à corps,CàC",
    bs: "BS,TR,ballistic skill,tir",
    ph: "PH,PHY,physique",
    wip: "WIP,VOL,willpower,volonté",
    arm: "ARM,BLI,armour,armor,armure,blindage",
    bts: "BTS,PB,bio-tech shield,protection biotechnologique",
    wounds: "W,B,wound,wounds,blessure,blessures,STR,structure,W/STR,B/STR",
    cost: "cost,coût,points,pts,C",
    swc: "SWC,CAP",
    group: "group,combat group,groupe,groupe de combat",
    // How many an army may field: known, so that it raises no warning, and of no use to a game.
    ava: "AVA,availability,DISP,dispo,disponibilité",
    skills: "skill,skills,special skills,compétence,compétences,compétences spéciales,traits,SPEC,specs",
    notes: "notes,note,rules,rule,règles,règle",
  },
  firefight: {
    ...SHARED,
    war: "war,guerre",
    gymnastics: "gymnastics,gymnastique,gym",
    instinct: "instinct",
    destiny: "destiny,destin",
    courage: "courage",
    armour: "armour,armor,armure",
    plating: "plating,blindage",
  },
} as const;

export type Column = keyof typeof HEADINGS.campaign | keyof typeof HEADINGS.firefight | "traits";

export const SCORES = {
  campaign: ["mov", "cc", "bs", "ph", "wip", "arm", "bts", "wounds"],
  firefight: ["war", "gymnastics", "instinct", "destiny", "courage", "armour"],
} as const satisfies Record<RosterGame, readonly Column[]>;

/** One trooper or character, whatever the layout. Lists may come from several cells. */
export interface Line extends Place {
  readonly game: RosterGame;
  readonly cells: Partial<Record<Column, Cell[]>>;
  /** Why its cells cannot be trusted. */
  readonly fault?: Fact;
}

const indexOf = (headings: Partial<Record<Column, string>>): Map<string, Column> =>
  new Map(
    Object.entries(headings).flatMap(([column, names]) =>
      names.split(",").map((name) => [plainName(name), column as Column] as const),
    ),
  );

const INDEX = { campaign: indexOf(HEADINGS.campaign), firefight: indexOf(HEADINGS.firefight) };

const LONGEST_HEADING = 60;

export const isList = (column: Column): boolean => column === "weapons" || column === "skills" || column === "notes";

export const isScore = (game: RosterGame, column: Column | undefined): boolean =>
  column === "traits" || SCORES[game].some((score) => score === column);

/** "MOV (cm)" and "Weapon 2" are headings too. */
export function columnOf(game: RosterGame, heading: string): Column | undefined {
  const text = heading.trim();
  if (text.length > LONGEST_HEADING || !/^[^\d]/.test(text)) return undefined;
  const plain = plainName(text.replace(/\(.*\)/, ""));
  const numbered = INDEX[game].get(plain.replace(/\d+$/, ""));
  return INDEX[game].get(plain) ?? (numbered && isList(numbered) ? numbered : undefined);
}

const FEWEST_SCORES = 3;

const scoresAmong = (game: RosterGame, headings: readonly string[]): number =>
  new Set(headings.map((heading) => columnOf(game, heading)).filter((column) => isScore(game, column))).size;

/** The game that these are the headings of, if they are headings. */
export function gameOf(headings: readonly string[]): RosterGame | undefined {
  if (headings.length < FEWEST_SCORES) return undefined;
  const [campaign, firefight] = [scoresAmong("campaign", headings), scoresAmong("firefight", headings)];
  if (Math.max(campaign, firefight) < FEWEST_SCORES) return undefined;
  return firefight > campaign ? "firefight" : "campaign";
}

/** Base games beside ours whose traits may head a column. */
export type Bases = readonly WithTraits[];

export const withOurs = (bases: Bases): Bases => [...Object.values(BASE_GAMES), ...bases];

const isTraitOf = (bases: Bases, heading: string): boolean =>
  heading.length <= LONGEST_HEADING && bases.some((base) => findTrait(base, heading));

/** The headings that are a base game's own traits, in a table that has such columns. */
export function traitsAmong(headings: readonly string[], bases: Bases): string[] {
  const columns = headings.map((heading) => columnOf("firefight", heading));
  // Without names, it may be a list of skills.
  if (!columns.includes("name") && headings[0]?.trim()) return [];
  const own = headings.filter((heading, place) => !columns[place] && isTraitOf(withOurs(bases), heading));
  const scores = scoresAmong("firefight", headings);
  const all = scores + own.length;
  if (own.length === 0 || all < FEWEST_SCORES || all <= scoresAmong("campaign", headings)) return [];
  // Beside the stand-in's columns, a stray "Luck" is only a stray.
  const isStray = scores >= FEWEST_SCORES && own.length < FEWEST_SCORES && !own.some((one) => isTraitOf(bases, one));
  return isStray ? [] : own;
}

/** As `gameOf`, for a table, which may have a base game's columns. */
export const gameOfTable = (headings: readonly string[], bases: Bases): RosterGame | undefined =>
  headings.length >= FEWEST_SCORES && traitsAmong(headings, bases).length > 0 ? "firefight" : gameOf(headings);

/** Headings come early, if at all. */
export const OPENING = 65_536;

/** Whether a line near the top is mostly headings, whatever stands between them. */
export function hasHeadings(text: string, bases: Bases = []): boolean {
  return text
    .slice(0, OPENING)
    .split(/[\r\n\u2028]/)
    .some(
      (line) =>
        !/[{}]/.test(line) && [/[,;\t|]/, /[\s,;|:=]+/].some((between) => gameOfTable(line.split(between), bases)),
    );
}
