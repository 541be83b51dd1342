import { bindFormula } from "../../../dice/formula.ts";
import { printNotation } from "../../../dice/notation.ts";
import { isOurBaseGame } from "../../../rules/firearms/base-rules.ts";
import type { Character, Charge, Sheet } from "../../../stored/firefight.ts";
import { diceSetUp, type LabSetUp } from "../../lab-set-up.ts";
import { baseGameOf, conditionBonusOf, physiqueOf, withOdds } from "../model/base.ts";
import { explosiveOf, isThrown } from "../model/charges.ts";
import { isMount } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import type { FireZone, Stance } from "../run/fire-zone.ts";
import { densityUnder } from "../run/fire-zone.ts";
import type { Manner } from "../shot/attack.ts";
import { BARE_HANDS, wieldedBy } from "../shot/attack.ts";

/** The set-up under the scene's base game, which need not be its pack's. */
function underBase({ base, standIn, rules }: FirefightState, { what, pack, flags }: LabSetUp): LabSetUp {
  if (base !== "pack" || !rules) {
    return {
      what,
      pack,
      flags: { ...flags, sides: standIn.sides, "success-on": standIn.successOn, base: pack?.baseGame && "stand-in" },
    };
  }
  if (isOurBaseGame(rules.name)) return { what, pack, flags: { ...flags, base: rules.name } };
  return { what, flags, pack: { name: rules.name, ...pack, baseGame: rules } };
}

/** One shooter's attack. The lab knows no bare hands, nor a shell by itself: each goes as a pack's entry, under a given name. */
export function shotSetUp(
  state: FirefightState,
  shooter: Sheet,
  target: Sheet,
  line: readonly Sheet[],
  { mode, aim, gmBonus, distance }: Manner,
  hands: string,
): LabSetUp {
  const held = wieldedBy(shooter, mode);
  const melee = mode === "melee";
  const { pack } = state;
  const { armour, plating, shield } = target;
  const { instinct, defence, destiny } = physiqueOf(target, state).scores;
  const { scores } = physiqueOf(shooter, state);
  const used = held?.accessories.filter((one) => (held.setUp || !isMount(one)) && one !== "night-vision") ?? [];
  const seesInTheDark = state.dark && (shooter.nightVision || held?.accessories.includes("night-vision"));
  return underBase(state, {
    what: "shot",
    pack: held ? pack : { name: hands, ...pack, weapons: { ...pack?.weapons, [hands]: BARE_HANDS } },
    flags: {
      ...{ weapon: held?.weapon ?? hands, ammo: held?.ammo, aim, "gm-bonus": gmBonus, distance },
      ...(melee ? { skill: scores.melee } : { mode, skill: scores.shoot }),
      with: [...used, ...(seesInTheDark ? ["night-vision"] : [])].join(","),
      ...{ "on-vehicle": held?.onVehicle, guidance: held?.guidance || undefined },
      ...{ instinct, defence, destiny, armour, plating, shield, cover: target.cover !== "open" },
      bystander: (melee ? [] : line).map(
        (one) => `${physiqueOf(one, state).scores.destiny}${one.cover === "open" ? "" : ",cover"}`,
      ),
      condition: conditionBonusOf(shooter, state) || undefined,
      "target-condition": conditionBonusOf(target, state) || undefined,
    },
  });
}

export function blastSetUp(
  state: FirefightState,
  charge: Charge,
  victim: Sheet,
  distance: number,
  shell: string,
): LabSetUp {
  const { pack } = state;
  const flags = { distance, destiny: physiqueOf(victim, state).scores.destiny };
  if (isThrown(charge, pack)) return underBase(state, { what: "blast", pack, flags: { explosive: charge, ...flags } });
  const explosives = { ...pack?.explosives, [shell]: explosiveOf(charge, pack) };
  return underBase(state, {
    what: "blast",
    pack: { name: shell, ...pack, explosives },
    flags: { explosive: shell, ...flags },
  });
}

/** Nothing under a base game whose throws are more than a count of successes. */
export function throwSetUp(
  state: FirefightState,
  thrower: Sheet,
  gmBonus: number,
  needed: number,
): LabSetUp | undefined {
  const { isPlain, formulas, rules } = baseGameOf(withOdds(state));
  if (!isPlain || formulas.attack.critical || formulas.attack.fumble || rules.defence.unaware !== "0") return undefined;
  const [score, bonus] = [physiqueOf(thrower, state).scores.throw, gmBonus + conditionBonusOf(thrower, state)];
  return diceSetUp(
    `(${printNotation(bindFormula(formulas.attack.dice, (name) => (name === "score" ? score : bonus)))})>=${needed}`,
  );
}

/** The Courage test to cross this character's covering fire. Nothing unless it is a plain roll of one die. */
export function courageSetUp(state: FirefightState, crosser: Sheet, { covering }: Character): LabSetUp | undefined {
  const bonus = (covering || 0) + conditionBonusOf(crosser, state);
  const faces = baseGameOf(withOdds(state)).passingFaces(physiqueOf(crosser, state).scores.courage, bonus);
  if (!faces) return undefined;
  if (faces.low === 1) return diceSetUp(`1d${faces.sides}<=${faces.high}`);
  return faces.high === faces.sides ? diceSetUp(`1d${faces.sides}>=${faces.low}`) : undefined;
}

/** One leg of a crossing, under the fire as it is now. */
export function barrageSetUp(zone: FireZone, { cover, hidden }: Stance, rounds: number, runners: number): LabSetUp {
  const density = densityUnder(zone.shooters, zone.pack)?.density;
  return {
    what: "barrage",
    pack: zone.pack,
    flags: {
      ...(hidden !== "no" && density ? { hidden } : density ? { density } : { shooters: 0, "magazine-every": 1 }),
      ...{ cover, rounds, runners, "machine-gun": zone.machineGun !== "none" && zone.machineGun },
    },
  };
}
