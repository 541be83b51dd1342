import type { Trait } from "./profiles.ts";
import type { WeaponId } from "./weapons.ts";

export interface Booty {
  /** The highest face of a d20 that gives it. */
  readonly upTo: number;
  readonly arm?: number;
  readonly weapon?: WeaponId;
  readonly trait?: Trait;
}

export const BOOTY: readonly Booty[] = [
  { upTo: 3, arm: 1 },
  { upTo: 4, weapon: "exp-cc-weapon" },
  { upTo: 5, weapon: "light-shotgun" },
  { upTo: 6, arm: 4 },
  { upTo: 7, weapon: "grenades" },
  { upTo: 8, weapon: "adhesive-launcher" },
  { upTo: 9, weapon: "light-grenade-launcher" },
  { upTo: 10, weapon: "light-flamethrower" },
  { upTo: 11, weapon: "panzerfaust" },
  { upTo: 12, weapon: "em-grenades" },
  { upTo: 13, weapon: "em-cc-weapon" },
  { upTo: 15, arm: 2 },
  { upTo: 16, trait: "x-visor" },
  { upTo: 17, weapon: "monofilament-cc-weapon" },
  { upTo: 18, weapon: "combi-rifle" },
  { upTo: 19, weapon: "ap-rifle" },
  { upTo: 20, trait: "auto-medikit" },
];
