import type { Fact } from "../../../dice/fact.ts";
import { named } from "../../../dice/fact.ts";
import type { Referee } from "../../../engine/referee.ts";
import type { Board, MapChange, Portrayal, Token } from "../../../stored/board.ts";
import type { FirefightEvent, Route } from "../../../stored/firefight.ts";
import { titleOf, tokenOf } from "../../board.ts";
import { cutsIn } from "../../doorways.ts";
import { portrayalTold } from "../../portraits.ts";
import { baseOf } from "../../survey.ts";
import { rescaled } from "../mission/reshape.ts";
import { Cast, type FirefightReferee } from "../model/cast.ts";
import { whoIs } from "../model/facts.ts";
import type { FirefightState } from "../model/state.ts";
import { routesIn } from "../run/round.ts";
import { runnersOf } from "../run/under-fire.ts";
import { settled } from "./footing.ts";
import { aimedAt } from "./lanes.ts";
import { FIRST_GROUP_TOKEN, firingTokens, GUN_TOKEN, groupTokens, gunRangeOf, stanceAt } from "./routes.ts";

export function tokenName({ characters, shooters }: FirefightState, id: number): Fact | string {
  if (id === GUN_TOKEN) return { tag: "gun.far" };
  if (id < GUN_TOKEN) return named(id, characters.find((one) => one.id === id)?.name ?? "");
  const place = groupTokens(shooters).indexOf(id);
  return shooters[place]?.name || { tag: "firefight.nth-group", n: (place < 0 ? id - FIRST_GROUP_TOKEN : place) + 1 };
}

/** Once shooters are on the map, it gives each runner's cover and the machine gun's 50 m. The GM can still change them. */
function measureRunners(referee: FirefightReferee): void {
  const { state } = referee;
  const { map } = state;
  const sources = map ? firingTokens(map, state) : [];
  if (!map || sources.length === 0) return;
  const cast = new Cast(state);
  const placed = runnersOf(state).flatMap((runner) => {
    const token = tokenOf(map, runner.id);
    return token ? [{ runner, token }] : [];
  });
  for (const { runner, token } of placed) {
    const stance = stanceAt(map, sources, baseOf(token));
    if (stance.cover !== runner.cover || stance.hidden !== runner.hidden) cast.change(runner.id, stance);
  }
  cast.commit(referee);
  const machineGun = gunRangeOf(
    sources,
    placed.map(({ token }) => [token.at]),
  );
  if (machineGun && machineGun !== state.machineGun) referee.emit({ type: "set", change: { machineGun } });
}

/** Each token that has moved goes where it has room. One that is handled no longer aims up or down. */
function putDown(map: Board, tokens: readonly Token[]): Token[] {
  const standing = new Map(map.tokens.map((token) => [token.id, token]));
  for (const { id } of tokens) standing.delete(id);
  return tokens.map(({ slope: _, ...token }) => {
    const placed = settled({ ...map, tokens: [...standing.values()] }, token, tokenOf(map, token.id)?.at);
    standing.set(token.id, placed);
    return placed;
  });
}

/** Routes are in the map's own measure, and go with their tokens. */
function routesAfter(change: MapChange, state: FirefightState): Route[] {
  if (change.type === "map-laid") return [];
  const factor = change.type === "map-scaled" ? change.factor : 1;
  return routesIn(state).map((route) => ({
    ...route,
    waypoints: route.waypoints.map(([x, y]) => [x * factor, y * factor]),
  }));
}

export function changeMap(change: MapChange, referee: Referee<FirefightState, FirefightEvent>): void {
  referee.announce(
    titleOf(referee.state, change, (id) => tokenName(referee.state, id)),
    "map",
  );
  const { map, routes } = referee.state;
  const isPlacing = change.type === "map-drawn" && change.tokens && map;
  referee.emit(isPlacing ? { ...change, tokens: putDown(map, change.tokens ?? []) } : change);
  if (routes?.length && change.type !== "map-drawn")
    referee.emit({ type: "routes", routes: routesAfter(change, referee.state) });
  if (change.type !== "map-drawn" || change.walls) for (const cut of cutsIn(referee.state.map)) referee.emit(cut);
  const { mission } = referee.state;
  if (mission && change.type === "map-scaled")
    referee.emit({ type: "mission", mission: rescaled(mission, change.factor) });
  measureRunners(referee);
}

export function portray(portrayal: Portrayal, referee: Referee<FirefightState, FirefightEvent>): void {
  referee.announce(portrayalTold(portrayal, whoIs(new Cast(referee.state).get(portrayal.id))), "map");
  referee.emit(portrayal);
}

/** A shooter turns to their target, which is also where their covering fire lies. */
export function faceTarget(referee: FirefightReferee, by: number, at: number | undefined): void {
  const [shooter, target] = [by, at].map((id) => tokenOf(referee.state.map, id));
  if (shooter && target) referee.emit({ type: "map-drawn", tokens: [aimedAt(shooter, target)] });
}
