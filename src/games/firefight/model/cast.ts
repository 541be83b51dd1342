import { refuse } from "../../../dice/input-error.ts";
import type { Referee } from "../../../engine/referee.ts";
import {
  type BaseGame,
  OWN_BASE_GAME,
  standIn,
  type WoundState,
  woundState,
} from "../../../rules/firearms/base-game.ts";
import type { Harm } from "../../../rules/firearms/blast.ts";
import {
  type Character,
  FIREFIGHT_LIMITS,
  type FirefightEvent,
  type Scene,
  type Sheet,
} from "../../../stored/firefight.ts";
import type { FirefightState } from "./state.ts";

export type FirefightReferee = Referee<FirefightState, FirefightEvent>;

export type Base = Pick<Scene, "base" | "standIn">;

export const baseGameOf = (scene: Base): BaseGame => (scene.base === "own" ? OWN_BASE_GAME : standIn(scene.standIn));

/** What wounds mean is the base game's business, so a table with its own says who is out. */
export function healthOf({ wounds }: Sheet, { base, standIn }: Base): WoundState | undefined {
  return base === "own" ? undefined : woundState(wounds, standIn);
}

export function isOut({ out, wounds, pain }: Sheet, { base, standIn }: Base): boolean {
  return out || (base === "stand-in" && (wounds >= standIn.dying || pain >= standIn.painLimit));
}

export const fightersIn = (state: FirefightState): Character[] =>
  state.characters.filter((one) => !one.nameOnly && !isOut(one, state));

/** The characters while a command works on them. Its changes become one event, however many there are. */
export class Cast {
  readonly scene: FirefightState;
  readonly base: BaseGame;
  readonly #characters: Map<number, Character>;
  readonly #changes = new Map<number, Partial<Sheet>>();

  constructor(state: FirefightState) {
    this.scene = state;
    this.base = baseGameOf(state);
    this.#characters = new Map(state.characters.map((character) => [character.id, character]));
  }

  readonly get = (id: number): Character => this.#characters.get(id) ?? refuse({ tag: "refusal.gone" });

  readonly isOut = (id: number): boolean => isOut(this.get(id), this.scene);

  /** Before any die is thrown, so that a refusal never depends on the roll. */
  expect(ids: readonly number[]): void {
    for (const id of ids) this.get(id);
  }

  /** Whoever is out of action stops aiming and covering. */
  change(id: number, change: Partial<Sheet>): void {
    const after = { ...this.get(id), ...change };
    this.#characters.set(id, after);
    this.#changes.set(id, { ...this.#changes.get(id), ...change });
    const busy = after.aiming || after.covering !== false;
    if (busy && isOut(after, this.scene)) this.change(id, { aiming: false, covering: false });
  }

  harm(id: number, { damage, pain }: Harm): void {
    if (damage + pain === 0) return;
    const before = this.get(id);
    const capped = (total: number): number => Math.min(FIREFIGHT_LIMITS.harm, total);
    this.change(id, { wounds: capped(before.wounds + damage), pain: capped(before.pain + pain) });
  }

  /** Those whose wounds or pain have grown, with what they were. */
  harmed(): { before: Character; after: Character }[] {
    return this.scene.characters
      .map((before) => ({ before, after: this.get(before.id) }))
      .filter(({ before, after }) => after.wounds > before.wounds || after.pain > before.pain);
  }

  commit(referee: FirefightReferee): void {
    const characters = Array.from(this.#changes, ([id, change]) => ({ id, ...change }));
    if (characters.length > 0) referee.emit({ type: "changed", characters });
  }
}
