import { pieceNamedBy } from "../../dice/fact.ts";
import type { Account } from "../../engine/entry.ts";
import { tokenOf } from "../../games/board.ts";
import type { FirefightState } from "../../games/firefight/index.ts";
import { factsIn, type Result, resultBetween, type Shot, type Trail } from "../map/result.ts";
import type { Words } from "../settings.ts";
import { sceneOf } from "./scene.ts";

const shotsIn = (steps: readonly Account[]): Shot[] =>
  factsIn(steps).flatMap(({ tag, who, target }) => {
    const [by, at] = [who, target].map(pieceNamedBy);
    return tag === "firefight.shoots" && by && at ? { by, at } : [];
  });

/** The waypoints that each runner has passed. */
const trailsIn = (before: FirefightState, after: FirefightState): Trail[] =>
  (before.routes ?? []).flatMap(({ id, waypoints }) => {
    const from = tokenOf(before.map, id)?.at;
    const left = after.routes?.find((route) => route.id === id)?.waypoints.length ?? 0;
    return from ? { id, path: [from, ...waypoints.slice(0, Math.max(0, waypoints.length - left))] } : [];
  });

/** What these steps did, between two states as one screen may see them. */
export function resultOf(
  steps: readonly Account[],
  before: FirefightState,
  after: FirefightState,
  t: Words,
): Result | undefined {
  const walked = steps.some(({ title }) => title.tag === "firefight.run-round");
  const clues = { shots: shotsIn(steps), trails: walked ? trailsIn(before, after) : [], walked };
  return resultBetween(sceneOf(before, t), sceneOf(after, t), steps, clues);
}
