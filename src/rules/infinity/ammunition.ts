import { refuse } from "../../dice/input-error.ts";
import type { Rulings } from "./rulings.ts";

export const AMMO_KINDS = [
  "N",
  "AP",
  "DA",
  "EXP",
  "Shock",
  "Viral",
  "Monofilament",
  "Fire",
  "E/M",
  "Adhesive",
  "Plasma",
  "Stun",
  "T2",
  "K1",
  "Nanotech",
  "Swarm",
  "Flash",
  "E/M2",
  "Pulse",
  "Smoke",
  "Zero-V",
  "Repeater",
] as const;
export type AmmoKind = (typeof AMMO_KINDS)[number];

/** One kind, or several that combine. */
export type Ammo = readonly AmmoKind[];

export type Effect = "wound" | "kill" | "disable" | "immobilise" | "stun" | "blind" | "paralyse";

export interface Save {
  /** With `none`, every hit has its effect. */
  readonly on: "arm" | "bts" | "ph" | "none";
  /** How many for each hit. */
  readonly rolls: number;
  /** What a failure does. */
  readonly effect: Effect;
  /** In place of the weapon's own. */
  readonly damage?: number;
  /** The wounds for each failure, if not one. */
  readonly wounds?: number;
}

const ARMOURLESS_DAMAGE = 12;
const SECONDARY_EM_DAMAGE = 12;

/** They call for no save: what they do is done to the table. */
const HARMLESS: Ammo = ["Smoke", "Zero-V", "Repeater"];
const UNMIXED: Ammo = ["Stun", "Adhesive", "Flash", "Pulse", ...HARMLESS];
const ON_BTS: Ammo = ["Viral", "Nanotech", "Swarm"];
const ORDINARY_TO_THE_IMMUNE: Ammo = ["Shock", "AP", "DA", "EXP", "Fire", "Nanotech", "Swarm"];

export const isHarmless = (ammo: Ammo): boolean => ammo.some((kind) => HARMLESS.includes(kind));

export const ignoresArmour = (ammo: Ammo): boolean => ammo.includes("Monofilament") || ammo.includes("K1");

export const underTotalImmunity = (ammo: Ammo): Ammo =>
  ammo.map((kind) => (ORDINARY_TO_THE_IMMUNE.includes(kind) ? "N" : kind));

export function checkAmmo(ammo: Ammo): Ammo {
  const alone = ammo.find((kind) => UNMIXED.includes(kind));
  if (alone && !sameAmmo(ammo, [alone])) refuse({ tag: "error.ammo-alone", ammo: alone });
  return ammo;
}

/** Neither order nor repeats count. */
export function sameAmmo(a: Ammo, b: Ammo): boolean {
  return a.every((kind) => b.includes(kind)) && b.every((kind) => a.includes(kind));
}

const isElectromagnetic = (kind: AmmoKind): boolean => kind === "E/M" || kind === "E/M2";

const electromagneticSaves = (ammo: Ammo): number => (ammo.includes("E/M2") ? 2 : 1);

function mainSave(ammo: Ammo): Save {
  if (ammo.includes("Adhesive")) return { on: "ph", rolls: 1, effect: "immobilise" };
  if (ammo.includes("Stun")) return { on: "bts", rolls: 1, effect: "stun" };
  if (ammo.includes("Flash")) return { on: "bts", rolls: 1, effect: "blind" };
  if (ammo.includes("Pulse")) return { on: "none", rolls: 1, effect: "paralyse" };
  if (ammo.every(isElectromagnetic)) return { on: "bts", rolls: electromagneticSaves(ammo), effect: "disable" };
  const rolls = Math.max(1, ammo.includes("DA") || ammo.includes("Viral") ? 2 : 0, ammo.includes("EXP") ? 3 : 0);
  if (ammo.includes("Monofilament")) return { on: "arm", rolls, effect: "kill", damage: ARMOURLESS_DAMAGE };
  const on = ammo.some((kind) => ON_BTS.includes(kind)) ? "bts" : "arm";
  const damage = ammo.includes("K1") ? ARMOURLESS_DAMAGE : undefined;
  return { on, rolls, effect: "wound", damage, wounds: ammo.includes("T2") ? 2 : undefined };
}

export const isWounding = (ammo: Ammo): boolean => !isHarmless(ammo) && mainSave(ammo).effect === "wound";

/** A critical stands in for one failure of the main save. The second save is always rolled. */
export function savesOf(ammo: Ammo, rulings: Rulings): { main?: Save; second?: Save } {
  if (isHarmless(ammo)) return {};
  const main = mainSave(ammo);
  if (ammo.includes("Plasma")) {
    return { main, second: { on: "bts", rolls: 1, effect: rulings.plasmaWoundsTwice ? "wound" : "disable" } };
  }
  if (main.effect === "disable" || !ammo.some(isElectromagnetic)) return { main };
  const rolls = electromagneticSaves(ammo);
  return { main, second: { on: "bts", rolls, effect: "disable", damage: SECONDARY_EM_DAMAGE } };
}
