import type { Page } from "playwright-core";
import { inChromium } from "./chromium.ts";
import type { Subject } from "./figure.ts";

const [THROTTLE, TURNS, PROMISED_MS] = [4, 5, 100];

/** Sets `window.shown` to the time from the next tap to the next odds of the order. */
const WATCH = `{
  const list = () => document.querySelector(".stakes ul");
  const [old, before] = [list(), list()?.textContent];
  window.shown = undefined;
  addEventListener("click", () => {
    const tapped = performance.now();
    const observer = new MutationObserver(() => {
      if (!list() || (list() === old && list().textContent === before)) return;
      observer.disconnect();
      window.shown = performance.now() - tapped;
    });
    observer.observe(document.body, { childList: true, subtree: true, characterData: true });
  }, { capture: true, once: true });
}`;

const SETTLE_MS = 1500;

async function figuresAfter(page: Page, button: string | RegExp): Promise<number> {
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate(WATCH);
  await page.getByRole("button", { name: button, exact: true }).first().click();
  await page.waitForTimeout(SETTLE_MS);
  return page.evaluate("window.shown ?? Infinity");
}

const force = (name: string): object[] =>
  [1, 2, 3, 4].map((n) => ({ name: `${name} ${n}`, weapons: ["rifle", "pistol"] }));

export const subject: Subject = {
  title: `From a tap to an order's odds on a phone's screen, with the processor ${THROTTLE} times slower`,
  against: "Promised",
  async *measure() {
    const best = { measure: Infinity, declare: Infinity };
    await inChromium(async (open) => {
      const page = await open(
        { players: { a: "Red", b: "Blue" }, forces: { a: force("Red"), b: force("Blue") } },
        { width: 390, height: 844 },
      );
      await page.getByRole("radio", { name: "Red", exact: true }).check();
      await page.getByRole("button", { name: "Begin the game" }).click();
      for (const n of [1, 2, 3]) await page.getByRole("button", { name: `+ Blue ${n}` }).click();
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
      for (let turn = 0; turn < TURNS; turn++) {
        best.measure = Math.min(best.measure, await figuresAfter(page, "+ Blue 4"));
        best.declare = Math.min(best.declare, await figuresAfter(page, /^Declare/));
        await page.waitForTimeout(SETTLE_MS);
        await page.getByRole("button", { name: "Undo" }).click();
        await page.waitForTimeout(SETTLE_MS);
        await page.getByRole("button", { name: "Remove: Blue 4" }).click();
      }
    });
    const promised = { unit: "ms", theirs: PROMISED_MS, target: { within: 1 } } as const;
    yield { name: "a fourth foe is measured", ours: best.measure, ...promised };
    yield { name: "a move is declared, under four AROs", ours: best.declare, ...promised };
  },
};
