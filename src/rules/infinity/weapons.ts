import type { Ammo } from "./ammunition.ts";

export type Template = "circular" | "small-teardrop" | "large-teardrop";

/** The diameter of the circle and the length of the teardrops, in centimetres. They are approximate. */
export const TEMPLATE_SIZES: Readonly<Record<Template, number>> = {
  circular: 12,
  "small-teardrop": 21,
  "large-teardrop": 26,
};

/** Up to and including this many centimetres, and the modifier there. */
export type Band = readonly [upTo: number, modifier: number];

export interface FireMode {
  readonly ammo: Ammo;
  readonly burst: number;
  readonly templates?: readonly Template[];
}

export interface Weapon {
  /** Range bands, or else how it reaches its victim. */
  readonly reach: readonly Band[] | "contact" | "direct" | "placed";
  /** A number, or the wielder's PH plus a number. */
  readonly damage: number | { readonly ph: number };
  /** The first is the usual one. */
  readonly modes: readonly FireMode[];
  /** A ranged weapon that also serves in close combat. */
  readonly sidearm?: boolean;
  /** Rolled on PH. */
  readonly thrown?: boolean;
  /** Can arc over obstacles. */
  readonly parabolic?: boolean;
  /** E/M can disable it. */
  readonly electronic?: boolean;
  /** Can be loaded with Stun ammunition: by a skill, or freely. */
  readonly stun?: "reload" | "free";
  /** Fights in close combat without being a close-combat weapon. */
  readonly unarmed?: true;
  /** Rolled on WIP. */
  readonly onWip?: boolean;
  /** It can fire at a marked target, unseen. */
  readonly guided?: boolean;
  /** How many times it serves in a game, if not always. */
  readonly uses?: number;
}

const bands = (limits: readonly number[], modifiers: readonly number[]): Band[] =>
  limits.map((upTo, band) => [upTo, modifiers[band] ?? 0]);

const PISTOL = bands([10, 20, 30, 60], [3, 0, -3, -6]);
const RIFLE = bands([20, 40, 60, 120], [0, 3, -3, -6]);
const COMBI = bands([20, 40, 60, 120], [3, 3, -3, -6]);
const HEAVY = bands([20, 80, 120, 240], [0, 3, -3, -6]);
const SHOTGUN = bands([20, 40, 60], [3, 0, -3]);
const SNIPER = bands([30, 90, 130, 260], [0, 3, -3, -6]);
const GRENADE = bands([10, 20, 30], [3, 0, -3]);
const LAUNCHER = bands([10, 40, 60, 120], [0, 3, -3, -6]);
const MARKSMAN = bands([20, 40, 60, 120], [-3, 3, 3, -6]);
const MK12 = bands([20, 60, 80, 120], [0, 3, -3, -6]);
const SHORT = bands([20, 40, 60, 120], [3, 0, -3, -6]);
export const DISCOVER = bands([20, 80, 120, 240], [3, 0, -3, -6]);

const mode = (burst: number, ammo: Ammo, ...templates: Template[]): FireMode =>
  templates.length ? { burst, ammo, templates } : { burst, ammo };
const blade = (ammo: Ammo, ph = 0): Weapon => ({ reach: "contact", damage: { ph }, modes: [mode(1, ammo)] });
const gun = (reach: Weapon["reach"], damage: number, ...modes: FireMode[]): Weapon => ({ reach, damage, modes });
const grenade = (damage: number, ...ammo: Ammo): Weapon => ({
  ...gun(GRENADE, damage, mode(1, ammo, "circular")),
  thrown: true,
  parabolic: true,
});
const launcher = (damage: number, ...ammo: Ammo): Weapon => ({
  ...gun(LAUNCHER, damage, mode(1, ammo, "circular")),
  parabolic: true,
});
const mines = (damage: number, ...ammo: Ammo): Weapon => ({
  ...gun("placed", damage, mode(1, ammo, "circular", "small-teardrop")),
  electronic: true,
  uses: 3,
});
const multiModes = [mode(2, ["AP"]), mode(2, ["DA"]), mode(1, ["AP", "DA"])];

