import { expect } from "vitest";

/**
 * A finger or a mouse on the board, which counts what it does and never scrolls. Places are in the map's units.
 * A button is pressed only with the `odds` in sight.
 */
export async function handOf({ page }, touch, across, odds) {
  const cdp = await page.context().newCDPSession(page);
  const finger = (type, ...points) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const pixelOf = async ([right, down]) => {
    const { x, y, width } = await page.locator(".map-frame .sheet").evaluate((one) => one.getBoundingClientRect());
    return [x + (right * width) / across, y + (down * width) / across];
  };
  /** The middle of something that is wholly in the window, with nothing over it. */
  const inSight = async (locator) => {
    const { at, isSeen } = await locator.evaluate((one) => {
      const { left, top, right, bottom } = one.getBoundingClientRect();
      const middle = [(left + right) / 2, (top + bottom) / 2];
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return { at: middle, isSeen: fits && one.contains(document.elementFromPoint(...middle)) };
    });
    expect(isSeen).toBe(true);
    return at;
  };
  const hit = (at) => {
    hand.taps++;
    return touch ? page.touchscreen.tap(...at) : page.mouse.click(...at);
  };
  const hand = {
    taps: 0,
    tap: async (at) => hit(await pixelOf(at)),
    async tapBadge(name) {
      const { x, y, width, height } = await page.locator(`[data-choice="${name}"] rect`).boundingBox();
      await hit([x + width / 2, y + height / 2]);
    },
    /** `meanwhile` is checked before it lets go. */
    async drag(from, to, meanwhile) {
      hand.taps++;
      const [start, end] = [await pixelOf(from), await pixelOf(to)];
      if (touch) await finger("touchStart", start).then(() => finger("touchMove", end));
      else {
        await page.mouse.move(...start);
        await page.mouse.down();
        await page.mouse.move(...end, { steps: 3 });
      }
      await meanwhile();
      // A finger that lifts while moving is a fling, and Chromium takes the next tap as stopping it.
      if (touch) await page.waitForTimeout(150);
      await (touch ? finger("touchEnd") : page.mouse.up());
    },
    async press(name, withOdds = true) {
      if (withOdds) await inSight(page.locator(odds));
      await hit(await inSight(page.getByRole("button", { name })));
    },
  };
  return hand;
}
