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

export type Effect = "wound" | "kill" | "disable" | "immobilise" | "stun";

export interface Save {
  readonly on: "arm" | "bts" | "ph";
  /** How many for each hit. */
  readonly rolls: number;
  /** What a failure does. */
  readonly effect: Effect;
  /** In place of the weapon's own. */
  readonly damage?: number;
}

const MONOFILAMENT_DAMAGE = 12;
const SECONDARY_EM_DAMAGE = 12;

export function checkAmmo(ammo: Ammo): Ammo {
  const alone = ammo.find((kind) => kind === "Stun" || kind === "Adhesive");
  if (alone && !sameAmmo(ammo, [alone])) refuse({ tag: "error.ammo-alone", ammo: alone });
  return ammo;
}

/** Neither order nor repeats count. */
export function sameAmmo(a: Ammo, b: Ammo): boolean {
  return a.every((kind) => b.includes(kind)) && b.every((kind) => a.includes(kind));
}

function mainSave(ammo: Ammo): Save {
  if (ammo.includes("Adhesive")) return { on: "ph", rolls: 1, effect: "immobilise" };
  if (ammo.includes("Stun")) return { on: "bts", rolls: 1, effect: "stun" };
  if (sameAmmo(ammo, ["E/M"])) return { on: "bts", rolls: 1, effect: "disable" };
  const rolls = Math.max(1, ammo.includes("DA") || ammo.includes("Viral") ? 2 : 0, ammo.includes("EXP") ? 3 : 0);
  if (ammo.includes("Monofilament")) return { on: "arm", rolls, effect: "kill", damage: MONOFILAMENT_DAMAGE };
  return { on: ammo.includes("Viral") ? "bts" : "arm", rolls, effect: "wound" };
}

/** A critical stands in for one failure of the main save. The second save is always rolled. */
export function savesOf(ammo: Ammo, rulings: Rulings): { main: Save; second?: Save } {
  const main = mainSave(ammo);
  if (ammo.includes("Plasma")) {
    return { main, second: { on: "bts", rolls: 1, effect: rulings.plasmaWoundsTwice ? "wound" : "disable" } };
  }
  if (!ammo.includes("E/M") || main.effect === "disable") return { main };
  return { main, second: { on: "bts", rolls: 1, effect: "disable", damage: SECONDARY_EM_DAMAGE } };
}
