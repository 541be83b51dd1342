import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { type RefObject, useEffect, useMemo, useState } from "react";
import type { Point } from "../../map/plane.ts";

export interface Zoom {
  /** From the map to pixels in its frame. */
  readonly transform: ZoomTransform;
  by(factor: number): void;
  pan(dx: number, dy: number): void;
  fit(): void;
  pointAt(event: { clientX: number; clientY: number }): Point;
}

export interface Focus {
  readonly at: Point;
  readonly radius: number;
}

const MARGIN = 12;

/** Two fingers, the wheel or the middle button pan and zoom, whatever the tool. In a page that scrolls, the wheel needs Ctrl. */
export function useZoom(
  frame: RefObject<HTMLDivElement | null>,
  width: number,
  height: number,
  ownsWheel: boolean,
  focus?: Focus,
): Zoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .filter((event: WheelEvent & Partial<TouchEvent>) =>
          event.type === "wheel" ? ownsWheel || event.ctrlKey : (event.touches?.length ?? 0) > 1 || event.button === 1,
        )
        .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => setTransform(event.transform)),
    [ownsWheel],
  );
  const showAll = useMemo(
    () => (): void => {
      const box = frame.current;
      if (!box?.clientWidth) return;
      const scale = Math.min((box.clientWidth - 2 * MARGIN) / width, (box.clientHeight - 2 * MARGIN) / height);
      const centred = zoomIdentity.translate(
        (box.clientWidth - width * scale) / 2,
        (box.clientHeight - height * scale) / 2,
      );
      select(box).call(behaviour.scaleExtent([scale / 2, scale * 40]).transform, centred.scale(scale));
    },
    [behaviour, frame, width, height],
  );
  const [x = 0, y = 0] = focus?.at ?? [];
  const radius = focus?.radius;
  useEffect(() => {
    const box = frame.current;
    if (!box) return;
    select(box).call(behaviour);
    // Only a new width fits the map again: the dice tray changes its height at every roll.
    let fitted = 0;
    const observer = new ResizeObserver(() => {
      if (box.clientWidth === fitted) return;
      fitted = box.clientWidth;
      showAll();
      if (!radius || !fitted) return;
      const middle = zoomIdentity.translate(box.clientWidth / 2, box.clientHeight / 2);
      const scale = Math.min(box.clientWidth, box.clientHeight) / (2 * radius);
      select(box).call(behaviour.transform, middle.scale(scale).translate(-x, -y));
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [behaviour, frame, showAll, x, y, radius]);
  return {
    transform,
    fit: showAll,
    by: (factor) => frame.current && select(frame.current).call(behaviour.scaleBy, factor),
    pan: (dx, dy) =>
      frame.current && select(frame.current).call(behaviour.translateBy, dx / transform.k, dy / transform.k),
    pointAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
      return transform.invert([clientX - left, clientY - top]);
    },
  };
}
