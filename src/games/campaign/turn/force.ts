import type { Fact } from "../../../dice/fact.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, type Sheet } from "../../../stored/campaign/schema.ts";
import type { Model, Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { pieceFrom } from "../model/stored.ts";
import { GROUP_SIZE, givesOrder } from "./pool.ts";

const POINTS_PER_SWC = 50;

/** A combat group, and the orders that it has with everyone up and on the table. */
export interface Group {
  readonly group: number;
  readonly models: number;
  readonly regular: number;
  readonly irregular: number;
  readonly impetuous: number;
}

/** A player's troopers as an army list counts them, the fallen too. */
export interface ArmyList {
  readonly troopers: readonly Model[];
  readonly points: number;
  readonly swc: number;
  /** What the game's size allows. */
  readonly mostSwc: number;
  readonly groups: readonly Group[];
  readonly lieutenants: readonly Model[];
  /** Why it is not legal. None of them stops a game. */
  readonly faults: readonly Fact[];
}

const isTrooper = (piece: Piece): piece is Model => isModel(piece) && piece.kind === "trooper";

const recruited = ({ lastId }: CampaignState, sheet: Sheet, place: number): Piece =>
  pieceFrom({ ...sheet, id: lastId + place + 1 });

function groupsOf(state: CampaignState, troopers: readonly Model[]): Group[] {
  const counted = troopers.filter((piece) => givesOrder(state, piece));
  const numbers = [...new Set(counted.map(({ group }) => group))].sort((a, b) => a - b);
  return numbers.map((group) => {
    const members = counted.filter((piece) => piece.group === group);
    const irregular = members.filter((piece) => hasAny(piece, "irregular")).length;
    const impetuous = members.filter((piece) => hasAny(piece, "impetuous")).length;
    return { group, models: members.length, regular: members.length - irregular, irregular, impetuous };
  });
}

function faultsOf(state: CampaignState, player: Player, force: Omit<ArmyList, "faults">): Fact[] {
  const { troopers, points, swc, mostSwc, groups, lieutenants } = force;
  const { forcePoints, players } = state.mission;
  // Once the game is on, the command may pass to another.
  const needsLeader = state.phase === "set-up" && troopers.length > 0;
  const faults: (Fact | false)[] = [
    needsLeader && lieutenants.length === 0 && { tag: "force.no-lieutenant" },
    needsLeader && lieutenants.length > 1 && { tag: "force.lieutenants", count: lieutenants.length },
    !!forcePoints && points > forcePoints && { tag: "force.over-points", points, most: forcePoints },
    swc > mostSwc && { tag: "force.over-swc", swc, most: mostSwc, step: POINTS_PER_SWC },
    ...groups
      .filter(({ models }) => models > GROUP_SIZE)
      .map(({ group }) => ({ tag: "refusal.group-size", player: players[player], group, most: GROUP_SIZE })),
  ];
  return faults.filter((fault) => fault !== false);
}

/** With `recruits`, the force as it would be once they had joined. */
export function forceFor(state: CampaignState, player: Player, recruits: readonly Sheet[] = []): ArmyList {
  const pieces = [...state.pieces, ...recruits.map((sheet, place) => recruited(state, sheet, place))];
  const troopers = pieces.filter(isTrooper).filter(({ side }) => side === player);
  const points = troopers.reduce((sum, { cost }) => sum + cost, 0);
  // Rounding keeps tenths from adding up to a little too much.
  const swc = Math.round(100 * troopers.reduce((sum, piece) => sum + (piece.swc ?? 0), 0)) / 100;
  const { forcePoints } = state.mission;
  // With no agreed size, a list of 298 points is for a game of 300.
  const mostSwc = forcePoints ? Math.floor(forcePoints / POINTS_PER_SWC) : Math.ceil(points / POINTS_PER_SWC);
  const lieutenants = troopers.filter((piece) => hasAny(piece, "lieutenant"));
  const force = { troopers, points, swc, mostSwc, groups: groupsOf(state, troopers), lieutenants };
  return { ...force, faults: faultsOf(state, player, force) };
}

/** Each recruit goes to its own group, or to the next with room. One that gives no order follows the one before it. */
export function inGroups(state: CampaignState, player: Player, recruits: readonly Sheet[]): Sheet[] {
  const sizes = new Map(forceFor(state, player).groups.map(({ group, models }) => [group, models]));
  let last = 1;
  return recruits.map((sheet, place) => {
    if (!givesOrder(state, recruited(state, sheet, place))) return { ...sheet, group: Math.max(sheet.group, last) };
    last = sheet.group;
    while (last < CAMPAIGN_LIMITS.groups && (sizes.get(last) ?? 0) >= GROUP_SIZE) last++;
    sizes.set(last, (sizes.get(last) ?? 0) + 1);
    return { ...sheet, group: last };
  });
}
