import type { Manner } from "../../games/firefight/attack.ts";
import { densityUnder, type FireZone, type Stance } from "../../games/firefight/fire-zone.ts";
import { isMount } from "../../games/firefight/kit.ts";
import type { Charge, Sheet } from "../../games/firefight/schema.ts";
import type { FirefightState } from "../../games/firefight/state.ts";
import type { LabSetUp } from "../game/lab-set-up.ts";

const baseOf = ({ standIn }: FirefightState): LabSetUp["flags"] => ({
  sides: standIn.sides,
  "success-on": standIn.successOn,
});

/** One shooter's attack. Bare hands are no weapon that the lab knows. */
export function shotSetUp(
  state: FirefightState,
  shooter: Sheet,
  target: Sheet,
  line: readonly Sheet[],
  { mode, aim, gmBonus, distance }: Manner,
): LabSetUp | undefined {
  const [held] = shooter.weapons;
  if (!held || mode === "melee") return undefined;
  const { instinct, gymnastics, destiny, armour, plating, shield } = target;
  const used = held.accessories.filter((one) => (held.setUp || !isMount(one)) && one !== "night-vision");
  const seesInTheDark = state.dark && (shooter.nightVision || held.accessories.includes("night-vision"));
  return {
    what: "shot",
    pack: state.pack,
    flags: {
      ...{ weapon: held.weapon, mode, ammo: held.ammo, aim, skill: shooter.war, "gm-bonus": gmBonus, distance },
      with: [...used, ...(seesInTheDark ? ["night-vision"] : [])].join(","),
      ...{ "on-vehicle": held.onVehicle, guidance: held.guidance || undefined },
      ...{ instinct, defence: gymnastics, destiny, armour, plating, shield, cover: target.cover !== "open" },
      bystander: line.map((one) => `${one.destiny}${one.cover === "open" ? "" : ",cover"}`),
      ...baseOf(state),
    },
  };
}

export const blastSetUp = (
  state: FirefightState,
  explosive: Charge,
  { destiny }: Sheet,
  distance: number,
): LabSetUp => ({
  what: "blast",
  pack: state.pack,
  flags: { explosive, distance, destiny, ...baseOf(state) },
});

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
