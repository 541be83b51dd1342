import type { Board } from "../../../stored/board.ts";
import type { CampaignEvent, Mission, Order, Piece, Progress, Series } from "../../../stored/campaign/schema.ts";
import { isMapChange, type Mapped, redrawn } from "../../board.ts";
import { defined, present } from "../../common.ts";
import type { HouseRuled } from "../../house-rules.ts";

export interface CampaignState extends Progress, Mapped, HouseRuled {
  /** False until a scenario, or an empty table, is chosen. */
  readonly laid: boolean;
  readonly mission: Mission;
  readonly pieces: readonly Piece[];
  readonly lastId: number;
  readonly order?: Order;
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
  deployed: [],
  phase: "set-up",
  turn: 0,
  first: "a",
  active: "a",
  pool: { groups: [], irregular: [], impetuous: [], lieutenant: false },
  mist: false,
  played: [],
  baffled: [],
  playOn: [],
  listening: [],
  rescue: "none",
  overheard: false,
  landing: "",
  scored: { a: [], b: [] },
};

function placeOf({ pieces }: CampaignState, id: number): number {
  const place = pieces.findIndex((piece) => piece.id === id);
  return present(place < 0 ? undefined : place);
}

function joined(state: CampaignState, piece: Piece): CampaignState {
  if (state.pieces.some(({ id }) => id === piece.id)) throw new Error("Two pieces have one ID");
  return { ...state, pieces: [...state.pieces, piece], lastId: Math.max(state.lastId, piece.id) };
}

/** Every piece that an order names. */
export function namedIn({ actors, first, second = [], aros, contacts }: Order): number[] {
  const deeds = [...first, ...second, ...aros].flatMap(({ by, target = by, shots = [], splash = [] }) => [
    by,
    target,
    ...shots.map((shot) => shot.target),
    ...splash,
  ]);
  return [...actors, ...deeds, ...contacts.flatMap((contact) => [contact.by, contact.with])];
}

export function apply(state: CampaignState, event: CampaignEvent): CampaignState {
  if (isMapChange(event)) return redrawn(state, event);
  switch (event.type) {
    case "set-up":
      return event.pieces.reduce(joined, {
        ...START,
        laid: true,
        mission: event.mission,
        series: event.series,
        map: event.map,
        pack: state.pack,
      });
    case "pack":
      return { ...state, pack: event.pack };
    case "briefed":
      return { ...state, mission: { ...state.mission, ...defined(event.change) } };
    case "joined":
      return joined(state, event.piece);
    case "changed": {
      const place = placeOf(state, event.id);
      return {
        ...state,
        pieces: state.pieces.with(place, { ...present(state.pieces[place]), ...defined(event.change) }),
      };
    }
    case "left":
      if (state.order && namedIn(state.order).includes(event.id)) throw new Error("A piece left in mid-order");
      return { ...state, pieces: state.pieces.toSpliced(placeOf(state, event.id), 1) };
    case "started":
      return { ...state, deployed: state.pieces, deployedMap: state.map };
    case "progressed":
      return { ...state, ...defined(event.change) };
    case "order":
      for (const id of event.order ? namedIn(event.order) : []) placeOf(state, id);
      return { ...state, order: event.order };
  }
}
