import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

const visit = browsing();

const SCENARIO = `
format: 1
kind: scenario
game: campaign
title: The Screen
players: {a: Red, b: Blue}
forces:
  a:
    - {name: Alpha, weapons: [rifle, smoke-grenades], at: [10, 10]}
    - {name: Gunner, weapons: [hmg], at: [10, 32]}
  b: [{name: Bravo, weapons: [rifle], at: [45, 25], facing: 180}]
map: {size: [60, 40]}
`;

async function pointAt({ page }, [across, down]) {
  await page.locator(".map-frame").scrollIntoViewIfNeeded();
  const { x, y, width } = await page.locator(".map-frame .sheet").evaluate((one) => one.getBoundingClientRect());
  await page.mouse.click(x + (across * width) / 60, y + (down * width) / 60);
}

test("smoke and suppression fire are aimed on the map, and drawn there", async () => {
  const table = await visit();
  const { page } = table;
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("screen.yaml", SCENARIO);
  await table.choose("Red");
  await table.tap("Real dice");
  await table.tap("Begin the game");

  await table.tap(/^lay smoke/i);
  await pointAt(table, [24, 15]);
  await table.sees(/on 11/);
  await table.tap(/^Declare: lay smoke/i);
  await table.tap(/^let it pass/i);
  await table.tap(/^end the order/i);
  await table.throws(4);
  await expect.poll(() => page.locator("circle.smoke").count()).toBe(1);

  await table.tap("Gunner");
  await table.tap(/^suppression fire/i);
  await pointAt(table, [30, 30]);
  await table.checksScreen();
  await table.tap(/^Declare: suppression/i);
  await table.tap(/^let it pass/i);
  await table.tap(/^end turn/i);
  await expect.poll(() => page.locator("circle.smoke").count()).toBe(0);

  await pointAt(table, [45, 33]);
  await table.tap(/^Declare: move/i);
  await table.sees(/Gunner shoots, burst 4/i);
  expect(await page.locator("polygon.danger").count()).toBe(1);
}, 150_000);
