import type { Character } from "../../../stored/firefight.ts";
import { isOut } from "../model/base.ts";
import type { FirefightState } from "../model/state.ts";
import { isFiring } from "./fire-zone.ts";

export const runnersOf = (state: FirefightState): Character[] =>
  state.characters.filter((one) => one.running && !isOut(one, state));

/** From opening fire to the cease-fire, even once the shooters have run dry. */
export const hasBarrage = ({ shooters, machineGun }: FirefightState): boolean =>
  shooters.length > 0 || machineGun !== "none";

export const isUnderFire = (state: FirefightState): boolean =>
  (state.machineGun !== "none" || state.shooters.some(isFiring)) && runnersOf(state).length > 0;

/** Those whose turn is the barrage's: they run under it, or fire in it. */
export const busyIn = (state: FirefightState): Set<number> =>
  new Set(
    isUnderFire(state)
      ? [...runnersOf(state).map(({ id }) => id), ...state.shooters.filter(isFiring).flatMap(({ ids }) => ids ?? [])]
      : [],
  );
