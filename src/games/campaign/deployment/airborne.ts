import type { Dice } from "../../../dice/dice.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Point } from "../../../map/plane.ts";
import { rounded, stepsAlong, toward } from "../../../map/plane.ts";
import { chanceOf } from "../../../odds/enumerate.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Roll } from "../../../rules/infinity/rolls.ts";
import { D20 } from "../../../rules/infinity/rolls.ts";
import type { Board } from "../../../stored/board.ts";
import type { Edge } from "../../../stored/campaign/kinds.ts";
import { EDGES } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import { isOnMap } from "../../survey.ts";
import { putDown } from "../board/commands.ts";
import { settled } from "../board/footing.ts";
import { dropSidesteps } from "../board/sidestep.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, now, progress, reveal } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { pieceOf, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { rollFor } from "../order/harm.ts";
import { testOf } from "../skills/skill.ts";
import type { Gamble } from "./infiltration.ts";
import { giveOwnOrder } from "./own-order.ts";
import { allowsDeploymentSkills, hasDropSkill, incomingIn, isAloft } from "./reserves.ts";
import { canStandAt } from "./the-rest.ts";
import { facingFrom, lengthOfEdge, placeAlong, pointFrom, turnedFrom, zoneOf } from "./zones.ts";

// An airborne trooper's place is settled first, so that its order's AROs are measured from where it truly lands.

/** Those who join before the game with a way to drop in, and no place on the map, wait off the table. */
export function holdAloft(referee: CampaignReferee, pieces: readonly Piece[]): void {
  const { state } = referee;
  if (state.phase !== "set-up" || !allowsDeploymentSkills(state)) return;
  const waits = (piece: Piece): boolean =>
    hasDropSkill(piece) && piece.condition === "up" && !piece.inside && !tokenOf(state.map, piece.id);
  for (const piece of pieces.filter(waits)) change(referee, piece, { condition: "away" });
}

const homeOf = (state: CampaignState, { side }: Piece): Edge =>
  zoneOf(state, side === "none" ? state.active : side).edge;

export const choosesEdgeAhead = (piece: Piece): boolean =>
  hasAny(piece, "parachutist") && !hasAny(piece, "airborne-infiltration", "combat-jump");

/** A parachutist that has chosen none takes the edge to its left. */
export const edgeChosenBy = (state: CampaignState, piece: Piece): Edge =>
  (isModel(piece) ? piece.entry : undefined) ?? turnedFrom(homeOf(state, piece), 1);

export const edgesFor = (state: CampaignState, piece: Piece): readonly Edge[] =>
  choosesEdgeAhead(piece) ? [edgeChosenBy(state, piece)] : EDGES;

export const jumps = (piece: Piece): boolean => hasAny(piece, "combat-jump");

const jumpRoll = (piece: Piece): Roll => rollFor(whoIs(piece), "trait.combat-jump", testOf(piece, "ph"));

/** The die, if it misses. */
function missOf({ target, about }: Roll, dice: Dice): number | undefined {
  const face = dice.sum(1, D20, about);
  return face > target ? face : undefined;
}

export function jumpOdds(piece: Piece): Gamble {
  const roll = jumpRoll(piece);
  return { roll: roll.about, chance: chanceOf((dice) => missOf(roll, dice) === undefined) };
}

/** The directions of a scatter, clockwise from the north. */
const DIRECTIONS = 10;

/** Where it comes down. A scatter stops short of the table's edge, and of ground on which it could not stand. */
function jump(referee: CampaignReferee, piece: Piece, at: Point | undefined): Point | undefined {
  const { state, dice } = referee;
  const { map } = state;
  const who = whoIs(piece);
  const roll = jumpRoll(piece);
  const face = missOf(roll, dice);
  if (face === undefined) {
    referee.count(`${piece.id} descend`, 1);
    referee.conclude({ tag: "deployment.on-target", who });
    return at;
  }
  const distance = (face - roll.target) * settingsOf(state).jumpScatter;
  const direction = face % DIRECTIONS || DIRECTIONS;
  referee.conclude({ tag: "deployment.scatters", who, distance, direction });
  if (!map || !at) return undefined;
  const end = toward(at, facingFrom("south") + ((direction - 1) * 360) / DIRECTIONS, distance);
  const spots = stepsAlong([at, end], 1).map(rounded);
  return spots.findLast((spot) => isOnMap(map, spot) && canStandAt(state, map, piece, spot)) ?? at;
}

/** Against that edge, level with `near`. */
export function entrance(map: Board, piece: Piece, edge: Edge, near: Point | undefined): Point {
  const [radius, length] = [piece.base / 20, lengthOfEdge(map, edge)];
  const along = near ? placeAlong(edge, near) : length / 2;
  return pointFrom(map, edge, Math.max(radius, Math.min(length - radius, along)), radius);
}

export function descend({ id, edge, spot: wanted }: Of<CampaignCommand, "descend">, referee: CampaignReferee): void {
  const { state } = referee;
  const { map } = state;
  const masked = pieceOf(state, id);
  const who = whoIs(masked);
  referee.announce(
    edge ? { tag: "deployment.walks-in", who, edge: { tag: `edge.${edge}` } } : { tag: "deployment.jumps", who },
    "airborne",
  );
  if (!isAloft(masked)) refuse({ tag: "refusal.not-aloft", who });
  referee.insist(incomingIn(state) !== masked, { tag: "refusal.place-settled", who });
  referee.insist(allowsDeploymentSkills(state), { tag: "refusal.not-indoors", who });
  if (edge) referee.insist(edgesFor(state, masked).includes(edge), { tag: "refusal.other-edge", who });
  else referee.insist(jumps(masked), { tag: "refusal.no-skill", who, skill: { tag: "trait.combat-jump" } });
  const aim = map && (edge ? entrance(map, masked, edge, wanted) : wanted);
  if (map && (!aim || !isOnMap(map, aim))) refuse({ tag: "refusal.off-map" });
  if (map && aim) referee.insist(canStandAt(state, map, masked, aim), { tag: "refusal.impassable", who });
  giveOwnOrder(referee, masked);
  dropSidesteps(referee);
  reveal(referee, id);
  const piece = now(referee, masked);
  const at = edge ? aim : jump(referee, piece, aim);
  const facing = facingFrom(edge ?? homeOf(state, piece));
  if (at) putDown(referee, settled(referee.state, { id, at, facing, size: piece.base / 10, floor: 0 }));
  progress(referee, { incoming: id });
}
