import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Board } from "../../../stored/board.ts";
import type { Player, Side } from "../../../stored/campaign/kinds.ts";
import type { Pool } from "../../../stored/campaign/schema.ts";
import { portraitsOf } from "../../portraits.ts";
import { MARKER_SIZE } from "../board/footing.ts";
import type { Deed, Order } from "../model/deed.ts";
import { newOrder, orderWith } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith, isModel, isProne } from "../model/piece.ts";
import { findPiece } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { copyOf, stateWith } from "../model/state.ts";
import { pieceFrom, sheetOf, storedPiece } from "../model/stored.ts";
import { underMarker } from "../order/names.ts";
import { markerTraits } from "../skills/support.ts";
import { dutiesOf } from "../turn/duties.ts";
import type { CampaignSeat } from "./seat.ts";

/** Most pieces stay the same object from one step to the next, and so does what is shown of them. */
function kept(show: (piece: Piece) => Piece): (piece: Piece) => Piece {
  const known = new WeakMap<Piece, Piece>();
  return (piece) => {
    const shown = known.get(piece) ?? show(piece);
    known.set(piece, shown);
    return shown;
  };
}

/** A usual trooper, standing where the marker stands. A marker shows which camouflage it is, and nothing else. */
const standInFor: (piece: Piece) => Piece = kept((piece) => {
  const { id, side, marker, condition, terrain, building, floor, inside } = piece;
  const standing = { terrain, building, floor, inside, prone: isProne(piece), engaged: [...engagedWith(piece)] };
  const place = condition === "away" ? {} : standing;
  // A copy that has left the table is on the score.
  const data = condition === "gone" && piece.data;
  return pieceFrom({
    ...sheetOf("trooper", "", side),
    id,
    marker,
    condition,
    data,
    traits: markerTraits(piece),
    ...place,
  });
});

export const isStandIn = ({ marker, kind, name }: Piece): boolean => marker > 0 && kind === "trooper" && name === "";

const withoutSecrets = kept((piece) =>
  pieceFrom({
    ...storedPiece(piece),
    notes: piece.side === "none" ? piece.notes : "",
    traits: piece.traits.filter((trait) => trait !== "lieutenant"),
    // The edge that a parachutist has chosen.
    entry: undefined,
  }),
);

/** Its sheet is open, but for its player's notes and for who leads the force. */
function outsideOf(piece: Piece): Piece {
  const hasNotes = piece.side !== "none" && piece.notes !== "";
  return hasNotes || hasAny(piece, "lieutenant") || (isModel(piece) && piece.entry) ? withoutSecrets(piece) : piece;
}

type Masked = (id: number) => boolean;

/** Which order a marker spends would tell what it hides. */
function orderSeen(order: Order, isMasked: Masked): Order {
  if (!order.actors.some(isMasked) && !order.aros.some(({ by }) => isMasked(by))) return order;
  const seen = (deed: Deed): Deed => (isMasked(deed.by) ? underMarker(deed) : deed);
  const source = order.source !== "free" && order.actors.some(isMasked) ? "pool" : order.source;
  const { actors, stage, first, second, aros, contacts, passed, answered, ambushers } = order;
  const deeds = { first: first.map(seen), second: second?.map(seen), aros: aros.map(seen) };
  return orderWith(newOrder(source, actors), { ...deeds, stage, contacts, passed, answered, ambushers });
}

/** The size of a base would tell what is under a marker. */
const withSmallBases = (map: Board, isMasked: Masked): Board => ({
  ...map,
  tokens: map.tokens.map((token) => (isMasked(token.id) ? { ...token, size: MARKER_SIZE } : token)),
});

/** What waits off the table under a marker has no token, but for its own player. */
function withoutHidden(map: Board, pieces: readonly Piece[], shown: readonly (Side | undefined)[]): Board {
  const hidden = pieces.filter(
    ({ marker, condition, side }) => marker && condition === "away" && !shown.includes(side),
  );
  return hidden.length > 0
    ? { ...map, tokens: map.tokens.filter((token) => !hidden.some(({ id }) => id === token.id)) }
    : map;
}

/** Its token is laid as its turn begins, a moment before it lands. */
const withoutShuttle = (state: CampaignState, map: Board): Board => ({
  ...map,
  tokens: map.tokens.filter(({ id }) => findPiece(state, id)?.kind !== "rescue-shuttle"),
});

