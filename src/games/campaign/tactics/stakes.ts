import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, type Player, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { Objective } from "../../../stored/campaign/schema.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { findPiece, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

/** All the points that a side can score are worth this many troopers. */
const MISSION = 5;

/** In troopers. */
export function worthOfPoints({ mission }: CampaignState, { points }: Objective): number {
  const most = mission.objectives.reduce(
    (sum, one) => sum + Math.max(0, one.points) * (one.side === "none" ? 1 : 0.5),
    0,
  );
  return (MISSION * points) / Math.max(1, most);
}

/** Whether a side wants this goal met by `doer`: 1 if so, -1 if not, and 0 if the doer cannot meet it. */
export function interestIn({ side, denied }: Objective, player: Player, doer: Player): number {
  const scorer = denied ? rivalOf(doer) : doer;
  if (side !== "none" && side !== scorer) return 0;
  return (scorer === player ? 1 : -1) * (denied ? -1 : 1);
}

/** Its fall costs most of a turn's orders. */
const LIEUTENANT = 0.9;

/** A cheap trooper still brings an order, and a dear one is still a single target. */
const worthOfModel = (piece: Piece): number =>
  isModel(piece) && piece.cost > 0 ? Math.min(2.5, 0.5 + piece.cost / 50) : 1;

function plainStake(player: Player, piece: Piece): number {
  const side = sideOf(piece);
  const fights = isModel(piece) || isA(piece, "turret") || !!piece.marker;
  if (side === player) return -(fights ? worthOfModel(piece) + (hasAny(piece, "lieutenant") ? LIEUTENANT : 0) : 0.2);
  if (isA(piece, "being") && piece.kind !== "subject-28" && piece.stance[player] !== "hostile") return -1;
  if (side !== "none")
    return piece.kind === "trooper" ? worthOfModel(piece) : fights && piece.weapons.length > 0 ? 0.7 : 0;
  return fights && piece.weapons.length > 0 ? 0.5 : 0;
}

/** What the objectives add to the fall of each piece. */
function addMission(state: CampaignState, player: Player, stakes: Map<number, number>): void {
  for (const objective of state.mission.objectives) {
    const { goal } = objective;
    if (!goal || !("pieces" in goal)) continue;
    const { pieces } = goal;
    const named = pieces === "data" ? state.pieces.filter(({ data }) => data).map(({ id }) => id) : pieces;
    const interest =
      objective.side === "none"
        ? interestIn(objective, player, player)
        : interestIn(objective, player, player) + interestIn(objective, player, rivalOf(player));
    const worth = (interest * worthOfPoints(state, objective)) / Math.max(goal.count, named.length / 2);
    for (const id of named) {
      const piece = findPiece(state, id);
      const bearer = piece && !isModel(piece) && goal.type === "escort" ? findPiece(state, piece.inside) : piece;
      if (!bearer || (goal.type === "escort" && !isModel(bearer))) continue;
      const isHarmless = isA(bearer, "being") && bearer.weapons.length === 0;
      const gain =
        goal.type === "destroy"
          ? worth
          : bearer === piece
            ? -worth / 2
            : (sideOf(bearer) === player ? -0.5 : 0.5) * Math.abs(worth);
      // It does not shoot the unarmed to keep them from getting away.
      if (goal.type === "destroy" || !isHarmless || gain < 0)
        stakes.set(bearer.id, (stakes.get(bearer.id) ?? 0) + gain);
    }
  }
}

/** The fixtures that a side has yet to use, and so must not wreck. */
function neededBy({ mission, pieces, feats }: CampaignState, player: Player): number[] {
  const hasData = pieces.some((piece) => piece.data && isModel(piece) && sideOf(piece) === player);
  return mission.objectives.flatMap((objective) => {
    const { goal } = objective;
    if (interestIn(objective, player, player) <= 0) return [];
    if (goal?.type === "use") return feats?.[player].used.includes(goal.piece) ? [] : [goal.piece];
    const wantsData = goal?.type === "escort" && goal.pieces === "data" && !hasData;
    return wantsData ? pieces.filter(({ kind }) => kind === "data-server").map(({ id }) => id) : [];
  });
}

const known = new WeakMap<CampaignState, Partial<Record<Player, Map<number, number>>>>();

/** By piece, what a side gains from its fall, in troopers. */
export function stakesFor(state: CampaignState, player: Player): ReadonlyMap<number, number> {
  const both = known.get(state) ?? {};
  known.set(state, both);
  if (both[player]) return both[player];
  const stakes = new Map(state.pieces.map((piece) => [piece.id, plainStake(player, piece)]));
  addMission(state, player, stakes);
  for (const id of neededBy(state, player)) stakes.set(id, -1);
  both[player] = stakes;
  return stakes;
}

export function harmsOf(
  losses: ReadonlyMap<number, number>,
  stakes: ReadonlyMap<number, number>,
): { dealt: number; taken: number } {
  let [dealt, taken] = [0, 0];
  for (const [id, loss] of losses) {
    const stake = stakes.get(id) ?? 0;
    if (stake > 0) dealt += stake * loss;
    else taken -= stake * loss;
  }
  return { dealt, taken };
}
