import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";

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
async function tapTwice({ page }, name) {
  const button = page.getByRole("button", { name }).first();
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
