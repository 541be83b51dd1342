import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type RefObject, useLayoutEffect, useMemo, useRef } from "react";
import type { Point } from "../../map/plane.ts";
import type { Camera } from "../game/stage.ts";
import { useGlide } from "./use-glide.ts";

export interface Zoom {
  /** From the map to pixels in its frame, as it is painted. A gesture moves the layers away from it. */
  readonly transform: ZoomTransform;
  by(factor: number): void;
  pan(dx: number, dy: number): void;
  fit(): void;
  /** Pans just enough to have this place in the frame. */
  show(at: Point): void;
  pointAt(event: { clientX: number; clientY: number }): Point;
}

export interface Focus {
  readonly at: Point;
  readonly radius: number;
}

const MARGIN = 12;
const WORTH_CLOSING_IN = 1.25;

/** In pixels, along one axis: where the map starts, for `at` to be as central as it can be with no blank beside the map. */
const offsetOf = (at: number, map: number, frame: number): number =>
  map + 2 * MARGIN <= frame ? (frame - map) / 2 : Math.min(MARGIN, Math.max(frame - MARGIN - map, frame / 2 - at));

/** In pixels: the head of the frame, where the last result lies over the map. */
const coveredIn = (box: HTMLElement): number => Number.parseFloat(getComputedStyle(box).scrollPaddingTop) || 0;

const wholeScale = (box: HTMLElement, width: number, height: number): number =>
  Math.min((box.clientWidth - 2 * MARGIN) / width, (box.clientHeight - coveredIn(box) - 2 * MARGIN) / height);

const viewOf = ({ view }: Camera): ZoomTransform =>
  view ? zoomIdentity.translate(view.x, view.y).scale(view.k) : zoomIdentity;

/** Two fingers, the wheel or the middle button pan and zoom, whatever the tool. */
export function useZoom(
  frame: RefObject<HTMLDivElement | null>,
  layers: RefObject<HTMLDivElement | null>,
  width: number,
  height: number,
  camera: Camera,
  focus?: Focus,
): Zoom {
  const { transform, paint, glide } = useGlide(layers, viewOf(camera));
  const panning = useRef(false);
  const behaviour = useMemo(
    () =>
      zoom<HTMLDivElement, unknown>()
        .filter(
          (event: WheelEvent & Partial<TouchEvent>) =>
            event.type === "wheel" || (event.touches?.length ?? 0) > 1 || event.button === 1,
        )
        .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
          camera.view = event.transform;
          if (event.sourceEvent || panning.current) glide(event.transform);
          else paint(event.transform);
        }),
    [camera, glide, paint],
  );
  const showAll = useMemo(
    () => (): void => {
      const box = frame.current;
      if (!box?.clientWidth) return;
      const covered = coveredIn(box);
      const scale = wholeScale(box, width, height);
      const centred = zoomIdentity.translate(
        (box.clientWidth - width * scale) / 2,
        (box.clientHeight + covered - height * scale) / 2,
      );
      select(box).call(behaviour.transform, centred.scale(scale));
    },
    [behaviour, frame, width, height],
  );
  const [x = 0, y = 0] = focus?.at ?? [];
  const radius = focus?.radius;
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;
    select(box).call(behaviour);
    select(box).call(behaviour.transform, viewOf(camera));
    const observer = new ResizeObserver(() => {
      if (!box.clientWidth) return;
      const whole = wholeScale(box, width, height);
      behaviour.scaleExtent([whole / 2, whole * 40]);
      // Only a new width fits the map again: a phone's bars change its height as they come and go.
      const framing = [width, height, box.clientWidth, x, y, radius].join();
      if (framing === camera.framing) return;
      camera.framing = framing;
      showAll();
      if (!radius) return;
      const scale = Math.min(box.clientWidth, box.clientHeight) / (2 * radius);
      if (scale <= WORTH_CLOSING_IN * zoomTransform(box).k) return;
      const close = zoomIdentity.translate(
        offsetOf(x * scale, width * scale, box.clientWidth),
        offsetOf(y * scale, height * scale, box.clientHeight),
      );
      select(box).call(behaviour.transform, close.scale(scale));
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [behaviour, camera, frame, showAll, x, y, radius, width, height]);
  return {
    transform,
    fit: showAll,
    by: (factor) => frame.current && select(frame.current).call(behaviour.scaleBy, factor),
    pan(dx, dy) {
      const { k } = viewOf(camera);
      panning.current = true;
      if (frame.current) select(frame.current).call(behaviour.translateBy, dx / k, dy / k);
      panning.current = false;
    },
    show([across, down]) {
      const box = frame.current;
      if (!box) return;
      const view = viewOf(camera);
      const shift = (at: number, size: number): number => (Math.min(size - MARGIN, Math.max(MARGIN, at)) - at) / view.k;
      const [left, top] = view.apply([across, down]);
      select(box).call(behaviour.translateBy, shift(left, box.clientWidth), shift(top, box.clientHeight));
    },
    pointAt({ clientX, clientY }) {
      const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
      return viewOf(camera).invert([clientX - left, clientY - top]);
    },
  };
}
