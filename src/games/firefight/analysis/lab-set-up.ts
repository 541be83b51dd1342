import { highestPass } from "../../../rules/firearms/base-game.ts";
import type { Character, Charge, Sheet } from "../../../stored/firefight.ts";
import { diceSetUp, type LabSetUp } from "../../lab-set-up.ts";
import { explosiveOf, isThrown } from "../model/charges.ts";
import { isMount } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import type { FireZone, Stance } from "../run/fire-zone.ts";
import { densityUnder } from "../run/fire-zone.ts";
import type { Manner } from "../shot/attack.ts";
import { BARE_HANDS, wieldedBy } from "../shot/attack.ts";

const baseOf = ({ standIn }: Pick<FirefightState, "standIn">): LabSetUp["flags"] => ({
  sides: standIn.sides,
  "success-on": standIn.successOn,
});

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
  const { instinct, gymnastics, destiny, armour, plating, shield } = target;
  const used = held?.accessories.filter((one) => (held.setUp || !isMount(one)) && one !== "night-vision") ?? [];
  const seesInTheDark = state.dark && (shooter.nightVision || held?.accessories.includes("night-vision"));
  return {
    what: "shot",
    pack: held ? pack : { name: hands, ...pack, weapons: { ...pack?.weapons, [hands]: BARE_HANDS } },
    flags: {
      ...{ weapon: held?.weapon ?? hands, ammo: held?.ammo, aim, "gm-bonus": gmBonus, distance },
      ...(melee ? { skill: shooter.gymnastics } : { mode, skill: shooter.war }),
      with: [...used, ...(seesInTheDark ? ["night-vision"] : [])].join(","),
      ...{ "on-vehicle": held?.onVehicle, guidance: held?.guidance || undefined },
      ...{ instinct, defence: gymnastics, destiny, armour, plating, shield, cover: target.cover !== "open" },
      bystander: (melee ? [] : line).map((one) => `${one.destiny}${one.cover === "open" ? "" : ",cover"}`),
      ...baseOf(state),
    },
  };
}

export function blastSetUp(
  { pack, ...state }: FirefightState,
  charge: Charge,
  { destiny }: Sheet,
  distance: number,
  shell: string,
): LabSetUp {
  const flags = { distance, destiny, ...baseOf(state) };
  if (isThrown(charge, pack)) return { what: "blast", pack, flags: { explosive: charge, ...flags } };
  const explosives = { ...pack?.explosives, [shell]: explosiveOf(charge, pack) };
  return { what: "blast", pack: { name: shell, ...pack, explosives }, flags: { explosive: shell, ...flags } };
}

export const throwSetUp = ({ standIn: { sides, successOn } }: FirefightState, dice: number, needed: number): LabSetUp =>
  diceSetUp(`(${dice > 0 ? `${dice}d${sides}cs>=${successOn}` : 0})>=${needed}`);

/** A test of a trait, such as Courage, with its modifiers counted. */
export const traitSetUp = ({ standIn: { sides } }: FirefightState, score: number): LabSetUp =>
  diceSetUp(`1d${sides}<=${highestPass(score, sides)}`);

/** The Courage test to cross this character's covering fire. */
export const courageSetUp = (state: FirefightState, courage: number, { covering }: Character): LabSetUp =>
  traitSetUp(state, courage + (covering || 0));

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
