import type { Fact } from "../dice/fact.ts";
import { checkWhole } from "../dice/input-error.ts";
import type { Tables } from "../packs/tables.ts";
import { ACTIONS, type ActionKind, type Declaration } from "../rules/infinity/action.ts";
import { AMMO_KINDS, type Ammo } from "../rules/infinity/ammunition.ts";
import { dugIn } from "../rules/infinity/foxhole.ts";
import { hasAny, PROFILES, type Profile, type ProfileId, SIDE_TRAITS } from "../rules/infinity/profiles.ts";
import { INFINITY_LIMITS } from "../rules/infinity/rulings.ts";
import { servesInMelee, WEAPONS, type Weapon, type WeaponId } from "../rules/infinity/weapons.ts";
import { idOf } from "../text/names.ts";
import { lookUp } from "./question.ts";

/** One side of an Infinity exchange. A number given here replaces the profile's or the weapon's. */
export interface SideInput {
  readonly profile?: ProfileId;
  readonly weapon?: WeaponId;
  readonly action?: ActionKind;
  /** What the d20 must not exceed, with every modifier already counted. */
  readonly target?: number;
  readonly burst?: number;
  readonly damage?: number;
  /** Kinds joined with `+`, such as `AP+DA`. */
  readonly ammo?: string;
  readonly arm?: number;
  /** With or without its minus sign. */
  readonly bts?: number;
  readonly ph?: number;
  readonly bs?: number;
  readonly cc?: number;
  readonly wip?: number;
  readonly wounds?: number;
  readonly cover?: boolean;
  readonly melee?: boolean;
  /** Two of the weapon. */
  readonly pair?: boolean;
  /** Any other modifier to the roll. */
  readonly mod?: number;
  /** Friends in close combat with the other side. */
  readonly friends?: number;
  /** With `berserk` it goes berserk, and with `sapper` it is in its foxhole. */
  readonly traits?: readonly (typeof SIDE_TRAITS)[number][];
}

const TROOPER: Profile = { body: "living", ph: 10, arm: 0, bts: 0, wounds: 1, weapons: [], traits: [] };

const { score } = INFINITY_LIMITS;

const optional = (field: string, value: number | undefined, min = 0, max: number = score): number | undefined =>
  value === undefined ? undefined : checkWhole(field, value, min, max);

function profileOf(side: SideInput, profiles: Tables["profiles"]): Profile {
  const base: Profile = side.profile === undefined ? TROOPER : lookUp("profile", profiles, side.profile)[1];
  const traits = (side.traits ?? []).map((name) => idOf("trait", SIDE_TRAITS, name));
  const machine = base.body === "living" && hasAny({ traits }, "remote", "tag");
  return {
    ...base,
    body: machine ? "machine" : base.body,
    arm: optional("arm", side.arm) ?? base.arm,
    bts: optional("bts", side.bts, -score) ?? base.bts,
    ph: optional("ph", side.ph) ?? base.ph,
    bs: optional("bs", side.bs) ?? base.bs,
    cc: optional("cc", side.cc) ?? base.cc,
    wip: optional("wip", side.wip) ?? base.wip,
    wounds: optional("wounds", side.wounds, 1) ?? base.wounds,
    traits: [...base.traits, ...traits],
  };
}

function ammoOf(text: string): Ammo {
  return [...new Set(text.split("+").map((name) => idOf("round", AMMO_KINDS, name)))];
}

type Arms = Tables["arms"];

const namedWeapon = (side: SideInput, arms: Arms): [string, Weapon] | [] =>
  side.weapon === undefined ? [] : lookUp("arms", arms, side.weapon);

const marksMelee = (side: SideInput, arms: Arms): boolean =>
  !!side.melee || namedWeapon(side, arms)[1]?.reach === "contact";

/** It takes two to be in close combat, unless one names a weapon that only shoots. */
function isInMelee(side: SideInput, other: SideInput, arms: Arms): boolean {
  const [, weapon] = namedWeapon(side, arms);
  return (
    marksMelee(side, arms) || (side.melee !== false && marksMelee(other, arms) && (!weapon || servesInMelee(weapon)))
  );
}

function ownWeapon(profile: Profile, melee: boolean, arms: Arms): string | undefined {
  if (!melee) return profile.weapons[0];
  return (
    profile.weapons.find((id) => arms[id]?.reach === "contact") ?? (profile.cc === undefined ? undefined : "bare-hands")
  );
}

export function declarationOf(side: SideInput, other: SideInput, who: Fact, tables?: Tables): Declaration {
  const arms: Arms = tables?.arms ?? WEAPONS;
  const profile = profileOf(side, tables?.profiles ?? PROFILES);
  const [named] = namedWeapon(side, arms);
  const inMelee = isInMelee(side, other, arms);
  const id = named ?? ownWeapon(profile, inMelee, arms);
  const weapon = id === undefined ? undefined : arms[id];
  const armed = side.target !== undefined || !!named || hasAny(profile, "turret");
  const asked = side.action === undefined ? (armed ? "attack" : "none") : idOf("action", ACTIONS, side.action);
  const hitsAnyway = (weapon?.reach === "direct" || weapon?.reach === "placed") && side.target === undefined;
  const isDugIn = !!side.traits?.some((name) => idOf("trait", SIDE_TRAITS, name) === "sapper");
  return {
    who,
    profile: isDugIn ? dugIn(profile) : profile,
    cover: !!side.cover || isDugIn,
    pair: side.pair ?? profile.weapons.filter((carried) => carried === id).length > 1,
    action: asked === "attack" && hitsAnyway ? "template" : asked,
    weapon,
    weaponName: id === undefined ? undefined : { tag: `arms.${id}` },
    melee: weapon ? weapon.reach === "contact" || (inMelee && (!!named || servesInMelee(weapon))) : inMelee,
    target: optional("target", side.target, -score),
    burst: optional("burst", side.burst, 1, INFINITY_LIMITS.burst),
    damage: optional("damage", side.damage),
    ammo: side.ammo === undefined ? undefined : ammoOf(String(side.ammo)),
    modifier: optional("modifier", side.mod, -score) ?? 0,
    friends: optional("friends", side.friends, 0, INFINITY_LIMITS.friends) ?? 0,
  };
}
