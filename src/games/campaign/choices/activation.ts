import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Source } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import { tokenFor } from "../board/measure.ts";
import { ownOrderRefusal } from "../deployment/own-order.ts";
import { isInReserve } from "../deployment/reserves.ts";
import type { Deed, Order } from "../model/deed.ts";
import { isPointed, isTravel, newOrder, pathOf, wayOf } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { corridorOf, isExposed, isWatchful, pieceOf, weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { refusalOf } from "../order/legality.ts";
import { CONTACT_FLAGS } from "../order/measures-told.ts";
import { canAct } from "../order/options.ts";
import { SKILLS, travels } from "../skills/all.ts";
import { allowance } from "../skills/allowance.ts";
import { laysTemplate } from "../skills/arming.ts";
import type { Refusal } from "../skills/skill.ts";
import { moveOf } from "../skills/skill.ts";
import { actorsWith, candidatesIn, orderRefusalOf, sourcesFor } from "../turn/pool.ts";

/** Those with an order to take and a use for it. A marker is not asked the second, which would tell what it hides. */
export function ableIn(state: CampaignState): Piece[] {
  const candidates = candidatesIn(state);
  const acts = (piece: Piece): boolean =>
    sourcesFor(state, [piece]).some((source) => piece.marker || canAct(state, newOrder(source, [piece.id]), piece));
  const reserves = candidates.filter((piece) => isInReserve(piece) && !ownOrderRefusal(state, piece));
  return [...candidates.filter((piece) => !isInReserve(piece) && acts(piece)), ...reserves];
}

/** An order as it stands before its first skill. */
export interface Activation {
  readonly actors: readonly Piece[];
  readonly sources: readonly Source[];
  readonly order: Order;
  /** The rules play it. */
  readonly isDuty: boolean;
  /** The impetuous model that could be held back instead. */
  readonly impatient: Piece | undefined;
}

export function activationOf(state: CampaignState, leads: readonly number[], wanted: Source | undefined): Activation {
  const actors = actorsWith(state, leads);
  const sources = actors.length > 0 ? sourcesFor(state, actors) : [];
  const source = sources.find((one) => one === wanted) ?? sources[0] ?? "pool";
  const order = newOrder(
    source,
    actors.map(({ id }) => id),
  );
  return {
    actors,
    sources,
    order,
    isDuty: source === "free",
    impatient: source === "impetuous" ? actors[0] : undefined,
  };
}

/** Why these models cannot take this order, or could do nothing with it. */
export function obstacleTo(state: CampaignState, order: Order): Refusal {
  const actors = order.actors.map((id) => pieceOf(state, id));
  const [lead] = actors;
  if (!lead) return false;
  if (isInReserve(lead)) return ownOrderRefusal(state, lead);
  const isStuck = !lead.marker && !canAct(state, order, lead);
  return (
    orderRefusalOf(state, order.source, actors) ||
    (isStuck && refusalOf(moveOf(state, order, { by: lead.id, skill: "move" })))
  );
}

const MARKS = ["sight", ...CONTACT_FLAGS] as const;

/** What a measure says beyond its range. */
export type Mark = (typeof MARKS)[number];

export const isMark = (id: string): id is Mark => MARKS.some((mark) => mark === id);

/** Only the marks that can matter between these two. Whatever a marker hides, it is asked the same. */
export function marksFor(state: CampaignState, self: Piece, other: Piece): Mark[] {
  const { mission, pieces, clouds } = state;
  const hacking = pieces.some((piece) => hasAny(piece, "hacker") && !piece.marker);
  const marks: (Mark | false)[] = [
    "sight",
    clouds.some(({ zeroV }) => !zeroV) && "smoke",
    clouds.some(({ zeroV }) => zeroV) && "zeroV",
    !!corridorOf(state, other) && "suppressed",
    (other.wounds > 0 || !!other.marker) && "cover",
    isWatchful(other) && "covered",
    isWatchful(other) && "behind",
    isWatchful(other) && mission.indoor && "walled",
    isWatchful(other) && (!!self.marker || !hasAny(self, "tag", "remote", "motorcycle")) && "passing",
    hacking && "linked",
    (!!other.marker || other.kind === "mine") && "friendCaught",
  ];
  return marks.filter((mark) => mark !== false);
}

/** What a deed can be told beyond its target. */
export interface Asks {
  /** How far it may go. */
  readonly allowance?: number;
  /** The zones to choose its way among. */
  readonly zones: readonly string[];
  readonly lengths: readonly ("distance" | "height" | "clearance")[];
  /** Whether its player may point at a place on the map. */
  readonly place: boolean;
  /** Who could be under its template too. */
  readonly bystanders?: readonly Piece[];
  readonly text?: "what" | "picture";
  /** Whether its player may say where the model then faces. */
  readonly facing: boolean;
  /** Whether the players name its roll. */
  readonly roll: boolean;
}

export function asksOf(state: CampaignState, order: Order, deed: Deed): Asks {
  const { moves, turns, drives, asks = [] } = SKILLS[deed.skill];
  const zones = [...new Set(["open", ...state.mission.terrain])];
  const isDrawn = !!tokenFor(state, pieceOf(state, deed.by)) && !pathOf(deed);
  const crosses = isTravel(deed) && (moves !== "over-walls" || asks.includes("height")) && zones.length > 1 && !isDrawn;
  const isBystander = (piece: Piece): boolean =>
    piece.id !== deed.by && piece.id !== deed.target && (piece.wounds > 0 || !!piece.marker) && isExposed(state, piece);
  const templated = laysTemplate(state, deed);
  const mayBackfire =
    templated && state.mission.indoor && !!deed.weapon && weaponOf(state, deed.weapon).reach === "direct";
  const place = isPointed(deed) && !!tokenFor(state, pieceOf(state, deed.by));
  const isFree = deed.skill === "other";
  return {
    allowance: travels(deed) ? allowance(moveOf(state, order, deed)) : undefined,
    zones: crosses ? zones : [],
    lengths: mayBackfire ? ["clearance"] : place ? [] : asks,
    place,
    bystanders: templated ? state.pieces.filter(isBystander) : undefined,
    text: isFree ? "what" : wayOf(deed) === "blind" ? "picture" : undefined,
    facing: !!tokenOf(state.map, deed.by) && (!!turns || (travels(deed) && !drives)),
    roll: isFree,
  };
}
