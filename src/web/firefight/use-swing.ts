import { tokenOf } from "../../games/board.ts";
import type { AimOdds, Shoot } from "../../games/firefight/index.ts";
import { turningTo } from "../../games/firefight/index.ts";
import { along, bearing, distance, type Point, toward } from "../../map/plane.ts";
import type { Board, Token } from "../../stored/board.ts";
import type { Spot } from "../map/map-view.tsx";
import { useFollowed } from "../solver/use-followed.ts";
import { forSolver, useFirefight } from "./use-firefight.ts";
import { NOBODY, type Shot } from "./use-shot.ts";

/** The line of fire of a weapon that can lay covering fire, swung by its handle. */
export interface Swing {
  readonly handle: Point | undefined;
  /** While it is in hand. */
  readonly odds: AimOdds | undefined;
  follow(to: Spot | undefined): void;
  /** On someone, they are the target. Anywhere else, it is covering fire. */
  drop(to: Spot): void;
}

/** Along the line of fire, clear of both its ends, and on the map. */
function handleOn({ width, height }: Board, shooter: Token, target: Token | undefined): Point {
  const span = Math.min(width, height) / 4;
  const gap = target ? distance(shooter.at, target.at) : 0;
  if (target && gap > 1.5 * span) return along(shooter.at, target.at, 0.5);
  const [x, y] = toward(shooter.at, target ? bearing(shooter.at, target.at) : shooter.facing, gap + span);
  return [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))];
}

export function useSwing(shot: Shot): Swing {
  const { state, run } = useFirefight();
  const [odds, follow] = useFollowed("aimOdds");
  const { shooter, targets, coveringMode, chosen } = shot;
  const token = tokenOf(state.map, shooter.id);
  const targetAt = ({ token: under }: Spot): number | undefined =>
    shot.offered.some(({ key }) => key === String(under?.id)) ? under?.id : undefined;
  const commandAt = (to: Spot): Shoot => {
    const target = targetAt(to);
    const mode = target === undefined && coveringMode ? coveringMode : shot.mode;
    // A called shot and a bonus hold for one target.
    const { aim, gmBonus } = chosen.includes(String(target ?? NOBODY)) ? shot : { aim: undefined, gmBonus: 0 };
    return { type: "shoot", shooter: shooter.id, target, mode, aim, gmBonus };
  };
  return {
    handle: state.map && token && coveringMode && handleOn(state.map, token, tokenOf(state.map, targets[0]?.id)),
    odds,
    follow: (to) => follow(to && [forSolver(state), commandAt(to), to.at]),
    drop(to) {
      const target = targetAt(to);
      shot.aimAt(String(target ?? NOBODY));
      if (token && target === undefined) run(turningTo(token, to.at));
    },
  };
}
