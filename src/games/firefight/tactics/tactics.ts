import type { Brief, Tactics } from "../../../engine/opponent/tactics.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import type { Character, FirefightCommand, FirefightEvent } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { tokensSeenBy } from "../../fog.ts";
import { firefight } from "../game.ts";
import { pointsOf, winnerOf } from "../mission/score.ts";
import { fightersIn, idsOf } from "../model/cast.ts";
import { isFought, warringIn } from "../model/parties.ts";
import { isRevealed } from "../model/revealed.ts";
import type { FirefightState } from "../model/state.ts";
import { runnersOf } from "../run/under-fire.ts";
import { haveActedIn, isBarrageTurn, whoseTurn } from "../turn/turns.ts";
import type { FirefightSeat } from "../view/view.ts";
import { attackIdeas } from "./attacks.ts";
import { type FirefightIdea, ideaOf, WEIGHTS } from "./idea.ts";
import { errandOf, moveIdeas } from "./moves.ts";
import { Outlook } from "./outlook.ts";
import { readyingIdeas } from "./readying.ts";
import { stakeIn } from "./stakes.ts";
import { switchingIdeas } from "./switching.ts";

/** With no scenario to end it, the computer gives up a fight that has lasted so many rounds. */
const LONGEST_FIGHT = 100;

const sidesIn = (state: FirefightState): string[] => [...warringIn(state)];

/** It knows who is at war, sees through its own eyes in fog, and does not see those who are concealed, until they attack. */
function seatOf(state: FirefightState, side: string): FirefightSeat {
  const { characters, fog, map } = state;
  const own = characters.filter((one) => one.side === side);
  const lookers = fightersIn(state).flatMap((one) => (one.side === side && tokenOf(map, one.id)) || []);
  const concealed = new Set(
    idsOf(
      characters.filter(({ id, hidden, covering }) => hidden !== "no" && covering === false && !isRevealed(state, id)),
    ),
  );
  return {
    characters: idsOf(own),
    atWar: sidesIn(state),
    veilOf: (id) => (concealed.has(id) ? "hidden" : "shown"),
    ...(fog && map && { clearing: { lookers: idsOf(lookers), seen: tokensSeenBy(map, lookers) } }),
  };
}

/** The others of a group who have yet to act this round. */
function matesOf(actor: Character, able: readonly Character[], view: FirefightState): Character[] {
  const acted = haveActedIn(view);
  return able
    .slice(able.indexOf(actor) + 1)
    .filter(({ id, group }) => group && group === actor.group && !acted.includes(id));
}

function ideas(view: FirefightState, side: string, { only }: Brief): FirefightIdea[] {
  // Where a stray charge lands is nobody's to choose, so it is where the odds took it to be.
  if (view.loose) {
    const { charge } = view.loose;
    return [ideaOf(view, { tag: "squad.wide" }, {}, () => ({ type: "explode", charge, victims: [] }))];
  }
  if (isBarrageTurn(view)) return [ideaOf(view, { tag: "squad.barrage" }, {}, () => ({ type: "run-round" }))];
  const able = fightersIn(view).filter((one) => one.side === side && (!only || only.includes(one.id)));
  const turn = whoseTurn(view);
  const actor = able.find((one) => one === turn) ?? (only && able[0]);
  if (!actor) return [];
  const outlook = new Outlook(view, actor);
  const mates = matesOf(actor, able, view).filter((mate) => errandOf(mate, outlook)?.spare !== 0);
  const waits = { tag: outlook.exposureOf(actor) > 0 ? "squad.holds" : "squad.waits" };
  return [
    ...attackIdeas(actor, mates, outlook),
    ...switchingIdeas(actor, outlook),
    ...readyingIdeas(actor, outlook),
    ...moveIdeas(actor, outlook),
    ...(actor === turn ? [ideaOf(view, waits, {}, () => ({ type: "next-turn" }))] : []),
  ];
}

function sideToPlay(state: FirefightState): string | undefined {
  if (state.score?.end) return undefined;
  if (state.loose) return whoseTurn(state)?.side ?? sidesIn(state)[0];
  if (!isFought(state) || state.round > LONGEST_FIGHT) return undefined;
  if (!isBarrageTurn(state)) return whoseTurn(state)?.side;
  // The barrage's turn holds no choice. It falls to a side that runs, which is sure to see a runner.
  const sides = sidesIn(state);
  return sides.find((side) => runnersOf(state).some((one) => one.side === side)) ?? sides[0];
}

/** A fight with no scenario goes to the last side standing, as does one that is level on points. */
function scoresIn(state: FirefightState): number[] {
  if (state.mission) {
    const points = pointsOf(state);
    const tieBreaker = points.a === points.b ? winnerOf(state) : undefined;
    return PLAYERS.map((player) => points[player] + Number(player === tieBreaker));
  }
  const standing = new Set(fightersIn(state).map(({ side }) => side));
  return sidesIn(state).map((side) => Number(standing.has(side)));
}

export const firefightTactics: Tactics<FirefightState, FirefightCommand, FirefightEvent, FirefightSeat> = {
  game: firefight,
  weights: WEIGHTS,
  ...{ sidesIn, sideToPlay, seatOf, ideas, stakeIn, scoresIn },
};
