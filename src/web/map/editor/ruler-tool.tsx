import { useState } from "react";
import { terrainAlong } from "../../../games/survey.ts";
import { distance, type Point } from "../../../map/plane.ts";
import { MAP_LIMITS } from "../../../stored/board.ts";
import { Button } from "../../parts/button.tsx";
import { Form } from "../../parts/layout.tsx";
import { LengthField } from "../../parts/length-field.tsx";
import { useWords } from "../../settings.ts";
import { lengthOnMap, unitName } from "../look.ts";
import { Measured, Stroke } from "./strokes.tsx";
import { type Tool, type ToolProps, useMapPlay } from "./tool.ts";

/** What was measured; and, from a length that is known, the map's scale. */
export function useRulerTool({ scene: { board, unit } }: ToolProps, draws: boolean): Tool {
  const t = useWords();
  const { run } = useMapPlay();
  // In shares of the map's width, so that the line stays on its place as the map is scaled, and as that is undone.
  const [shares, setShares] = useState<readonly Point[]>([]);
  const [known, setKnown] = useState<number>();
  const line = shares.map(([x, y]): Point => [x * board.width, y * board.width]);
  const setLine = (ends: readonly Point[]): void => setShares(ends.map(([x, y]) => [x / board.width, y / board.width]));
  const [from, to] = line;
  const length = from && to ? distance(from, to) : 0;
  const zones = length > 0 ? terrainAlong(board, line, length / 50).filter((id) => id !== "open") : [];
  return {
    onTap: ({ at }) => setLine(line.length === 1 ? [...line, at] : [at]),
    onDrag: (start, end) => setLine([start.at, end.at]),
    preview: (start, end) => <Measured from={start.at} to={end.at} unit={unit} />,
    reset: () => setLine([]),
    takeBack: line.length === 1 ? () => setLine([]) : undefined,
    onMap: <Stroke corners={line} />,
    panel:
      length === 0 ? (
        <p className="hint">{t(draws ? "editor.hint-scale" : "editor.hint-ruler")}</p>
      ) : (
        <Form className="row end" onSubmit={() => known && run({ type: "map-scaled", factor: known / length })}>
          <output className="figure grow">
            {t.say(lengthOnMap(length, unit))}{" "}
            <span className="hint">{t.say(zones.map((id) => ({ tag: `zone.${id}` })))}</span>
          </output>
          {draws && (
            <>
              <LengthField
                label={t("editor.known", { unit: unitName(unit) })}
                unit={unit}
                decimal
                min={0.01}
                max={MAP_LIMITS.size}
                value={known}
                onChange={setKnown}
              />
              <Button type="submit">{t("editor.rescale")}</Button>
            </>
          )}
        </Form>
      ),
  };
}
