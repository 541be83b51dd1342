import { useState } from "react";
import { buildingAt } from "../../../games/survey.ts";
import { rectangle } from "../../../map/areas.ts";
import { cornerAt, wallsAround } from "../../../map/drawing.ts";
import { along, type Point } from "../../../map/plane.ts";
import { useWords } from "../../settings.ts";
import type { Spot } from "../map-view.tsx";
import { Measured, Stroke } from "./strokes.tsx";
import { linesOf, type Tool, type ToolProps } from "./tool.ts";
import type { Draw } from "./use-draw.ts";

/** Four walls in one step, and a building under them unless they are in one. */
export function useRoomTool({ scene: { board, unit } }: ToolProps, draw: Draw): Tool {
  const t = useWords();
  const [pen, setPen] = useState<Point>();
  const reset = (): void => setPen(undefined);
  const cornerOf = ({ at, reach }: Spot): Point => cornerAt(linesOf(board), at, reach);
  const build = (one: Point, spot: Spot): void => {
    const other = cornerOf(spot);
    reset();
    if (Math.min(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])) < spot.reach / 2) return;
    const walls = wallsAround(one, other, board.walls).map((side) => ({ kind: "wall" as const, ...side }));
    const zones = buildingAt(board, along(one, other, 0.5))
      ? []
      : [{ kind: "building", outline: rectangle(one, other) }];
    if (walls.length + zones.length > 0) draw({ walls, zones });
  };
  return {
    onTap: (spot) => (pen ? build(pen, spot) : setPen(cornerOf(spot))),
    onDrag: (from, to) => build(cornerOf(from), to),
    preview: (from, to) => <Measured from={cornerOf(from)} to={cornerOf(to)} unit={unit} box />,
    reset,
    takeBack: pen && reset,
    onMap: pen && <Stroke corners={[pen]} />,
    panel: <p className="hint">{t("editor.hint-room")}</p>,
  };
}
