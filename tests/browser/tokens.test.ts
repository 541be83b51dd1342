import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const DUEL = `
format: 1
kind: scenario
game: campaign
title: Duel
players: {a: Red, b: Blue}
forces:
  a: [{name: Alpha, weapons: [rifle], at: [10, 20]}]
  b: [{name: Bravo, weapons: [rifle], at: [40, 20], facing: 180}]
map: {size: [60, 40]}
`;

async function duel(options) {
  const table = await visit({ viewport: LAPTOP, ...options });
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("duel.yaml", DUEL);
  await table.choose("Red");
  await table.tap("Begin the game");
  await table.page.locator(".token").first().waitFor();
  await table.follow("Forces");
  return table;
}

test("a token takes a picture from its sheet, keeps it when a bad file is refused, and gives it back on undo", async () => {
  const table = await duel();
  const pictures = () => table.page.locator('[data-token="Alpha"] image').count();
  await table.tap(/^Alpha/);
  await table.uploads("face.png", readFileSync("src/web/public/icon.png"), "image/png");
  await expect.poll(pictures).toBe(1);
  await table.uploads("notes.png", "not a picture", "image/png");
  await table.sees(/Cannot open “notes.png”. It is not a picture/);
  await table.checksScreen();
  await table.tap("Save");
  await table.page.reload();
  await expect.poll(pictures).toBe(1);
  await table.tap("Undo");
  await expect.poll(pictures).toBe(0);
});

/** Counts the results that start to play, across reloads. */
function countResults() {
  addEventListener("animationstart", ({ target }) => {
    if (target.matches(".playback .impact")) sessionStorage.played = Number(sessionStorage.played ?? 0) + 1;
  });
}

test.each([
  ["no-preference", 1],
  ["reduce", 0],
])("where motion is at %s, a fall plays %i times, whatever follows", async (reducedMotion, times) => {
  const table = await duel({ reducedMotion, before: countResults });
  const { page } = table;
  const skulls = () => page.locator('[data-token="Bravo"] .fallen-token').count();
  const played = async () => {
    await page.waitForTimeout(1000);
    await expect.poll(() => page.locator(".playback").count()).toBe(0);
    return page.evaluate(() => Number(sessionStorage.played ?? 0));
  };
  await table.tap(/^Bravo/);
  await table.pick("Condition", "Dead");
  await table.tap("Save");
  await expect.poll(skulls).toBe(1);
  expect(await played()).toBe(times);
  await table.follow("Map");
  await table.tap("Undo");
  await expect.poll(skulls).toBe(0);
  await table.tap("Redo");
  await expect.poll(skulls).toBe(1);
  expect(await played()).toBe(times);
  await page.reload();
  await expect.poll(skulls).toBe(1);
  expect(await played()).toBe(times);
});
