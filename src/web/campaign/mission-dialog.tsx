import { type ReactNode, useState } from "react";
import { tablesOf } from "../../packs/tables.ts";
import { PLAYERS } from "../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, type CampaignCommand, type Mission, type Objective } from "../../stored/campaign/schema.ts";
import {
  GENERIC_RULES,
  type Settings,
  settings,
  UNSURE_RULES,
  USUAL_SETTINGS,
} from "../../stored/campaign/settings.ts";
import { LONGEST_LABEL } from "../../stored/fields.ts";
import { labelsLength } from "../../text/units.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { ObjectiveFields } from "../game/objective-fields.tsx";
import { Check, Chips, Select, toggled } from "../parts/choices.tsx";
import { NumberField, Stepper, TextArea, TextField } from "../parts/fields.tsx";
import { More } from "../parts/layout.tsx";
import { LengthStepper } from "../parts/length-field.tsx";
import { changesIn, useDraft } from "../parts/use-draft.ts";
import { useWords } from "../settings.ts";
import { GoalFields } from "./score/goal-fields.tsx";
import { useCampaign } from "./use-campaign.ts";

function Rules({
  of,
  rules,
  onChange,
}: {
  of: Partial<Settings>;
  rules: Mission["rules"];
  onChange(rules: Mission["rules"]): void;
}): ReactNode {
  const t = useWords();
  return (Object.keys(of) as (keyof Settings)[]).map((key) => {
    const value = rules[key] ?? USUAL_SETTINGS[key];
    const schema = settings.shape[key];
    const props = {
      label: t(`setting.${key}`),
      onChange: (changed: number | boolean) => onChange({ ...rules, [key]: changed }),
    };
    if (typeof value === "boolean") return <Check key={key} value={value} {...props} />;
    const Input = labelsLength(`setting.${key}`) ? LengthStepper : Stepper;
    return (
      "minValue" in schema && (
        <Input key={key} min={schema.minValue ?? 0} max={schema.maxValue ?? 0} value={value} {...props} />
      )
    );
  });
}

export function MissionDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const before = state.mission;
  const [mission, change] = useDraft(before);
  const { players, rules, terrain } = mission;
  // New objectives come last, so the old ones that are left keep the first places.
  const [origins, setOrigins] = useState(before.objectives.map((_, place) => place));
  const setObjectives = (objectives: Objective[], removed?: number): void => {
    change({ objectives });
    setOrigins(origins.filter((_, place) => place !== removed));
  };
  const changes = changesIn(before, mission);
  return (
    <CommandDialog<CampaignCommand>
      title={t("tab.mission")}
      label={t("app.save")}
      command={Object.keys(changes).length > 0 ? { type: "brief", change: changes, origins } : undefined}
      onClose={onClose}
    >
      <TextField
        label={t("mission.title")}
        maxLength={LONGEST_LABEL}
        value={mission.title}
        onChange={(title) => change({ title })}
      />
      <TextArea
        label={t("mission.briefing")}
        maxLength={CAMPAIGN_LIMITS.briefing}
        value={mission.briefing}
        onChange={(briefing) => change({ briefing })}
      />
      <div className="pair">
        {PLAYERS.map((player, place) => (
          <TextField
            key={player}
            label={t("mission.player", { n: place + 1 })}
            required
            maxLength={LONGEST_LABEL}
            value={players[player]}
            onChange={(name) => change({ players: { ...players, [player]: name } })}
          />
        ))}
        <Select
          label={t("mission.defender")}
          value={mission.defender}
          options={PLAYERS}
          nameOf={(player) => players[player]}
          onChange={(defender) => change({ defender })}
        />
        <Stepper
          label={t("mission.turns")}
          max={CAMPAIGN_LIMITS.turns}
          value={mission.turns}
          onChange={(turns) => change({ turns })}
        />
        <NumberField
          label={t("force.agreed")}
          max={CAMPAIGN_LIMITS.forcePoints}
          value={mission.forcePoints ?? 0}
          onChange={(forcePoints) => forcePoints !== undefined && change({ forcePoints })}
        />
      </div>
      <Check label={t("mission.indoor")} value={mission.indoor} onChange={(indoor) => change({ indoor })} />
      <Chips
        label={t("kind.terrain")}
        options={Object.keys(tablesOf(state.pack).terrain).slice(1)}
        chosen={terrain}
        nameOf={(id) => t(`terrain.${id}`)}
        onTap={(id) => change({ terrain: toggled(terrain, id) })}
      />
      <ObjectiveFields<Objective>
        mission={mission}
        limits={CAMPAIGN_LIMITS}
        goalOf={(objective, replace) => <GoalFields objective={objective} mission={mission} onChange={replace} />}
        onChange={setObjectives}
      />
      <More title={t("mission.generic")}>
        <Rules of={GENERIC_RULES} rules={rules} onChange={(changed) => change({ rules: changed })} />
      </More>
      <More title={t("mission.unsure")}>
        <Rules of={UNSURE_RULES} rules={rules} onChange={(changed) => change({ rules: changed })} />
      </More>
    </CommandDialog>
  );
}
