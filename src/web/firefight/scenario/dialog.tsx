import type { ReactNode } from "react";
import { USUAL_PACE, warringIn } from "../../../games/firefight/index.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import { LONGEST_LABEL } from "../../../stored/fields.ts";
import { FIREFIGHT_LIMITS, type FirefightCommand, type Mission, type Objective } from "../../../stored/firefight.ts";
import { CommandDialog } from "../../game/command-dialog.tsx";
import { ObjectiveFields } from "../../game/objective-fields.tsx";
import { Button } from "../../parts/button.tsx";
import { Select } from "../../parts/choices.tsx";
import { Stepper, TextArea, TextField } from "../../parts/fields.tsx";
import { useDraft } from "../../parts/use-draft.ts";
import { useWords } from "../../settings.ts";
import { useFirefight } from "../use-firefight.ts";
import { GoalFields } from "./goal-fields.tsx";

const USUAL_ROUNDS = 8;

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
      <ObjectiveFields<Objective>
        mission={mission}
        limits={FIREFIGHT_LIMITS}
        goalOf={(objective, replace) => <GoalFields objective={objective} rounds={mission.rounds} onChange={replace} />}
        onChange={(objectives) => change({ objectives })}
      />
      {state.mission && (
        <Button look="quiet" onClick={putAway}>
          {t("sortie.put-away")}
        </Button>
      )}
    </CommandDialog>
  );
}
