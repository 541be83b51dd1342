import { refuse } from "../../../dice/input-error.ts";
import type { Standing } from "../../../engine/game.ts";
import type { Harm, Referee } from "../../../engine/referee.ts";
import { NO_HARM } from "../../../engine/referee.ts";
import {
  type BaseGame,
  OWN_BASE_GAME,
  standIn,
  type WoundState,
  woundState,
} from "../../../rules/firearms/base-game.ts";
import {
  type Character,
  FIREFIGHT_LIMITS,
  type FirefightEvent,
  type Scene,
  type Sheet,
} from "../../../stored/firefight.ts";
import type { FirefightFact } from "./facts.ts";
import type { FirefightState } from "./state.ts";

export type FirefightReferee = Referee<FirefightState, FirefightEvent, FirefightFact>;

/** The wounds, pain and impacts that together would halve a character's strength. */
const HALVING_BURDEN = 25;

export type Base = Pick<Scene, "base" | "standIn">;

export const baseGameOf = (scene: Base): BaseGame => (scene.base === "own" ? OWN_BASE_GAME : standIn(scene.standIn));

/** What wounds mean is the base game's business, so a table with its own says who is out. */
export function healthOf({ wounds }: Sheet, { base, standIn }: Base): WoundState | undefined {
  return base === "own" ? undefined : woundState(wounds, standIn);
}

export function isOut({ out, wounds, pain }: Pick<Sheet, "out" | "wounds" | "pain">, { base, standIn }: Base): boolean {
  return out || (base === "stand-in" && (wounds >= standIn.dying || pain >= standIn.painLimit));
}

export const fightersIn = (state: FirefightState): Character[] =>
  state.characters.filter((one) => !one.nameOnly && !isOut(one, state));

/** Whether a blast or a stray bullet can still hurt them. */
export const isVulnerable = (sheet: Sheet, base: Base): boolean => !sheet.nameOnly && healthOf(sheet, base) !== "dead";

export const vulnerableIn = (state: FirefightState): Character[] =>
  state.characters.filter((one) => isVulnerable(one, state));

export const idsOf = (pieces: readonly { readonly id: number }[]): number[] => pieces.map(({ id }) => id);

const capped = (total: number): number => Math.min(FIREFIGHT_LIMITS.harm, total);

/** `dealt` is not yet on the sheet. Harm takes little from strength, so that felling counts most. */
export function standingOf(sheet: Sheet, base: Base, dealt: Harm = NO_HARM): Standing {
  const wounds = capped(sheet.wounds + dealt.damage);
  const pain = capped(sheet.pain + dealt.pain);
  const down = isOut({ out: sheet.out, wounds, pain }, base);
  const burden = wounds + pain + capped(sheet.impacts + (dealt.impacts ?? 0)) + Number(sheet.stunned);
  return { harm: wounds, pain, down, strength: down ? 0 : 1 / (1 + burden / HALVING_BURDEN) };
}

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

  harm(id: number, { damage, pain, impacts }: Harm): void {
    const before = this.get(id);
    if (impacts) this.change(id, { impacts: capped(before.impacts + impacts) });
    if (damage + pain > 0)
      this.change(id, { wounds: capped(before.wounds + damage), pain: capped(before.pain + pain) });
  }

  /** Writes down what a command has dealt. */
  suffer(dealt: ReadonlyMap<number, Harm>): void {
    for (const [id, harm] of dealt) this.harm(id, harm);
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
