/** A second tap this soon, in milliseconds, and this near, in pixels, was not aimed at what is there now. */
const [TOO_SOON, TOO_NEAR] = [300, 24];

/** Controls that are meant to be tapped again and again, or that a second tap only sets back. */
const REPEATING = "[data-repeats], [aria-pressed]";

/** Most buttons give their place to the next player's, so the bounce of a thumb would play for someone else. */
export function ignoreDoubleTaps(): void {
  let last: { at: number; x: number; y: number } | undefined;
  const onClick = (event: MouseEvent): void => {
    // Keys and scripts click with a count of 0.
    if (event.detail === 0) return;
    const { timeStamp: at, clientX: x, clientY: y, target } = event;
    if (last && at - last.at < TOO_SOON && Math.hypot(x - last.x, y - last.y) < TOO_NEAR) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const button = target instanceof Element && target.closest("button");
    last = button && !button.matches(REPEATING) ? { at, x, y } : undefined;
  };
  addEventListener("click", onClick, true);
}
