import { type ReactNode, use } from "react";
import type { Things } from "../../../games/board.ts";
import { rectangle } from "../../../map/areas.ts";
import { distance, type Point, type Segment } from "../../../map/plane.ts";
import { useWords } from "../../settings.ts";
import { lengthOnMap, type Unit } from "../look.ts";
import { Caption, PixelContext, Ring, Trace } from "../shapes.tsx";

/** In pixels. */
const NIB = 5;

/** A line that is being drawn, with a ring at each corner. */
export function Stroke({ corners, closed }: { corners: readonly Point[]; closed?: boolean }): ReactNode {
  const radius = NIB * use(PixelContext);
  return (
    <>
      <Trace path={closed ? [...corners, ...corners.slice(0, 1)] : corners} look="plan" />
      {[...new Map(corners.map((at) => [String(at), at]))].map(([key, at]) => (
        <Ring key={key} at={at} radius={radius} look="plan pen" />
      ))}
    </>
  );
}

/** In pixels: clear of a finger. */
const ABOVE = 24;

/** A line that is being dragged out, or the `box` that it crosses, with its size. */
export function Measured({ from, to, unit, box }: Segment & { unit: Unit; box?: boolean }): ReactNode {
  const t = useWords();
  const [width, height] = [to[0] - from[0], to[1] - from[1]].map((side) => lengthOnMap(Math.abs(side), unit));
  return (
    <>
      <Stroke corners={box ? rectangle(from, to) : [from, to]} closed={box} />
      <Caption at={[to[0], to[1] - ABOVE * use(PixelContext)]}>
        {t.say(box ? { tag: "editor.sides", width, height } : lengthOnMap(distance(from, to), unit))}
      </Caption>
    </>
  );
}

/** Any number of things, as one path. */
export function Outlines({ things: { walls, zones, tokens }, look }: { things: Things; look: string }): ReactNode {
  const least = 2 * NIB * use(PixelContext);
  const lines = [
    ...walls.map(({ from, to }) => `M${from}L${to}`),
    ...zones.map(({ outline }) => `M${outline.join("L")}Z`),
    ...tokens.map(({ at: [x, y], size }) => {
      const radius = Math.max(least, size / 2);
      return `M${x - radius},${y}a${radius},${radius} 0 1 0 0,-0.001Z`;
    }),
  ];
  return lines.length > 0 && <path className={look} d={lines.join("")} />;
}
