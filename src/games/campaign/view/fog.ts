import type { Token } from "../../../stored/board.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import { PLAYERS, rivalOf } from "../../../stored/campaign/kinds.ts";
import { tokensSeenBy } from "../../fog.ts";
import { liveMap, tokenFor } from "../board/measure.ts";
import { findPiece, isWatchful, settingsOf, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { stateWith } from "../model/state.ts";
import { viewOf } from "./view.ts";

export const hasFog = (state: CampaignState): boolean => settingsOf(state).fog && !!state.map;

/** The tokens from which a force sees. */
export const lookersOf = (state: CampaignState, side: Player): Token[] =>
  state.pieces
    .filter((piece) => sideOf(piece) === side && piece.condition === "up" && isWatchful(piece))
    .flatMap((piece) => tokenFor(state, piece) ?? []);

function build(state: CampaignState): CampaignState {
  // Sight is taken between stand-ins, or it would tell a mine from a trooper.
  const open = viewOf(state, {});
  const live = liveMap(open);
  if (!hasFog(open) || !live || !open.map) return open;
  const spotted = new Set(
    PLAYERS.flatMap((side) => {
      const rivals = open.pieces.filter((piece) => sideOf(piece) === rivalOf(side));
      const tokens = rivals.flatMap((piece) => (!piece.inside && tokenFor(open, piece)) || []);
      return [...tokensSeenBy({ ...live, tokens }, lookersOf(open, side))];
    }),
  );
  const isSeen = (id: number): boolean => {
    const piece = findPiece(open, id);
    return spotted.has(id) || (!!piece && sideOf(piece) === "none");
  };
  return stateWith(open, {
    map: { ...open.map, tokens: open.map.tokens.filter(({ id }) => isSeen(id)) },
    corridors: open.corridors.filter(({ by }) => isSeen(by)),
    // Each of these holds places, or ranges that would give them.
    ...{ order: undefined, measures: [], deployedMap: undefined, sidesteps: [], incoming: undefined },
  });
}

const built = new WeakMap<CampaignState, CampaignState>();

/** The game for those who only watch. In fog, a force's token is there only while the other force sees it. */
export function commonView(state: CampaignState): CampaignState {
  const view = built.get(state) ?? build(state);
  built.set(state, view);
  return view;
}
