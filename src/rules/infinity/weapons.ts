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
export const DISCOVER = bands([20, 80, 120, 240], [3, 0, -3, -6]);

const mode = (burst: number, ammo: Ammo, ...templates: Template[]): FireMode =>
  templates.length ? { burst, ammo, templates } : { burst, ammo };
const blade = (ammo: Ammo, ph = 0): Weapon => ({ reach: "contact", damage: { ph }, modes: [mode(1, ammo)] });
const gun = (reach: Weapon["reach"], damage: number, ...modes: FireMode[]): Weapon => ({ reach, damage, modes });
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
  panzerfaust: gun(HEAVY, 14, mode(1, ["AP", "EXP"])),
  "light-flamethrower": gun("direct", 13, mode(1, ["Fire"], "small-teardrop")),
  "heavy-flamethrower": gun("direct", 14, mode(1, ["Fire"], "large-teardrop")),
  "chain-rifle": gun("direct", 13, mode(1, ["N"], "large-teardrop")),
  grenades: { ...gun(GRENADE, 13, mode(1, ["N"], "circular")), thrown: true, parabolic: true },
  "em-grenades": { ...gun(GRENADE, 13, mode(1, ["E/M"], "circular")), thrown: true, parabolic: true },
  "light-grenade-launcher": { ...gun(LAUNCHER, 13, mode(1, ["N"], "circular")), parabolic: true },
  "d-charges": { ...gun("contact", 14, mode(1, ["AP", "EXP"])), electronic: true },
  "adhesive-launcher": gun(LAUNCHER, 0, mode(1, ["Adhesive"])),
  "antipersonnel-mines": { ...gun("placed", 13, mode(1, ["Shock"], "circular", "small-teardrop")), electronic: true },
  crazykoala: { ...gun("placed", 15, mode(1, ["Shock"])), electronic: true },
} as const satisfies Record<string, Weapon>;
export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

/** Nothing past the last band. */
export function rangeModifier(reach: readonly Band[], range: number): number | undefined {
  return reach.find(([upTo]) => range <= upTo)?.[1];
}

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
