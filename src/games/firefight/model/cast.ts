import { refuse } from "../../../dice/input-error.ts";
import type { Standing } from "../../../engine/game.ts";
import type { Harm, Referee } from "../../../engine/referee.ts";
import { NO_HARM } from "../../../engine/referee.ts";
import type { BaseGame } from "../../../rules/firearms/base-game.ts";
import { type Character, FIREFIGHT_LIMITS, type FirefightEvent, type Sheet } from "../../../stored/firefight.ts";
import { type Base, baseGameOf, bodyOf, hasOdds, isDead, isOut } from "./base.ts";
import type { FirefightFact } from "./facts.ts";
import type { FirefightState } from "./state.ts";

export type FirefightReferee = Referee<FirefightState, FirefightEvent, FirefightFact>;

/** The wounds, pain and impacts that together would halve a character's strength. */
const HALVING_BURDEN = 25;

export const fightersIn = (state: FirefightState): Character[] =>
  state.characters.filter((one) => !one.nameOnly && !isOut(one, state));

/** Whether a blast or a stray bullet can still hurt them. */
export const isVulnerable = (sheet: Sheet, base: Base): boolean => !sheet.nameOnly && !isDead(sheet, base);

export const vulnerableIn = (state: FirefightState): Character[] =>
  state.characters.filter((one) => isVulnerable(one, state));

export const idsOf = (pieces: readonly { readonly id: number }[]): number[] => pieces.map(({ id }) => id);

const capped = (total: number): number => Math.min(FIREFIGHT_LIMITS.harm, total);

/** All of a sheet that its standing may depend on. */
type Condition = Pick<Sheet, "wounds" | "pain" | "impacts" | "traits" | "out">;

export const standAlike = (one: Condition, other: Condition): boolean =>
  one.wounds === other.wounds &&
  one.pain === other.pain &&
  one.impacts === other.impacts &&
  one.traits === other.traits &&
  one.out === other.out;

/** `dealt` is not yet on the sheet. Harm takes little from strength, so that felling counts most. */
export function standingOf(sheet: Condition, base: Base, dealt: Harm = NO_HARM): Standing {
  const wounds = capped(sheet.wounds + dealt.damage);
  const pain = capped(sheet.pain + dealt.pain);
  const down = isOut({ out: sheet.out, traits: sheet.traits, wounds, pain }, base);
  const burden = wounds + pain + capped(sheet.impacts + (dealt.impacts ?? 0));
  return { harm: wounds, pain, down, strength: down ? 0 : 1 / (1 + burden / HALVING_BURDEN) };
}

const indexes = new WeakMap<readonly Character[], ReadonlyMap<number, Character>>();

/** The odds open a cast on the same characters many times over. */
function byId(characters: readonly Character[]): ReadonlyMap<number, Character> {
  const known = indexes.get(characters);
  if (known) return known;
  const index = new Map<number, Character>();
  for (const character of characters) index.set(character.id, character);
  indexes.set(characters, index);
  return index;
}

/** The characters while a command works on them. Its changes become one event, however many there are. */
export class Cast {
  readonly scene: FirefightState;
  readonly base: BaseGame;
  readonly #before: ReadonlyMap<number, Character>;
  readonly #after = new Map<number, Character>();
  readonly #changes = new Map<number, Partial<Sheet>>();

  constructor(state: FirefightState) {
    this.scene = state;
    this.base = baseGameOf(state);
    this.#before = byId(state.characters);
  }

  readonly get = (id: number): Character =>
    this.#after.get(id) ?? this.#before.get(id) ?? refuse({ tag: "refusal.gone" });

  readonly isOut = (id: number): boolean => isOut(this.get(id), this.scene);

  /** Before any die is thrown, so that a refusal never depends on the roll. */
  expect(ids: readonly number[]): void {
    for (const id of ids) this.get(id);
  }

  /** Whoever is out of action stops aiming and covering, and a new wound can be given first aid. */
  change(id: number, change: Partial<Sheet>): void {
    const before = this.get(id);
    const after = { ...before, ...change };
    this.#after.set(id, after);
    this.#changes.set(id, { ...this.#changes.get(id), ...change });
    if (before.treated && after.wounds > before.wounds) this.change(id, { treated: false });
    const busy = after.aiming || after.covering !== false;
    if (busy && isOut(after, this.scene)) this.change(id, { aiming: false, covering: false });
  }

  harm(id: number, { damage, pain, impacts }: Harm): void {
    const before = this.get(id);
    const change: { impacts?: number; wounds?: number; pain?: number } = {};
    if (impacts) change.impacts = capped(before.impacts + impacts);
    if (damage + pain > 0) {
      change.wounds = capped(before.wounds + damage);
      change.pain = capped(before.pain + pain);
    }
    if (impacts || damage + pain > 0) this.change(id, change);
    const isFelt = hasOdds(this.scene) && damage > 0 && !this.isOut(id);
    if (isFelt && bodyOf(before, this.scene).isStunnedBy(before.wounds, this.get(id).wounds)) this.stun(id);
  }

  stun(id: number): void {
    const { stunTurns } = this.base.rules;
    this.change(id, { stunned: true, ...((stunTurns > 1 || this.get(id).stunnedFor) && { stunnedFor: stunTurns }) });
  }

  /** One of their turns has gone by. */
  shakeOff(id: number): void {
    const { stunned, stunnedFor = 1 } = this.get(id);
    if (stunned) this.change(id, stunnedFor > 1 ? { stunnedFor: stunnedFor - 1 } : { stunned: false });
  }

  /** Whether this command has stunned them. */
  hasStunned(id: number): boolean {
    return !!this.#changes.get(id)?.stunned;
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
