import { inChromium } from "./chromium.ts";
import { scenarioOf } from "./drag.ts";
import type { Subject } from "./figure.ts";
import { crowdedTable } from "./map.ts";

const [PIECES, SLOWDOWN, PROMISED_MS] = [40, 4, 100];
const [MOVES, SETTLE_MS] = [40, 400];

/** Adds to `window.lags` the time from each move of the pointer to the frame that shows its odds. */
const WATCH = `{
  window.lags = [];
  let moved;
  addEventListener("pointermove", (event) => { moved = event.timeStamp; }, true);
  const shown = () => document.querySelector(".in-hand polyline.plan")?.getAttribute("points");
  let before = shown();
  new MutationObserver(() => {
    if (shown() === before || !document.querySelector(".move-readout")) return;
    before = shown();
    const since = moved;
    requestAnimationFrame(() => window.lags.push(performance.now() - since));
  }).observe(document.querySelector(".in-hand"), { childList: true, subtree: true, attributes: true });
}`;

async function lagsAmong(walls: number): Promise<number[]> {
  const { map } = crowdedTable(PIECES, walls);
  if (!map) throw new Error("The table has no map.");
  return inChromium(async (open) => {
    const page = await open({ ...scenarioOf(map), players: { a: "Red", b: "Blue" } }, { width: 1280, height: 800 });
    await page.getByRole("radio", { name: "Red", exact: true }).check();
    await page.getByRole("button", { name: "Begin the game" }).click();
    await page.locator(".within-reach").waitFor();
    await page.waitForTimeout(5 * SETTLE_MS);
    const box = await page.locator('.map [data-token="Trooper 1"] .base').first().boundingBox();
    if (!box) throw new Error("The token is not on the screen.");
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await page.evaluate(WATCH);
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (let move = 0; move < MOVES; move++) {
      const far = move % 2 ? 16 : 50;
      await page.mouse.move(x + far * Math.cos(move), y + far * Math.sin(move));
      await page.waitForTimeout(SETTLE_MS);
    }
    const lags: number[] = await page.evaluate("window.lags");
    if (lags.length < MOVES / 2) throw new Error("The odds did not follow the drag.");
    return lags.toSorted((a, b) => a - b);
  });
}

const rank = (lags: readonly number[], share: number): number => lags[Math.floor(share * lags.length)] ?? Infinity;

export const subject: Subject = {
  title: `From a dragged move to its odds, among ${PIECES} pieces, in Chromium slowed ${SLOWDOWN} times`,
  against: "Bound",
  async *measure() {
    const [open, walled] = [await lagsAmong(200), await lagsAmong(2000)];
    const promised = { unit: "ms", theirs: PROMISED_MS, target: { within: 1 } } as const;
    yield { name: "2,000 walls, median", ours: rank(walled, 0.5), ...promised };
    yield { name: "2,000 walls, nine moves in ten", ours: rank(walled, 0.9), ...promised };
    yield { name: "200 walls and more AROs, median", ours: rank(open, 0.5), ...promised };
    yield {
      name: "2,000 walls against 200",
      unit: "ms",
      ours: rank(walled, 0.5),
      theirs: rank(open, 0.5),
      target: { within: 3 },
    };
  },
};
