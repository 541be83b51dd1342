import type { Point } from "../../../map/plane.ts";
import type { Character, Dash, FirefightEvent, Route } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { baseOf } from "../../survey.ts";
import { lanesCrossed } from "../board/lanes.ts";
import { firingTokens, gunRangeOf, stanceAt, worstOf } from "../board/routes.ts";
import { isOut } from "../model/base.ts";
import type { FirefightState } from "../model/state.ts";
import { dashedOn, dashOf } from "./dashes.ts";
import { nextRound, type Salvo, type Stance, type Test, testsFor } from "./fire-zone.ts";
import { spentBy } from "./foes.ts";
import { type Stride, strideOf } from "./strides.ts";
import { runnersOf } from "./under-fire.ts";

// A round under fire, short of its dice. Playing it and the odds of a route both start from here.

/** The routes of those who can still follow them, with `given` in place of the same runners' own. */
export function routesIn(state: FirefightState, given: readonly Route[] = []): Route[] {
  const routes = new Map([...(state.routes ?? []), ...given].map((route) => [route.id, route]));
  if (routes.size === 0) return [];
  return runnersOf(state)
    .flatMap(({ id }) => routes.get(id) ?? [])
    .filter(({ id, waypoints }) => waypoints.length > 0 && tokenOf(state.map, id));
}

/** One runner's round. */
export interface Faced {
  readonly runner: Character;
  readonly stride: Stride | undefined;
  /** With no map, what is left to cross after it. */
  readonly dash: Dash | undefined;
  /** The worst that they meet on the way. */
  readonly stance: Stance;
  readonly tests: readonly Test[];
}

/** A runner comes to the lane of a shooter's covering fire. */
export interface Daring {
  readonly id: number;
  readonly shooter: number;
}

export interface Round extends Pick<FirefightState, "machineGun" | "clock"> {
  readonly salvos: readonly Salvo[];
  readonly faced: readonly Faced[];
  /** Each takes a Courage test. A runner's are in the order in which they are met. */
  readonly darings: readonly Daring[];
  /** All that it changes, whoever is hit. */
  readonly events: readonly FirefightEvent[];
}

/** Each takes their place before the next sets out, so that no two end on the same one. */
export function stridesIn(
  state: FirefightState,
  routes: readonly Route[],
  pinned: readonly Daring[],
): { strides: Map<number, Stride>; darings: Daring[] } {
  const darings: Daring[] = [];
  const holders = state.characters.filter((one) => one.covering !== false && !isOut(one, state));
  const strides = new Map<number, Stride>();
  let { map } = state;
  for (const { id, waypoints, pace } of routes) {
    const token = tokenOf(map, id);
    if (!map || !token) continue;
    const met = new Set<number>();
    const stride = strideOf(map, token, waypoints, pace, ({ from, to }) => {
      // A lane lies where its shooter stood as the round began.
      const lanes = state.map && holders.length > 0 ? lanesCrossed(state.map, holders, id, [from, to]) : [];
      for (const shooter of lanes) met.add(shooter);
      return !pinned.some((one) => one.id === id && lanes.includes(one.shooter));
    });
    for (const shooter of met) darings.push({ id, shooter });
    strides.set(id, stride);
    map = { ...map, tokens: map.tokens.map((one) => (one === token ? stride.token : one)) };
  }
  return { strides, darings };
}

/** Those `pinned` stop short of that lane, and keep the rest of their route. */
export function roundIn(state: FirefightState, given?: readonly Route[], pinned: readonly Daring[] = []): Round {
  const { map } = state;
  const runners = runnersOf(state);
  const routes = routesIn(state, given);
  const { strides, darings } = stridesIn(state, routes, pinned);
  const moves = [...strides.values()].filter(({ passed }) => passed.length > 0);
  const sources = map && moves.length > 0 ? firingTokens(map, state) : [];
  const placesOf = (id: number): readonly Point[] => {
    const passed = strides.get(id)?.passed ?? [];
    const token = tokenOf(map, id);
    return passed.length > 0 || !token ? passed : [token.at];
  };
  const places = sources.length > 0 ? runners.map(({ id }) => placesOf(id)).filter(({ length }) => length > 0) : [];
  const machineGun = gunRangeOf(sources, places) ?? state.machineGun;
  const { salvos, zone } = nextRound({ ...state, machineGun });

  const changes: (Partial<Character> & { id: number })[] = [];
  const faced = runners.map((runner): Faced => {
    const stride = strides.get(runner.id);
    const isMeasured = map && stride && sources.length > 0;
    const met = isMeasured ? stride.passed.map((at) => stanceAt(map, sources, { ...baseOf(stride.token), at })) : [];
    const stance = met.length > 0 ? worstOf(met) : { cover: runner.cover, hidden: runner.hidden };
    const { tests, openRounds } = testsFor(stance, runner.openRounds, salvos, zone);
    if (met.length > 0 || openRounds !== runner.openRounds) changes.push({ id: runner.id, openRounds, ...met.at(-1) });
    const dash = dashOf(state, runner.id);
    return { runner, stride, dash: dash && dashedOn(dash), stance, tests };
  });
  // Light fire counts only rounds in a row.
  for (const { id, running, openRounds } of state.characters) {
    if (!running && openRounds > 0) changes.push({ id, openRounds: 0 });
  }

  const left = routes
    .map((route) => ({ ...route, waypoints: strides.get(route.id)?.rest ?? [] }))
    .filter(({ waypoints }) => waypoints.length > 0);
  const dashed = new Map(faced.flatMap(({ dash }) => (dash ? [[dash.id, dash]] : [])));
  const dashes = (state.dashes ?? []).map((dash) => dashed.get(dash.id) ?? dash);
  const across = [...dashed.values()].filter(({ metres }) => metres === 0).map(({ id }) => ({ id, running: false }));
  const spent = spentBy(state, zone.shooters);
  const ends = places.map((passed) => passed.slice(-1));
  const gunAfter = gunRangeOf(sources, ends) ?? state.machineGun;
  const events: (FirefightEvent | false)[] = [
    changes.length > 0 && { type: "changed", characters: changes },
    dashed.size > 0 && { type: "dashes", dashes },
    across.length > 0 && { type: "changed", characters: across },
    spent.length > 0 && { type: "changed", characters: spent },
    moves.length > 0 && { type: "map-drawn", tokens: moves.map(({ token }) => token) },
    left.length + (state.routes?.length ?? 0) > 0 && { type: "routes", routes: left },
    gunAfter !== state.machineGun && { type: "set", change: { machineGun: gunAfter } },
    salvos.length > 0 && { type: "set", change: { shooters: zone.shooters } },
    { type: "clock", ...zone.clock },
  ];
  return { machineGun, clock: zone.clock, salvos, faced, darings, events: events.filter((event) => event !== false) };
}
