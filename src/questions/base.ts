import type { Fact } from "../dice/fact.ts";
import { checkWhole, refuse } from "../dice/input-error.ts";
import type { Tables } from "../packs/tables.ts";
import { FIREARM_LIMITS } from "../rules/firearms/armoury.ts";
import { type BaseGame, baseGameFor } from "../rules/firearms/base-game.ts";
import { BASE_GAMES } from "../rules/firearms/base-games.ts";
import {
  BASE_GAME_IDS,
  type BaseGameId,
  type BaseRules,
  nameOfBaseGame,
  TRAIT_LIMITS,
} from "../rules/firearms/base-rules.ts";
import { OWN_BASE_GAME } from "../rules/firearms/own-base-game.ts";
import { checkStandIn, STAND_IN, type StandIn, standInRules } from "../rules/firearms/stand-in.ts";
import { idOf } from "../text/names.ts";
import "../text/words/firearms.ts";

export interface BaseInput {
  /** By default a pack's, or else the stand-in. */
  readonly base?: BaseGameId;
  /** The stand-in's numbers, where they differ from ours. */
  readonly standIn?: Partial<Pick<StandIn, "sides" | "successOn">>;
}

export const SCORE_USES = {
  skill: "shoot",
  instinct: "instinct",
  defence: "defence",
  destiny: "destiny",
  courage: "courage",
} as const;

/** The base game that a question is asked under. */
export interface Basis {
  readonly base: BaseGame;
  readonly told: Fact;
  /** Checked; or else that of a usual character. */
  scoreOf(field: keyof typeof SCORE_USES, value: number | undefined): number;
}

const standIns = new WeakMap<StandIn, BaseRules>([[STAND_IN, BASE_GAMES["stand-in"]]]);

function standInOf({ standIn = {} }: BaseInput, numbers: StandIn): BaseRules {
  const { sides = numbers.sides, successOn = numbers.successOn } = standIn;
  if (sides !== numbers.sides || successOn !== numbers.successOn)
    return standInRules(checkStandIn({ ...numbers, sides, successOn }));
  const rules = standIns.get(numbers) ?? standInRules(numbers);
  standIns.set(numbers, rules);
  return rules;
}

/** With `isOwn`, the table types in its results. */
export function basisOf(input: BaseInput, isOwn: boolean, tables?: Tables): Basis {
  const id = input.base === undefined ? undefined : idOf("base", BASE_GAME_IDS, input.base);
  const other = id === "stand-in" ? undefined : id ? BASE_GAMES[id] : tables?.baseGame;
  if (other && (input.standIn?.sides ?? input.standIn?.successOn) !== undefined) refuse({ tag: "base.not-stand-in" });
  const described = baseGameFor(other ?? standInOf(input, tables?.standIn ?? STAND_IN));
  const { scores } = described.physiqueOf();
  const [least, most] = other ? [TRAIT_LIMITS.least, TRAIT_LIMITS.most] : [0, FIREARM_LIMITS.score];
  return {
    base: isOwn ? OWN_BASE_GAME : described,
    told: other ? { tag: "firearms.base", name: nameOfBaseGame(other) } : { tag: "firearms.stand-in" },
    scoreOf: (field, value = scores[SCORE_USES[field]]) => checkWhole(field, value, least, most),
  };
}
