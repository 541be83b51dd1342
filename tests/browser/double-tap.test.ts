import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Hall } from "../../src/server/hall.ts";
import { startServer } from "../../src/server/server.ts";
import { browsing, LAPTOP } from "../support/browser.ts";

const visit = browsing();

const SCENARIO = `
format: 1
kind: scenario
game: campaign
title: Two taps
players: {a: Red, b: Blue}
forces:
  a: [{name: Alpha, weapons: [rifle]}]
  b: [{name: Bravo, weapons: [rifle]}]
`;

/** The page reads each tap's time from the event, so a busy machine cannot spread them out. */
async function tapTwice({ page }, name, within = page) {
  const button = within.getByRole("button", { name }).first();
  await button.hover();
  const { x, y, width, height } = await button.boundingBox();
  const input = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + 0.2]) {
    const at = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1, timestamp };
    for (const type of ["mousePressed", "mouseReleased"]) await input.send("Input.dispatchMouseEvent", { type, ...at });
    await page.waitForTimeout(400);
  }
}

/** For the taps between those under test, which must not pass for a bounce. */
async function unhurried(options) {
  const user = await visit({ hurried: true, viewport: LAPTOP, ...options });
  return { ...user, tap: (name) => user.page.waitForTimeout(350).then(() => user.tap(name)) };
}

const stepsOf = ({ page }) => page.locator(".journal > .entry").count();

async function playsOnce(user, name) {
  await user.page.waitForTimeout(350);
  const before = await stepsOf(user);
  await tapTwice(user, name);
  await expect.poll(() => stepsOf(user), { message: String(name) }).toBe(before + 1);
}

test("two taps are one act, except on a stepper, and Enter in a field declares nothing", async () => {
  const table = await visit({ hurried: true });
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("taps.yaml", SCENARIO);
  await table.choose("Red");
  await table.tap("Begin the game");
  await tapTwice(table, "End turn");
  await table.sees(/TURN 1: BLUE/, "main");

  await table.tap("+ Alpha");
  const range = table.page.getByRole("textbox", { name: "Alpha, cm" });
  await range.fill("12");
  await range.press("Enter");
  expect(await table.page.evaluate(() => document.activeElement.textContent)).toMatch(/^Declare/);
  await tapTwice(table, /^One more: Alpha/i);
  expect(Number(await range.inputValue())).toBe(14);

  await tapTwice(table, /^Declare/);
  await table.sees("Bravo: move", ".declared");
  expect(await table.text(".declared")).not.toMatch("ARO");
});

test("on the Road: a list's X, Start the fight, and the keypad", async () => {
  const reader = await unhurried();
  await reader.tap("New adventure");
  await playsOnce(reader, "Roll up a hero");
  for (const note of ["North", "South"]) {
    await reader.type("Add a note", note);
    await reader.page.keyboard.press("Enter");
    await reader.sees(note, ".dock");
  }
  await playsOnce(reader, "Remove: North");
  await reader.tap("Fight");
  await reader.choose("Vehicle");
  await reader.type("FIREPOWER", 8);
  await reader.type("ARMOUR", 20);
  await playsOnce(reader, "Start the fight");
  await reader.sees("Rockets 4");
  await reader.tap("Real dice");
  await reader.tap(/^Attack the foe/);
  await tapTwice(reader, "6", reader.page.locator(".keypad"));
  await expect.poll(() => reader.page.locator(".tray .grow .die:not(.idle)").count()).toBe(1);
  await reader.sees("The foe attacks", ".tray .grow");
});

test("in a firefight: Enter in the Metres field, Fire, Pass, Throw and Next round", async () => {
  const gm = await unhurried();
  await gm.tap("New firefight");
  for (const name of ["Cobra", "Guard"]) {
    await gm.tap("Add characters");
    await gm.type("Name", name);
    await gm.choose("Other…");
    await gm.type("Name of the side", `${name}'s`);
    await gm.pick("Main weapon", "Light pistol");
    await gm.tap("Add");
    await gm.closes();
  }
  await gm.follow("Shoot");
  const before = await stepsOf(gm);
  await gm.type(/^Metres/, 12);
  await gm.page.keyboard.press("Enter");
  expect(await gm.page.evaluate(() => document.activeElement.textContent)).toMatch(/^Fire/);
  await playsOnce(gm, /^Fire/);
  await playsOnce(gm, /^Pass$/);
  expect(await stepsOf(gm)).toBe(before + 2);
  await gm.follow("Blast");
  await gm.tap(/^Guard$/);
  await playsOnce(gm, /^Throw/);

  await gm.follow("Home");
  await gm.tap("Run under fire");
  await playsOnce(gm, "Open fire");
  await playsOnce(gm, "Next round");
  await gm.sees("Under fire, round 1", ".dock");
});

test("Next game makes one game, and Share one table, however slow its host", async () => {
  const folder = mkdtempSync(join(tmpdir(), "mitraille-"));
  const hall = await Hall.open(folder, {});
  const { url, stop } = await startServer(0, { hall });
  onTestFinished(() => stop().then(() => rmSync(folder, { recursive: true })));
  const host = await unhurried({ url });
  await host.tap("New scenario");
  await host.sees("STATION NINE");
  await host.uploads("taps.yaml", SCENARIO);
  await host.choose("Red");
  await playsOnce(host, "Begin the game");
  await host.follow("Mission");
  await playsOnce(host, /^End the game/);
  await host.follow("Mission");
  await tapTwice(host, "Next game of the series");
  await tapTwice(host, /Station Nine/i, host.page.locator("dialog"));
  await host.sees(/Two taps.*2/i, "h1");

  await host.page.goto(`${url}#/tables/${hall.hostToken}`);
  const shares = host.page.getByRole("button", { name: /^Share / });
  await expect.poll(() => shares.count()).toBe(2);
  const asked = [];
  await host.page.route("**/tables", (route) =>
    route.request().method() === "POST" ? asked.push(route) : route.continue(),
  );
  await tapTwice(host, /^Share /);
  await shares.first().click({ force: true });
  await host.page.waitForTimeout(400);
  expect(asked).toHaveLength(1);
  await asked[0].continue();
  await host.sees("Add a seat");
});
