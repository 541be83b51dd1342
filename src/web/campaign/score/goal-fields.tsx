import type { ReactNode } from "react";
import type { Piece } from "../../../games/campaign/index.ts";
import { areaOf, draftGoal, findPiece, piecesFor, placesOn, whoIs, withArea } from "../../../games/campaign/index.ts";
import type { Of } from "../../../games/common.ts";
import { GOAL_TYPES, type Goal } from "../../../stored/campaign/goal.ts";
import { CAMPAIGN_LIMITS, type Mission, type Objective } from "../../../stored/campaign/schema.ts";
import { Check, Chips, Select, toggled } from "../../parts/choices.tsx";
import { Stepper } from "../../parts/fields.tsx";
import { useWords } from "../../settings.ts";
import { useCampaign } from "../use-campaign.ts";
import { ZoneFields } from "./zone-fields.tsx";

interface Editing<Some extends Goal> {
  readonly goal: Some;
  readonly onChange: (goal: Goal) => void;
}

const idsOf = (pieces: readonly Piece[]): number[] => pieces.map(({ id }) => id);

function useNameOf(): (id: number) => string {
  const t = useWords();
  const { state } = useCampaign();
  return (id) => {
    const piece = findPiece(state, id);
    return t.title(piece ? whoIs(piece) : { tag: "goal.nobody" });
  };
}

/** Among the chips of an escort, a copy of the data. */
const DATA = 0;

function Pieces({ goal, onChange }: Editing<Of<Goal, "escort" | "destroy" | "survive">>): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const nameOf = useNameOf();
  const chosen = goal.pieces === "data" ? [DATA] : goal.pieces;
  const hasData = goal.type === "escort" && state.pieces.some(({ kind }) => kind === "data-server");
  const tap = (id: number): void => {
    const pieces = toggled(goal.pieces === "data" ? [] : goal.pieces, id);
    const count = goal.count >= chosen.length ? pieces.length : Math.min(goal.count, pieces.length);
    if (id === DATA && goal.type === "escort") onChange({ ...goal, pieces: "data", count: 1 });
    // A goal names one piece at least.
    else if (pieces.length > 0) onChange({ ...goal, pieces, count });
  };
  return (
    <Chips
      label={t("score.pieces")}
      options={[...new Set([...(hasData ? [DATA] : []), ...idsOf(piecesFor(state, goal.type)), ...chosen])]}
      chosen={chosen}
      nameOf={(id) => (id === DATA ? t("goal.copies", { count: 1 }) : nameOf(id))}
      onTap={tap}
    />
  );
}

function Destination({ goal, onChange }: Editing<Of<Goal, "escort">>): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const nameOf = useNameOf();
  const { to } = goal;
  const area = areaOf(goal) ?? placesOn(state)[0]?.area;
  const ends = new Map<string, typeof to>([
    ["away", "away"],
    ["hands", "hands"],
  ]);
  if (area) ends.set("area", { area });
  for (const aboard of idsOf(piecesFor(state, "aboard"))) ends.set(String(aboard), { aboard });
  return (
    <Select
      label={t("score.to")}
      value={typeof to === "string" ? to : "area" in to ? "area" : String(to.aboard)}
      options={[...ends.keys()]}
      nameOf={(end) => (Number(end) ? t("score.to-aboard", { who: nameOf(Number(end)) }) : t(`score.to-${end}`))}
      onChange={(end) => onChange({ ...goal, to: ends.get(end) ?? to })}
    />
  );
}

const mostFor = (goal: Goal): number =>
  "pieces" in goal && goal.pieces !== "data" ? goal.pieces.length : CAMPAIGN_LIMITS.pieces;

interface Props {
  readonly objective: Objective;
  readonly mission: Mission;
  readonly onChange: (objective: Objective) => void;
}

/** What makes an objective score itself. Only the goals that this table allows are offered. */
export function GoalFields({ objective, mission, onChange }: Props): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const nameOf = useNameOf();
  const { text, points, side, goal, zone, denied, by } = objective;
  const setGoal = (changed: Goal | undefined): void => {
    const name =
      areaOf(goal) && String(areaOf(goal)) === String(areaOf(changed)) ? zone : t.title(placesOn(state)[0]?.name);
    const details = { goal: changed, zone: areaOf(changed) && name, denied, by };
    onChange({ text, points, side, ...(changed && details) });
  };
  const types = GOAL_TYPES.filter((type) => type === goal?.type || draftGoal(state, type, side));
  const area = areaOf(goal);
  return (
    <>
      <Select
        label={t("score.goal")}
        value={goal?.type ?? "none"}
        options={["none", ...types]}
        nameOf={(type) => t(`score.goal-${type}`)}
        onChange={(type) => setGoal(type === "none" ? undefined : draftGoal(state, type, side))}
      />
      {!state.map && !goal && <p className="hint">{t("score.zones-need-map")}</p>}
      {goal?.type === "use" && (
        <Select
          label={t("score.piece")}
          value={goal.piece}
          options={idsOf(piecesFor(state, "use"))}
          nameOf={nameOf}
          onChange={(piece) => setGoal({ ...goal, piece })}
        />
      )}
      {goal && "pieces" in goal && <Pieces goal={goal} onChange={setGoal} />}
      {goal?.type === "escort" && <Destination goal={goal} onChange={setGoal} />}
      {goal && area && (
        <ZoneFields
          zone={{ area, name: zone ?? "" }}
          objectives={mission.objectives.filter((other) => other !== objective)}
          onChange={(place) =>
            onChange({ ...objective, goal: withArea(goal, place.area), zone: place.name || undefined })
          }
        />
      )}
      {goal && (
        <>
          <div className="pair">
            {"count" in goal && mostFor(goal) > 1 && (
              <Stepper
                label={t("score.count")}
                min={1}
                max={mostFor(goal)}
                value={goal.count}
                onChange={(count) => setGoal({ ...goal, count })}
              />
            )}
            <Select
              label={t("score.by")}
              value={by ?? 0}
              options={[...Array(1 + Math.max(by ?? 0, mission.turns || CAMPAIGN_LIMITS.turns)).keys()]}
              nameOf={(turn) => t(turn ? "score.by-turn" : "score.by-end", { turn })}
              onChange={(turn) => onChange({ ...objective, by: turn || undefined })}
            />
          </div>
          <Check
            label={t("score.denied")}
            value={denied}
            onChange={(on) => onChange({ ...objective, denied: on || undefined })}
          />
        </>
      )}
    </>
  );
}
