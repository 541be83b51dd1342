import type { Entry, Step } from "../../../engine/entry.ts";
import { Journal } from "../../../engine/journal.ts";
import type { Board } from "../../../stored/board.ts";
import type { CampaignEvent, Scenario } from "../../../stored/campaign/schema.ts";
import { redrawn, tokenOf } from "../../board.ts";
import type { Piece } from "../model/piece.ts";
import { findPiece } from "../model/pieces.ts";
import { apply, type CampaignState, START } from "../model/state.ts";
import { storedPiece } from "../model/stored.ts";
import { missionAmong } from "../score/named.ts";

/** The table without what play did to it. */
interface Layout {
  readonly pieces: readonly Piece[];
  readonly map?: Board;
  /** Added since the last declaration, and so still being placed and corrected. */
  readonly arriving: readonly number[];
}

const isDrawing = ({ rule }: Step<CampaignEvent>): boolean => rule === "map";

/** Not a mine that was laid, nor a pilot who stepped out: playing the scenario brings those again. */
function addedBy(step: Step<CampaignEvent>): number[] {
  if (step.title.tag !== "campaign.joined" && !isDrawing(step)) return [];
  return step.events.flatMap((event) => (event.type === "joined" ? [event.piece.id] : []));
}

/** Walls and zones follow the editor. Tokens stay where they were first put. */
function groundAfter({ map }: Layout, step: Step<CampaignEvent>, now: Board | undefined): Board | undefined {
  const [change] = step.events;
  if (!now || !isDrawing(step)) return map;
  if (!map || change?.type === "map-laid") return now;
  return { ...now, tokens: (change?.type === "map-scaled" ? redrawn({ map }, change).map : map)?.tokens ?? [] };
}

function layoutAfter(layout: Layout, step: Step<CampaignEvent>, before: CampaignState, state: CampaignState): Layout {
  if (state.phase === "set-up") return { pieces: state.pieces, map: state.map, arriving: [] };
  const isPlayed = state.declarations !== before.declarations || state.active !== before.active;
  const added = addedBy(step);
  const arriving = [...(isPlayed ? [] : layout.arriving), ...added];
  const ground = groundAfter(layout, step, state.map);
  const pieces = [
    ...layout.pieces.filter(({ id }) => !arriving.includes(id)),
    ...arriving.flatMap((id) => findPiece(state, id) ?? []),
  ];
  const tokens = pieces.flatMap(({ id }) => {
    const kept = arriving.includes(id) ? undefined : tokenOf(ground, id);
    return kept ?? (arriving.includes(id) || isDrawing(step) ? tokenOf(state.map, id) : undefined) ?? [];
  });
  return { pieces, map: ground && { ...ground, tokens }, arriving };
}

/** The game as one would lay it out again: each piece as it was deployed, or as it arrived if it was added later. */
export function scenarioOf(entries: readonly Entry<CampaignEvent>[]): Scenario {
  const journal = new Journal({ start: START, apply }, entries);
  let state = START;
  let layout: Layout = { pieces: [], arriving: [] };
  // A game that is measured by tape puts its map away as it starts.
  let picture: string | undefined;
  for (const [index, entry] of entries.entries()) {
    if (entry.kind !== "step" || journal.isUndone(index)) continue;
    const before = state;
    state = entry.events.reduce(apply, before);
    layout = layoutAfter(layout, entry, before, state);
    if (state.map) picture = state.picture;
  }
  const { pieces, map } = layout;
  const { mission, pack } = state;
  return {
    mission: missionAmong(mission, pieces),
    pieces: pieces.map(storedPiece),
    map,
    ...(map && picture && { picture }),
    ...(pack && { pack }),
  };
}
