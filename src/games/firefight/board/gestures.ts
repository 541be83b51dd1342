import { bearing, type Point } from "../../../map/plane.ts";
import type { Token } from "../../../stored/board.ts";
import type { FirefightCommand } from "../../../stored/firefight.ts";
import { isUnderway } from "../mission/score.ts";
import { fightersIn } from "../model/cast.ts";
import type { FirefightState } from "../model/state.ts";

// What a hand does to a token, as the command that is both foreseen and played.

export const movingTo = (token: Token, at: Point): FirefightCommand => ({
  type: "map-drawn",
  tokens: [{ ...token, at }],
});

/** In a scenario, a move takes the turn and goes no farther than a pace. */
export const walkingTo = (state: FirefightState, token: Token, at: Point): FirefightCommand =>
  isUnderway(state) && fightersIn(state).some(({ id }) => id === token.id)
    ? { type: "advance", moves: [{ id: token.id, waypoints: [at] }] }
    : movingTo(token, at);

/** With no target, covering fire lies the way that its shooter faces. */
export const turningTo = (token: Token, point: Point): FirefightCommand => ({
  type: "map-drawn",
  tokens: [{ ...token, facing: bearing(token.at, point) }],
});
