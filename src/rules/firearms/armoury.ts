export const MODE_IDS = ["single", "rapid", "aimed", "short-burst", "long-burst", "full-auto"] as const;
export type ModeId = (typeof MODE_IDS)[number];

export const AMMO_IDS = ["standard", "piercing", "plastic", "fragmentation", "buckshot", "uranium"] as const;
export type AmmoId = (typeof AMMO_IDS)[number];

export const ACCESSORY_IDS = ["laser", "silencer", "scope", "bipod", "tripod", "night-vision"] as const;
export type AccessoryId = (typeof ACCESSORY_IDS)[number];

export const AIM_IDS = ["limb", "vital", "tiny"] as const;
export type AimId = (typeof AIM_IDS)[number];

export interface Mode {
  readonly combat: number;
  readonly damage: number;
  readonly cartridges: number;
  /** Sends stray bullets even on a hit. */
  readonly burst?: true;
  readonly covers?: true;
}

export const MODES: Readonly<Record<ModeId, Mode>> = {
  single: { combat: 0, damage: 0, cartridges: 1 },
  rapid: { combat: 1, damage: 0, cartridges: 2 },
  aimed: { combat: 2, damage: 0, cartridges: 1 },
  "short-burst": { combat: 0, damage: 1, cartridges: 3, burst: true },
  "long-burst": { combat: -1, damage: 3, cartridges: 9, burst: true, covers: true },
  "full-auto": { combat: 0, damage: 3, cartridges: 9, burst: true, covers: true },
};

export const AIMS: Readonly<Record<AimId, { margin: number; damage: number; pain: number }>> = {
  limb: { margin: 2, damage: -2, pain: 4 },
  vital: { margin: 3, damage: 3, pain: 0 },
  tiny: { margin: 4, damage: 0, pain: 0 },
};

/** Destiny tests for everyone within the radius, in metres. */
export interface Reach {
  readonly tests: number;
  readonly radius: number;
}

export interface Explosive {
  readonly blast: Reach;
  /** Each failed test is a point of pain, and no damage. */
  readonly painOnly?: boolean;
  /** Stuns within the radius. */
  readonly stuns?: boolean;
  readonly radioactivity?: Reach;
}

export interface Weapon {
  /** Useful range, in metres. */
  readonly range: number;
  readonly damage: number;
  readonly pain?: number;
  /** What it does to the target's Instinct. */
  readonly instinct: number;
  /** The Instinct penalty needs more than this distance. */
  readonly instinctBeyond?: number;
  /** A shield cancels the Instinct penalty. */
  readonly shieldable?: boolean;
  /** The smallest and largest capacity. What is thrown has none. */
  readonly magazine?: readonly [number, number];
  /** The first of each list is the usual one. */
  readonly modes: readonly ModeId[];
  readonly ammo: readonly AmmoId[];
  readonly accessories: readonly AccessoryId[];
  /** What it can be fixed to. Loose, it is harder to fire. */
  readonly mounts?: readonly ("tripod" | "vehicle")[];
  /** What its covering fire does to Courage. */
  readonly courage?: number;
  readonly explosive?: Explosive;
  readonly guided?: boolean;
}

const plain = { modes: ["single"], ammo: ["standard"], accessories: [] } as const;
const revolver = {
  instinct: -1,
  magazine: [6, 9],
  modes: ["single"],
  ammo: ["standard", "plastic", "fragmentation"],
  accessories: ["laser"],
} as const;
const pistol = {
  instinct: -1,
  magazine: [9, 25],
  modes: ["single", "rapid"],
  ammo: ["standard", "plastic"],
  accessories: ["laser", "silencer"],
} as const;
const selective = { instinct: -1, modes: ["single", "rapid", "short-burst", "long-burst"] } as const;
const beltFed = { instinct: -2, magazine: [100, 2000], accessories: ["laser", "tripod"] } as const;
const launcher = { ...plain, magazine: [1, 1] } as const;

