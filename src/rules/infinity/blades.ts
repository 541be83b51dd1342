import type { Ammo } from "./ammunition.ts";
import { hasAny, type Profile } from "./profiles.ts";
import { WEAPON_IDS, WEAPONS, type Weapon } from "./weapons.ts";

/** A CC weapon that strikes with the whole of its wielder's PH: no knife, pistol or charge. */
const isBlade = ({ reach, damage, unarmed }: Weapon): boolean =>
  reach === "contact" && !unarmed && typeof damage !== "number" && damage.ph === 0;

/** What a blade strikes with in these hands: Poison adds Shock, and CC with 2 Weapons adds the other blade's ammunition. */
export function bladeAmmo(fighter: Profile, weapon: Weapon | undefined, ammo: Ammo): Ammo {
  if (!weapon || !isBlade(weapon) || !hasAny(fighter, "poison", "two-weapons")) return ammo;
  const held: Weapon[] = WEAPON_IDS.filter((id) => fighter.weapons.includes(id)).map((id) => WEAPONS[id]);
  const blades = hasAny(fighter, "two-weapons") ? held.filter(isBlade) : [];
  const other = blades.map(({ modes }) => modes[0]?.ammo ?? []).find((its) => its.some((kind) => !ammo.includes(kind)));
  const poison: Ammo = hasAny(fighter, "poison") ? ["Shock"] : [];
  const kinds = [...new Set([...ammo, ...(other ?? []), ...poison])];
  return kinds.length > 1 && !kinds.includes("E/M") ? kinds.filter((kind) => kind !== "N") : kinds;
}
