import { memo, type ReactNode, use, useEffect, useState } from "react";
import { type Board, type Token, WALL_KINDS, type Wall, ZONE_KINDS, type Zone } from "../../games/board.ts";
import { centreOf, isInside } from "../../map/areas.ts";
import type { Point } from "../../map/plane.ts";
import "../../text/words/app/map.ts";
import { useWords } from "../settings.ts";
import { initialsOf, type Look } from "./look.ts";
import { Area, Caption, PixelContext } from "./shapes.tsx";

/** As a blob, a large picture is decoded once rather than at each repaint. */
export function Picture({ data, board }: { data: string; board: Board }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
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
    setUrl(made);
    return () => URL.revokeObjectURL(made ?? "");
  }, [data]);
  return <image href={url} width={board.width} height={board.height} preserveAspectRatio="none" />;
}

/** Low in the middle, clear of the tokens and of the zones that it surrounds. */
function footOf(outline: Zone["outline"], above: readonly Zone[]): Point {
  const [x, y] = centreOf(outline);
  const foot = y + 0.85 * (Math.max(...outline.map((corner) => corner[1])) - y);
  const aside: Point = [(x + Math.min(...outline.map((corner) => corner[0]))) / 2, foot];
  const taken = above.some((zone) => isInside(zone.outline, [x, (y + foot) / 2]));
  return taken && isInside(outline, aside) ? aside : [x, foot];
}

export const Zones = memo(function Zones({ zones }: { zones: readonly Zone[] }): ReactNode {
  const t = useWords();
  return zones.map(({ id, kind, outline }, place) => (
    <g key={id} className="zone">
      <Area outline={outline} look={ZONE_KINDS.includes(kind) ? kind : "house"} />
      {kind !== "building" && kind !== "open" && (
        <Caption at={footOf(outline, zones.slice(place + 1))}>{t.say({ tag: `zone.${kind}` })}</Caption>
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

/** In pixels: a base that would be smaller is drawn at this radius. */
const LEGIBLE = 9;

export function TokenMark({ token, look, selected }: { token: Token; look: Look; selected?: boolean }): ReactNode {
  const pixel = use(PixelContext);
  const radius = Math.max(look.shape === "thing" ? LEGIBLE - 2 : LEGIBLE, token.size / 2 / pixel);
  const classes = ["token", `team-${Math.min(2, look.team)}`, look.shape, look.fallen && "fallen-token"]
    .filter(Boolean)
    .join(" ");
  return (
    <g className={classes} transform={`translate(${token.at}) scale(${pixel})`} data-token={look.name}>
      <title>{look.name}</title>
      {selected && <circle className="selection" r={radius + 5} />}
      {look.shape === "figure" && !look.fallen && (
        <path className="nose" d={`M${radius + 5} 0L${radius - 2} 5V-5z`} transform={`rotate(${token.facing})`} />
      )}
      {look.shape === "thing" ? (
        <rect className="base" x={-radius} y={-radius} width={2 * radius} height={2 * radius} />
      ) : (
        <circle className="base" r={radius} />
      )}
      <text y="3.5">{initialsOf(look.name)}</text>
      {look.fallen && (
        <path
          className="cross"
          d={`M${-radius} ${-radius}L${radius} ${radius}M${radius} ${-radius}L${-radius} ${radius}`}
        />
      )}
      {token.floor > 0 && (
        <text className="caption" x={radius + 3} y={-radius + 2}>
          ↑{token.floor}
        </text>
      )}
    </g>
  );
}

export const Tokens = memo(function Tokens({
  tokens,
  looks,
  selected,
}: {
  tokens: readonly Token[];
  looks: readonly Look[];
  selected: string;
}): ReactNode {
  const byId = new Map(tokens.map((token) => [token.id, token]));
  const chosen = selected.split(",").map(Number);
  // Figures are drawn last, over the things that they stand on.
  return looks
    .toSorted((a, b) => Number(b.shape === "thing") - Number(a.shape === "thing"))
    .map((look) => {
      const token = byId.get(look.id);
      return token && <TokenMark key={look.id} token={token} look={look} selected={chosen.includes(look.id)} />;
    });
});
