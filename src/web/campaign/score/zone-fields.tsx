import type { ReactNode } from "react";
import { areaOf, placesOn } from "../../../games/campaign/index.ts";
import { type Outline, rectangle } from "../../../map/areas.ts";
import { rounded } from "../../../map/plane.ts";
import type { Board } from "../../../stored/board.ts";
import type { Objective } from "../../../stored/campaign/schema.ts";
import { LONGEST_LABEL } from "../../../stored/fields.ts";
import { Area } from "../../map/shapes.tsx";
import { Select } from "../../parts/choices.tsx";
import { TextField } from "../../parts/fields.tsx";
import { More } from "../../parts/layout.tsx";
import { LengthStepper } from "../../parts/length-field.tsx";
import { useWords } from "../../settings.ts";
import { useCampaign } from "../use-campaign.ts";
import { boundsOf } from "./zones.tsx";

export interface Zone {
  readonly area: Outline;
  readonly name: string;
}

function Plan({ map: { width, height, walls }, area }: { map: Board; area: Outline }): ReactNode {
  return (
    <svg className="zone-plan" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <rect width={width} height={height} />
      <path d={walls.map(({ from, to }) => `M${from}L${to}`).join("")} />
      <Area outline={area} look="goal-zone of-b" />
    </svg>
  );
}

/** Changing a measure makes a rectangle of the zone. */
function Measures({ map, area, onChange }: { map: Board; area: Outline; onChange(area: Outline): void }): ReactNode {
  const t = useWords();
  const { left, top, right, bottom } = boundsOf(area);
  const [x, y] = rounded([Math.max(0, left), Math.max(0, top)]);
  const [width, height] = rounded([right - x, bottom - y]);
  const box = { x, y, width, height };
  const set = (changed: Partial<typeof box>): void => {
    const next = { ...box, ...changed };
    onChange(rectangle([next.x, next.y], rounded([next.x + next.width, next.y + next.height])));
  };
  return (
    <div className="pair">
      {(["x", "y", "width", "height"] as const).map((key) => (
        <LengthStepper
          key={key}
          label={t(`score.zone-${key}`)}
          decimal
          min={key === "x" || key === "y" ? 0 : 1}
          max={Math.max(box[key], key === "x" || key === "width" ? map.width : map.height)}
          value={box[key]}
          onChange={(value) => set({ [key]: value })}
        />
      ))}
    </div>
  );
}

const DRAWN = -1;

interface Props {
  readonly zone: Zone;
  /** The mission's, whose zones may be named again. */
  readonly objectives: readonly Objective[];
  readonly onChange: (zone: Zone) => void;
}

export function ZoneFields({ zone, objectives, onChange }: Props): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const named = [...state.mission.objectives, ...objectives].flatMap(({ goal, zone: name }) => {
    const area = areaOf(goal);
    return area && name ? { area, name } : [];
  });
  const usual = placesOn(state).map(({ area, name }) => ({ area, name: t.title(name).slice(0, LONGEST_LABEL) }));
  const places = [...new Map([...usual, ...named].map((place) => [String(place.area), place])).values()];
  const chosen = places.findIndex(({ area }) => String(area) === String(zone.area));
  return (
    <>
      <div className="pair">
        <Select
          label={t("score.zone")}
          value={chosen}
          options={[...(chosen === DRAWN ? [DRAWN] : []), ...places.keys()]}
          nameOf={(place) => places[place]?.name ?? t("score.zone-drawn")}
          onChange={(place) => onChange(places[place] ?? zone)}
        />
        <TextField
          label={t("score.zone-name")}
          maxLength={LONGEST_LABEL}
          value={zone.name}
          onChange={(name) => onChange({ ...zone, name })}
        />
      </div>
      {state.map && (
        <>
          <Plan map={state.map} area={zone.area} />
          <More title={t("score.zone-measures")}>
            <Measures map={state.map} area={zone.area} onChange={(area) => onChange({ ...zone, area })} />
          </More>
        </>
      )}
    </>
  );
}
