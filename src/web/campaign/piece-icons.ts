import type { Piece } from "../../games/campaign/index.ts";
import { hasAny, type TRAITS } from "../../rules/infinity/profiles.ts";
import { FAMILIES, type Family, isA, type Kind } from "../../stored/campaign/kinds.ts";
import type { Icon } from "../map/icons.ts";

const BY_FAMILY: Record<Family, Icon> = {
  trooper: "soldier",
  being: "person",
  vehicle: "aircraft",
  turret: "turret",
  camera: "camera",
  fixture: "aerial",
  wall: "wall",
  doorway: "door",
  place: "building",
  trap: "mine",
  object: "crate",
};

const BY_KIND: Partial<Record<Kind, Icon>> = {
  labourer: "worker",
  "armed-civilian": "pistol",
  guerrilla: "rifle",
  "subject-28": "creature",
  jeep: "car",
  "river-shuttle": "boat",
  console: "console",
  device: "console",
  "data-server": "server",
  cabinet: "cabinet",
  watchtower: "tower",
};

/** The first that fits. Being a lieutenant is a secret, and has no icon. */
const BY_TRAIT: readonly (readonly [(typeof TRAITS)[number], Icon])[] = [
  ["tag", "walker"],
  ["remote", "remote"],
  ["motorcycle", "rider"],
  ["doctor", "doctor"],
  ["engineer", "engineer"],
  ["hacker", "hacker"],
  ["heavy-infantry", "armour"],
];

/** By a part of a weapon's name, so that a pack's own weapons are covered too. */
const BY_WEAPON: readonly (readonly [RegExp, Icon])[] = [
  [/sniper/, "sniper"],
  [/hmg|hmc|spitfire|molotok/, "machine-gun"],
  [/missile|rocket|autocannon|feuerbach/, "launcher"],
];

const trooperIcon = (piece: Piece): Icon | undefined =>
  (BY_TRAIT.find(([trait]) => hasAny(piece, trait)) ??
    BY_WEAPON.find(([name]) => piece.weapons.some((weapon) => name.test(weapon))))?.[1];

export function iconOf(piece: Piece): Icon {
  const family = (Object.keys(FAMILIES) as Family[]).find((one) => isA(piece, one)) ?? "object";
  return (family === "trooper" ? trooperIcon(piece) : BY_KIND[piece.kind]) ?? BY_FAMILY[family];
}
