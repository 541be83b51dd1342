import { traitValue } from "../../../packs/base-game.ts";
import type { Pack } from "../../../packs/pack.ts";
import { PACK_LIMITS } from "../../../packs/pack.ts";
import { tablesOf } from "../../../packs/tables.ts";
import { BASE_GAMES } from "../../../rules/firearms/base-games.ts";
import { BASE_GAME_IDS, type BaseRules, isOurBaseGame } from "../../../rules/firearms/base-rules.ts";
import type { Traits } from "../../../rules/firearms/physique.ts";
import { STAND_IN_TRAITS } from "../../../rules/firearms/stand-in.ts";
import type { Scenario, Sheet } from "../../../stored/firefight.ts";
import { findId, plainName } from "../../../text/names.ts";
import { packAt } from "../../pack/read.ts";
import { findTrait } from "../../traits.ts";
import { excerpt, refuseAt, type Spot } from "../../yaml/tree.ts";
import { choiceAt, type Fields, fieldsAt, keysOf, numberAt, stringAt } from "../../yaml/values.ts";
import { CHARACTER } from "./description.ts";

// A scenario's base game, and its characters' traits under it.

export interface Basis {
  /** None for the stand-in. */
  readonly rules?: BaseRules;
  /** The file has chosen it, and does not merely take the table's. */
  readonly isOwn: boolean;
}

/** One that is described on the spot is read as a pack that holds nothing else. */
function describedAt(spot: Spot, title: string): BaseRules | undefined {
  const name = { ...spot, value: title.trim().slice(0, PACK_LIMITS.name) || "base" };
  return tablesOf(packAt({ ...spot, value: new Map(Object.entries({ name, baseGame: spot })) })).baseGame;
}

export function basisAt(spot: Spot | undefined, title: string, own?: Pack, played?: Pack): Basis {
  const { baseGame } = tablesOf(own ?? played);
  if (!spot) return { rules: baseGame, isOwn: !!own?.baseGame };
  if (spot.value instanceof Map) return { rules: describedAt(spot, title), isOwn: true };
  const typed = stringAt(spot);
  const namesPack = baseGame && plainName(baseGame.name) === plainName(typed) && !findId("base", BASE_GAME_IDS, typed);
  const id = namesPack ? "pack" : choiceAt(spot, [...BASE_GAME_IDS, "pack"], "base");
  if (id === "pack") return { rules: baseGame ?? refuseAt(spot, { tag: "basefile.no-pack" }), isOwn: true };
  return { rules: id === "stand-in" ? undefined : BASE_GAMES[id], isOwn: true };
}

type Key = keyof typeof CHARACTER.shape;

const isStandIns = (key: string): boolean => STAND_IN_TRAITS.some((id) => id === key);

function traitsAt(typed: readonly (readonly [string, Spot])[], rules: BaseRules): Traits {
  const traits = new Map<string, number>();
  for (const [name, spot] of typed) {
    const id =
      findTrait(rules, name) ??
      refuseAt(spot, { tag: "basefile.no-trait", name: excerpt(name), ids: Object.keys(rules.traits) });
    if (traits.has(id)) refuseAt(spot, { tag: "yaml.twice", key: id });
    if (spot.value !== undefined) traits.set(id, numberAt(spot, traitValue));
  }
  return Object.fromEntries(traits);
}

/** A character's keys, and apart from them the traits, which stand under `traits` or beside the name as `war` does. */
export function fieldsAndTraitsAt(spot: Spot, { rules, isOwn }: Basis): { fields: Fields<Key>; traits?: Traits } {
  const keys = keysOf(CHARACTER.shape);
  if (!rules || !(spot.value instanceof Map)) {
    const fields = fieldsAt(spot, keys);
    return fields.traits ? refuseAt(fields.traits, { tag: "basefile.no-base" }) : { fields };
  }
  const isTrait = ([name]: readonly [string, Spot]): boolean => {
    const key = findId("yaml", keys, name);
    // The stand-in's traits would count for nothing, so a file that has chosen another game is refused for them.
    return key ? isStandIns(key) && (isOwn || !!findTrait(rules, name)) : !!findTrait(rules, name);
  };
  const all = [...spot.value];
  const fields = fieldsAt({ ...spot, value: new Map(all.filter((one) => !isTrait(one))) }, keys);
  const listed = fields.traits?.value ?? new Map<string, Spot>();
  if (!(listed instanceof Map)) refuseAt(fields.traits ?? spot, { tag: "yaml.map", key: "traits" });
  const traits = traitsAt([...all.filter(isTrait), ...listed], rules);
  return { fields, traits: Object.keys(traits).length > 0 ? traits : undefined };
}

const inOrder = (_: string, value: unknown): unknown =>
  value instanceof Object && !Array.isArray(value)
    ? Object.entries(value)
        .filter(([, one]) => one !== undefined)
        .sort()
    : value;

const isSame = (one: BaseRules, other?: BaseRules): boolean =>
  JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);

/** What a file says under `base`. A game's own copy may be neither ours nor its pack's any more. */
export function baseEntry({ base, rules, pack }: Scenario): string | BaseRules | undefined {
  if (!rules) return base;
  if (isOurBaseGame(rules.name) && isSame(rules, BASE_GAMES[rules.name])) return rules.name;
  return isSame(rules, tablesOf(pack).baseGame) ? "pack" : rules;
}

/** A sheet keeps the traits of every game that it has played. A file has those of one. */
export function withOwnTraits({ traits = {}, ...sheet }: Partial<Sheet>, { rules }: Scenario): object {
  if (!rules) return sheet;
  const own = Object.entries(traits).filter(([id]) => Object.hasOwn(rules.traits, id));
  const rest = Object.entries(sheet).filter(([key]) => !isStandIns(key));
  return { ...(own.length > 0 && { traits: Object.fromEntries(own) }), ...Object.fromEntries(rest) };
}
