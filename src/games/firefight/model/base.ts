import type { Who } from "../../../dice/fact.ts";
import { type BaseGame, baseGameFor } from "../../../rules/firearms/base-game.ts";
import { type BaseRules, type Level, nameOfBaseGame } from "../../../rules/firearms/base-rules.ts";
import { OWN_BASE_GAME } from "../../../rules/firearms/own-base-game.ts";
import type { Physique, Traits } from "../../../rules/firearms/physique.ts";
import { STAND_IN_TRAITS, standInRules } from "../../../rules/firearms/stand-in.ts";
import type { Scene, Sheet } from "../../../stored/firefight.ts";

// What the scene's base game makes of a sheet.

export type Base = Pick<Scene, "base" | "standIn" | "rules">;

/** The table's own base game answers in place of dice. */
export const hasOdds = ({ base }: Pick<Base, "base">): boolean => base !== "own";

/** Where the table's own base game has no odds, the stand-in's serve as a guide. */
export const withOdds = <State extends Base>(state: State): State =>
  hasOdds(state) ? state : { ...state, base: "stand-in" };

const standIns = new WeakMap<Base["standIn"], BaseGame>();

/** The one that gives sheets their traits: the stand-in, under the table's own. */
function describedIn({ base, standIn, rules }: Base): BaseGame {
  if (base === "pack" && rules) return baseGameFor(rules);
  let game = standIns.get(standIn);
  if (!game) {
    game = baseGameFor(standInRules(standIn));
    standIns.set(standIn, game);
  }
  return game;
}

export const baseGameOf = (scene: Base): BaseGame => (hasOdds(scene) ? describedIn(scene) : OWN_BASE_GAME);

export const baseRulesOf = (scene: Base): BaseRules => describedIn(scene).rules;

export const nameOfBase = (scene: Base): Who =>
  hasOdds(scene) ? nameOfBaseGame(baseRulesOf(scene)) : { tag: "base.own" };

export type Traited = Pick<Sheet, "traits" | (typeof STAND_IN_TRAITS)[number]>;

/** Every trait of the base game. A sheet keeps those of other base games, unseen. */
export function traitsOf(sheet: Traited, scene: Base): Traits {
  if (scene.base !== "pack") return Object.fromEntries(STAND_IN_TRAITS.map((id) => [id, sheet[id]]));
  return Object.fromEntries(
    Object.entries(baseRulesOf(scene).traits).map(([id, { usual }]) => [id, sheet.traits?.[id] ?? usual]),
  );
}

/** The change that gives a sheet these traits. */
export const withTraits = (
  sheet: Pick<Sheet, "traits">,
  traits: Traits,
  { base }: Pick<Base, "base">,
): Partial<Sheet> => (base === "pack" ? { traits: { ...sheet.traits, ...traits } } : traits);

const NO_TRAITS: Traits = {};
const known = new WeakMap<object, { readonly game: BaseGame; readonly physique: Physique }>();

/** The odds ask this of the same sheets many times over. */
function physiqueUnder(game: BaseGame, holder: object, traits: () => Traits): Physique {
  const last = known.get(holder);
  if (last?.game === game) return last.physique;
  const physique = game.physiqueOf(traits());
  known.set(holder, { game, physique });
  return physique;
}

export const physiqueOf = (sheet: Traited, scene: Base): Physique =>
  scene.base === "pack" ? bodyOf(sheet, scene) : physiqueUnder(describedIn(scene), sheet, () => traitsOf(sheet, scene));

/** For health alone, which in the stand-in depends on no trait. */
export function bodyOf({ traits = NO_TRAITS }: Pick<Sheet, "traits">, scene: Base): Physique {
  const given = scene.base === "pack" ? traits : NO_TRAITS;
  return physiqueUnder(describedIn(scene), given, () => given);
}

/** What wounds mean is the base game's business, so a table with its own says who is out. */
export const levelOf = (sheet: Pick<Sheet, "wounds" | "traits">, scene: Base): Level | undefined =>
  hasOdds(scene) ? bodyOf(sheet, scene).levelAt(sheet.wounds) : undefined;

export const isOut = (sheet: Pick<Sheet, "out" | "wounds" | "pain" | "traits">, scene: Base): boolean =>
  sheet.out || (hasOdds(scene) && bodyOf(sheet, scene).isOutAt(sheet.wounds, sheet.pain));

export const isDead = (sheet: Pick<Sheet, "wounds" | "traits">, scene: Base): boolean =>
  hasOdds(scene) && sheet.wounds >= bodyOf(sheet, scene).deadAt;

/** What wounds, pain and a stun add to a character's rolls. */
export const conditionBonusOf = (sheet: Sheet, scene: Base): number =>
  hasOdds(scene) ? bodyOf(sheet, scene).conditionOf(sheet) : 0;
