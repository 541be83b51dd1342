import { useState } from "react";
import { snapped } from "../../../map/drawing.ts";
import { distance, type Point, type Segment } from "../../../map/plane.ts";
import type { Wall } from "../../../stored/board.ts";
import { Button } from "../../parts/button.tsx";
import { Select } from "../../parts/choices.tsx";
import { useWords } from "../../settings.ts";
import type { Spot } from "../map-view.tsx";
import { Measured, Stroke } from "./strokes.tsx";
import { linesOf, type Tool, type ToolProps } from "./tool.ts";
import type { Draw } from "./use-draw.ts";

const KINDS: readonly Wall["kind"][] = ["wall", "low", "screen", "fence"];

/** A corner of a chain, and the wall that leads to it. */
interface Link {
  readonly at: Point;
  readonly wall?: number;
  /** The game has not answered yet. */
  readonly isAwaited?: boolean;
}

/** Walls from corner to corner. The pen is at the end of the last that stands, so it follows Undo and Redo. */
export function useWallTool({ scene: { board, unit } }: ToolProps, draw: Draw): Tool {
  const t = useWords();
  const [kind, setKind] = useState<Wall["kind"]>("wall");
  const [links, setLinks] = useState<readonly Link[]>([]);
  const chain = links.filter(({ wall, isAwaited }) => !wall || isAwaited || board.walls.some(({ id }) => id === wall));
  const corners = chain.map(({ at }) => at);
  const [start, pen] = [corners[0], corners.at(-1)];
  const reset = (): void => setLinks([]);
  const endAt = ({ at, reach }: Spot, drawn: readonly Point[]): Point => snapped(linesOf(board), at, reach, drawn);
  const dragged = (from: Spot, to: Spot): Segment => ({ from: endAt(from, []), to: endAt(to, [endAt(from, [])]) });
  async function onTap(spot: Spot): Promise<void> {
    const at = endAt(spot, corners);
    if (!start || !pen) return setLinks([{ at }]);
    if (distance(pen, at) === 0) return reset();
    const { walls, done } = draw({ walls: [{ kind, from: pen, to: at }] });
    if (distance(start, at) === 0) return reset();
    const link = { at, wall: walls[0], isAwaited: true };
    setLinks([...chain, link]);
    await done;
    setLinks((all) => all.map((one) => (one === link ? { ...link, isAwaited: false } : one)));
  }
  return {
    onTap,
    onDrag(start, end) {
      const { from, to } = dragged(start, end);
      if (distance(from, to) > 0) draw({ walls: [{ kind, from, to }] });
      reset();
    },
    preview: (from, to) => <Measured {...dragged(from, to)} unit={unit} />,
    reset,
    takeBack: chain.length === 1 ? reset : undefined,
    onMap: pen && <Stroke corners={[pen]} />,
    panel: (
      <div className="row end">
        <Select
          label={t("editor.hint-wall")}
          value={kind}
          options={KINDS}
          nameOf={(id) => t(`wall.${id}`)}
          onChange={setKind}
        />
        {pen && <Button onClick={reset}>{t("editor.finish")}</Button>}
      </div>
    ),
  };
}
