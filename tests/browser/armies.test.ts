import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";
import { whims } from "../support/random-tables.ts";

const visit = browsing();

const SCENARIO = "format: 1\nkind: scenario\ngame: campaign\ntitle: The Quay\nplayers: {a: Red, b: Blue}\nturns: 2\n";

async function enlist(table, side, file, count) {
  await table.page.getByRole("button", { name: "From a roster" }).nth(side).click();
  if (side > 0) await table.tap(/another/i);
  await table.type("Or paste here", readFileSync(`examples/armies/${file}.csv`, "utf8"));
  await table.sees(`${count} troopers`, "dialog[open]");
  expect(await table.text("dialog[open]")).not.toMatch(/to check/);
  await table.tap("Keep this roster");
  const everyone = table.page.getByRole("checkbox").first();
  await everyone.waitFor();
  await everyone.check();
  await table.sees("300", "dialog[open]");
  await table.tap(`Add ${count}`);
  await table.closes();
}

const look = ({ page }) =>
  page.evaluate(() => ({
    text: document.body.textContent,
    result: document.querySelector(".dock")?.textContent,
    refusal: document.querySelector(".dock [role=alert]")?.textContent,
    asks: !!document.querySelector(".tray"),
  }));

/** Some of what matches, if anything does. */
const press = ({ page }, selector, place = 0) =>
  page.evaluate(
    ([all, nth]) => {
      const buttons = document.querySelectorAll(all);
      buttons[nth % buttons.length]?.click();
    },
    [selector, place],
  );

/** Somewhere about the middle of the table. */
async function tapMap({ page }, whim) {
  const box = await page.evaluate(() => {
    document.querySelector(".map-frame")?.scrollIntoView({ block: "center" });
    return document.querySelector(".map-frame .sheet")?.getBoundingClientRect().toJSON();
  });
  const share = () => 0.35 + whim.below(30) / 100;
  if (box) await page.mouse.click(box.x + box.width * share(), box.y + box.height * share());
}

test("two lists of 300 points are pasted, one in each language, deployed, and played to the end", async () => {
  const whim = whims(7);
  const table = await visit();
  await table.tap("New scenario");
  await table.sees("STATION NINE");
  await table.uploads("quay.yaml", SCENARIO);
  await table.follow("Forces");
  await enlist(table, 0, "harbour-guard.en", 10);
  await enlist(table, 1, "marsh-raiders.fr", 11);
  await table.checksScreen();
  await table.follow("Map");
  await table.tap("Start a blank map");
  await table.follow("Orders");
  for (const player of ["Red", "Blue"]) {
    await table.tap(/Deploy the rest/);
    await table.sees(`${player}: the rest is deployed`, ".dock");
  }
  await table.checksScreen();
  await table.tap("Begin the game");
  await table.tap("Close in on who acts");

  const results = new Set();
  for (
    let seen = await look(table), steps = 0;
    seen.asks || !/game is over/.test(seen.text);
    seen = await look(table)
  ) {
    expect([seen.refusal, ++steps < 500]).toEqual([undefined, true]);
    expect(seen.text).not.toMatch(/⟨|undefined|NaN/);
    results.add(seen.result);
    if (seen.asks) await press(table, ".tray .spread button", whim.below(6));
    else {
      const opens = /Coordinated order/.test(seen.text);
      if (opens) await press(table, ".order > fieldset.field .chips button", whim.below(11));
      if (opens || /may move/.test(seen.text)) await tapMap(table, whim);
      const isStuck = (await table.page.locator(".actions [type=submit][aria-disabled=true]").count()) > 0;
      if (isStuck && !whim.oneIn(4)) continue;
      await (isStuck ? table.tap("End turn") : press(table, ".actions [type=submit]"));
    }
    await table.page.waitForFunction((before) => document.querySelector(".dock").textContent !== before, seen.result);
  }
  expect([...results].filter((result) => /unconscious|dead/.test(result)).length).toBeGreaterThan(2);
  await table.checksScreen();
}, 300_000);
