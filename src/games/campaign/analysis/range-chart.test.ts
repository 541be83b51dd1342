import { expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { order, shot } from "../../../../tests/support/campaign-orders.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import { TRAITS } from "../../../rules/infinity/profiles.ts";
import { WEAPONS } from "../../../rules/infinity/weapons.ts";
import { START } from "../model/state.ts";
import { campaignRules } from "../rules.ts";
import { isRanged } from "../skills/arming.ts";
import { rangeChartOf } from "./range-chart.ts";

const chartOf = (more) => rangeChartOf(START, piece(1, "trooper", "a", more)).modes;

test("a rifle's bands are those worked out by hand", () => {
  const [rifle, stun, ...others] = chartOf({ bs: 12, weapons: ["rifle", "knife"] });
  expect([stun.ammo, others]).toEqual([["Stun"], []]);
  expect(rifle).toMatchObject({ burst: 3, damage: 13 });
  const needs = rifle.bands.map(({ from, upTo, open, covered }) => [from, upTo, open.needs, covered.needs]);
  expect(needs.join(" ")).toBe("0,20,12,9 20,40,15,12 40,60,9,6 60,120,6,3");
  // One face is a critical. Any lower one hits, and then ARM 1 fails on 12 faces, or on 9 in cover.
  const wounds = (target, failing) => 1 - (1 - (1 + ((target - 1) * failing) / 20) / 20) ** 3;
  for (const { open, covered } of rifle.bands) {
    expect(open.falls).toBeCloseTo(wounds(open.needs, 12), 12);
    expect(covered.falls).toBeCloseTo(wounds(covered.needs, 9), 12);
  }
});

test.each([
  { weapons: ["rifle", "rifle"], traits: ["x-visor", "marksmanship-2"] },
  { weapons: ["multi-rifle"], bs: 14 },
  { weapons: ["heavy-flamethrower"] },
  { weapons: ["grenades"], ph: 13 },
])("each figure is that of the order in a game, anywhere in its band: %j", async (more) => {
  const charts = chartOf(more);
  expect(charts.length).toBeGreaterThan(0);
  for (const [mode, { weapon, ammo, bands }] of charts.entries()) {
    const stunLoaded = ammo.includes("Stun") ? [weapon] : [];
    for (const { from, open, covered } of bands) {
      for (const [cover, printed] of [open, covered].entries()) {
        const game = await tableOf([piece(1, "trooper", "a", { ...more, stunLoaded }), piece(2, "trooper", "b")]);
        let command = order(shot(1, 2, weapon, { mode }), [contact(1, 2, from + 1, { cover: !!cover })]);
        const [before, commands] = [game.state, []];
        while (!game.waiting) {
          commands.push(command);
          await game.start(command);
          const isAro = game.state.order?.stage === "aros";
          command = isAro ? { type: "react", aros: [] } : { type: "second", deeds: [], contacts: [] };
        }
        const { hurt, falls } = forecastOf(campaignRules, before, commands).tolls.get(2);
        expect(printed.hurt).toBeCloseTo(hurt, 12);
        expect(printed.falls).toBeCloseTo(falls, 12);
      }
    }
  }
});

test("every gun has its chart, and no skill takes one away", () => {
  const guns = Object.keys(WEAPONS).filter((id) => isRanged(WEAPONS[id]));
  expect(guns.filter((id) => chartOf({ weapons: [id] }).length === 0)).toEqual([]);
  expect(TRAITS.filter((id) => chartOf({ weapons: ["light-flamethrower"], traits: [id] }).length === 0)).toEqual([]);
});
