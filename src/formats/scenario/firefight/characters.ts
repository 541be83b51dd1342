import { z } from "zod";
import { sheetOf } from "../../../games/campaign/index.ts";
import { blankSheet, faultsOf, issue, SCALE } from "../../../games/firefight/index.ts";
import { type Tables, tablesOf } from "../../../packs/tables.ts";
import { ACCESSORY_IDS, AMMO_IDS } from "../../../rules/firearms/armoury.ts";
import { STAND_IN } from "../../../rules/firearms/stand-in.ts";
import { SIDES, type Side } from "../../../stored/campaign/kinds.ts";
import { LONGEST_LABEL, label } from "../../../stored/fields.ts";
import { FIREFIGHT_LIMITS, type Held, type Sheet } from "../../../stored/firefight.ts";
import { refuseAt, type Spot } from "../../yaml/tree.ts";
import {
  choiceAt,
  type Fields,
  fieldsAt,
  flagAt,
  idAt,
  idsAt,
  keysOf,
  listAt,
  needed,
  numberAt,
  textsAt,
} from "../../yaml/values.ts";
import type { Draft, Reading } from "../sheet.ts";
import { type Basis, fieldsAndTraitsAt } from "./base.ts";
import { CHARACTER, WEAPON } from "./description.ts";

const bare = (schema: z.core.$ZodType): z.core.$ZodType => (schema instanceof z.ZodOptional ? schema.unwrap() : schema);

/** The numbers, flags and plain choices among these fields that `usual` has too, each read as it is described. */
export function plainIn<Usual extends object>(fields: Fields<string>, { shape }: z.ZodObject, usual: Usual): Usual {
  const read = Object.entries(fields).flatMap(([key, spot]): [string, unknown][] => {
    const schema = spot && key in usual && bare(shape[key]);
    if (!spot || !schema) return [];
    if (schema instanceof z.ZodNumber) return [[key, numberAt(spot, schema)]];
    if (schema instanceof z.ZodBoolean) return [[key, flagAt(spot)]];
    return schema instanceof z.ZodEnum ? [[key, choiceAt(spot, schema.options.map(String), key)]] : [];
  });
  return { ...usual, ...Object.fromEntries(read) };
}

/** As it is issued, with a magazine of this size. */
export function usualHeld(weapon: string, capacity: number, tables: Tables): Held {
  const held = issue(weapon, tables);
  if (held.capacity === 0) return held;
  return {
    ...held,
    capacity,
    loaded: capacity,
    spare: Math.min(FIREFIGHT_LIMITS.rounds, (held.spare / held.capacity) * capacity),
  };
}

function heldAt(spot: Spot, tables: Tables): Held {
  if (!(spot.value instanceof Map)) return issue(idAt(spot, "weapon", Object.keys(tables.weapons)), tables);
  const fields = fieldsAt(spot, keysOf(WEAPON.shape));
  const weapon = idAt(needed(fields, "weapon", spot), "weapon", Object.keys(tables.weapons));
  const usual = usualHeld(weapon, plainIn(fields, WEAPON, issue(weapon, tables)).capacity, tables);
  const held = {
    ...plainIn(fields, WEAPON, usual),
    ...(fields.ammo && { ammo: idAt(fields.ammo, "ammo", AMMO_IDS) }),
    ...(fields.accessories && {
      accessories: idsAt(fields.accessories, "accessory", ACCESSORY_IDS, ACCESSORY_IDS.length),
    }),
  };
  const [fault] = faultsOf(held);
  return fault ? refuseAt(spot, fault) : held;
}

function weaponsAt(spot: Spot | undefined, tables: Tables): Held[] {
  const { weapons: most } = FIREFIGHT_LIMITS;
  if (typeof spot?.value !== "string") return listAt(spot, most).map((one) => heldAt(one, tables));
  return idsAt(spot, "weapon", Object.keys(tables.weapons), most).map((id) => issue(id, tables));
}

export const USUAL_SHEET: Sheet = { ...blankSheet(STAND_IN.usualScore), grenades: 0 };

export interface Listed {
  readonly sheet: Sheet;
  /** To the readers of the map and of the objectives, which both games share, a character is a trooper. */
  readonly draft: Draft;
}

/** One entry: as many characters as its `count`. */
export function charactersAt(
  spot: Spot,
  sides: Readonly<Record<Side, string>>,
  { language, pack }: Reading,
  basis: Basis,
): Listed[] {
  const { fields, traits } = fieldsAndTraitsAt(spot, basis);
  const names = textsAt(needed(fields, "name", spot), label, language);
  if (names.some((name) => !name.trim())) refuseAt(spot, { tag: "yaml.missing", key: "name" });
  const side = choiceAt(needed(fields, "side", spot), SIDES);
  const { count, floor } = plainIn(fields, CHARACTER, { count: 1, floor: 0 });
  const group = fields.group ? textsAt(fields.group, label, language)[0] : count > 1 ? names[0] : "";
  const sheet = {
    ...plainIn(fields, CHARACTER, USUAL_SHEET),
    ...(fields.feminine && flagAt(fields.feminine) && { feminine: true }),
    side: sides[side],
    group,
    ...(traits && { traits }),
    weapons: weaponsAt(fields.weapons, tablesOf(pack)),
  };
  const { id, at, facing, size } = fields;
  return Array.from({ length: count }, (_, copy) => {
    const suffix = count > 1 ? ` ${copy + 1}` : "";
    const numbered = names.map((one) => one.slice(0, LONGEST_LABEL - suffix.length) + suffix);
    const [name = ""] = numbered;
    const trooper = { ...sheetOf("trooper", name, side), floor, base: SCALE.person * 10 };
    return {
      sheet: { ...sheet, name },
      draft: {
        sheet: trooper,
        spot,
        fields: { id, at, facing, size },
        names: numbered,
        family: count > 1 ? names : [],
        copy,
        copies: count,
      },
    };
  });
}
