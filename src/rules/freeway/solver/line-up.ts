/**
 * Numbers the states that the foes can be in. A state is lower than any that leads to it, and 0 is victory.
 * A reserve is the points that a foe can still lose.
 */
export interface LineUp {
  readonly states: number;
  /** How many ways a round can go on in one state once the hero has attacked. */
  readonly slots: number;
  /** The most stages that a round can have. */
  readonly stages: number;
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

// Classes rather than closures: the solver's inner loops call these, and are compiled again for each new closure.

/** Any foe may be attacked, so every mix of reserves is a state. */
export class AnyOrder implements LineUp {
  readonly states: number;
  readonly slots: number;
  readonly stages: number;
  readonly #strides = [1];

  constructor(reserves: readonly number[]) {
    for (const reserve of reserves) this.#strides.push(this.stride(this.#strides.length - 1) * (reserve + 1));
    this.slots = reserves.length;
    this.stages = (this.slots * (this.slots + 1)) / 2 + 1;
    this.states = this.stride(this.slots);
  }

  stateOf(reserves: readonly number[]): number {
    return reserves.reduce((state, left, foe) => state + left * this.stride(foe), 0);
  }

  reserve(state: number, foe: number): number {
    return ((state % this.stride(foe + 1)) / this.stride(foe)) | 0;
  }

  stride(foe: number): number {
    return this.#strides[foe] as number;
  }

  group(state: number): number {
    let group = 0;
    for (let foe = 0; foe < this.slots; foe++) group = group * 2 + (this.reserve(state, foe) > 0 ? 1 : 0);
    return group;
  }

  targets(standing: readonly number[]): readonly number[] {
    return standing;
  }

  slot(target: number): number {
    return target;
  }

  targetOf(slot: number): number {
    return slot;
  }
}

const sum = (list: readonly number[]): number => list.reduce((total, reserve) => total + reserve, 0);

/** The foes fall in a set order, so the total of their reserves says everything. */
export class SetOrder implements LineUp {
  readonly states: number;
  readonly slots = 2;
  readonly stages: number;
  readonly #reserves: readonly number[];
  /** For each foe, the reserves of all that come after it. */
  readonly #behind: readonly number[];
  readonly #order: readonly number[];

  constructor(reserves: readonly number[], order: readonly number[]) {
    this.#order = order;
    this.stages = 2 * reserves.length;
    this.states = sum(reserves) + 1;
    this.#reserves = reserves;
    this.#behind = reserves.map((_, foe) =>
      sum(order.slice(order.indexOf(foe) + 1).map((later) => reserves[later] ?? 0)),
    );
  }

  stateOf(reserves: readonly number[]): number {
    return sum(reserves);
  }

  reserve(state: number, foe: number): number {
    return Math.max(0, Math.min(this.#reserves[foe] as number, state - (this.#behind[foe] as number)));
  }

  stride(): number {
    return 1;
  }

  group(state: number): number {
    return this.#order.findIndex((foe) => (this.#behind[foe] as number) < state);
  }

  targets(standing: readonly number[]): readonly number[] {
    return this.#order.filter((foe) => standing.includes(foe)).slice(0, 1);
  }

  slot(_target: number, fell: boolean): number {
    return fell ? 1 : 0;
  }

  targetOf(slot: number, standing: readonly number[]): number | undefined {
    return slot === 0 ? this.targets(standing)[0] : undefined;
  }
}
