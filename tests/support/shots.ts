import { WEAPONS, type Weapon, type WeaponId } from "../../src/rules/firearms/armoury.ts";
import { baseGameFor } from "../../src/rules/firearms/base-game.ts";
import { BASE_GAMES } from "../../src/rules/firearms/base-games.ts";
import { planShot, type Shot, type Target } from "../../src/rules/firearms/shot-plan.ts";

export const BASE = baseGameFor(BASE_GAMES["stand-in"]);

const TARGET: Target = {
  who: "Target",
  destiny: 3,
  instinct: 3,
  defence: 3,
  armour: 0,
  plating: 0,
  cover: false,
  shield: false,
};

export function shotWith(id: WeaponId, changes: Partial<Shot> = {}, target: Partial<Target> = {}): Shot {
  const weapon: Weapon = WEAPONS[id];
  return {
    who: "Shooter",
    weapon,
    mode: weapon.modes[0] ?? "single",
    ammo: weapon.ammo[0] ?? "standard",
    accessories: [],
    skill: 3,
    gmBonus: 0,
    distance: 10,
    dark: false,
    onVehicle: false,
    guidance: 0,
    target: { ...TARGET, ...target },
    ...changes,
  };
}

export const planWith = (...args: Parameters<typeof shotWith>) => planShot(shotWith(...args));
