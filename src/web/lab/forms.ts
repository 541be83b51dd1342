import type { Fact } from "../../dice/fact.ts";
import type { Tables } from "../../packs/tables.ts";
import { basisOf, SCORE_USES } from "../../questions/base.ts";
import { CONCEALMENTS, COVERS, GUN_RANGES } from "../../rules/barrage/blind-fire.ts";
import { DENSITIES } from "../../rules/barrage/density.ts";
import { ACCESSORY_IDS, AIM_IDS, AMMO_IDS, MODE_IDS } from "../../rules/firearms/armoury.ts";
import { BASE_GAME_IDS } from "../../rules/firearms/base-rules.ts";
import { FIGHT_KINDS } from "../../rules/freeway/fight.ts";
import { PLAYS } from "../../rules/freeway/solver/model.ts";
import { ACTIONS } from "../../rules/infinity/action.ts";
import { VISIBILITIES } from "../../rules/infinity/modifiers.ts";
import { SIDE_TRAITS } from "../../rules/infinity/profiles.ts";
import { findId } from "../../text/names.ts";
import "../../text/words/app/lab.ts";
import { type Field, figuresIn } from "./field.ts";
import { allOf, type Setup, type What } from "./setup.ts";

const plain = (type: Field["type"], flag: string): Field => ({ id: flag, flag, type, label: { tag: `input.${flag}` } });

const number = (flag: string, from: number, to: number, usual?: number, step = 1): Field => ({
  ...plain("number", flag),
  span: [from, to, step],
  usual: usual?.toString(),
});

const choice = (flag: string, kind: string, options: readonly string[], usual?: string): Field => ({
  ...plain("choice", flag),
  ...{ kind, options, usual },
});

const switches = (...flags: string[]): Field[] => flags.map((flag) => plain("switch", flag));
const folded = (...fields: Field[]): Field[] => fields.map((field) => ({ ...field, folded: true }));
const grouped = (group: Fact, ...fields: Field[]): Field[] => fields.map((field) => ({ ...field, group }));

function dice(setup: Setup): Field[] {
  const figures = figuresIn(allOf(setup, "expression").join(" ")).slice(0, 12);
  return [
    plain("text", "expression"),
    ...figures.map(
      (figure, place): Field => ({
        ...plain("figure", "expression"),
        id: `figure-${place + 1}`,
        label: { tag: "lab.figure", n: place + 1, figure },
        place,
        span: [Math.max(1, Number(figure) - 5), Number(figure) + 5, 1],
      }),
    ),
  ];
}

function scores(flag: string, place: number, group: Fact): Field[] {
  const suffix = place ? `-${place + 1}` : "";
  return grouped(
    group,
    { ...number("fight-skill", 6, 12), id: `${flag}-skill${suffix}`, flag, place, part: 0 },
    { ...number("fight-points", 4, 36, undefined, 2), id: `${flag}-points${suffix}`, flag, place, part: 1 },
  );
}

function fight(setup: Setup): Field[] {
  const foes = Math.max(1, allOf(setup, "foe").length);
  return [
    { ...choice("kind", "fight", FIGHT_KINDS), clears: ["luck", "rockets", "as-printed"] },
    choice("play", "play", PLAYS, "best"),
    number("luck", 0, 12, 0),
    number("rockets", 0, 4, 0),
    ...scores("hero", 0, { tag: "who.hero" }),
    ...Array.from({ length: foes }, (_, place) =>
      scores("foe", place, foes > 1 ? { tag: "who.nth-foe", n: place + 1 } : { tag: "who.foe" }),
    ).flat(),
    ...folded(
      plain("text", "hero-damage"),
      plain("list", "foe-damage"),
      number("hero-modifier", -3, 3, 0),
      { ...number("foe-modifier", -3, 3, 0), type: "list" },
      plain("text", "hero-opening"),
      plain("list", "foe-opening"),
      number("ally", 1, 12),
      plain("text", "ally-damage"),
      { ...number("rounds", 1, 10), label: { tag: "input.round-limit" } },
      ...switches("in-turn", "to-the-death", "no-rockets", "lasting-wound", "as-printed", "first-blood"),
    ),
  ];
}

function barrage(): Field[] {
  const counted = [number("shooters", 5, 70, undefined, 5), number("magazine-every", 1, 6)];
  const flags = ["shooters", "magazine-every", "automatic", "untrained"];
  return [
    ...[...counted, ...switches("automatic", "untrained")].map((one) => ({ ...one, clears: ["density", "hidden"] })),
    { ...choice("density", "density", DENSITIES), clears: [...flags, "hidden"] },
    { ...choice("hidden", "hidden", CONCEALMENTS), clears: [...flags, "density"] },
    choice("cover", "cover", COVERS, "open"),
    choice("machine-gun", "gun", GUN_RANGES),
    number("rounds", 1, 10, 1),
    number("runners", 1, 12, 1),
  ];
}

