import { refuse } from "../../../dice/input-error.ts";
import type { Point } from "../../../map/plane.ts";
import { cutAt } from "../../../map/plane.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import type { Of } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, progress } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isOnLine } from "../model/piece.ts";
import { findPiece, goingOver, isImmobile, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { SKILLS } from "../skills/all.ts";
import { putDown } from "./commands.ts";
import { lengthOnFloor, settled } from "./footing.ts";
import { meetsWall, tokenFor } from "./measure.ts";
import { pathTo, shortened, travelOf } from "./paths.ts";
import { checkStart } from "./route.ts";

// The short move that follows a dodge won in an ARO, or a failed guts roll.

export interface Sidestep {
  readonly piece: Piece;
  /** In centimetres. */
  readonly most: number;
}

/** One that is not taken at once is lost. */
export function dropSidesteps(referee: CampaignReferee): void {
  if (referee.state.sidesteps.length > 0) progress(referee, { sidesteps: [] });
}

/** The next that is offered, to a model that can still take it. */
export function sidestepDue(state: CampaignState): Sidestep | undefined {
  for (const [id, most] of state.sidesteps) {
    const piece = findPiece(state, id);
    const isFree = piece?.condition === "up" && !piece.inside && !isOnLine(piece) && !isImmobile(state, piece);
    if (isFree && tokenOf(state.map, id)) return { piece, most };
  }
  return undefined;
}

/** Toward a place, as far as it may go. */
export function sidestepToward(state: CampaignState, { piece, most }: Sidestep, goal: Point): Point[] | undefined {
  const way = pathTo(state, piece, goal);
  const walked = way && cutAt(way, lengthOnFloor(state, way, piece.floor));
  const path = walked && shortened(state, piece, walked, () => most);
  return path && path.length > 1 ? path : undefined;
}

export function sidestep({ id, path = [], facing }: Of<CampaignCommand, "sidestep">, referee: CampaignReferee): void {
  const { state } = referee;
  const piece = pieceOf(state, id);
  const who = whoIs(piece);
  const { distance = 0, through = [] } = travelOf(state, path);
  referee.announce(
    distance > 0 ? { tag: "campaign.sidesteps", who, distance } : { tag: "campaign.stays", who },
    "dodge",
  );
  const [, most] = state.sidesteps.find(([dodger]) => dodger === id) ?? [];
  const token = tokenFor(state, piece);
  if (most === undefined || !token) refuse({ tag: "refusal.no-sidestep", who });
  checkStart(state, piece, path);
  const isBarredGround = through.some((zone) => goingOver(state, piece, zone) === "impassable");
  referee.insist(distance <= most, { tag: "refusal.too-far", who, most });
  referee.insist(!meetsWall(state, SKILLS.move, path, piece.floor), { tag: "refusal.through-wall", who });
  referee.insist(!isBarredGround, { tag: "refusal.impassable", who });
  referee.insist(lengthOnFloor(state, path, piece.floor) === Infinity, { tag: "refusal.into-air", who });
  progress(referee, { sidesteps: state.sidesteps.filter(([dodger]) => dodger !== id) });
  if (distance > 0 && piece.foxhole) change(referee, piece, { foxhole: false });
  const moved = { ...token, at: path.at(-1) ?? token.at, facing: facing ?? token.facing };
  putDown(referee, distance > 0 ? settled(state, moved, { from: path.at(-2) }) : moved);
}
