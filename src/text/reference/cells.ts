import type { Fact } from "../../dice/fact.ts";
import { WEAPON_IDS, WEAPONS, type Weapon } from "../../rules/firearms/armoury.ts";
import "../words/reference.ts";

export const chance = (value: number): Fact => ({ tag: "cell.chance", chance: value });

export const signed = (value: number): Fact => ({ tag: "cell.signed", value });

export const NONE = "—";

/** A modifier, or a dash where there is none. */
export const bonus = (value = 0): Fact | string => (value === 0 ? NONE : signed(value));

export const metres = (value: number): Fact => ({ tag: "cell.metres", value });

export const WEAPON_LIST: readonly (Weapon & { name: Fact })[] = WEAPON_IDS.map((id) => ({
  ...WEAPONS[id],
  name: { tag: `weapon.${id}` },
}));
