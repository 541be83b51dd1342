import { bearing, type Point } from "../../../map/plane.ts";
import type { Token } from "../../../stored/board.ts";
import type { FirefightCommand } from "../../../stored/firefight.ts";

// What a hand does to a token, as the command that is both foreseen and played.

export const movingTo = (token: Token, at: Point): FirefightCommand => ({
  type: "map-drawn",
  tokens: [{ ...token, at }],
});

/** With no target, covering fire lies the way that its shooter faces. */
export const turningTo = (token: Token, point: Point): FirefightCommand => ({
  type: "map-drawn",
  tokens: [{ ...token, facing: bearing(token.at, point) }],
});
