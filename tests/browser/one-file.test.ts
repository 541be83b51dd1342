import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { browsing } from "../support/browser.ts";
import { dataFolder } from "../support/table.ts";

const visit = browsing();

/** Counts what workers answer. */
function listen() {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => data.value?.value !== undefined && window.answers++);
    }
  };
}

/** The file alone in a folder, with no network. */
async function fromDisk() {
  const path = join(dataFolder(), "mitraille.html");
  copyFileSync("dist/mitraille.html", path);
  return visit({ url: pathToFileURL(path).href, offline: true, serviceWorkers: "allow", before: listen });
}

test.each(["Road", "Firefight", "Campaign"])("from a disk, %s's example gets odds from the worker", async (game) => {
  const user = await fromDisk();
  const { page } = user;
  const card = page.locator(".offers .card", { has: page.getByRole("heading", { name: game }) });
  await card.getByRole("button", { name: /example/i }).click();
  await page.waitForURL(/#\/game\//);
  // The game is kept, so it is still there.
  await page.reload();
  if (game === "Campaign") await user.tap("Shoot");
  await user.sees(/\d%/);
  await expect.poll(() => page.evaluate(() => window.answers)).toBeGreaterThan(0);
  await user.checksScreen();
});

test("from a disk, the fonts and scenarios are there, and what needs a server says so", async () => {
  const user = await fromDisk();
  await user.follow(/^Shared tables/);
  await user.sees("A shared table needs the server");
  expect(await user.page.evaluate(async () => (await document.fonts.load("600 1em 'Barlow Condensed'")).length)).toBe(
    1,
  );
  await user.follow("Home");
  await user.tap("New scenario");
  await user.tap(/STATION NINE/i);
  await user.tap("Send the scenario");
  await user.sees("this copy of the app is a file", "dialog");
  expect(String(await user.downloads("Download the file"))).toContain("kind: scenario");
});

test("the served app offers that file", async () => {
  const user = await visit();
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.follow(/as one file/)]);
  expect(readFileSync(await download.path()).equals(readFileSync("dist/mitraille.html"))).toBe(true);
});
