import type { ZoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useRef, useState } from "react";

interface Glide {
  /** What the layers are painted for. */
  readonly transform: ZoomTransform;
  paint(view: ZoomTransform): void;
  /** Moves what is already painted, which costs the same on any map, and paints a new scale once the gesture rests. */
  glide(view: ZoomTransform): void;
}

/** In milliseconds. */
const REST = 180;
/** Past this, what is painted is too blurred, or more than the browser cares to keep. */
const MOST_STRETCH = 4;
/** In pixels: a browser paints only so far past the frame. */
const MOST_SHIFT = 2000;

function shift(layers: HTMLElement | null, painted: ZoomTransform, view: ZoomTransform): void {
  const k = view.k / painted.k;
  // Text would blur between two pixels.
  const snapped = (length: number): number =>
    k === 1 ? Math.round(length * devicePixelRatio) / devicePixelRatio : length;
  const [x, y] = [view.x - k * painted.x, view.y - k * painted.y].map(snapped);
  if (layers) layers.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
}

export function useGlide(layers: RefObject<HTMLElement | null>, first: ZoomTransform): Glide {
  const [transform, setTransform] = useState(first);
  const { current: now } = useRef({ painted: first, view: first, timer: 0 });
  useLayoutEffect(() => {
    now.painted = transform;
    shift(layers.current, transform, now.view);
  }, [layers, now, transform]);
  const moves = useMemo(() => {
    const paint = (view: ZoomTransform): void => {
      clearTimeout(now.timer);
      now.view = view;
      setTransform(view);
    };
    const glide = (view: ZoomTransform): void => {
      clearTimeout(now.timer);
      now.view = view;
      shift(layers.current, now.painted, view);
      const stretch = Math.max(view.k / now.painted.k, now.painted.k / view.k);
      // A slow frame is no rest: the moves that it held up come before the next one.
      const rest = (): unknown => requestAnimationFrame(() => now.view === view && paint(view));
      if (stretch > MOST_STRETCH) paint(view);
      else if (stretch > 1 || Math.hypot(view.x - now.painted.x, view.y - now.painted.y) > MOST_SHIFT)
        now.timer = window.setTimeout(rest, REST);
    };
    return { paint, glide };
  }, [layers, now]);
  return { transform, ...moves };
}
