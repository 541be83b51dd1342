import { expect, test } from "vitest";
import { armed, atTheTable, sheetOf, shot } from "../../../../tests/support/firefight.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { meanOf } from "../../../odds/distribution.ts";
import { firefightRules } from "../rules.ts";
import { firearmChartsOf } from "./firearm-chart.ts";

const chartsIn = (game) => {
  const { base, standIn, rules } = game.state;
  return firearmChartsOf({ ...sheetOf(game, 1), wounds: 2, pain: 2 }, { base, standIn, rules });
};

test.each(["assault-rifle", "sniper-rifle"])("each figure of the %s is that of the shot in a game", async (weapon) => {
  const game = await atTheTable([{ war: 5, aiming: true, ...armed(weapon) }, {}]);
  const [{ spans }] = chartsIn(game);
  for (const { from, rows } of spans) {
    expect(rows.length).toBeGreaterThanOrEqual(8);
    for (const { mode, aim, hit, damage } of rows) {
      const { means, tolls } = forecastOf(firefightRules, game.state, [shot(mode, { aim, distance: from + 1 })]);
      expect(hit).toBeCloseTo(means.hits, 9);
      expect(damage).toBeCloseTo(meanOf(tolls.get(2).harm), 9);
    }
  }
});

test("a sniper's rifle is charted on each side of 100 m, and buckshot halves the useful range", async () => {
  const chartOf = async (...weapon) => chartsIn(await atTheTable([armed(...weapon)]))[0];
  expect((await chartOf("sniper-rifle")).spans.map(({ upTo }) => upTo)).toEqual([100, 500]);
  const [slug, buckshot] = [await chartOf("shotgun"), await chartOf("shotgun", { ammo: "buckshot" })];
  expect(buckshot.usefulRange).toBe(slug.usefulRange / 2);
});

test("an empty gun, or one that fires shells, has its odds too", async () => {
  for (const sheet of [armed("light-pistol", { loaded: 0 }), armed("rocket-launcher")]) {
    const [{ spans }] = chartsIn(await atTheTable([sheet]));
    expect(spans[0].rows[0].damage).toBeGreaterThan(0);
  }
});
