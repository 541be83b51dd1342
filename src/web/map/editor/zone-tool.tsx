import { useState } from "react";
import { rectangle } from "../../../map/areas.ts";
import { distance, type Point } from "../../../map/plane.ts";
import { ZONE_KINDS } from "../../../stored/board.ts";
import { Button } from "../../parts/button.tsx";
import { Select } from "../../parts/choices.tsx";
import { useWords } from "../../settings.ts";
import { Measured, Stroke } from "./strokes.tsx";
import type { Tool, ToolProps } from "./tool.ts";
import type { Draw } from "./use-draw.ts";

export function useZoneTool({ scene: { unit }, drafting }: ToolProps, draw: Draw): Tool {
  const t = useWords();
  const [kind, setKind] = useState("forest");
  const [corners, setCorners] = useState<readonly Point[]>([]);
  const [first, last] = [corners[0], corners.at(-1)];
  const reset = (): void => setCorners([]);
  const finish = (outline: readonly Point[]): void => {
    if (outline.length > 2) draw({ zones: [{ kind, outline }] });
    reset();
  };
  return {
    onTap({ at, reach }) {
      const isOn = (corner: Point | undefined): boolean => !!corner && distance(corner, at) <= reach;
      if (corners.length > 2 && isOn(first)) finish(corners);
      else if (!last || distance(last, at) > 0) setCorners([...corners, at]);
    },
    onDrag: ({ at: from }, { at: to }) => finish(from[0] === to[0] || from[1] === to[1] ? [] : rectangle(from, to)),
    preview: (from, to) => <Measured from={from.at} to={to.at} unit={unit} box />,
    reset,
    takeBack: first && (() => setCorners(corners.slice(0, -1))),
    onMap: <Stroke corners={corners} />,
    panel: (
      <div className="row end">
        <Select
          label={t("editor.hint-zone")}
          value={kind}
          options={drafting.zoneKinds ?? ZONE_KINDS}
          nameOf={(id) => t(`zone.${id}`)}
          onChange={setKind}
        />
        {first && <Button onClick={() => finish(corners)}>{t("editor.finish")}</Button>}
      </div>
    ),
  };
}
