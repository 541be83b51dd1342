// biome-ignore-all lint/performance/useDomNodeTextContent: a user reads the text as it is laid out.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, vi } from "vitest";

const WAITING = { timeout: 15_000, interval: 50 };

/** In the page: the middle of the control with this name, once it is in view and nothing covers it. */
function middleOf(selector, pattern) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const nameOf = (one) =>
    (one.ariaLabel || one.innerText.trim() || one.querySelector("[aria-label]")?.ariaLabel || "")
      .replace(/\s+/g, " ")
      .trim();
  const control = [...scope.querySelectorAll(selector)].find(
    (one) => !one.disabled && one.getClientRects().length > 0 && new RegExp(pattern, "i").test(nameOf(one)),
  );
  if (!control) throw new Error(`No ${pattern} in: ${document.body.innerText.replace(/\s+/g, " ")}`);
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  if (!control.contains(document.elementFromPoint(...middle))) throw new Error(`${pattern} is covered`);
  return middle;
}

/** What a user does in one of the `ENGINES`. A name is matched whole, unless it is a pattern. */
export function userIn(browser) {
  const text = (selector = "body") =>
    browser.run((one) => document.querySelector(one)?.innerText.replace(/\s+/g, " ") ?? "", selector);
  let last = { at: [0, 0], time: 0 };
  async function press(selector, name) {
    const pattern = name.source ?? `^${String(name).replace(/[^\w\s]/g, "\\$&")}$`;
    const find = () => vi.waitFor(() => browser.run(middleOf, selector, pattern), WAITING);
    let at = await find();
    // The app ignores a second tap that comes at once in the same place.
    if (Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) < 30) {
      await setTimeout(last.time + 320 - Date.now());
      at = await find();
    }
    await browser.click(at);
    last = { at, time: Date.now() };
  }
  const user = {
    ...browser,
    text,
    tap: (name) => press("button, a, label, summary", name),
    sees: (words, selector) => expect.poll(() => text(selector), WAITING).toMatch(words),
    async type(label, value) {
      await press("label", label);
      await browser.keys(String(value));
    },
    async throws(...faces) {
      for (const face of faces) await press(".keypad button", face);
    },
    async uploads(name, content) {
      writeFileSync(join(browser.folder, name), content);
      await vi.waitFor(() => browser.upload(join(browser.folder, name)), WAITING);
    },
    downloads: (name) => browser.download(() => user.tap(name)),
    /** Places are in the units of a map of this width. */
    async drags(width, ...places) {
      const sheet = () => document.querySelector(".map-frame .sheet").getBoundingClientRect().toJSON();
      const box = await vi.waitFor(() => browser.run(sheet), WAITING);
      const scale = box.width / width;
      await browser.drag(...places.map(([across, down]) => [box.x + across * scale, box.y + down * scale]));
    },
    /** Loads the page anew, even where only the fragment changes. */
    async opens(url) {
      await browser.goTo("about:blank");
      await browser.goTo(url);
    },
  };
  return user;
}
