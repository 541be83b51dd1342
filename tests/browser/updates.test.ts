import { expect, test } from "vitest";
import { browsing, userOf } from "../support/browser.ts";
import { releasingHost } from "../support/releasing-host.ts";

const visit = browsing();

test("an update accepted in one tab leaves another whole, and the old files go with the last old tab", async () => {
  const host = await releasingHost();
  const first = await visit({ url: host.url, serviceWorkers: "allow" });
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  const other = userOf(await first.page.context().newPage());
  await other.page.goto(host.url);
  await other.sees("New adventure");
  await other.page.evaluate(() => Object.assign(window, { samePage: true }) && undefined);

  host.release = 2;
  await first.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([first.page.waitForEvent("load"), first.tap("Update")]);
  await first.sees("New adventure");
  expect(await first.page.locator("script[src]").first().getAttribute("src")).toMatch(".v2.js");

  // The screen, the worker and its jobs are all loaded only now.
  await other.page.goto(`${host.url}#/lab/dice`);
  await other.sees("8 13.9% 41.7% 72.2%");
  expect(await other.page.evaluate(() => window.samePage)).toBe(true);

  await other.page.close();
  await first.page.reload();
  await expect.poll(() => first.page.evaluate(() => caches.has("mitraille-earlier"))).toBe(false);
});