export const WEAPONS = {
  pistol: { ...gun(PISTOL, 11, mode(2, ["N"])), sidearm: true, stun: "reload" },
  "assault-pistol": { ...gun(bands([20, 40], [3, -6]), 13, mode(4, ["N"])), sidearm: true, stun: "reload" },
  "stun-pistol": { ...gun(PISTOL, 11, mode(2, ["Stun"])), sidearm: true },
  "bare-hands": { ...blade(["N"], -2), unarmed: true },
  "viral-hands": { ...blade(["Viral"], -4), unarmed: true },
  knife: blade(["N"], -2),
  "cc-weapon": blade(["N"]),
  "ap-cc-weapon": blade(["AP"]),
  "da-cc-weapon": blade(["DA"]),
  "exp-cc-weapon": blade(["EXP"]),
  "shock-cc-weapon": blade(["Shock"]),
  "em-cc-weapon": blade(["N", "E/M"]),
  "monofilament-cc-weapon": { ...gun("contact", 12, mode(1, ["Monofilament"])), electronic: true },
  rifle: { ...gun(RIFLE, 13, mode(3, ["N"])), stun: "reload" },
  "ap-rifle": { ...gun(RIFLE, 13, mode(3, ["AP"])), stun: "reload" },
  "combi-rifle": { ...gun(COMBI, 13, mode(3, ["N"])), electronic: true, stun: "reload" },
  "multi-rifle": { ...gun(COMBI, 13, mode(3, ["N"]), ...multiModes), electronic: true, stun: "free" },
  "viral-rifle": { ...gun(RIFLE, 13, mode(3, ["Viral"])), stun: "reload" },
  "plasma-rifle": {
    ...gun(COMBI, 14, mode(3, ["Plasma"], "circular", "small-teardrop")),
    electronic: true,
    stun: "reload",
  },
  spitfire: { ...gun(bands([20, 60, 80, 120], [3, 3, -3, -6]), 14, mode(4, ["N"])), electronic: true },
  hmg: gun(HEAVY, 15, mode(4, ["N"])),
  "light-shotgun": { ...gun(SHOTGUN, 13, mode(2, ["N"], "small-teardrop")), stun: "reload" },
  "boarding-shotgun": { ...gun(SHOTGUN, 14, mode(2, ["N"], "small-teardrop"), mode(2, ["AP"])), stun: "free" },
  ojotnik: { ...gun(RIFLE, 14, mode(2, ["AP"])), stun: "reload" },
  "sniper-rifle": gun(SNIPER, 15, mode(2, ["N"])),
  "multi-sniper-rifle": { ...gun(SNIPER, 15, ...multiModes), electronic: true },
  "missile-launcher": gun(HEAVY, 14, mode(1, ["AP", "EXP"], "circular")),
  panzerfaust: { ...gun(HEAVY, 14, mode(1, ["AP", "EXP"])), uses: 2 },
  "light-flamethrower": gun("direct", 13, mode(1, ["Fire"], "small-teardrop")),
  "heavy-flamethrower": gun("direct", 14, mode(1, ["Fire"], "large-teardrop")),
  "chain-rifle": gun("direct", 13, mode(1, ["N"], "large-teardrop")),
  grenades: grenade(13, "N"),
  "em-grenades": grenade(13, "E/M"),
  "light-grenade-launcher": launcher(13, "N"),
  "d-charges": { ...gun("contact", 14, mode(1, ["AP", "EXP"])), electronic: true, uses: 3 },
  "adhesive-launcher": gun(LAUNCHER, 0, mode(1, ["Adhesive"])),
  "antipersonnel-mines": mines(13, "Shock"),
  crazykoala: { ...gun("placed", 15, mode(1, ["Shock"])), electronic: true, uses: 1 },
  "viral-cc-weapon": blade(["Viral"]),
  "templar-cc-weapon": blade(["AP", "Shock"]),
  "da-templar-cc-weapon": blade(["AP", "DA"]),
  "electric-pulse": { ...gun("contact", 0, mode(1, ["Pulse"])), electronic: true, unarmed: true },
  "t2-rifle": { ...gun(RIFLE, 13, mode(3, ["T2"])), stun: "reload" },
  "viral-combi-rifle": { ...gun(COMBI, 13, mode(3, ["Viral"])), electronic: true, stun: "reload" },
  "k1-combi-rifle": { ...gun(COMBI, 12, mode(3, ["K1"])), electronic: true, stun: "reload" },
  "marksman-rifle": gun(MARKSMAN, 13, mode(3, ["N"])),
  "ap-marksman-rifle": gun(MARKSMAN, 13, mode(3, ["AP"])),
  "submachine-gun": gun(bands([20, 40, 60], [3, 3, -6]), 13, mode(3, ["Shock"])),
  contender: { ...gun(RIFLE, 13, mode(1, ["DA"])), electronic: true },
  mk12: gun(MK12, 15, mode(3, ["N"])),
  molotok: gun(MK12, 14, mode(4, ["N"])),
  "ap-hmg": gun(HEAVY, 15, mode(4, ["AP"])),
  "multi-hmg": {
    ...gun(HEAVY, 15, mode(4, ["N"]), mode(2, ["AP"]), mode(2, ["EXP"]), mode(1, ["AP", "EXP"])),
    electronic: true,
  },
  hmc: { ...gun(SNIPER, 15, mode(5, ["AP"])), electronic: true },
  autocannon: gun(HEAVY, 15, mode(2, ["AP", "EXP"])),
  feuerbach: { ...gun(bands([20, 60, 80, 120], [0, 3, 0, -6]), 14, mode(2, ["AP", "DA"])), electronic: true },
  "heavy-shotgun": { ...gun(SHOTGUN, 15, mode(2, ["N"], "small-teardrop"), mode(2, ["AP"])), stun: "reload" },
  "vulkan-shotgun": { ...gun(SHOTGUN, 14, mode(2, ["Fire"], "small-teardrop"), mode(2, ["AP"])), stun: "reload" },
  "t2-boarding-shotgun": {
    ...gun(SHOTGUN, 14, mode(2, ["N"], "small-teardrop"), mode(2, ["T2"], "small-teardrop")),
    stun: "free",
  },
  "ap-sniper-rifle": gun(SNIPER, 15, mode(2, ["AP"])),
  "t2-sniper-rifle": gun(SNIPER, 15, mode(2, ["T2"])),
  "viral-sniper-rifle": gun(SNIPER, 15, mode(2, ["Viral"])),
  "guided-multi-sniper-rifle": { ...gun(SNIPER, 15, ...multiModes), electronic: true, guided: true },
  "guided-missile-launcher": { ...gun(HEAVY, 14, mode(1, ["AP", "EXP"], "circular")), electronic: true, guided: true },
  "light-rocket-launcher": gun(bands([20, 40, 80, 120], [0, 3, -3, -6]), 13, mode(2, ["Fire"], "circular")),
  "heavy-rocket-launcher": gun(HEAVY, 14, mode(2, ["Fire"], "circular")),
  "guided-heavy-rocket-launcher": { ...gun(HEAVY, 14, mode(2, ["Fire"], "circular")), guided: true },
  dep: { ...gun(SHORT, 14, mode(1, ["AP", "EXP"])), uses: 1 },
  blitzen: { ...gun(HEAVY, 14, mode(1, ["E/M2"])), uses: 2 },
  flammenspeer: { ...gun(HEAVY, 14, mode(1, ["Fire"], "circular")), uses: 2 },
  "akrylat-kanone": { ...gun(HEAVY, 0, mode(1, ["Adhesive"])), uses: 2 },
  "em-mitter": { ...gun(SHORT, 14, mode(1, ["E/M"])), electronic: true },
  "flash-pulse": { ...gun(DISCOVER, 13, mode(1, ["Flash"])), electronic: true, onWip: true },
  marker: { ...gun(RIFLE, 0, mode(1, ["Repeater"])), electronic: true, uses: 2 },
  nanopulser: { ...gun("direct", 13, mode(1, ["Nanotech"], "small-teardrop")), electronic: true },
  "chain-colt": gun("direct", 13, mode(1, ["N"], "small-teardrop")),
  "em-marat": { ...gun("direct", 13, mode(1, ["E/M"], "large-teardrop")), electronic: true },
  "flash-grenades": grenade(13, "Flash"),
  "swarm-grenades": grenade(13, "Swarm"),
  "smoke-grenades": grenade(0, "Smoke"),
  "zero-v-grenades": grenade(0, "Zero-V"),
  "em-light-grenade-launcher": launcher(13, "E/M"),
  "flash-light-grenade-launcher": launcher(13, "Flash"),
  "smoke-light-grenade-launcher": launcher(0, "Smoke"),
  "zero-v-light-grenade-launcher": launcher(0, "Zero-V"),
  "heavy-grenade-launcher": { ...launcher(13, "N"), reach: HEAVY },
  "monofilament-mines": mines(12, "Monofilament"),
  "viral-mines": mines(13, "Viral"),
  "em-mauler": { ...mines(13, "E/M"), modes: [mode(1, ["E/M"], "circular")] },
} as const satisfies Record<string, Weapon>;
export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

/** Nothing past the last band. */
export function rangeModifier(reach: readonly Band[], range: number): number | undefined {
  return reach.find(([upTo]) => range <= upTo)?.[1];
}

/** A pair of one gun fires one more die. Two of a weapon of limited use only last longer. */
export const pairBonus = (weapon: Weapon): number =>
  !weapon.uses && weapon.reach !== "contact" && weapon.reach !== "placed" ? 1 : 0;

export function servesInMelee(weapon: Weapon): boolean {
  return weapon.reach === "contact" || !!weapon.sidearm;
}

const modesWithStun = new WeakMap<Weapon, readonly FireMode[]>();

/** Its own modes, then Stun if it takes it: the same damage and burst, and nothing else. */
export function modesOf(weapon: Weapon): readonly FireMode[] {
  if (!weapon.stun) return weapon.modes;
  const known = modesWithStun.get(weapon);
  if (known) return known;
  const modes = [...weapon.modes, mode(weapon.modes[0]?.burst ?? 1, ["Stun"])];
  modesWithStun.set(weapon, modes);
  return modes;
}
