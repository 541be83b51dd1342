import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../../scripts/chromium.mjs";
import { startServer } from "../../src/server/server.ts";

const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1280, height: 800 };

/** A page, and what a user does on it. A name is matched whole, unless it is a pattern. */
export function userOf(page) {
  const scope = async () => ((await page.locator("dialog[open]").count()) ? page.locator("dialog[open]").last() : page);
  const role = async (kind, name) => (await scope()).getByRole(kind, { name, exact: true }).first();
  const text = async (selector = "body") => (await page.locator(selector).first().innerText()).replace(/\s+/g, " ");
  const user = {
    page,
    text,
    tap: async (name) => (await role("button", name)).click(),
    follow: async (name) => (await role("link", name)).click(),
    choose: async (name) => (await role("radio", name)).check(),
    tick: async (name) => (await role("checkbox", name)).click(),
    pick: async (name, label) => (await role("combobox", name)).selectOption({ label }),
    unfold: async (title) => (await scope()).locator("summary", { hasText: title }).first().click(),
    type: async (label, value, nth = 0) =>
      (await scope()).getByRole("textbox", { name: label, exact: true }).nth(nth).fill(String(value)),
    sees: (words, selector) => expect.poll(() => text(selector)).toMatch(words),
    closes: () => expect.poll(() => page.locator("dialog[open]").count()).toBe(0),
    async throws(...faces) {
      for (const face of faces)
        await page
          .locator(".keypad")
          .getByRole("button", { name: String(face), exact: true })
          .click();
    },
    async downloads(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), user.tap(name)]);
      return readFileSync(await download.path());
    },
    uploads: (name, content, mimeType = "text/plain") =>
      page
        .locator("input[type=file]")
        .last()
        .setInputFiles({ name, mimeType, buffer: Buffer.from(content) }),
    /** Nothing serious for axe, no missing sentence, nothing wider than the screen. */
    async checksScreen() {
      await page.evaluate(axe.source);
      await page.evaluate(() =>
        Promise.all(document.getAnimations().map((animation) => animation.finished.catch(() => {}))),
      );
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await text()).not.toMatch(/⟨|undefined|NaN/);
      const spills = () =>
        [document.documentElement, ...document.querySelectorAll(".panel, dialog form")].some(
          (box) => box.scrollWidth > box.clientWidth + 1,
        );
      expect(await page.evaluate(spills)).toBe(false);
    },
  };
  return user;
}

/** A test taps far quicker than anyone reads. To the page, each of its taps comes a second after the last. */
function takeTime() {
  let taps = 0;
  addEventListener(
    "click",
    (event) => Object.defineProperty(event, "timeStamp", { value: event.timeStamp + 1000 * ++taps }),
    true,
  );
}

/** Serves the built app to one Chromium for a whole test file. Any error in a page fails its test. */
export function browsing() {
  const app = {};
  let errors = [];
  beforeAll(async () => Object.assign(app, await startServer(0), { browser: await launchChromium() }));
  afterAll(async () => {
    await app.browser?.close();
    app.server?.close();
  });
  afterEach(async () => {
    await Promise.all(app.browser.contexts().map((context) => context.close()));
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });
  return async ({ url = app.url, before, hurried = false, ...options } = {}) => {
    const context = await app.browser.newContext({
      viewport: PHONE,
      locale: "en-GB",
      serviceWorkers: "block",
      // So that what is read of the board does not depend on when.
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    if (!hurried) await context.addInitScript(takeTime);
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(url);
    return userOf(page);
  };
}

/** A new firefight with these characters, on its Map tab. */
export async function atFirefightMap(gm, names) {
  await gm.tap("New firefight");
  for (const name of names) {
    await gm.tap("Add characters");
    await gm.type("Name", name);
    await gm.tap("Add");
    await gm.closes();
  }
  await gm.follow("Map");
  // The editor is loaded on demand.
  await gm.sees("Start a blank map");
  return gm;
}
