import type { WeaponId } from "./weapons.ts";

/** A machine has STR and can be unconscious. A structure has STR, and is destroyed at 0. */
export type Body = "living" | "machine" | "structure";

export const TRAITS = [
  "scenery",
  "hatch",
  "em-sensitive",
  "remote",
  "tag",
  "motorcycle",
  "turret",
  "total-reaction",
  "visor-360",
  "sixth-sense-2",
  "ecm",
  "mimetism",
  "camouflage",
  "to-camouflage",
  "odd",
  "visor-1",
  "visor-2",
  "martial-arts",
  "irregular",
  "impetuous",
  "cube",
  "booty",
  "no-wound-incapacitation",
  "shock-immunity",
  "viral-immunity",
  "heavy-infantry",
  "lieutenant",
  "hacker",
  "doctor",
  "engineer",
  "minesweeper",
  "servant",
  "synchronised",
  "courage",
  "sixth-sense-1",
  "climbing-plus",
  "aquatic",
  "jungle",
  "mountain",
  "multiterrain",
  "grapple",
  "passive-software",
  "airborne",
  "mechanised",
  "infiltration",
  "forward-observer",
  "x-visor",
  "auto-medikit",
  "martial-arts-2",
  "martial-arts-3",
  "martial-arts-4",
  "martial-arts-5",
  "marksmanship-1",
  "marksmanship-2",
  "i-kohl-1",
  "i-kohl-2",
  "i-kohl-3",
  "hyper-dynamics-1",
  "hyper-dynamics-2",
  "hyper-dynamics-3",
  "visor-3",
  "x2-visor",
  "berserk",
  "natural-born-warrior",
  "total-immunity",
  "dogged",
  "shasvastii",
  "symbiont",
  "sapper",
  "super-jump",
  "religious",
  "morat",
  "chain-of-command",
  "fireteam",
  "limited-camouflage",
  "inferior-infiltration",
  "superior-infiltration",
  "parachutist",
  "airborne-infiltration",
  "combat-jump",
  "minelayer",
  "medikit",
  "regeneration",
  "repeater",
  "deployable-repeater",
  "sensor",
  "poison",
  "two-weapons",
  "metachemistry",
  "desert",
  "zero-g",
] as const;
export type Trait = (typeof TRAITS)[number];

/** The skills and equipment that change an exchange. */
export const SIDE_TRAITS = [
  "mimetism",
  "camouflage",
  "to-camouflage",
  "odd",
  "visor-1",
  "visor-2",
  "total-reaction",
  "martial-arts",
  "remote",
  "tag",
  "motorcycle",
  "no-wound-incapacitation",
  "shock-immunity",
  "viral-immunity",
  "total-immunity",
  "visor-3",
  "x-visor",
  "x2-visor",
  "marksmanship-1",
  "marksmanship-2",
  "martial-arts-2",
  "martial-arts-3",
  "martial-arts-4",
  "martial-arts-5",
  "berserk",
  "natural-born-warrior",
  "sixth-sense-1",
  "sixth-sense-2",
  "i-kohl-1",
  "i-kohl-2",
  "i-kohl-3",
  "hyper-dynamics-1",
  "hyper-dynamics-2",
  "hyper-dynamics-3",
  "shasvastii",
  "symbiont",
  "sapper",
] as const satisfies readonly Trait[];

/** An attribute printed as a dash is absent. */
export interface Profile {
  readonly body: Body;
  readonly mov?: readonly [number, number];
  readonly cc?: number;
  readonly bs?: number;
  readonly ph?: number;
  readonly wip?: number;
  readonly arm: number;
  /** As printed: 0 or negative. */
  readonly bts?: number;
  /** Wounds, or STR. */
  readonly wounds: number;
  /** By ID: ours, or a pack's. */
  readonly weapons: readonly string[];
  readonly traits: readonly Trait[];
}

/** Ours: what a trooper starts from when nothing more is said. */
export const PLAIN_PROFILE: Profile = {
  body: "living",
  mov: [10, 10],
  cc: 13,
  bs: 11,
  ph: 11,
  wip: 13,
  arm: 1,
  bts: 0,
  wounds: 1,
  weapons: [],
  traits: [],
};

function fixture(arm: number, bts: number | undefined, wounds: number, ...traits: Trait[]): Profile {
  return { body: "structure", arm, bts, wounds, weapons: [], traits };
}

function scenery(arm: number, wounds: number, ...traits: Trait[]): Profile {
  return fixture(arm, undefined, wounds, "scenery", ...traits);
}

