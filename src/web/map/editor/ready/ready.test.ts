import { describe, expect, test } from "vitest";
import { piece, tableOf } from "../../../../../tests/support/campaign.ts";
import { atTheTable } from "../../../../../tests/support/firefight.ts";
import { surveyOf } from "../../../../games/survey.ts";
import { along, bearing, toward } from "../../../../map/plane.ts";
import { board as schema, ZONE_KINDS } from "../../../../stored/board.ts";
import { MAPS as CAMPAIGN } from "./campaign.ts";
import { MAPS as FIREFIGHT } from "./firefight.ts";

/** Whether a place can be walked to from the top left corner, in steps along a grid. */
function reachIn(map, step) {
  const { steps } = surveyOf({ walls: map.walls.map((wall) => ({ ...wall, open: wall.kind === "door" })) });
  const placeOf = (cell) => cell.map((index) => (index + 0.47) * step);
  const reached = new Map([["0,0", [0, 0]]]);
  for (const [x, y] of reached.values())
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      const [across, down] = placeOf(next);
      const isNew = across > 0 && down > 0 && across < map.width && down < map.height && !reached.has(String(next));
      if (isNew && !steps.blocks(placeOf([x, y]), [across, down])) reached.set(String(next), next);
    }
  return (at) => reached.has(String(at.map((length) => Math.floor(length / step))));
}

describe.each([
  [CAMPAIGN, () => tableOf([piece(1, "trooper", "a")]), 2],
  [FIREFIGHT, () => atTheTable([{}]), 1],
])("ready-made", (maps, open, step) => {
  test.each(maps)("$name is laid, and both sides of each door can be walked to", async ({ board }) => {
    const game = await open();
    await game.play({ type: "map-laid", board: schema.parse(board) });
    const { map } = game.state;
    const corners = [
      ...map.walls.flatMap(({ from, to }) => [from, to]),
      ...map.zones.flatMap(({ outline }) => outline),
    ];
    expect(corners.filter(([x, y]) => x < 0 || y < 0 || x > map.width || y > map.height)).toEqual([]);
    expect(map.zones.filter(({ kind }) => !ZONE_KINDS.includes(kind))).toEqual([]);
    const sides = map.walls
      .filter(({ kind }) => kind === "door")
      .flatMap(({ from, to }) => [90, -90].map((turn) => toward(along(from, to, 0.5), bearing(from, to) + turn, step)));
    const isReached = reachIn(map, step);
    expect(sides.length).toBeGreaterThan(2);
    expect(sides.filter((at) => !isReached(at))).toEqual([]);
  });
});
