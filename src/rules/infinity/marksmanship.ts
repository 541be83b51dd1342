import type { Modifier } from "../../dice/fact.ts";
import { type Ammo, isWounding } from "./ammunition.ts";
import { hasAny, levelOf, type Profile } from "./profiles.ts";
import type { Band } from "./weapons.ts";

// What a shooter's own skill and sights add to an aimed shot.

/** What the third and fourth bands become. */
const VISORS = { "x-visor": [0, -3], "x2-visor": [0, 0] } as const;

/** What an X or X-2 visor gives back of a range's penalty. It never makes a band worse. */
export function longSight(shooter: Profile, bands: readonly Band[], range: number): Modifier | undefined {
  if (!hasAny(shooter, "x-visor", "x2-visor")) return undefined;
  const visor = hasAny(shooter, "x2-visor") ? "x2-visor" : "x-visor";
  const place = bands.findIndex(([upTo]) => range <= upTo);
  const [usual, eased] = [bands[place]?.[1], VISORS[visor][place - 2]];
  if (usual === undefined || eased === undefined) return undefined;
  return { tag: `trait.${visor}`, value: Math.max(0, eased - usual) };
}

export const aimedAmmo = (shooter: Profile, ammo: Ammo): Ammo =>
  levelOf(shooter, "marksmanship") > 0 && isWounding(ammo) && !ammo.includes("Shock") ? [...ammo, "Shock"] : ammo;
