import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { browsing, userOf } from "../support/browser.ts";

const visit = browsing();

const TYPES = { ".js": "text/javascript", ".html": "text/html", ".css": "text/css" };

/** A static host. As after any new build, each script of a release has a new name, and the old names are gone. */
async function releasingHost() {
  const host = { release: 1 };
  const server = createServer(({ url }, response) => {
    const mark = `.v${host.release}.js`;
    const file = `dist/web${url === "/" ? "/index.html" : url.replace(mark, ".js")}`;
    const isGone = /^\/assets\/.*\.js$/.test(url) && !url.endsWith(mark);
    if (isGone || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file)];
    response.writeHead(200, { "Cache-Control": "no-store", ...(type && { "Content-Type": type }) });
    if (!type) return response.end(readFileSync(file));
    const text = readFileSync(file, "utf8").replace(/(-[\w-]{8})\.js\b/g, `$1${mark}`);
    response.end(url === "/sw.js" ? text.replaceAll('revision:"', `revision:"${host.release}`) : text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/` });
}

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
