import { inChromium } from "./chromium.ts";
import type { Subject } from "./figure.ts";

const [STEPS, SLOWDOWN, PROMISED_MS] = [60, 4, 1000];

/** Adds to `window.thoughts` the time from each "Thinking…" to the line that replaces it. */
const WATCH = `{
  window.thoughts = [];
  let since;
  new MutationObserver(() => {
    if (document.querySelector(".computer-line .hint")) since ??= performance.now();
    else if (since !== undefined && document.querySelector(".computer-line strong")) {
      window.thoughts.push(performance.now() - since);
      since = undefined;
    }
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}`;

/** The computer plays both sides, and each of its steps is timed. */
function thoughts(): Promise<number[]> {
  return inChromium(async (open) => {
    const page = await open(/Station Nine/i, { width: 1280, height: 800 });
    page.setDefaultTimeout(120_000);
    const seats = page.getByRole("combobox", { name: /played by/ });
    for (const side of [0, 1]) await seats.nth(side).selectOption({ label: "Computer, hard" });
    await page.getByRole("radio", { name: "When I tap" }).check();
    await page.evaluate(WATCH);
    await page.getByRole("button", { name: "Begin the game" }).click();
    const isOver = (): Promise<boolean> => page.evaluate("!document.querySelector('.computer-line')");
    await page.locator(".computer-line").waitFor();
    for (let step = 1; step <= STEPS; step++) {
      // The page's policy forbids the evaluation that `waitForFunction` needs.
      while (!(await isOver()) && !(await page.evaluate(`window.thoughts.length >= ${step}`)))
        await page.waitForTimeout(100);
      if (await isOver()) break;
      // By the keyboard, since a second tap so soon would be taken for a bounce.
      await page.locator(".proposed [type=submit]").press("Enter");
    }
    const times: number[] = await page.evaluate("window.thoughts");
    if (times.length < STEPS / 4) throw new Error("The game ended too soon to be timed.");
    return times;
  });
}

export const subject: Subject = {
  title: `From the computer's turn to its line, at the hard level on Station Nine, times ${SLOWDOWN}`,
  against: "Bound",
  async *measure() {
    // Chromium's throttle slows the page and not its workers, where the thinking is done, so the times are multiplied.
    const [first = Infinity, ...later] = (await thoughts()).map((time) => time * SLOWDOWN);
    const sorted = later.toSorted((a, b) => a - b);
    const rank = (share: number): number => sorted[Math.floor(share * (sorted.length - 1))] ?? Infinity;
    const promised = { unit: "ms", theirs: PROMISED_MS, target: { within: 1 } } as const;
    yield { name: "Median step", ours: rank(0.5), ...promised };
    yield { name: "Nine steps in ten", ours: rank(0.9), ...promised };
    yield { name: "Slowest step", ours: rank(1), ...promised };
    yield { name: "First step, loading its code", ours: first, ...promised };
  },
};
