import { useState } from "react";
import { OPENINGS } from "../../../games/doorways.ts";
import { gapIn, snapped } from "../../../map/drawing.ts";
import { distance, distanceTo, type Point, type Segment } from "../../../map/plane.ts";
import { MAP_LIMITS, type Wall } from "../../../stored/board.ts";
import { Select } from "../../parts/choices.tsx";
import { LengthStepper } from "../../parts/length-field.tsx";
import { useWords } from "../../settings.ts";
import { unitName } from "../look.ts";
import type { Spot } from "../map-view.tsx";
import { Measured, Stroke } from "./strokes.tsx";
import type { Tool, ToolProps } from "./tool.ts";
import type { Draw } from "./use-draw.ts";

/** One tap on a wall cuts a door or a window in it. A drag, or two taps off the walls, draws one of any width. */
export function useDoorTool({ scene: { board, unit }, drafting }: ToolProps, draw: Draw): Tool {
  const t = useWords();
  const [kind, setKind] = useState<Wall["kind"]>("door");
  const [width, setWidth] = useState(drafting.square);
  const [pen, setPen] = useState<Point>();
  const reset = (): void => setPen(undefined);
  const cut = (gap: Segment, floor?: number): void => {
    if (distance(gap.from, gap.to) > 0) draw({ walls: [{ kind, ...gap, ...(floor !== undefined && { floor }) }] });
    reset();
  };
  const lineTo = (from: Point, { at, reach }: Spot): Segment => ({
    from,
    to: snapped(board.walls, at, Math.min(reach, distance(from, at) / 2), [from]),
  });
  const dragged = ({ at, reach }: Spot, to: Spot): Segment => lineTo(snapped(board.walls, at, reach), to);
  return {
    onTap(spot) {
      const { at, reach } = spot;
      const [wall] = board.walls
        .filter((one) => distanceTo(one, at) <= reach && distance(one.from, one.to) > 0)
        .sort((a, b) => distanceTo(a, at) - distanceTo(b, at));
      if (pen) cut(lineTo(pen, spot));
      else if (!wall) setPen(at);
      else if (!OPENINGS.includes(wall.kind)) cut(gapIn(wall, at, width), wall.floor);
    },
    onDrag: (from, to) => cut(dragged(from, to)),
    preview: (from, to) => <Measured {...dragged(from, to)} unit={unit} />,
    reset,
    takeBack: pen && reset,
    onMap: pen && <Stroke corners={[pen]} />,
    panel: (
      <div className="pair">
        <Select
          label={t("editor.hint-door")}
          value={kind}
          options={OPENINGS}
          nameOf={(id) => t(`wall.${id}`)}
          onChange={setKind}
        />
        <LengthStepper
          label={t("editor.width", { unit: unitName(unit) })}
          unit={unit}
          decimal
          min={0.1}
          max={MAP_LIMITS.size}
          value={width}
          onChange={setWidth}
        />
      </div>
    ),
  };
}
