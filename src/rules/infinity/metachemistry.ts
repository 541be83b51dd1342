import type { Fact } from "../../dice/fact.ts";
import type { Trait } from "./profiles.ts";

export interface Boost {
  /** The highest face of a d20 that gives it. */
  readonly upTo: number;
  readonly arm?: number;
  readonly ph?: number;
  /** Centimetres more on the first MOV value. */
  readonly mov?: number;
  readonly trait?: Trait;
}

export const METACHEMISTRY: readonly Boost[] = [
  { upTo: 3, arm: 1 },
  { upTo: 5, trait: "dogged" },
  { upTo: 6, trait: "shock-immunity" },
  { upTo: 8, mov: 10 },
  { upTo: 10, trait: "x-visor" },
  { upTo: 11, ph: 3 },
  { upTo: 13, trait: "no-wound-incapacitation" },
  { upTo: 15, trait: "sixth-sense-2" },
  { upTo: 17, trait: "regeneration" },
  { upTo: 18, trait: "super-jump" },
  { upTo: 19, trait: "climbing-plus" },
  { upTo: 20, trait: "total-immunity" },
];

export function boostName({ arm, ph, mov, trait }: Boost): Fact {
  if (trait) return { tag: `trait.${trait}` };
  if (arm) return { tag: "boost.arm", arm };
  return ph ? { tag: "boost.ph", ph } : { tag: "boost.mov", mov };
}
