import { type Fact, type Modifier, thatMatter, type Who } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import {
  type AccessoryId,
  AIMS,
  type AimId,
  type AmmoId,
  type Explosive,
  MODES,
  type ModeId,
  type Weapon,
} from "./armoury.ts";
import type { Test } from "./base-game.ts";
import { conditionOf, gmBonus, type Victim } from "./blast.ts";

export interface Target extends Victim {
  readonly instinct: number;
  readonly defence: number;
  readonly armour: number;
  readonly plating: number;
  readonly cover: boolean;
  readonly shield: boolean;
  /** What their wounds, pain or stun add to their rolls. */
  readonly condition?: number;
}

export interface Shot {
  readonly who: Who;
  readonly weapon: Weapon;
  readonly mode: ModeId;
  readonly ammo: AmmoId;
  /** What is in use: a bipod or a tripod is listed only once it is set up. */
  readonly accessories: readonly AccessoryId[];
  readonly aim?: AimId;
  readonly skill: number;
  readonly gmBonus: number;
  readonly condition?: number;
  readonly distance: number;
  readonly dark: boolean;
  readonly onVehicle: boolean;
  readonly guidance: number;
  readonly target: Target;
}

/** Everything that the supplement says about a shot before a die is thrown. */
export interface ShotPlan {
  readonly attack: Test;
  readonly awareness: Test;
  readonly defence: Test;
  readonly target: Victim;
  /** How many more successes than the target a hit takes. */
  readonly margin: number;
  readonly damage: readonly Modifier[];
  /** What counts of the target's armour and plating. `damage` takes it off. */
  readonly armour: number;
  readonly pain: readonly Modifier[];
  readonly doublesPain: boolean;
  /** The GM says what a hit does. */
  readonly asksGm: boolean;
  readonly usefulRange: number;
  readonly cartridges: number;
  readonly strayTests: number;
  readonly burst: boolean;
  /** The Courage modifier of its covering fire, if it gives any. */
  readonly coveringFire: number | undefined;
  readonly explosive: Explosive | undefined;
}

const POINT_BLANK = 2;
const UNMOUNTED = -2;
const AMMO_BONUS = 2;

export function fits(weapon: Weapon, accessory: AccessoryId): boolean {
  // Night vision is worn by the shooter.
  return accessory === "night-vision" || weapon.accessories.includes(accessory);
}

/** Refuses what the weapon does not take. `name` is the weapon's. */
export function checkFit(shot: Shot, name: Fact): void {
  const { weapon } = shot;
  const check = (kind: string, id: string, taken: readonly string[]): void => {
    if (taken.includes(id)) return;
    const named = (one: string): Fact => ({ tag: "name.with-id", name: { tag: `${kind}.${one}` }, id: one });
    refuse({ tag: `error.${kind}-fit`, weapon: name, wanted: named(id), taken: taken.map(named) });
  };
  check("mode", shot.mode, weapon.modes);
  check("ammo", shot.ammo, weapon.ammo);
  for (const accessory of shot.accessories) check("accessory", accessory, [...weapon.accessories, "night-vision"]);
  if (shot.onVehicle && !weapon.mounts?.includes("vehicle")) refuse({ tag: "error.vehicle-fit", weapon: name });
  if (shot.guidance > 0 && !weapon.guided) refuse({ tag: "error.guidance-fit", weapon: name });
}

function combatModifiers(shot: Shot): Modifier[] {
  const { weapon, mode, accessories, onVehicle } = shot;
  const bonus = (id: AccessoryId): Modifier | false => accessories.includes(id) && { tag: `accessory.${id}`, value: 1 };
  const loose = !!weapon.mounts && !onVehicle && !accessories.includes("tripod");
  return thatMatter([
    gmBonus(shot.gmBonus),
    conditionOf(shot.condition),
    { tag: `mode.${mode}`, value: MODES[mode].combat },
    bonus("laser"),
    bonus("bipod"),
    !onVehicle && bonus("tripod"),
    shot.dark && bonus("night-vision"),
    loose && { tag: "modifier.unmounted", value: UNMOUNTED },
    { tag: "modifier.guidance", value: shot.guidance },
  ]);
}

function instinctModifiers({ weapon, distance, accessories, target }: Shot): Modifier[] {
  const penalty = weapon.instinctBeyond === undefined || distance > weapon.instinctBeyond ? weapon.instinct : 0;
  const shielded = target.shield && !!weapon.shieldable;
  return thatMatter([
    { tag: "modifier.weapon", value: penalty },
    (target.cover || shielded) && { tag: target.cover ? "modifier.cover" : "modifier.shield", value: -penalty },
    accessories.includes("silencer") && { tag: "accessory.silencer", value: -1 },
    conditionOf(target.condition),
  ]);
}

function armourAgainst({ ammo, target: { armour, plating } }: Shot): number {
  if (ammo === "uranium") return 0;
  return ammo === "piercing" ? plating : armour + plating;
}

function damageModifiers(shot: Shot): Modifier[] {
  const { weapon, mode, ammo, aim, distance, target } = shot;
  const { armour, plating } = target;
  const bare = armour === 0 && plating === 0;
  const ammoBonus = (ammo === "fragmentation" && bare) || (ammo === "buckshot" && distance < POINT_BLANK);
  const ignored = armour + plating - armourAgainst(shot);
  return thatMatter([
    { tag: "modifier.weapon", value: weapon.damage },
    { tag: `mode.${mode}`, value: MODES[mode].damage },
    aim && { tag: `aim.${aim}`, value: AIMS[aim].damage },
    { tag: "modifier.armour", value: -armour },
    { tag: "modifier.plating", value: -plating },
    { tag: `ammo.${ammo}`, value: ignored + (ammoBonus ? AMMO_BONUS : 0) },
  ]);
}

function usefulRange(weapon: Weapon, ammo: AmmoId, accessories: readonly AccessoryId[]): number {
  return weapon.range * (accessories.includes("scope") ? 2 : 1) * (ammo === "buckshot" ? 0.5 : 1);
}

export function planShot(shot: Shot): ShotPlan {
  const { weapon, aim, target } = shot;
  const mode = MODES[shot.mode];
  return {
    attack: { tag: "firearms.attack", who: shot.who, score: shot.skill, modifiers: combatModifiers(shot) },
    awareness: {
      tag: "firearms.awareness",
      who: target.who,
      score: target.instinct,
      modifiers: instinctModifiers(shot),
    },
    defence: {
      tag: "firearms.defence",
      who: target.who,
      score: target.defence,
      ...(target.condition && { modifiers: [conditionOf(target.condition)] }),
    },
    target,
    margin: aim ? AIMS[aim].margin : 1,
    damage: damageModifiers(shot),
    armour: armourAgainst(shot),
    pain: thatMatter([
      { tag: "modifier.weapon", value: weapon.pain ?? 0 },
      aim && { tag: `aim.${aim}`, value: AIMS[aim].pain },
    ]),
    doublesPain: shot.ammo === "plastic",
    asksGm: aim === "tiny",
    usefulRange: usefulRange(weapon, shot.ammo, shot.accessories),
    cartridges: weapon.magazine ? mode.cartridges : 0,
    strayTests: weapon.damage + mode.damage,
    burst: !!mode.burst,
    coveringFire: mode.covers ? (weapon.courage ?? 0) : undefined,
    explosive: weapon.explosive,
  };
}
