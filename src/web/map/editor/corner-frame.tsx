import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from "react";
import { type Corners, canBeRectangle, perspectiveOf } from "../../../map/perspective.ts";
import { distance, type Point } from "../../../map/plane.ts";
import { useWords } from "../../settings.ts";
import type { Picture } from "./pictures.ts";

const NAMES = ["top-left", "top-right", "bottom-right", "bottom-left"];
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** In shares of the picture: an arrow's step, and with Shift. */
const [STEP, FINE_STEP] = [0.02, 0.002];

/** Where the grid's lines are, in shares of the table. */
const GRID = [0.25, 0.5, 0.75];

interface Props {
  readonly picture: Picture;
  readonly corners: Corners;
  readonly onChange: (corners: Corners) => void;
}

/** A photo with a handle on each corner of the table. A press anywhere else brings the nearest handle there. */
export function CornerFrame({ picture, corners, onChange }: Props): ReactNode {
  const t = useWords();
  const { width, height } = picture.sheet.canvas;
  const held = useRef<{ place: number; offset: Point }>(undefined);
  const put = (place: number, [x, y]: Point): void => {
    const at: Point = [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))];
    const or = (one: 0 | 1 | 2 | 3): Point => (one === place ? at : corners[one]);
    onChange([or(0), or(1), or(2), or(3)]);
  };
  const pointAt = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const box = currentTarget.getBoundingClientRect();
    return [((clientX - box.left) * width) / box.width, ((clientY - box.top) * height) / box.height];
  };
  const move = (event: PointerEvent): void => {
    const [x, y] = pointAt(event);
    if (held.current) put(held.current.place, [x + held.current.offset[0], y + held.current.offset[1]]);
  };
  const down = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const at = pointAt(event);
    const [corner = at] = corners.toSorted((a, b) => distance(a, at) - distance(b, at));
    // A handle keeps its distance from the finger, which would hide it.
    const offset: Point = event.target instanceof HTMLButtonElement ? [corner[0] - at[0], corner[1] - at[1]] : [0, 0];
    held.current = { place: corners.indexOf(corner), offset };
    event.currentTarget.setPointerCapture(event.pointerId);
    move(event);
  };
  const letGo = (): void => {
    held.current = undefined;
  };
  const nudge = (event: KeyboardEvent, place: number, [x, y]: Point): void => {
    const way = ARROWS[event.key];
    if (!way) return;
    const step = event.shiftKey ? FINE_STEP : STEP;
    event.preventDefault();
    put(place, [x + way[0] * step * width, y + way[1] * step * height]);
  };
  const seen = perspectiveOf(corners);
  const grid = GRID.map((at) => `M${seen([at, 0])}L${seen([at, 1])}M${seen([0, at])}L${seen([1, at])}`);
  return (
    <div
      className="corner-frame"
      role="application"
      aria-label={t("editor.corners")}
      style={{ aspectRatio: width / height, maxWidth: `${(44 * width) / height}dvh` }}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <img src={picture.data} alt="" draggable={false} />
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" aria-hidden>
        <path className="outside" d={`M0 0H${width}V${height}H0ZM${corners.join("L")}Z`} />
        {canBeRectangle(corners) && <path className="grid" d={grid.join("")} />}
        <polygon points={corners.join(" ")} />
      </svg>
      {corners.map((corner, place) => {
        const [x, y] = [(100 * corner[0]) / width, (100 * corner[1]) / height];
        const name = { tag: `editor.${NAMES[place]}` };
        return (
          <button
            key={name.tag}
            type="button"
            data-repeats
            aria-label={t("editor.corner", { name, x: Math.round(x), y: Math.round(y) })}
            style={{ left: `${x}%`, top: `${y}%` }}
            onKeyDown={(event) => nudge(event, place, corner)}
          />
        );
      })}
    </div>
  );
}