/** The base game's own fields, and that of each score, which runs from well under to well over the usual one. */
function underBase(
  setup: Setup,
  tables: Tables,
): { base: Field; dice: Field[]; score(flag: keyof typeof SCORE_USES): Field } {
  const id = findId("base", BASE_GAME_IDS, allOf(setup, "base").at(-1) ?? "");
  const game = basisOf({ base: id }, false, tables).base;
  const { sides, successOn } = tables.standIn;
  const isStandIn = game.rules.name === "stand-in";
  return {
    base: {
      ...choice("base", "base", BASE_GAME_IDS, tables.baseGame ? undefined : "stand-in"),
      clears: [...Object.keys(SCORE_USES), "sides", "success-on"],
    },
    dice: isStandIn ? folded(number("sides", 4, 12, sides, 2), number("success-on", 2, 6, successOn)) : [],
    score(flag) {
      const usual = game.physiqueOf().scores[SCORE_USES[flag]];
      if (isStandIn) return number(flag, 1, 6, usual);
      return usual >= 20 ? number(flag, 10, 2 * usual, usual, 5) : number(flag, usual - 3, usual + 6, usual);
    },
  };
}

function shot(setup: Setup, tables: Tables): Field[] {
  const ids = Object.keys(tables.weapons);
  const id = findId("weapon", ids, allOf(setup, "weapon").at(-1) ?? "");
  const weapon = id === undefined ? undefined : tables.weapons[id];
  const accessories = weapon ? [...new Set([...weapon.accessories, "night-vision"])] : ACCESSORY_IDS;
  const { base, dice, score } = underBase(setup, tables);
  return [
    base,
    { ...choice("weapon", "weapon", ids), clears: ["mode", "ammo", "with", "on-vehicle", "guidance"] },
    choice("mode", "mode", weapon?.modes ?? MODE_IDS, weapon?.modes[0]),
    choice("ammo", "ammo", weapon?.ammo ?? AMMO_IDS, weapon?.ammo[0]),
    choice("aim", "aim", AIM_IDS),
    number("distance", 0, 200, 0, 10),
    score("skill"),
    { ...choice("with", "accessory", accessories), type: "many" },
    ...grouped(
      { tag: "who.target" },
      ...[score("instinct"), score("defence"), number("armour", 0, 5, 0), number("plating", 0, 5, 0)],
      ...switches("cover", "shield"),
    ),
    ...folded(number("gm-bonus", -3, 3, 0), number("guidance", 0, 3, 0), score("destiny"), score("courage")),
    ...folded(plain("list", "bystander"), ...switches("on-vehicle")),
    ...folded(number("condition", -4, 0, 0), number("target-condition", -4, 0, 0)),
    ...dice,
  ];
}

function blast(setup: Setup, tables: Tables): Field[] {
  const { base, dice, score } = underBase(setup, tables);
  return [
    base,
    choice("explosive", "explosive", Object.keys(tables.explosives)),
    number("distance", 0, 40, 0, 2),
    score("destiny"),
    ...dice,
  ];
}

/** Makes a field one key of a flag's list. */
const keyOf =
  (flag: string, kind: string) =>
  (field: Field): Field => ({
    ...field,
    id: `${flag}-${field.flag}`,
    flag,
    within: { key: field.flag, kind },
    label: kind === "key" ? field.label : { tag: `${kind}.${field.flag}` },
  });

function side(flag: string, tables: Tables): Field[] {
  const keys = [
    choice("profile", "profile", Object.keys(tables.profiles)),
    choice("weapon", "arms", Object.keys(tables.arms)),
    choice("action", "action", ACTIONS),
    number("bs", 8, 16),
    ...switches("cover", "melee"),
    ...folded(number("target", 1, 20), number("burst", 1, 5), number("damage", 10, 16), plain("text", "ammo")),
    ...folded(number("arm", 0, 10), number("bts", 0, 9, undefined, 3), number("wounds", 1, 4)),
    ...folded(number("ph", 8, 16), number("cc", 10, 20), number("wip", 10, 16), ...switches("pair")),
    ...folded(number("mod", -12, 6, 0, 3), number("friends", 0, 3, 0)),
  ];
  const traits = folded(...switches(...SIDE_TRAITS));
  return grouped({ tag: `who.${flag}` }, ...keys.map(keyOf(flag, "key")), ...traits.map(keyOf(flag, "trait")));
}

function exchange(_: Setup, tables: Tables): Field[] {
  const rulings = Object.entries(tables.rulings).map(([id, on]) => ({
    ...plain("switch", id),
    usual: on ? "on" : "off",
  }));
  return [
    { ...number("range", 5, 120, undefined, 5), isLength: true },
    choice("visibility", "visibility", VISIBILITIES, "normal"),
    ...side("active", tables),
    ...side("reactive", tables),
    ...folded(...rulings.map(keyOf("ruling", "ruling"))),
  ];
}

const FORMS: Record<What, (setup: Setup, tables: Tables) => Field[]> = { dice, fight, barrage, shot, blast, exchange };

export const fieldsOf = (setup: Setup, tables: Tables): Field[] => FORMS[setup.what](setup, tables);

/** A field's name away from its form. */
export const fullLabel = ({ label, group }: Field): Fact => (group ? { tag: "lab.of", label, group } : label);

export const optionLabel = ({ kind }: Field, id: string): Fact => ({ tag: `${kind}.${id}` });