const poolSeen = (pool: Pool, isMasked: Masked): Pool =>
  !pool.irregular.some(isMasked) && !pool.impetuous.some(isMasked)
    ? pool
    : {
        ...pool,
        irregular: pool.irregular.filter((id) => !isMasked(id)),
        // In a retreat, both players watch who runs first.
        impetuous: pool.retreating ? pool.impetuous : pool.impetuous.filter((id) => !isMasked(id)),
      };

function build(state: CampaignState, side: Player | undefined): CampaignState {
  const { mission, map, deployedMap, order, pool, landing, overheard, rescue } = state;
  const isMasked: Masked = (id) => {
    const piece = findPiece(state, id);
    return !!piece?.marker && piece.side !== side;
  };
  const seen = (piece: Piece): Piece => {
    if (piece.side === side) return piece;
    return piece.marker ? standInFor(piece) : outsideOf(piece);
  };
  const knowsLanding = side === mission.defender || overheard || rescue === "landed" || rescue === "over";
  const { laid, lastId, series, pack, declarations, measures, clouds, marked, corridors, unseen, incoming } = state;
  const { phase, turn, first, active, mist, played, baffled, playOn, listening, sidesteps, scored, overruled, feats } =
    state;
  // biome-ignore format: in the rows above
  return copyOf({
    laid, mission, lastId, series, pack, declarations, measures, overheard, rescue,
    phase, turn, first, active, mist, played, baffled, playOn, listening, sidesteps, scored,
    clouds, marked, corridors, unseen, incoming, overruled, feats,
    pieces: state.pieces.map(seen),
    portraits: portraitsOf(state.portraits, (id) => !!findPiece(state, id) && !isMasked(id)),
    deployed: [],
    // Prisoners run for where their side deployed.
    deployedMap: deployedMap && withSmallBases(withoutHidden(deployedMap, state.deployed, [side]), () => true),
    landing: knowsLanding ? landing : landing && "?",
    landingAt: knowsLanding ? state.landingAt : undefined,
    pool: poolSeen(pool, isMasked),
    order: order && orderSeen(order, isMasked),
    map: map && withSmallBases(withoutHidden(knowsLanding ? map : withoutShuttle(state, map), state.pieces, [side]), isMasked),
  });
}

const built = new WeakMap<CampaignState, Map<Player | undefined, CampaignState>>();

/** The game as a seat knows it. It is built once, so that what is worked out from it can be kept with it. */
export function viewOf(state: CampaignState, { side }: CampaignSeat): CampaignState {
  const views = built.get(state) ?? new Map<Player | undefined, CampaignState>();
  const view = views.get(side) ?? build(state, side);
  built.set(state, views.set(side, view));
  return view;
}

const demoted = kept((piece) =>
  pieceFrom({ ...storedPiece(piece), traits: piece.traits.filter((trait) => trait !== "lieutenant") }),
);

/** The game on a screen that both players watch: stand-ins under the markers and no lieutenant, but for the sides `shown`. */
export function sharedView(state: CampaignState, shown: readonly Side[]): CampaignState {
  // What the rules move by themselves could not be played as a stand-in.
  const due = dutiesOf(state).map(({ piece }) => piece);
  const masked = state.pieces.filter((piece) => piece.marker && !shown.includes(piece.side) && !due.includes(piece));
  const { pieces, pool, order, map, active } = state;
  // A lieutenant whose loss has been announced is no secret, and naming the next rests on that loss.
  const isMourned = ({ side, condition }: Piece): boolean => !!pool.leaderless && side === active && condition !== "up";
  const leads = (piece: Piece): boolean =>
    hasAny(piece, "lieutenant") && !shown.includes(piece.side) && !isMourned(piece);
  if (masked.length === 0 && !pieces.some(leads)) return state;
  const isMasked: Masked = (id) => masked.some((piece) => piece.id === id);
  const seen = (piece: Piece): Piece => {
    if (isMasked(piece.id)) return standInFor(piece);
    return leads(piece) ? demoted(piece) : piece;
  };
  return stateWith(state, {
    pieces: pieces.map(seen),
    portraits: portraitsOf(state.portraits, (id) => !isMasked(id)),
    pool: poolSeen(pool, isMasked),
    order: order && orderSeen(order, isMasked),
    map: map && masked.length > 0 ? withSmallBases(withoutHidden(map, pieces, shown), isMasked) : map,
  });
}
