import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Pack } from "../../../packs/pack.ts";
import { entryIn, tablesOf } from "../../../packs/tables.ts";
import type { Explosive } from "../../../rules/firearms/armoury.ts";
import type { Charge, Sheet, Stroke } from "../../../stored/firefight.ts";
import { known } from "../../house-rules.ts";
import { weaponOf } from "./kit.ts";
/** In metres. */
export const AT_ONES_FEET = 1;

export const isThrown = (charge: Charge, pack?: Pack): boolean => Object.hasOwn(tablesOf(pack).explosives, charge);

export const chargeName = (charge: Charge, pack?: Pack): Fact => ({
  tag: `${isThrown(charge, pack) ? "explosive" : "weapon"}.${charge}`,
});

export function explosiveOf(charge: Charge, pack?: Pack): Explosive {
  const { explosives, weapons } = tablesOf(pack);
  return (
    entryIn(explosives, charge) ??
    known(weapons, charge).explosive ??
    refuse({ tag: "refusal.no-blast", weapon: chargeName(charge) })
  );
}

/** The weapon in hand, when this attack fires its shell. */
export const shellOf = ({ weapons: [main] }: Sheet, mode: Stroke): Charge | undefined =>
  main && mode !== "melee" && weaponOf(main).explosive ? main.weapon : undefined;
