import { refuse } from "../../../dice/input-error.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import type { FirefightCommand, Mission, Scenario } from "../../../stored/firefight.ts";
import { defined, type Of } from "../../common.ts";
import { changeMap } from "../board/commands.ts";
import type { FirefightReferee } from "../model/cast.ts";
import type { FirefightState } from "../model/state.ts";
import { withLatecomers } from "../model/wings.ts";
import { adoptPack } from "../turn/pack.ts";
import { add, setScene } from "../turn/table-commands.ts";
import { hasMission, scorersOf, standingFor } from "./goals.ts";
import { renumbered } from "./reshape.ts";
import { isMet, NO_SCORE, scoreTold, ticked, verdictOn } from "./score.ts";

function check(mission: Mission, state: FirefightState): void {
  const { players, rounds, objectives } = mission;
  if (players.a === players.b) refuse({ tag: "refusal.same-sides" });
  for (const player of PLAYERS) {
    const isManned = state.score?.end || standingFor({ ...state, mission }, player).length > 0;
    if (!isManned) refuse({ tag: "refusal.empty-side", side: players[player] });
  }
  for (const { text, goal, by = 0 } of objectives) {
    if (by > rounds) refuse({ tag: "refusal.objective-late", text, by, rounds });
    if (!goal || !("pieces" in goal)) continue;
    if (goal.pieces.some((id) => id > state.lastId)) refuse({ tag: "refusal.objective-stranger", text });
    if (goal.count > new Set(goal.pieces).size) refuse({ tag: "refusal.objective-count", text });
  }
}

/** A tick goes with its objective, wherever that is now in the list. */
function ticksKept(state: FirefightState, mission: Mission): FirefightState["score"] {
  const { score } = state;
  if (!score) return undefined;
  const [before, after] = [state.mission?.objectives ?? [], mission.objectives].map((all) =>
    all.map((one) => JSON.stringify(one)),
  );
  const moved = (places: readonly number[]): number[] =>
    (after ?? []).flatMap((one, place) => (places.some((was) => before?.[was] === one) ? place : []));
  // An objective that is new has no past, so all that the game can judge is judged afresh.
  const isNew = after?.some((one) => !before?.includes(one));
  const { scored, overruled } = score;
  const kept = {
    scored: { a: moved(scored.a), b: moved(scored.b) },
    overruled: { a: moved(overruled.a), b: moved(overruled.b) },
  };
  if (!isNew) return kept;
  const fresh = { ...state, mission, score: undefined };
  mission.objectives.forEach((objective, place) => {
    if (before?.includes(after?.[place] ?? "")) return;
    for (const player of scorersOf(objective)) {
      const verdict = verdictOn(fresh, objective, place, player);
      kept.scored = ticked(kept.scored, player, place, !!verdict && isMet(verdict));
    }
  });
  return kept;
}

/** Gives the table a scenario, changes it, or takes it away. */
export function setMission({ mission }: Of<FirefightCommand, "mission">, referee: FirefightReferee): void {
  const { state } = referee;
  referee.announce(
    mission
      ? { tag: "firefight.mission", audience: "everyone", title: mission.title }
      : { tag: "firefight.no-mission", audience: "everyone" },
  );
  if (mission) check(mission, withLatecomers(state));
  if (mission) referee.insist(state.round <= mission.rounds, { tag: "refusal.rounds-past", round: state.round });
  const score = mission && ticksKept(state, mission);
  referee.emit(defined({ type: "mission", mission }));
  referee.emit(defined({ type: "score", score }));
}

/** A whole scenario, on an empty table. */
export function setUp(
  { mission, sheets, map, picture, pack, base, rules, dark, fog }: Of<FirefightCommand, "set-up">,
  referee: FirefightReferee,
): void {
  const { lastId, characters, round } = referee.state;
  if (characters.length > 0) refuse({ tag: "refusal.table-taken" });
  if (pack) adoptPack({ pack }, referee);
  if (rules) setScene({ type: "set", change: { base: "pack", rules } }, referee);
  else if (base) setScene({ type: "set", change: { base } }, referee);
  add({ sheets }, referee);
  if (map?.tokens.some(({ id }) => id > sheets.length)) refuse({ tag: "refusal.gone" });
  if (map) {
    changeMap({ type: "map-laid", board: { ...map, tokens: [] }, ...(picture && { picture }) }, referee);
    changeMap({ type: "map-drawn", tokens: map.tokens.map((token) => ({ ...token, id: token.id + lastId })) }, referee);
  }
  if (round > 1) referee.emit({ type: "turn", round: 1 });
  referee.emit({ type: "set", change: { dark: !!dark, ...(fog && { fog, players: mission.players.a }) } });
  setMission({ type: "mission", mission: renumbered(mission, (id) => id + lastId) }, referee);
}

/** The table as it stands, to be played again from round 1. An objective whose characters have all left is ticked by hand. */
export function scenarioOf(
  { characters, map, picture, pack, base, rules, dark, fog }: FirefightState,
  mission: Mission,
): Scenario {
  const numbers = new Map(characters.map(({ id }, place) => [id, place + 1]));
  const numberOf = (id: number): number | [] => numbers.get(id) ?? [];
  const { objectives } = renumbered(mission, numberOf);
  return {
    mission: {
      ...mission,
      objectives: objectives.map((objective) => {
        const { goal, text, points, side } = objective;
        if (!goal || !("pieces" in goal)) return objective;
        const count = Math.min(goal.count, goal.pieces.length);
        return count > 0 ? { ...objective, goal: { ...goal, count } } : { text, points, side };
      }),
    },
    sheets: characters.map(({ id: _, veiled: __, ...sheet }) => sheet),
    ...(map && {
      map: {
        ...map,
        tokens: map.tokens.flatMap((token) => [numberOf(token.id)].flat().map((id) => ({ ...token, id }))),
      },
    }),
    ...(map && picture && { picture }),
    ...(pack && { pack }),
    ...(base === "pack" && { rules }),
    ...(base !== "pack" && pack?.baseGame && { base: "stand-in" }),
    ...(dark && { dark }),
    ...(fog && { fog }),
  };
}

/** A tick against the game's judgement stands until the table takes it back. */
export function tick(
  { player, objective: place, done }: Of<FirefightCommand, "score">,
  referee: FirefightReferee,
): void {
  const { state } = referee;
  const objective = state.mission?.objectives[place];
  if (!hasMission(state) || !objective) refuse({ tag: "refusal.no-objective" });
  referee.announce(scoreTold(state, player, objective, done));
  if (!scorersOf(objective).includes(player))
    refuse({ tag: "refusal.others-objective", player: state.mission.players[player] });
  const before = state.score ?? NO_SCORE;
  const isLive = !before.end && state.round <= (objective.by ?? Infinity);
  const verdict = isLive ? verdictOn({ ...state, score: undefined }, objective, place, player) : undefined;
  const overruled = ticked(before.overruled, player, place, !!verdict && isMet(verdict) !== done);
  referee.emit({ type: "score", score: { ...before, scored: ticked(before.scored, player, place, done), overruled } });
}
