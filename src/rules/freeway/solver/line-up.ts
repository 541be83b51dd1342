import { item } from "../../../dice/fact.ts";

/**
 * Numbers the states that the foes can be in. A state is lower than any that leads to it, and 0 is victory.
 * A reserve is the points that a foe can still lose.
 */
export interface LineUp {
  readonly states: number;
  /** How many ways a round can go on in one state once the hero has attacked. */
  readonly slots: number;
  stateOf(reserves: readonly number[]): number;
  reserve(state: number, foe: number): number;
  /** How much one point lost by this foe lowers the state. */
  stride(foe: number): number;
  /** The same number for all states in which the same foes stand. */
  group(state: number): number;
  targets(standing: readonly number[]): readonly number[];
  slot(target: number, fell: boolean): number;
  /** The foe that this slot leaves out of the others' attacks, if it still stands. */
  targetOf(slot: number, standing: readonly number[]): number | undefined;
}

/** Any foe may be attacked, so every mix of reserves is a state. */
export function anyOrder(reserves: readonly number[]): LineUp {
  const strides = [1];
  for (const reserve of reserves) strides.push(item(strides, strides.length - 1) * (reserve + 1));
  const reserve = (state: number, foe: number): number =>
    Math.floor(state / item(strides, foe)) % (item(reserves, foe) + 1);
  return {
    states: item(strides, reserves.length),
    slots: reserves.length,
    stateOf: (now) => now.reduce((state, left, foe) => state + left * item(strides, foe), 0),
    reserve,
    stride: (foe) => item(strides, foe),
    group: (state) => reserves.reduce((group, _, foe) => group * 2 + (reserve(state, foe) > 0 ? 1 : 0), 0),
    targets: (standing) => standing,
    slot: (target) => target,
    targetOf: (slot) => slot,
  };
}

/** The foes fall as listed, so the total of their reserves says everything. */
export function listedOrder(reserves: readonly number[]): LineUp {
  const sum = (list: readonly number[]): number => list.reduce((total, reserve) => total + reserve, 0);
  const behind = reserves.map((_, foe) => sum(reserves.slice(foe + 1)));
  return {
    states: sum(reserves) + 1,
    slots: 2,
    stateOf: sum,
    reserve: (state, foe) => Math.max(0, Math.min(item(reserves, foe), state - item(behind, foe))),
    stride: () => 1,
    group: (state) => behind.findIndex((total) => total < state),
    targets: (standing) => standing.slice(0, 1),
    slot: (_, fell) => (fell ? 1 : 0),
    targetOf: (slot, standing) => (slot === 0 ? standing[0] : undefined),
  };
}
