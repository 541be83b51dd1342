import type { ZoomTransform } from "d3-zoom";
import { memo, type ReactNode, use } from "react";
import { centreOf, isInside } from "../../map/areas.ts";
import type { Point } from "../../map/plane.ts";
import type { Board, Wall, Zone } from "../../stored/board.ts";
import { WALL_KINDS, ZONE_KINDS } from "../../stored/board.ts";
import "../../text/words/app/map.ts";
import { useWords } from "../settings.ts";
import { Area, Caption, PixelContext } from "./shapes.tsx";

let shown: { readonly data: string; readonly url?: string } | undefined;

interface LayerProps {
  readonly transform: ZoomTransform;
  readonly look?: string;
  readonly children: ReactNode;
}

/** What is inside is in the map's units. */
export const Layer = ({ transform, look, children }: LayerProps): ReactNode => (
  <svg className={look} aria-hidden>
    <g transform={transform.toString()}>{children}</g>
  </svg>
);

/** As a blob, a large picture is decoded once rather than at each repaint, or at each step of the game. */
function urlOf(data: string): string | undefined {
  if (shown?.data !== data) {
    URL.revokeObjectURL(shown?.url ?? "");
    const [head = "", base64 = ""] = data.split(",", 2);
    let made: string | undefined;
    try {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
      made = URL.createObjectURL(new Blob([bytes], { type: head.slice("data:".length, head.indexOf(";")) }));
    } catch {
      // A damaged picture leaves the walls and tokens to play on.
    }
    shown = { data, url: made };
  }
  return shown.url;
}

export function Picture({ data, board }: { data: string; board: Board }): ReactNode {
  return <image href={urlOf(data)} width={board.width} height={board.height} preserveAspectRatio="none" />;
}

/** Low in the middle, clear of the tokens and of the zones that it surrounds. */
function footOf(outline: Zone["outline"], above: readonly Zone[]): Point {
  const [x, y] = centreOf(outline);
  const foot = y + 0.85 * (Math.max(...outline.map((corner) => corner[1])) - y);
  const aside: Point = [(x + Math.min(...outline.map((corner) => corner[0]))) / 2, foot];
  const taken = above.some((zone) => isInside(zone.outline, [x, (y + foot) / 2]));
  return taken && isInside(outline, aside) ? aside : [x, foot];
}

/** In pixels, about. */
const LETTER = 5;

/** A name that does not fit its zone, across it or up it, waits for a closer zoom. */
function ZoneName({ zone: { kind, outline }, above }: { zone: Zone; above: readonly Zone[] }): ReactNode {
  const name = useWords().say({ tag: `zone.${kind}` });
  const length = name.length * LETTER * use(PixelContext);
  const fits = (axis: 0 | 1): boolean => {
    const corners = outline.map((corner) => corner[axis]);
    return Math.max(...corners) - Math.min(...corners) >= length;
  };
  if (fits(0)) return <Caption at={footOf(outline, above)}>{name}</Caption>;
  const at = centreOf(outline);
  return (
    fits(1) && (
      <g transform={`rotate(-90 ${at})`}>
        <Caption at={at} centred>
          {name}
        </Caption>
      </g>
    )
  );
}

export const Zones = memo(function Zones({ zones }: { zones: readonly Zone[] }): ReactNode {
  return zones.map(({ id, kind, outline }, place) => (
    <g key={id} className="zone">
      <Area outline={outline} look={ZONE_KINDS.includes(kind) ? kind : "house"} />
      {kind !== "building" && kind !== "open" && (
        <ZoneName zone={{ id, kind, outline }} above={zones.slice(place + 1)} />
      )}
    </g>
  ));
});

const strokes = (walls: readonly Wall[]): string => walls.map(({ from, to }) => `M${from}L${to}`).join("");

/** One path for each kind, however many walls there are. */
export const Walls = memo(function Walls({ walls }: { walls: readonly Wall[] }): ReactNode {
  return (
    <g className="walls">
      <path className="halo" d={strokes(walls.filter(({ open }) => !open))} />
      {WALL_KINDS.map((kind) => (
        <path key={kind} className={kind} d={strokes(walls.filter((wall) => wall.kind === kind && !wall.open))} />
      ))}
      <path className="opened" d={strokes(walls.filter(({ open }) => open))} />
    </g>
  );
});
