import type { Visibility } from "./modifiers.ts";
import { hasAny, type Profile } from "./profiles.ts";

export const GOINGS = ["easy", "difficult", "very-difficult", "impassable"] as const;
export type Going = (typeof GOINGS)[number];

export interface Terrain {
  readonly going: Going;
  /** The skill that eases it by one step. */
  readonly type?: "aquatic" | "jungle" | "mountain" | "desert" | "zero-g";
  readonly visibility: Visibility;
  /** For the models inside it. */
  readonly cover?: boolean;
  /** Climbing Plus treats it as level ground. */
  readonly sheer?: boolean;
}

/** The campaign's nine kinds, then the deep water that it mentions without listing. */
export const TERRAINS = {
  open: { going: "easy", visibility: "normal" },
  forest: { going: "difficult", type: "jungle", visibility: "low", cover: true },
  "dense-forest": { going: "very-difficult", type: "jungle", visibility: "zero", cover: true },
  rocks: { going: "difficult", type: "mountain", visibility: "normal" },
  boulder: { going: "very-difficult", type: "mountain", visibility: "normal" },
  cliff: { going: "impassable", visibility: "normal", sheer: true },
  canal: { going: "difficult", type: "aquatic", visibility: "normal" },
  bunker: { going: "difficult", visibility: "normal" },
  mangrove: { going: "difficult", type: "aquatic", visibility: "normal" },
  "deep-water": { going: "very-difficult", type: "aquatic", visibility: "normal" },
} as const satisfies Record<string, Terrain>;
export type TerrainId = keyof typeof TERRAINS;
export const TERRAIN_IDS = Object.keys(TERRAINS) as TerrainId[];

/** How hard this terrain is for this model. A `boat` goes freely on water, and nowhere else. */
export function goingFor(profile: Pick<Profile, "traits">, terrain: Terrain, boat = false): Going {
  const { going, type, sheer } = terrain;
  if (boat) return type === "aquatic" ? "easy" : "impassable";
  if (sheer) return hasAny(profile, "climbing-plus") ? "easy" : going;
  if (type === "aquatic" && going === "very-difficult" && hasAny(profile, "remote")) return "impassable";
  const eased = !!type && hasAny(profile, type, "multiterrain");
  return GOINGS[Math.max(0, GOINGS.indexOf(going) - Number(eased))] ?? going;
}

const MURK: readonly Visibility[] = ["normal", "low", "zero"];

/** The worst of the zones that a line enters, leaves or crosses, one step worse in the mist. */
export function visibilityThrough(zones: readonly Terrain[], mist: boolean): Visibility {
  let worst = 0;
  for (const { visibility } of zones) worst = Math.max(worst, MURK.indexOf(visibility));
  return MURK[worst + Number(mist)] ?? "zero";
}
