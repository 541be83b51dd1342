import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { USUAL_PACE, warringIn } from "../../../games/firefight/index.ts";
import { PLAYERS, SIDES } from "../../../stored/campaign/kinds.ts";
import { LONGEST_LABEL, LONGEST_TEXT } from "../../../stored/fields.ts";
import { FIREFIGHT_LIMITS, type FirefightCommand, type Mission, type Objective } from "../../../stored/firefight.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { Button, IconButton } from "../../parts/button.tsx";
import { Select } from "../../parts/choices.tsx";
import { Stepper, TextArea, TextField } from "../../parts/fields.tsx";
import { placed } from "../../parts/layout.tsx";
import { useDraft } from "../../parts/use-draft.ts";
import { useWords } from "../../settings.ts";
import { useFirefight } from "../use-firefight.ts";
import { GoalFields } from "./goal-fields.tsx";

const USUAL_ROUNDS = 8;

function Objectives({ mission, onChange }: { mission: Mission; onChange(objectives: Objective[]): void }): ReactNode {
  const t = useWords();
  const { objectives, players, rounds } = mission;
  const { points } = FIREFIGHT_LIMITS;
  return (
    <>
      {placed(objectives).map(({ item: objective, place, key }) => {
        const replace = (other: Objective): void => onChange(objectives.with(place, other));
        const change = (changed: Partial<Objective>): void => replace({ ...objective, ...changed });
        const what = t("sortie.objective", { n: place + 1 });
        const remove = (
          <IconButton
            icon={X}
            label={t("app.remove", { what })}
            onClick={() => onChange(objectives.toSpliced(place, 1))}
          />
        );
        return (
          <div key={key} className="card">
            <TextField
              label={what}
              required
              maxLength={LONGEST_TEXT}
              value={objective.text}
              onChange={(text) => change({ text })}
              after={remove}
            />
            <div className="pair">
              <Stepper
                label={t("sortie.points")}
                min={-points}
                max={points}
                value={objective.points}
                onChange={(value) => change({ points: value })}
              />
              <Select
                label={t("sortie.for")}
                value={objective.side}
                options={SIDES}
                nameOf={(side) => (side === "none" ? t("sortie.either") : players[side])}
                onChange={(side) => change({ side })}
              />
            </div>
            <GoalFields objective={objective} rounds={rounds} onChange={replace} />
          </div>
        );
      })}
      <Button
        icon={Plus}
        disabled={objectives.length >= FIREFIGHT_LIMITS.objectives}
        onClick={() => onChange([...objectives, { text: "", points: 1, side: "none" }])}
      >
        {t("sortie.add")}
      </Button>
    </>
  );
}

export function MissionDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [a = "", b = ""] = warringIn(state);
  const blank = {
    title: "",
    briefing: "",
    players: { a, b },
    rounds: state.round - 1 + USUAL_ROUNDS,
    pace: USUAL_PACE,
    objectives: [],
  };
  const [mission, change] = useDraft<Mission>(state.mission ?? blank);
  const sides = [...new Set([a, b, ...state.characters.map(({ side }) => side)])];
  const putAway = (): void => {
    run({ type: "mission" });
    onClose();
  };
  return (
    <CommandDialog<FirefightCommand>
      title={t("sortie.scenario")}
      label={t("app.save")}
      command={{ type: "mission", mission }}
      onClose={onClose}
    >
      <TextField
        label={t("sortie.title")}
        required
        maxLength={LONGEST_LABEL}
        value={mission.title}
        onChange={(title) => change({ title })}
      />
      <TextArea
        label={t("sortie.briefing")}
        maxLength={FIREFIGHT_LIMITS.briefing}
        value={mission.briefing}
        onChange={(briefing) => change({ briefing })}
      />
      <div className="pair">
        {sides.length > 2 &&
          PLAYERS.map((player, place) => (
            <Select
              key={player}
              label={t("sortie.side", { n: place + 1 })}
              value={mission.players[player]}
              options={sides}
              nameOf={(side) => side || "—"}
              onChange={(side) => change({ players: { ...mission.players, [player]: side } })}
            />
          ))}
        <Stepper
          label={t("sortie.rounds")}
          min={1}
          max={FIREFIGHT_LIMITS.length}
          value={mission.rounds}
          onChange={(rounds) => change({ rounds })}
        />
        {state.map && (
          <Stepper
            label={t("sortie.pace")}
            min={1}
            max={FIREFIGHT_LIMITS.pace}
            value={mission.pace}
            onChange={(pace) => change({ pace })}
          />
        )}
      </div>
      <Objectives mission={mission} onChange={(objectives) => change({ objectives })} />
      {state.mission && (
        <Button look="quiet" onClick={putAway}>
          {t("sortie.put-away")}
        </Button>
      )}
    </CommandDialog>
  );
}
