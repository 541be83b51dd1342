import { checkWhole } from "../../../dice/input-error.ts";
import { route } from "../../../map/paths.ts";
import { lengthOf, type Point, rounded } from "../../../map/plane.ts";
import { CROSSING_LIMITS } from "../../../rules/barrage/crossing.ts";
import type { Route } from "../../../stored/firefight.ts";
import { tokenOf } from "../../board.ts";
import { baseOf } from "../../survey.ts";
import { groundFor, type Way, wayThrough } from "../board/footing.ts";
import { firingTokens, gunRangeOf, stanceAt } from "../board/routes.ts";
import { idsOf } from "../model/cast.ts";
import { memo } from "../model/memo.ts";
import { apply, type FirefightState } from "../model/state.ts";
import { likenessOf, stanceTag, type Test } from "../run/fire-zone.ts";
import { roundIn } from "../run/round.ts";
import { impactsFrom, impactsOver, type Leg } from "./run-odds.ts";

/** Waypoints for a runner, and for any who follow the same. */
export interface Course extends Route {
  readonly followers: readonly number[];
}

export const routesFor = ({ id, followers, ...course }: Course): Route[] =>
  [id, ...followers].map((one) => ({ ...course, id: one }));

export interface Run extends Pick<Way, "stop"> {
  readonly routes: readonly Route[];
  /** The way that the runner really takes. */
  readonly path: readonly Point[];
  readonly length: number;
  readonly legs: readonly (Leg & Pick<FirefightState, "machineGun">)[];
  /** The shooters whose covering fire it crosses. */
  readonly lanes: readonly number[];
  /** The chance of being untouched: the runner's over those rounds, and that of all the runners until the last follower is in. */
  readonly odds: { readonly one: number; readonly squad: number };
}

/** The rounds that would be played until a runner is at the end of their route, if nobody falls or is pinned. */
export function runAlong(start: FirefightState, course: Course): Run {
  const routes = routesFor(course);
  const path = [tokenOf(start.map, course.id)?.at].filter((at) => at !== undefined);
  const legs: Run["legs"][number][] = [];
  const tests = new Map<number, Test[]>();
  const lanes = new Set<number>();
  let stop: Run["stop"];
  let underway = idsOf(routes);
  let ownTests: readonly Test[] = [];
  for (let [state, rounds] = [start, 1]; underway.length > 0; rounds++) {
    checkWhole("rounds", rounds, 0, CROSSING_LIMITS.rounds);
    const { faced, machineGun, darings, events } = roundIn(state, rounds === 1 ? routes : []);
    const going = faced.filter(({ runner }) => underway.includes(runner.id));
    const own = going.find(({ runner }) => runner.id === course.id);
    if (own) stop = own.stride?.stop;
    const moving = going.filter(({ stride }) => stride?.passed.length);
    if (moving.length === 0) break;
    underway = moving.flatMap(({ runner, stride }) => (stride?.isLast ? [] : [runner.id]));
    state = events.reduce(apply, state);
    for (const one of faced) tests.set(one.runner.id, [...(tests.get(one.runner.id) ?? []), ...one.tests]);
    if (!own?.stride?.passed.length) continue;
    ownTests = [...ownTests, ...own.tests];
    for (const { id, shooter } of darings) if (id === course.id) lanes.add(shooter);
    path.push(...own.stride.corners);
    const last = legs.at(-1);
    if (last?.machineGun === machineGun && stanceTag(last) === stanceTag(own.stance))
      legs[legs.length - 1] = { ...last, rounds: last.rounds + 1 };
    else legs.push({ ...own.stance, machineGun, rounds: 1 });
  }
  const solved = memo<number>();
  const untouched = (faced: readonly Test[] = []): number =>
    solved(faced.map(likenessOf).join(), () => impactsFrom(faced).chance(0));
  const squad = [...tests.values()].reduce((chance, faced) => chance * untouched(faced), 1);
  return {
    routes,
    path,
    length: lengthOf(path),
    legs,
    stop,
    lanes: [...lanes],
    odds: { one: untouched(ownTests), squad },
  };
}

/** How much longer a way may be, for each unit of danger that it avoids. Several are tried, since rounds are whole. */
const CAUTIONS = [0, 4, 40];

/** The best of a few cheapest ways to a course's last point, each then judged exactly. It is never worse than the course. */
export function safestRun(state: FirefightState, course: Course): Run | undefined {
  const { map } = state;
  const runner = tokenOf(map, course.id);
  if (!map || !runner) return undefined;
  const { path, beyond, stop } = wayThrough(map, runner, course.waypoints.slice(-1));
  const goal = path.at(-1);
  if (!goal || stop === "no-way") return undefined;
  const sources = firingTokens(map, state);
  const dangers = memo<number>();
  const dangerOf = (leg: Omit<Leg, "rounds">, machineGun = state.machineGun): number =>
    dangers(`${stanceTag(leg)} ${machineGun}`, () => {
      const impacts = impactsOver([{ ...leg, rounds: 2 }], { ...state, machineGun, roundSeconds: 10 });
      return -Math.log(impacts.chance(0));
    });
  const worst = dangerOf({ cover: "open", hidden: "no" }) || 1;
  const known = memo<number>();
  const dangerAt = (at: Point): number =>
    known(at.join(), () => dangerOf(stanceAt(map, sources, { ...baseOf(runner), at }), gunRangeOf(sources, [[at]])));
  const cautious = CAUTIONS.map((caution) =>
    route(
      groundFor(map, runner, (at) => 1 + (caution && (caution * dangerAt(at)) / worst)),
      runner.at,
      goal,
    ),
  );
  const found = [path, ...cautious]
    .filter((way) => way !== undefined)
    .map((way) => runAlong(state, { ...course, waypoints: [...way.slice(1).map(rounded), ...beyond] }));
  // Waypoints that stop short would pass for safe.
  const drawn = [runAlong(state, course)].filter((run) => !run.stop);
  return [...found, ...drawn].sort((a, b) => b.odds.one - a.odds.one || a.length - b.length)[0];
}
