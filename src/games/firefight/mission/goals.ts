import { isInside, type Outline } from "../../../map/areas.ts";
import { PLAYERS, type Player, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { Character, Goal, Mission, Objective } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { fightersIn } from "../model/cast.ts";
import type { FirefightState } from "../model/state.ts";

// Whether a goal is met as things stand.

export type Missioned = FirefightState & { readonly mission: Mission };

export const hasMission = (state: FirefightState): state is Missioned => !!state.mission;

export const playerOf = ({ players }: Mission, side: string): Player | undefined =>
  PLAYERS.find((player) => players[player] === side);

export const scorersOf = ({ side }: Objective): readonly Player[] => (side === "none" ? PLAYERS : [side]);

/** Whose doings an objective looks at, for this player to score it. */
export const doerOf = ({ denied }: Objective, player: Player): Player => (denied ? rivalOf(player) : player);

export function areaOf(goal: Goal | undefined): Outline | undefined {
  if (goal?.type === "escort") return goal.to.area;
  return goal && "area" in goal ? goal.area : undefined;
}

/** With no map, only the table can see who stands where. */
export const scoresItself = ({ map }: FirefightState, { goal }: Objective): boolean =>
  !!goal && (!!map || !areaOf(goal));

export const standingFor = (state: Missioned, player: Player): Character[] =>
  fightersIn(state).filter(({ side }) => side === state.mission.players[player]);

/** Those whom a goal names. Where both sides may score it, each fells the other's, and keeps or brings its own. */
export function namedFor(state: Missioned, { goal, side }: Objective, doer: Player): readonly number[] {
  if (!goal || !("pieces" in goal)) return [];
  if (side !== "none") return goal.pieces;
  const isOwn = (id: number): boolean =>
    state.characters.some((one) => one.id === id && one.side === state.mission.players[doer]);
  return goal.pieces.filter((id) => isOwn(id) !== (goal.type === "destroy"));
}

/** `won` and `lost` are for good. */
export type Progress = "won" | "met" | "unmet" | "lost";

/** A side that is left alone on the field goes where it likes. */
export function progressOf(state: Missioned, objective: Objective, goal: Goal, doer: Player): Progress {
  const [own, rivals] = [standingFor(state, doer), standingFor(state, rivalOf(doer))];
  const area = areaOf(goal) ?? [];
  const isThere = ({ id }: Character): boolean => {
    const token = tokenOf(state.map, id);
    return !!token && isInside(area, token.at);
  };
  const there = (some: readonly Character[]): number => (rivals.length === 0 ? some : some.filter(isThere)).length;
  if (goal.type === "hold") return there(own) > rivals.filter(isThere).length ? "met" : "unmet";
  const named = namedFor(state, objective, doer);
  const standing = goal.type === "reach" ? own : fightersIn(state).filter(({ id }) => named.includes(id));
  const count = goal.type === "reach" ? goal.count : Math.max(1, Math.min(goal.count, named.length));
  if (goal.type === "destroy") return named.length - standing.length >= count ? "won" : "unmet";
  if (standing.length < count) return "lost";
  if (goal.type === "survive") return "met";
  return there(standing) >= count ? "won" : "unmet";
}
