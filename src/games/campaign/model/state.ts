import { item } from "../../../dice/fact.ts";
import type { Board } from "../../../stored/board.ts";
import type {
  CampaignEvent,
  Contact,
  Mission,
  Progress,
  Series,
  StoredOrder,
  StoredPiece,
} from "../../../stored/campaign/schema.ts";
import { type Mapped, redrawn } from "../../board.ts";
import { defined, present } from "../../common.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { type Portrayed, portraitsAfter } from "../../portraits.ts";
import type { Order } from "./deed.ts";
import { namedIn } from "./deed.ts";
import type { Piece } from "./piece.ts";
import { findPiece, placeOf } from "./pieces.ts";
import { orderFrom, pieceAfter, pieceFrom } from "./stored.ts";

export interface CampaignState extends Progress, Mapped, Portrayed, HouseRuled {
  /** False until a scenario, or an empty table, is chosen. */
  readonly laid: boolean;
  readonly mission: Mission;
  readonly pieces: readonly Piece[];
  readonly lastId: number;
  readonly order?: Order;
  /** How many times an order has gone a step further. */
  readonly declarations: number;
  /** What was measured in each model's last order, to pieces that have not acted since. */
  readonly measures: readonly Contact[];
  /** The pieces as they were when the game began, from which a series takes its forces. */
  readonly deployed: readonly Piece[];
  readonly deployedMap?: Board;
  readonly series?: Series;
}

export const START: CampaignState = {
  laid: false,
  mission: {
    title: "",
    briefing: "",
    players: { a: "A", b: "B" },
    defender: "b",
    indoor: false,
    terrain: [],
    turns: 0,
    objectives: [],
    rules: {},
  },
  pieces: [],
  lastId: 0,
  order: undefined,
  declarations: 0,
  measures: [],
  deployed: [],
  phase: "set-up",
  turn: 0,
  first: "a",
  active: "a",
  pool: { groups: [], irregular: [], impetuous: [], lieutenant: false },
  mist: false,
  played: [],
  baffled: [],
  clouds: [],
  marked: [],
  corridors: [],
  playOn: [],
  listening: [],
  rescue: "none",
  overheard: false,
  landing: "",
  sidesteps: [],
  scored: { a: [], b: [] },
};

/** Spelt out, since a spread would give states many shapes, each of which slows every rule that reads one. */
export function copyOf(state: CampaignState): CampaignState {
  const { laid, mission, pack, series, map, picture, pieces, lastId, deployed, deployedMap } = state;
  const { order, declarations, measures, phase, turn, first, active, pool, mist } = state;
  const { played, baffled, playOn, listening, rescue, overheard, landing, landingAt, sidesteps, scored } = state;
  const { clouds, marked, corridors } = state;
  const { unseen, incoming, portraits, overruled, feats } = state;
  // biome-ignore format: in the rows above
  return {
    laid, mission, pack, series, map, picture, pieces, lastId, deployed, deployedMap,
    clouds, marked, corridors,
    order, declarations, measures, phase, turn, first, active, pool, mist,
    played, baffled, playOn, listening, rescue, overheard, landing, landingAt, sidesteps, scored,
    unseen, incoming, portraits, overruled, feats,
  } satisfies Record<keyof CampaignState, unknown>;
}

export const stateWith = (state: CampaignState, change: Partial<CampaignState>): CampaignState =>
  Object.assign(copyOf(state), change);

function joined(state: CampaignState, piece: StoredPiece): CampaignState {
  if (state.pieces.some(({ id }) => id === piece.id)) throw new Error("Two pieces have one ID");
  return stateWith(state, { pieces: [...state.pieces, pieceFrom(piece)], lastId: Math.max(state.lastId, piece.id) });
}

const placeIn = (state: CampaignState, id: number): number => present(findPiece(state, id) && placeOf(state, id));

function declared(state: CampaignState, stored: StoredOrder | undefined): CampaignState {
  const declarations = state.declarations + 1;
  if (!stored) return stateWith(state, { order: undefined, declarations });
  const order = orderFrom(stored);
  for (const id of namedIn(order)) placeIn(state, id);
  if (order.contacts === state.order?.contacts) return stateWith(state, { order, declarations });
  const { actors, contacts } = order;
  const unmoved = state.measures.filter((contact) => !actors.includes(contact.by) && !actors.includes(contact.with));
  return stateWith(state, { order, declarations, measures: [...unmoved, ...contacts] });
}

export function apply(state: CampaignState, event: CampaignEvent): CampaignState {
  switch (event.type) {
    case "changed": {
      const place = placeIn(state, event.id);
      return stateWith(state, {
        pieces: state.pieces.with(place, pieceAfter(item(state.pieces, place), event.change)),
      });
    }
    case "progressed":
      return stateWith(state, defined(event.change));
    case "order":
      return declared(state, event.order);
    case "set-up": {
      const { mission, series, map, picture } = event;
      const portraits = event.portraits && Object.fromEntries(event.portraits.map(({ id, picture }) => [id, picture]));
      const table = stateWith(START, { laid: true, mission, series, map, picture, portraits, pack: state.pack });
      return event.pieces.reduce(joined, table);
    }
    case "portrait":
      return stateWith(state, { portraits: portraitsAfter(state, event) });
    case "pack":
      return stateWith(state, { pack: event.pack });
    case "briefed":
      return stateWith(state, { mission: { ...state.mission, ...defined(event.change) } });
    case "joined":
      return joined(state, event.piece);
    case "left":
      if (state.order && namedIn(state.order).includes(event.id)) throw new Error("A piece left in mid-order");
      return stateWith(state, { pieces: state.pieces.toSpliced(placeIn(state, event.id), 1) });
    case "started":
      return stateWith(state, { deployed: state.pieces, deployedMap: state.map });
    default:
      return copyOf(redrawn(state, event));
  }
}
