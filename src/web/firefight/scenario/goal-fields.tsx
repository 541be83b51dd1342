import type { ReactNode } from "react";
import { areaOf, type FirefightState, idsOf } from "../../../games/firefight/index.ts";
import { centreOf, type Outline, rectangle } from "../../../map/areas.ts";
import { EDGE_DEPTH } from "../../../stored/campaign/goal.ts";
import { FIREFIGHT_LIMITS, type Goal, type Objective } from "../../../stored/firefight.ts";
import { Check, Chips, Select, toggled } from "../../parts/choices.tsx";
import { Stepper } from "../../parts/fields.tsx";
import { useWords, type Words } from "../../settings.ts";
import { among, useFirefight } from "../use-firefight.ts";

interface Place {
  readonly zone: string;
  readonly area: Outline;
}

/** Those that the objectives already name, the map's zones, its middle and its edges. */
function placesIn({ map, mission }: FirefightState, t: Words): Place[] {
  if (!map) return [];
  const { width, height } = map;
  const [x, y, half] = [width / 2, height / 2, EDGE_DEPTH / 2];
  const named = (tag: string, area: Outline): Place => ({ zone: t(tag), area });
  const all = [
    ...(mission?.objectives ?? []).flatMap(({ goal, zone }) => {
      const area = areaOf(goal);
      return area ? [{ area, zone: zone ?? t("sortie.zone") }] : [];
    }),
    ...map.zones.map(({ kind, outline }) => {
      const [east, south] = centreOf(outline).map(Math.round);
      return { zone: t("sortie.zone-at", { kind: { tag: `zone.${kind}` }, east, south }), area: outline };
    }),
    named("sortie.middle", rectangle([x - half, y - half], [x + half, y + half])),
    named("sortie.north", rectangle([0, 0], [width, EDGE_DEPTH])),
    named("sortie.east", rectangle([width - EDGE_DEPTH, 0], [width, height])),
    named("sortie.south", rectangle([0, height - EDGE_DEPTH], [width, height])),
    named("sortie.west", rectangle([0, 0], [EDGE_DEPTH, height])),
  ];
  return all.filter(({ area }, place) => all.findIndex((one) => String(one.area) === String(area)) === place);
}

type Kind = Goal["type"] | "hand";

function goalOf(kind: Kind, area: Outline, pieces: number[], count: number): Goal | undefined {
  if (kind === "hand") return undefined;
  if (kind === "hold") return { type: kind, area };
  if (kind === "reach") return { type: kind, area, count };
  const some = { pieces, count: Math.min(count, pieces.length) };
  return kind === "escort" ? { type: kind, ...some, to: { area } } : { type: kind, ...some };
}

interface Props {
  readonly objective: Objective;
  readonly rounds: number;
  readonly onChange: (objective: Objective) => void;
}

/** What the game looks at to score an objective. */
export function GoalFields({ objective, rounds, onChange }: Props): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const { characters } = state;
  const { text, points, side, goal, by, denied } = objective;
  const places = placesIn(state, t);
  const own = areaOf(goal);
  const chosen = Math.max(
    0,
    places.findIndex(({ area }) => String(area) === String(own)),
  );
  const now = {
    kind: (goal?.type ?? "hand") as Kind,
    place: places[chosen] ?? (own && { area: own, zone: objective.zone ?? "" }),
    pieces: goal && "pieces" in goal ? goal.pieces : idsOf(characters.slice(0, 1)),
    count: goal && "count" in goal ? goal.count : 1,
    ...{ by, denied },
  };
  const change = (changed: Partial<typeof now>): void => {
    const next = { ...now, ...changed };
    const made = goalOf(next.kind, next.place?.area ?? [], next.pieces, next.count);
    const details = made && {
      goal: made,
      ...(areaOf(made) && { zone: next.place?.zone }),
      ...(next.by && { by: next.by }),
      ...(next.denied && { denied: true }),
    };
    onChange({ text, points, side, ...details });
  };
  const toggle = (id: number): void => {
    const pieces = toggled(now.pieces, id);
    if (pieces.length > 0) change({ pieces, count: now.count === now.pieces.length ? pieces.length : now.count });
  };
  const kinds: Kind[] = ["hand", ...(now.place ? (["hold", "reach", "escort"] as const) : []), "destroy", "survive"];
  return (
    <>
      <Select
        label={t("sortie.goal")}
        value={now.kind}
        options={kinds}
        nameOf={(kind) => t(`sortie.goal-${kind}`)}
        onChange={(kind) => change({ kind })}
      />
      {own && places.length > 0 && (
        <Select
          label={t("sortie.zone")}
          value={chosen}
          options={[...places.keys()]}
          nameOf={(place) => places[place]?.zone ?? ""}
          onChange={(place) => change({ place: places[place] })}
        />
      )}
      {goal && "pieces" in goal && (
        <Chips
          label={t("sortie.who")}
          options={idsOf(characters)}
          chosen={goal.pieces}
          nameOf={(id) => among(characters, [id])[0]?.name ?? ""}
          onTap={toggle}
        />
      )}
      {goal && (
        <>
          <div className="pair">
            {"count" in goal && (
              <Stepper
                label={t("sortie.count")}
                min={1}
                max={"pieces" in goal ? goal.pieces.length : FIREFIGHT_LIMITS.characters}
                value={goal.count}
                onChange={(count) => change({ count })}
              />
            )}
            <Stepper
              label={t("sortie.by")}
              min={1}
              max={rounds}
              value={Math.min(by ?? rounds, rounds)}
              onChange={(last) => change({ by: last < rounds ? last : undefined })}
            />
          </div>
          <Check label={t("sortie.denied")} value={!!denied} onChange={(on) => change({ denied: on })} />
        </>
      )}
    </>
  );
}
