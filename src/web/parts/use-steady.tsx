import { type ReactNode, type RefCallback, useRef } from "react";

/**
 * Figures that vanish while they are worked out again would move the page under the finger that changed them. This gives
 * a ref for what shows them, and a blank of its last height to show meanwhile.
 */
export function useSteady(): [RefCallback<HTMLElement>, ReactNode] {
  const height = useRef(0);
  const measure: RefCallback<HTMLElement> = (element) => {
    if (element) height.current = element.offsetHeight;
  };
  return [measure, height.current > 0 && <div style={{ flex: "none", width: "100%", height: height.current }} />];
}
