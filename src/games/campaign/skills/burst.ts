import { item } from "../../../dice/fact.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { pairBonus } from "../../../rules/infinity/weapons.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import { isGiven } from "../abilities/link-team.ts";
import { isSuppressing } from "../abilities/suppression.ts";
import type { AttackDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { pieceOf, weaponOf } from "../model/pieces.ts";
import type { View } from "../order/sight.ts";
import { viewBetween } from "../order/sight.ts";
import { payers } from "../turn/pool.ts";
import { hangs } from "./allowance.ts";
import { fireModeOf, isKnown, reachRefusal } from "./arming.ts";
import type { Move, Refusal } from "./skill.ts";
import { unless } from "./skill.ts";

// How many dice an attack throws, and how they are shared among targets.

const isCoordinated = ({ order, state }: Move): boolean =>
  order.actors.length > 1 && payers(order.actors.map((id) => pieceOf(state, id))).length > 1;

function ownBurstOf(move: Move<AttackDeed>): number {
  const { self, deed, reacting } = move;
  if (deed.skill !== "shoot" || (reacting && !hasAny(self, "total-reaction") && !isSuppressing(move))) return 1;
  const burst = (fireModeOf(move.state, deed)?.burst ?? 1) + pairedDice(move);
  const shared = !reacting && isCoordinated(move) ? Math.ceil(burst / 2) : burst;
  return hangs(move) ? Math.max(1, shared - 1) : shared;
}

function pairedDice({ state, self: { weapons }, deed: { weapon } }: Move<AttackDeed>): number {
  return weapon && weapons.indexOf(weapon) !== weapons.lastIndexOf(weapon) ? pairBonus(weaponOf(state, weapon)) : 0;
}

export function burstOf(move: Move<AttackDeed>): number {
  const { state, self, deed, reacting } = move;
  const isLinked = deed.skill === "shoot" && isGiven("burst", state, self, reacting);
  const hasShotsToSpare = isLinked && !!deed.weapon && weaponOf(state, deed.weapon).uses === undefined;
  return ownBurstOf(move) + Number(hasShotsToSpare);
}

/** Only a burst can be shared. */
export const wholeRefusal = ({ self, deed }: Move<AttackDeed>): Refusal =>
  unless(!deed.shots, "refusal.split", self, { burst: 1 });

/** Why some of a burst cannot go to this piece. */
const shareRefusal = (move: Move<AttackDeed>, target: Piece, view: View | undefined): Refusal =>
  unless(isKnown(target, move) && !!view?.sees, "refusal.no-sight", target) || reachRefusal(move, target, view);

const mayShare = (move: Move): boolean => !move.reacting && !isCoordinated(move);

export function splitRefusal(move: Move<AttackDeed>): Refusal {
  const { state, order, self, deed } = move;
  if (!deed.shots) return false;
  const targets = deed.shots.map(({ target }) => pieceOf(state, target));
  const dice = deed.shots.reduce((sum, shot) => sum + shot.dice, 0);
  const isEachOnce = targets[0] === move.target && new Set(targets).size === targets.length;
  const burst = burstOf(move);
  return (
    unless(mayShare(move) && isEachOnce && dice === burst, "refusal.split", self, { burst }) ||
    targets.map((target) => shareRefusal(move, target, viewBetween(state, order, self, target))).find(Boolean)
  );
}

const shares = new Map<number, number[][]>();

/** Every way to share `dice` among so many targets, of which some may get none: the most for the first, first. */
function sharesOf(dice: number, targets: number): number[][] {
  if (targets === 1) return [[dice]];
  const key = dice * SPLIT_AMONG + targets - 1;
  const ways = (): number[][] =>
    Array.from({ length: dice + 1 }, (_, left) =>
      sharesOf(left, targets - 1).map((rest) => [dice - left, ...rest]),
    ).flat();
  const known = shares.get(key) ?? ways();
  shares.set(key, known);
  return known;
}

/** Splits are offered among this many enemies at most. Any other can still be declared. */
const SPLIT_AMONG = 4;

const isWorthAShare = (move: Move): boolean =>
  move.target.condition === "up" && (isModel(move.target) || isA(move.target, "turret")) && isKnown(move.target, move);

/** Every way to share a legal burst with the foes that were measured after its target. */
export function splitsOf(move: Move<AttackDeed>, measured: readonly Move[]): AttackDeed[] {
  const burst = burstOf(move);
  if (burst < 2 || !mayShare(move)) return [];
  const sharers: number[] = [];
  let foes = 0;
  for (const at of measured) {
    if (!isWorthAShare(at) || ++foes > SPLIT_AMONG) continue;
    const isSharer = at.target === move.target || (sharers.length > 0 && !shareRefusal(move, at.target, at.view));
    if (isSharer) sharers.push(at.target.id);
  }
  if (sharers.length < 2) return [];
  const { by, skill, target, weapon, mode } = move.deed;
  const splits: AttackDeed[] = [];
  for (const share of sharesOf(burst, sharers.length)) {
    if (share[0] === 0 || share[0] === burst) continue;
    const shots: AttackDeed["shots"] = [];
    share.forEach((dice, place) => {
      if (dice > 0) shots.push({ target: item(sharers, place), dice });
    });
    splits.push({ by, skill, target, weapon, mode, shots });
  }
  return splits;
}