function vehicle(mov: [number, number], arm: number, bts: number, ...traits: Trait[]): Profile {
  return { ...fixture(arm, bts, 3, ...traits), mov, cc: 6, bs: 10, ph: 15, wip: 13 };
}

function turret(bs: number, wip: number, hull: Profile, weapon: WeaponId): Profile {
  return {
    ...hull,
    bs,
    wip,
    weapons: [weapon],
    traits: ["turret", "remote", "visor-360", "total-reaction", ...hull.traits],
  };
}

function being(
  scores: Pick<Profile, "cc" | "bs" | "ph" | "wip" | "arm">,
  weapons: WeaponId[],
  ...traits: Trait[]
): Profile {
  return {
    body: "living",
    mov: [10, 10],
    bts: 0,
    wounds: 1,
    ...scores,
    weapons,
    traits: ["irregular", "cube", ...traits],
  };
}

export const PROFILES = {
  "perimeter-wall": scenery(10, 2),
  "building-wall": scenery(10, 3),
  "reinforced-wall": scenery(12, 4),
  watchtower: scenery(5, 2),
  door: scenery(1, 1),
  "security-door": scenery(3, 2),
  "holo-gate": fixture(11, -3, 2, "scenery", "em-sensitive"),
  crate: scenery(1, 1),
  "armoured-hatch": scenery(6, 3, "hatch"),
  jeep: vehicle([20, 20], 4, -3),
  adav: vehicle([20, 20], 6, -3, "irregular", "cube", "ecm", "mimetism", "em-sensitive"),
  "rescue-shuttle": vehicle([20, 20], 6, -6, "ecm", "odd"),
  "river-shuttle": vehicle([15, 10], 6, -3, "irregular", "cube", "ecm", "em-sensitive"),
  relay: fixture(3, -3, 1, "em-sensitive"),
  camera: fixture(0, -3, 1, "remote"),
  "light-turret": turret(10, 10, fixture(2, -3, 1), "combi-rifle"),
  "smart-turret": turret(11, 13, fixture(3, -3, 1), "multi-rifle"),
  "heavy-turret": turret(11, 10, fixture(5, -6, 2), "spitfire"),
  "alien-turret": turret(10, 10, fixture(3, -3, 1, "sixth-sense-2"), "plasma-rifle"),
  console: fixture(0, -3, 1),
  "data-server": fixture(0, -6, 2),
  cabinet: fixture(5, -3, 2),
  labourer: being({ cc: 10, bs: 6, ph: 12, wip: 11, arm: 0 }, []),
  prisoner: being({ cc: 10, bs: 9, ph: 13, wip: 11, arm: 0 }, [], "impetuous"),
  civilian: being({ cc: 8, bs: 6, ph: 12, wip: 10, arm: 0 }, []),
  "armed-civilian": being({ cc: 10, bs: 10, ph: 12, wip: 13, arm: 1 }, ["pistol", "knife"]),
  guerrilla: being(
    { cc: 13, bs: 10, ph: 13, wip: 12, arm: 1 },
    ["rifle", "assault-pistol", "knife"],
    "impetuous",
    "booty",
  ),
  "subject-28": being(
    { cc: 12, ph: 15, wip: 10, arm: 0 },
    ["viral-hands"],
    "impetuous",
    "no-wound-incapacitation",
    "viral-immunity",
  ),
} as const satisfies Record<string, Profile>;
export type ProfileId = keyof typeof PROFILES;
export const PROFILE_IDS = Object.keys(PROFILES) as ProfileId[];

export function hasAny(profile: Pick<Profile, "traits">, ...traits: Trait[]): boolean {
  return profile.traits.length > 0 && traits.some((trait) => profile.traits.includes(trait));
}

/** The skills that come in levels, from the first. */
export const LEVELS = {
  "martial-arts": ["martial-arts", "martial-arts-2", "martial-arts-3", "martial-arts-4", "martial-arts-5"],
  visor: ["visor-1", "visor-2", "visor-3"],
  "sixth-sense": ["sixth-sense-1", "sixth-sense-2"],
  marksmanship: ["marksmanship-1", "marksmanship-2"],
  "i-kohl": ["i-kohl-1", "i-kohl-2", "i-kohl-3"],
  "hyper-dynamics": ["hyper-dynamics-1", "hyper-dynamics-2", "hyper-dynamics-3"],
} as const satisfies Record<string, readonly Trait[]>;

/** 0 without the skill. */
export function levelOf({ traits }: Pick<Profile, "traits">, skill: keyof typeof LEVELS): number {
  const levels: readonly Trait[] = LEVELS[skill];
  return traits.length === 0 ? 0 : levels.findLastIndex((level) => traits.includes(level)) + 1;
}
