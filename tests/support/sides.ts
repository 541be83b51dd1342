import type { Dice } from "../../src/dice/dice.ts";
import type { Declaration, Situation } from "../../src/rules/infinity/action.ts";
import type { Ammo } from "../../src/rules/infinity/ammunition.ts";
import { prepareExchange, resolveExchange } from "../../src/rules/infinity/exchange.ts";
import type { Profile } from "../../src/rules/infinity/profiles.ts";
import { RULINGS } from "../../src/rules/infinity/rulings.ts";
import { WEAPONS, type WeaponId } from "../../src/rules/infinity/weapons.ts";

export const ammoOf = (text: string): Ammo => text.split("+") as unknown as Ammo;

export function trooper(changes: Partial<Profile> = {}): Profile {
  return { body: "living", cc: 13, bs: 11, ph: 12, arm: 0, bts: 0, wounds: 1, weapons: [], traits: [], ...changes };
}

export function side(changes: Partial<Declaration> = {}): Declaration {
  const plain = { who: "Side", profile: trooper(), cover: false, melee: false, modifier: 0, friends: 0 };
  return { ...plain, action: "none", ...changes };
}

export function armed(weapon: WeaponId, changes: Partial<Declaration> = {}): Declaration {
  return side({ action: "attack", weapon: WEAPONS[weapon], ...changes });
}

export function situation(changes: Partial<Situation> = {}): Situation {
  return { range: undefined, visibility: "normal", rulings: RULINGS, ...changes };
}

export function exchangeRule(active: Declaration, reactive: Declaration, changes: Partial<Situation> = {}) {
  const exchange = prepareExchange(active, reactive, situation(changes));
  return (dice: Dice) => resolveExchange(exchange, dice);
}
