import type { Ammo } from "../../../rules/infinity/ammunition.ts";
import type { FireMode, Weapon } from "../../../rules/infinity/weapons.ts";
import { modesOf, rangeModifier, servesInMelee, TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { isBlow } from "../abilities/riposte.ts";
import type { AttackDeed, Deed, PointDeed, WeaponDeed } from "../model/deed.ts";
import { isAttack } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { areFriends, armsOf, isExposed, isUsedUp, pieceOf, weaponOf } from "../model/pieces.ts";
import type { View } from "../order/sight.ts";
import { rangeFor } from "../order/sight.ts";
import type { Move, Refusal, Skill } from "./skill.ts";
import { openingOf, unless } from "./skill.ts";

// What a model may attack with, and whom.

type Arming = Pick<AttackDeed, "weapon" | "mode">;

/** Whether the magazine that is in the weapon allows this mode. */
function isLoaded(move: Move, id: string, weapon: Weapon, mode: number): boolean {
  const { self } = move;
  const last = modesOf(weapon).length - 1;
  if (weapon.stun !== "reload" || mode > last) return mode <= last;
  const opening = openingOf(move);
  const swapped = opening?.skill === "swap-magazine" && opening.weapon === id;
  const hasStun = (isModel(self) && self.stunLoaded.includes(id)) !== swapped;
  return hasStun === (mode === last);
}

export const fireModeOf = (state: HouseRuled, { weapon, mode = 0 }: Arming): FireMode | undefined =>
  weapon ? modesOf(weaponOf(state, weapon))[mode] : undefined;

export type Fit = (weapon: Weapon) => boolean;

export const carries =
  (fits: Fit): Skill["able"] =>
  (self, state) =>
    (isModel(self) || isA(self, "turret")) && self.weapons.some((id) => fits(weaponOf(state, id)));

/** The deed with each weapon that fits, in each mode that is loaded. */
export const armed =
  (fits: Fit) =>
  <Some extends AttackDeed | WeaponDeed | PointDeed>(move: Move<Some>): Some[] => {
    const deeds: Some[] = [];
    for (const weapon of armsOf(move.state, move.self)) {
      const held = weaponOf(move.state, weapon);
      const modes = fits(held) ? modesOf(held).length : 0;
      for (let mode = 0; mode < modes; mode++)
        if (isLoaded(move, weapon, held, mode)) deeds.push(armedWith(move.deed, weapon, mode));
    }
    return deeds;
  };

const armedWith = <Some extends AttackDeed | WeaponDeed | PointDeed>(
  { by, skill, target }: Some,
  weapon: string,
  mode: number,
): Some => (target ? { by, skill, target, weapon, mode } : { by, skill, weapon, mode }) as Some;

/** What a weapon usually fires. */
export const loadOf = ({ modes }: Weapon): Ammo[number] | undefined => modes[0]?.ammo[0];

/** Smoke and repeaters are sent to a place, and are no shot at anyone. */
function isHarmless(weapon: Weapon): boolean {
  const load = loadOf(weapon);
  return load === "Smoke" || load === "Zero-V" || load === "Repeater";
}

export const isRanged = (weapon: Weapon): boolean =>
  weapon.reach !== "contact" && weapon.reach !== "placed" && !isHarmless(weapon);
export const isDirect = (weapon: Weapon): boolean => weapon.reach === "direct";

export function meleeArms(move: Move<AttackDeed>): AttackDeed[] {
  const own = armed(servesInMelee)(move);
  return own.some(({ weapon }) => weapon && weaponOf(move.state, weapon).reach === "contact")
    ? own
    : [...own, armedWith(move.deed, "bare-hands", 0)];
}

export function weaponRefusal(move: Move<AttackDeed | WeaponDeed | PointDeed>, fits: Fit): Refusal {
  const { state, self } = move;
  const { weapon, mode = 0 } = move.deed;
  if (weapon && isUsedUp(state, self, weapon)) return unless(false, "refusal.used-up", self);
  if (!weapon || !armsOf(state, self).includes(weapon) || !fits(weaponOf(state, weapon)))
    return unless(false, "refusal.no-weapon", self);
  return unless(isLoaded(move, weapon, weaponOf(state, weapon), mode), "refusal.wrong-magazine", self);
}

export function meleeRefusal(move: Move<AttackDeed>): Refusal {
  const { self, deed } = move;
  const isOffered = meleeArms(move).some(({ weapon, mode }) => weapon === deed.weapon && mode === (deed.mode ?? 0));
  return (
    (!isOffered && weaponRefusal(move, servesInMelee)) || unless(!deed.splash?.length, "refusal.no-template", self)
  );
}

export function reachRefusal({ state, deed }: Move<AttackDeed>, target: Piece, view: View | undefined): Refusal {
  const reach = deed.weapon ? weaponOf(state, deed.weapon).reach : "contact";
  const range = view ? rangeFor(reach, view) : 0;
  const reaches =
    reach === "direct"
      ? range <= TEMPLATE_SIZES[fireModeOf(state, deed)?.templates?.[0] ?? "small-teardrop"]
      : typeof reach !== "object" || rangeModifier(reach, range) !== undefined;
  return !reaches && unless(false, "refusal.out-of-range", target, { range });
}

export function splashRefusal({ state, self, deed }: Move<AttackDeed>): Refusal {
  if (!deed.splash) return false;
  const caught = deed.splash.map((id) => pieceOf(state, id));
  const friend =
    deed.weapon && isDirect(weaponOf(state, deed.weapon))
      ? caught.find((piece) => isModel(piece) && areFriends(self, piece))
      : undefined;
  return (
    unless(caught.length === 0 || !!fireModeOf(state, deed)?.templates, "refusal.no-template", self) ||
    (friend && unless(false, "refusal.friend-under", friend))
  );
}

export const isFair = (target: Piece, { state, self }: Move): boolean =>
  target.wounds > 0 &&
  isExposed(state, target) &&
  !((isModel(target) || isA(target, "turret")) && areFriends(self, target));

export const isKnown = (target: Piece, move: Move): boolean => isFair(target, move) && !target.marker;

export const laysTemplate = (state: HouseRuled, deed: Deed): deed is AttackDeed =>
  isAttack(deed) && !isBlow(deed) && !!fireModeOf(state, deed)?.templates;
