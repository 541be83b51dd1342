import type { Fact } from "../../../dice/fact.ts";
import { entryIn, type Tables, USUAL_TABLES } from "../../../packs/tables.ts";
import { type AccessoryId, MODES, type Weapon } from "../../../rules/firearms/armoury.ts";
import type { Character, Held, Sheet, Stroke } from "../../../stored/firefight.ts";
import { known } from "../../house-rules.ts";
import { whoIs } from "./facts.ts";

export const SPARE_MAGAZINES = 3;

export const weaponOf = ({ weapon, house }: Pick<Held, "weapon" | "house">): Weapon =>
  house ?? known(USUAL_TABLES.weapons, weapon);

/** The weapon with the figures that these tables give it. */
export function underRules({ house: _, ...held }: Held, { weapons }: Tables): Held {
  const house = known(weapons, held.weapon);
  return house === entryIn(USUAL_TABLES.weapons, held.weapon) ? held : { ...held, house };
}

/** The smallest printed capacity, loaded, with a few magazines to spare. */
export function issue(id: string, tables = USUAL_TABLES): Held {
  const { magazine, ammo } = known(tables.weapons, id);
  const capacity = magazine?.[0] ?? 0;
  const held: Held = {
    ...{ weapon: id, capacity, loaded: capacity, spare: capacity * SPARE_MAGAZINES },
    ...{ ammo: ammo[0] ?? "standard", accessories: [], setUp: false, onVehicle: false, guidance: 0 },
  };
  return underRules(held, tables);
}

export function blankSheet(score: number): Sheet {
  return {
    ...{ name: "", side: "", group: "", nameOnly: false },
    ...{ war: score, gymnastics: score, instinct: score, destiny: score, courage: score, armour: 0, plating: 0 },
    ...{ shield: false, nightVision: false, weapons: [], cover: "open", hidden: "no", wounds: 0, pain: 0 },
    ...{ stunned: false, out: false, aiming: false, covering: false, running: false, impacts: 0, openRounds: 0 },
  };
}

export const isMount = (accessory: AccessoryId): boolean => accessory === "bipod" || accessory === "tripod";

/** What the supplement does not allow in this weapon. */
export function faultsOf(held: Held): Fact[] {
  const { magazine = [0, 0], ammo, accessories, mounts, guided } = weaponOf(held);
  const weapon = { tag: `weapon.${held.weapon}` };
  const misfit = (what: string): Fact => ({ tag: "refusal.misfit", weapon, what: { tag: what } });
  const [min, max] = magazine;
  return [
    (held.capacity < min || held.capacity > max) && { tag: "refusal.capacity", weapon, min, max },
    held.loaded > held.capacity && { tag: "refusal.overfull", weapon, capacity: held.capacity },
    !ammo.includes(held.ammo) && misfit(`ammo.${held.ammo}`),
    ...held.accessories.map((one) => !accessories.includes(one) && misfit(`accessory.${one}`)),
    held.onVehicle && !mounts?.includes("vehicle") && { tag: "error.vehicle-fit", weapon },
    held.guidance > 0 && !guided && { tag: "error.guidance-fit", weapon },
  ].filter((fault) => fault !== false);
}

export function cartridgesFor(held: Held | undefined, mode: Stroke): number {
  return held && mode !== "melee" && weaponOf(held).magazine ? MODES[mode].cartridges : 0;
}

/** Such a weapon is fired alone, since each shell needs its own distances. */
export const holdsHeavyWeapon = ({ weapons: [main] }: Sheet): boolean => !!main && !!weaponOf(main).explosive;

export function strokesOf({ weapons: [main] }: Sheet): Stroke[] {
  return [...(main ? weaponOf(main).modes : []), "melee"];
}

export function modesOf(shooters: readonly Sheet[]): Stroke[] {
  return [...new Set(shooters.flatMap(strokesOf).filter((mode) => mode !== "melee")), "melee"];
}

export const canTakeAim = (sheet: Sheet): boolean => strokesOf(sheet).includes("aimed") && !sheet.aiming;

export const takesTripod = (held: Held): boolean => weaponOf(held).accessories.includes("tripod");

export const canSetUp = (held: Held): boolean => takesTripod(held) || held.accessories.some(isMount);

export const isSetUp = ({ setUp, accessories }: Held): boolean => setUp && accessories.some(isMount);

/** A weapon that is made for a tripod gets one by being set up. */
export const mounted = (held: Held, on: boolean): Held => ({
  ...held,
  setUp: on,
  accessories: held.accessories.some(isMount) ? held.accessories : [...held.accessories, "tripod"],
});

export const isSpent = ({ capacity, loaded, spare }: Held): boolean => capacity > 0 && loaded + spare === 0;

/** The weapons with this one in hand. */
export const withInHand = (weapons: readonly Held[], held: Held): Held[] => [
  held,
  ...weapons.filter((one) => one !== held),
];

/** Why this character cannot attack in this way now. */
export function hindranceTo(sheet: Character, mode: Stroke): Fact | undefined {
  const [main] = sheet.weapons;
  const cartridges = cartridgesFor(main, mode);
  if (!strokesOf(sheet).includes(mode))
    return { tag: "refusal.no-mode", who: whoIs(sheet), mode: { tag: `mode.${mode}` } };
  if (cartridges > (main?.loaded ?? 0)) return { tag: "refusal.magazine", cartridges, loaded: main?.loaded };
  return mode === "aimed" && !sheet.aiming ? { tag: "refusal.not-aiming", who: whoIs(sheet) } : undefined;
}

/** The weapons with the main one topped up from its spare rounds, if that adds any. */
export function reloaded({ weapons }: Sheet): Held[] | undefined {
  const [main] = weapons;
  const added = main ? Math.min(main.spare, main.capacity - main.loaded) : 0;
  return main && added > 0
    ? weapons.with(0, { ...main, loaded: main.loaded + added, spare: main.spare - added })
    : undefined;
}
