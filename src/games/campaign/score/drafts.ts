import type { Fact } from "../../../dice/fact.ts";
import { centreOf, type Outline, rectangle } from "../../../map/areas.ts";
import { type Point, rounded } from "../../../map/plane.ts";
import { EDGE_DEPTH, type Goal } from "../../../stored/campaign/goal.ts";
import { EDGES, isA, type Side } from "../../../stored/campaign/kinds.ts";
import { tokenOf } from "../../board.ts";
import { outlineOf } from "../deployment/zones.ts";
import { whoIs } from "../model/facts.ts";
import { isModel, type Piece } from "../model/piece.ts";
import { findPiece } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isPortable, isUsable } from "./named.ts";

// What a table offers to whoever writes a goal for it.

export interface Place {
  readonly name: Fact;
  readonly area: Outline;
}

/** Half the side of a square zone, in centimetres. */
const AROUND = 10;

const squareAt = ([x, y]: Point): Outline =>
  rectangle(rounded([x - AROUND, y - AROUND]), rounded([x + AROUND, y + AROUND]));

/** The middle, the edges, what is drawn, and the ground around each fixture. */
export function placesOn(state: CampaignState): Place[] {
  const { map, pieces } = state;
  if (!map) return [];
  return [
    {
      name: { tag: "goal.middle" },
      area: squareAt(
        centreOf([
          [0, 0],
          [map.width, map.height],
        ]),
      ),
    },
    ...EDGES.map((edge) => ({ name: { tag: `goal.${edge}` }, area: outlineOf(map, { edge, depth: EDGE_DEPTH }) })),
    ...map.zones.map(({ kind, piece, outline }) => {
      const built = findPiece(state, piece);
      return { name: built ? whoIs(built) : { tag: `zone.${kind}` }, area: outline };
    }),
    ...pieces.flatMap((piece) => {
      const token = !piece.marker && isA(piece, "fixture") && tokenOf(map, piece.id);
      return token ? { name: { tag: "goal.around", who: whoIs(piece) }, area: squareAt(token.at) } : [];
    }),
  ];
}

/** The pieces that a goal of this type may name. A marker is offered as a trooper would be. */
export function piecesFor({ pieces }: CampaignState, type: Goal["type"] | "aboard"): Piece[] {
  if (type === "use") return pieces.filter((piece) => !piece.marker && isUsable(piece));
  if (type === "aboard") return pieces.filter((piece) => !piece.marker && isA(piece, "vehicle"));
  if (type === "escort") return pieces.filter((piece) => piece.marker || isPortable(piece));
  return pieces.filter((piece) => piece.marker || piece.wounds > 0 || piece.kind === "fence");
}

/** A likely goal of this type, to start from. Nothing if the table lacks what it needs. */
export function draftGoal(state: CampaignState, type: Goal["type"], side: Side): Goal | undefined {
  if (type === "hold" || type === "reach") {
    const area = placesOn(state)[0]?.area;
    return area && (type === "hold" ? { type, area } : { type, area, count: 1 });
  }
  const offered = piecesFor(state, type);
  const isLikely = (piece: Piece): boolean => {
    if (type === "escort") return !piece.marker && isA(piece, "being", "object");
    return isModel(piece) && piece.side !== "none" && (piece.side === side) === (type === "survive");
  };
  const first = offered.find(isLikely) ?? offered[0];
  if (!first) return undefined;
  if (type === "use") return { type, piece: first.id };
  return type === "escort"
    ? { type, pieces: [first.id], count: 1, to: "away" }
    : { type, pieces: [first.id], count: 1 };
}
