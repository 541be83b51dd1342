import { type ReactNode, Suspense, use } from "react";
import type { Board } from "../../../stored/board.ts";
import { WALL_KINDS } from "../../../stored/board.ts";
import { useWords } from "../../settings.ts";
import { lengthOnMap, type Unit } from "../look.ts";
import { Area } from "../shapes.tsx";
import type { ReadyMap } from "./ready/plan.ts";

/** A map in centimetres is a table of miniatures, and one in metres a real place. */
const SHELVES: Record<Unit, () => Promise<{ MAPS: readonly ReadyMap[] }>> = {
  cm: () => import("./ready/campaign.ts"),
  m: () => import("./ready/firefight.ts"),
};

const fetched: Partial<Record<Unit, Promise<{ MAPS: readonly ReadyMap[] }>>> = {};

function Thumbnail({ board: { width, height, zones, walls } }: { board: Board }): ReactNode {
  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} />
      <g className="zone">
        {zones.map(({ id, kind, outline }) => (
          <Area key={id} outline={outline} look={kind} />
        ))}
      </g>
      <g className="walls">
        {WALL_KINDS.map((kind) => {
          const lines = walls.filter((wall) => wall.kind === kind).map(({ from, to }) => `M${from}L${to}`);
          return <path key={kind} className={kind} d={lines.join("")} />;
        })}
      </g>
    </svg>
  );
}

interface Props {
  readonly unit: Unit;
  readonly onChoose: (board: Board) => void;
}

function Shelf({ unit, onChoose }: Props): ReactNode {
  const t = useWords();
  fetched[unit] ??= SHELVES[unit]();
  return use(fetched[unit]).MAPS.map(({ name, board }) => (
    <button key={name} type="button" className="button" onClick={() => onChoose(board)}>
      <Thumbnail board={board} />
      {t(name)}
      <small>
        {t("editor.sides", { width: lengthOnMap(board.width, unit), height: lengthOnMap(board.height, unit) })}
      </small>
    </button>
  ));
}

export function ReadyMaps(props: Props): ReactNode {
  const t = useWords();
  return (
    <fieldset className="field">
      <legend>{t("editor.ready")}</legend>
      <div className="ready-maps">
        <Suspense>
          <Shelf {...props} />
        </Suspense>
      </div>
    </fieldset>
  );
}
