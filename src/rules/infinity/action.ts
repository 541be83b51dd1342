import { type Fact, item, type Modifier, sumOf, thatMatter } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import { type Ammo, checkAmmo, isHarmless, sameAmmo } from "./ammunition.ts";
import { bladeAmmo } from "./blades.ts";
import { meleeModifiers, type Riposte, runsWild, strikesFirst } from "./close-combat.ts";
import { aimedAmmo, longSight } from "./marksmanship.ts";
import { dodgeModifiers, screensFrom, shootingModifiers, type Visibility } from "./modifiers.ts";
import { hasAny } from "./profiles.ts";
import type { Roll } from "./rolls.ts";
import { fixedRoll } from "./rolls.ts";
import type { Rulings } from "./rulings.ts";
import { PULSE_ROLL } from "./rulings.ts";
import type { Strike, Victim } from "./saves.ts";
import {
  type FireMode,
  modesOf,
  pairBonus,
  rangeModifier,
  servesInMelee,
  TEMPLATE_SIZES,
  type Weapon,
} from "./weapons.ts";

export const ACTIONS = ["attack", "template", "dodge", "none"] as const;
export type ActionKind = (typeof ACTIONS)[number];

/** What a side says that it does. A number given here replaces what profile and weapon would give. */
export interface Declaration extends Victim {
  readonly action: ActionKind;
  readonly weapon?: Weapon;
  readonly weaponName?: Fact;
  readonly melee: boolean;
  readonly target?: number;
  readonly burst?: number;
  readonly damage?: number;
  readonly ammo?: Ammo;
  /** Any other modifier to the roll. */
  readonly modifier: number;
  /** Friends in close combat with the other side. */
  readonly friends: number;
  /** It carries two of the weapon. */
  readonly pair?: boolean;
  /** It chooses not to go berserk. */
  readonly calm?: boolean;
  /** The shot is speculative, so Marksmanship adds nothing. */
  readonly lobbed?: boolean;
  /** More modifiers, each with its reason. */
  readonly reasons?: readonly Modifier[];
}

export interface Situation {
  /** In centimetres. Without it, range counts for nothing. */
  readonly range: number | undefined;
  readonly visibility: Visibility;
  readonly rulings: Rulings & { readonly pulseRoll?: number };
}

/** An attack that is not face to face: it lands `first`, or is `wild` and lands together with the answer. */
export type Pace = "first" | "wild";

export type Action =
  | { readonly kind: "none" }
  | { readonly kind: "dodge"; readonly roll: Roll }
  | { readonly kind: "attack"; readonly roll: Roll; readonly strike: Strike; readonly pace?: Pace }
  | { readonly kind: "template"; readonly hits: number; readonly strike: Strike };

/** A rifle's, for a side that names neither damage nor weapon. */
const USUAL_DAMAGE = 13;

type Rolled = "bs" | "cc" | "ph" | "wip";

const aimedOn = (weapon: Weapon | undefined): Rolled => (weapon?.onWip ? "wip" : weapon?.thrown ? "ph" : "bs");

function attribute({ who, profile }: Declaration, name: Rolled): number {
  return (
    profile[name] ?? refuse({ tag: "error.no-attribute", who, attribute: { tag: `attribute.${name}` }, key: name })
  );
}

/** Ammunition picks the mode of a weapon that has several. On any other, it replaces the weapon's own. */
function modeOf({ weapon, weaponName, ammo }: Declaration): FireMode {
  if (!weapon) return { burst: 1, ammo: checkAmmo(ammo ?? ["N"]) };
  const usual = item(weapon.modes, 0);
  if (!ammo) return usual;
  const modes = modesOf(weapon);
  const mode = modes.find((one) => sameAmmo(one.ammo, checkAmmo(ammo)));
  if (mode) return mode;
  if (weapon.modes.length === 1 && !ammo.includes("Stun")) return { ...usual, ammo };
  const taken = modes.map((one) => one.ammo.join("+"));
  return refuse({ tag: "error.ammo-fit", weapon: weaponName, wanted: ammo.join("+"), taken });
}

function strikeOf(side: Declaration, mode: FireMode): Strike {
  const { weapon, melee } = side;
  const ammo = side.action === "attack" && !melee && !side.lobbed ? aimedAmmo(side.profile, mode.ammo) : mode.ammo;
  const own = weapon?.damage ?? USUAL_DAMAGE;
  const damage = side.damage ?? (typeof own === "number" ? own : attribute(side, "ph") + own.ph);
  const ccWeapon = melee && (!weapon || (weapon.reach === "contact" && !weapon.unarmed));
  return { damage, ammo: ccWeapon ? bladeAmmo(side.profile, weapon, ammo) : ammo, melee, ccWeapon };
}

