import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { type RefObject, useEffectEvent, useLayoutEffect, useMemo, useRef } from "react";
import type { Layout } from "./network.ts";

interface Pan {
  readonly frame: RefObject<SVGSVGElement | null>;
  readonly sheet: RefObject<SVGGElement | null>;
  zoomBy(factor: number): void;
  showAll(): void;
  showHere(): void;
}

const MARGIN = 16;
/** The buttons cover so much of the bottom of the frame. */
const TOOLS = 44;
const [FARTHEST, CLOSEST] = [0.03, 2.5];

/** Along one axis: where the map starts, for `at` to be as central as it can be with no blank beside the map. */
const offsetOf = (at: number, map: number, frame: number): number =>
  map + 2 * MARGIN <= frame ? (frame - map) / 2 : Math.min(MARGIN, Math.max(frame - MARGIN - map, frame / 2 - at));

/** One finger pans, and two or the wheel zoom. A gesture moves the sheet and draws nothing again. */
export function usePan({ width, height, centres }: Layout, here: number): Pan {
  const frame = useRef<SVGSVGElement>(null);
  const sheet = useRef<SVGGElement>(null);
  const behaviour = useMemo(
    () =>
      zoom<SVGSVGElement, unknown>()
        .scaleExtent([FARTHEST, CLOSEST])
        .clickDistance(6)
        .on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) =>
          sheet.current?.setAttribute("transform", transform.toString()),
        ),
    [],
  );
  const { x = 0, y = 0 } = centres.get(here) ?? {};
  const show = (scaleIn: (box: SVGSVGElement) => number): void => {
    const box = frame.current;
    if (!box) return;
    const scale = scaleIn(box);
    const left = offsetOf(x * scale, width * scale, box.clientWidth);
    const top = offsetOf(y * scale, height * scale, box.clientHeight - TOOLS);
    select(box).call(behaviour.transform, zoomIdentity.translate(left, top).scale(scale));
  };
  const showHere = (): void => show(() => 1);
  const open = useEffectEvent(showHere);
  const whereabouts = `${x} ${y}`;
  useLayoutEffect(() => {
    if (!frame.current || !whereabouts) return;
    select(frame.current).call(behaviour).on("dblclick.zoom", null);
    open();
  }, [behaviour, whereabouts]);
  return {
    frame,
    sheet,
    showHere,
    showAll: () =>
      show((box) =>
        Math.min(1, (box.clientWidth - 2 * MARGIN) / width, (box.clientHeight - TOOLS - 2 * MARGIN) / height),
      ),
    zoomBy: (factor) => frame.current && select(frame.current).call(behaviour.scaleBy, factor),
  };
}
