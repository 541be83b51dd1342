import { useEffect, useRef } from "react";

/** In milliseconds, and in pixels. */
const [LONG_PRESS, STILL] = [500, 6];

/** Tells whether the gesture under way adds to the selection: Shift is down, or the finger rested before it went on. */
export function useAdding(): () => boolean {
  const adds = useRef(false);
  useEffect(() => {
    let press: PointerEvent | undefined;
    const end = new AbortController();
    const options = { capture: true, signal: end.signal };
    const onDown = (event: PointerEvent): void => {
      press = event;
      adds.current = event.shiftKey;
    };
    const onGoing = ({ type, clientX, clientY, timeStamp }: PointerEvent): void => {
      if (!press || (type === "pointermove" && Math.hypot(clientX - press.clientX, clientY - press.clientY) < STILL))
        return;
      adds.current ||= press.pointerType !== "mouse" && timeStamp - press.timeStamp >= LONG_PRESS;
      press = undefined;
    };
    const onKey = ({ shiftKey }: KeyboardEvent): void => {
      adds.current = shiftKey;
    };
    addEventListener("pointerdown", onDown, options);
    addEventListener("pointermove", onGoing, options);
    addEventListener("pointerup", onGoing, options);
    addEventListener("keydown", onKey, options);
    return () => end.abort();
  }, []);
  return () => adds.current;
}