function rollOf(
  side: Declaration,
  tag: string,
  burst: number,
  name: Rolled,
  reasons: readonly (Modifier | false | undefined)[],
): Roll {
  const { who, target } = side;
  if (target !== undefined) return { target, burst, about: { tag, who, target, burst } };
  const modifiers = [
    { tag: `attribute.${name}`, value: attribute(side, name) },
    ...thatMatter([...reasons, ...(side.reasons ?? []), { tag: "modifier.other", value: side.modifier }]),
  ];
  const total = sumOf(modifiers);
  return { target: total, burst, about: { tag, who, target: total, burst, modifiers } };
}

function attackRoll(side: Declaration, other: Declaration, burst: number, { range, visibility }: Situation): Roll {
  const { weapon, who, profile, friends } = side;
  const banded = weapon && typeof weapon.reach !== "string" && range !== undefined;
  const band = banded ? rangeModifier(weapon.reach, range) : 0;
  if (band === undefined && side.target === undefined) {
    return { target: 0, burst, about: { tag: "infinity.out-of-range", who, range } };
  }
  return rollOf(side, "infinity.shoot", burst, aimedOn(weapon), [
    { tag: "modifier.range", value: band ?? 0 },
    banded && longSight(profile, weapon.reach, range),
    ...shootingModifiers(profile, other.profile, { cover: other.cover, visibility, friendsEngaged: friends }),
  ]);
}

function templateOf(side: Declaration): "direct" | "impact" | undefined {
  if (side.action === "template") return "direct";
  return side.action === "attack" && !side.melee && modeOf(side).templates ? "impact" : undefined;
}

/** A weapon without range bands is never shot on BS. A typed target still asks for a roll. */
function asWielded(side: Declaration): Declaration {
  const reach = side.weapon?.reach;
  if (side.action !== "attack" || typeof reach !== "string") return side;
  if (reach === "contact") return { ...side, melee: true };
  return side.target === undefined ? { ...side, action: "template" } : side;
}

function riposteOf({ action, melee }: Declaration): Riposte {
  if (action === "none") return "nothing";
  if (action === "dodge") return "dodges";
  return melee ? "fights" : "shoots";
}

function blowOf(side: Declaration, other: Declaration, burst: number, strike: Strike, situation: Situation): Action {
  const { who, profile, friends } = side;
  const riposte = riposteOf(asWielded(other));
  const isWild = !side.calm && runsWild(profile, other.profile, riposte);
  const pace = strikesFirst(profile, other.profile, riposte) ? "first" : isWild ? "wild" : undefined;
  const face = situation.rulings.pulseRoll ?? PULSE_ROLL;
  const roll = strike.ammo.includes("Pulse")
    ? fixedRoll(face, { tag: "infinity.pulse", who, face })
    : rollOf(
        side,
        "infinity.strike",
        burst,
        "cc",
        meleeModifiers(profile, other.profile, { friends, riposte, isWild }),
      );
  return { kind: "attack", roll, strike, pace };
}

export function actionOf(declared: Declaration, other: Declaration, reacting: boolean, situation: Situation): Action {
  const side = asWielded(declared);
  const { weapon, profile } = side;
  if (side.action === "none") return { kind: "none" };
  if (side.action === "dodge") {
    const modifiers = dodgeModifiers(profile, templateOf(asWielded(other)), situation.rulings);
    return { kind: "dodge", roll: rollOf(side, "infinity.dodge", 1, "ph", modifiers) };
  }
  if (side.melee && weapon && !servesInMelee(weapon)) refuse({ tag: "error.not-for-melee", weapon: side.weaponName });
  const mode = modeOf(side);
  const strike = strikeOf(side, mode);
  const single = side.melee || (reacting && !hasAny(profile, "total-reaction"));
  const burst = side.burst ?? (single ? 1 : mode.burst + (weapon && side.pair ? pairBonus(weapon) : 0));
  if (side.action === "attack" && side.melee) return blowOf(side, other, burst, strike, situation);
  if (side.action === "attack" && isHarmless(strike.ammo)) {
    // It is aimed at the ground, which neither hides nor takes cover.
    const ground = { ...other, cover: false, profile: { ...other.profile, traits: [] } };
    const pace = screensFrom(strike.ammo, other.profile) ? undefined : "wild";
    return { kind: "attack", roll: attackRoll(side, ground, burst, situation), strike, pace };
  }
  if (side.action === "attack") return { kind: "attack", roll: attackRoll(side, other, burst, situation), strike };
  const teardrop = weapon?.reach === "direct" ? mode.templates?.[0] : undefined;
  const reaches = !teardrop || (situation.range ?? 0) <= TEMPLATE_SIZES[teardrop];
  return { kind: "template", hits: reaches ? burst : 0, strike };
}
