import { MODES } from "../../../rules/firearms/armoury.ts";
import type { Character, Stroke } from "../../../stored/firefight.ts";
import { isOut } from "../model/base.ts";
import { fightersIn, vulnerableIn } from "../model/cast.ts";
import { holdsHeavyWeapon, modesOf } from "../model/kit.ts";
import type { Party } from "../model/parties.ts";
import { foesOf, partiesOf } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";

// What a screen may offer around an attack.

/** Each fighter, and each group that can fire a volley: heavy weapons are fired alone. */
export const firingParties = (state: FirefightState): Party[] =>
  partiesOf(fightersIn(state), ["group"]).filter(
    ({ members }) => members.length === 1 || !members.every(holdsHeavyWeapon),
  );

export interface AttackOptions {
  readonly modes: readonly Stroke[];
  /** Those in which covering fire can be laid with no target. */
  readonly coveringModes: readonly Stroke[];
  /** Whom they may aim at, foes or not. Only a volley takes a side or a group. */
  readonly offered: readonly Party[];
}

export function attackOptions(state: FirefightState, shooters: readonly Character[]): AttackOptions {
  const alone = shooters.length === 1;
  const modes = modesOf(shooters);
  const others = fightersIn(state).filter((one) => !shooters.includes(one));
  return {
    modes,
    coveringModes: alone ? modes.filter((mode) => mode !== "melee" && MODES[mode].covers) : [],
    offered: partiesOf(others, alone ? [] : ["side", "group"]),
  };
}

/** Who could be in the line. One target of a volley may stand in the way of another. */
export const bystandersOf = (state: FirefightState, shooters: readonly Character[], target?: Character): Character[] =>
  vulnerableIn(state).filter((one) => !shooters.includes(one) && (shooters.length > 1 || one !== target));

/** Darkness is the GM's bonus, except to those who can see in it. */
export const seesInTheDark = ({ nightVision, weapons: [main] }: Character): boolean =>
  nightVision || !!main?.accessories.includes("night-vision");

/** Whether this character had foes, and all are out. */
export function hasWon(character: Character, state: FirefightState): boolean {
  const foes = foesOf(character, state.characters);
  return foes.length > 0 && foes.every((one) => isOut(one, state));
}

export const laneHolders = (state: FirefightState): Character[] =>
  fightersIn(state).filter(({ covering }) => covering !== false);

/** Who may try to cross this character's covering fire: foes first. */
export const crossersOf = (holder: Character, state: FirefightState): Character[] =>
  fightersIn(state)
    .filter((one) => one !== holder)
    .toSorted((a, b) => Number(a.side === holder.side) - Number(b.side === holder.side));