export const WEAPONS = {
  bow: { ...plain, range: 50, damage: 1, instinct: -1, shieldable: true, magazine: [1, 1] },
  "blunt-object": { ...plain, range: 5, damage: 0, pain: 1, instinct: 0 },
  "edged-object": { ...plain, range: 5, damage: 0, instinct: 0 },
  "light-revolver": { ...revolver, range: 40, damage: 1 },
  "heavy-revolver": { ...revolver, range: 50, damage: 2 },
  "light-pistol": { ...pistol, range: 40, damage: 1 },
  "heavy-pistol": { ...pistol, range: 50, damage: 2 },
  shotgun: {
    range: 50,
    damage: 2,
    instinct: -1,
    magazine: [2, 30],
    modes: ["single"],
    ammo: ["standard", "plastic", "buckshot"],
    accessories: ["laser"],
  },
  "sniper-rifle": {
    range: 500,
    damage: 2,
    instinct: -2,
    instinctBeyond: 100,
    magazine: [2, 20],
    modes: ["single", "aimed"],
    ammo: ["piercing"],
    accessories: ["laser", "silencer", "bipod"],
  },
  "submachine-gun": {
    ...selective,
    range: 75,
    damage: 1,
    magazine: [15, 50],
    ammo: ["standard", "plastic", "fragmentation"],
    accessories: ["laser", "silencer", "bipod"],
  },
  "assault-rifle": {
    ...selective,
    range: 100,
    damage: 2,
    magazine: [25, 50],
    ammo: ["standard", "plastic", "fragmentation", "piercing"],
    accessories: ["scope", "laser", "bipod"],
  },
  "machine-gun": {
    ...beltFed,
    range: 200,
    damage: 3,
    modes: ["short-burst", "long-burst"],
    ammo: ["piercing"],
    mounts: ["tripod"],
    courage: -1,
  },
  autocannon: {
    ...beltFed,
    range: 1000,
    damage: 5,
    modes: ["full-auto"],
    ammo: ["piercing", "uranium"],
    mounts: ["tripod", "vehicle"],
    courage: -3,
  },
  "rocket-launcher": {
    ...launcher,
    range: 100,
    damage: 3,
    instinct: -1,
    explosive: { blast: { tests: 8, radius: 3 } },
  },
  cannon: {
    ...launcher,
    range: 1000,
    damage: 6,
    instinct: -2,
    ammo: ["piercing", "uranium"],
    explosive: { blast: { tests: 4, radius: 2 } },
  },
  "missile-launcher": {
    ...launcher,
    range: 1000,
    damage: 6,
    instinct: -3,
    guided: true,
    explosive: { blast: { tests: 8, radius: 15 } },
  },
} as const satisfies Record<string, Weapon>;
export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

export const EXPLOSIVES = {
  "dynamite-stick": { blast: { tests: 3, radius: 2 } },
  "offensive-grenade": { blast: { tests: 4, radius: 5 } },
  "defensive-grenade": { blast: { tests: 5, radius: 10 } },
  "concussion-grenade": { blast: { tests: 6, radius: 10 }, painOnly: true },
  "flash-grenade": { blast: { tests: 3, radius: 10 }, painOnly: true, stuns: true },
  "dynamite-1kg": { blast: { tests: 8, radius: 15 } },
  "tnt-1kg": { blast: { tests: 9, radius: 20 } },
  "a-bomb": { blast: { tests: 13, radius: 40 }, radioactivity: { tests: 4, radius: 100 } },
  // A smaller radioactive radius than the A-bomb's is what the supplement prints.
  "h-bomb": { blast: { tests: 20, radius: 100 }, radioactivity: { tests: 4, radius: 50 } },
} as const satisfies Record<string, Explosive>;
export type ExplosiveId = keyof typeof EXPLOSIVES;
export const EXPLOSIVE_IDS = Object.keys(EXPLOSIVES) as ExplosiveId[];

export const FIREARM_LIMITS = { score: 100, distance: 1_000_000, bystanders: 1000, guidance: 3 } as const;
