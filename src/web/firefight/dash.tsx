import { type ReactNode, useState } from "react";
import { dashOf, idsOf, RUNNING_PACE } from "../../games/firefight/index.ts";
import { FIREARM_LIMITS } from "../../rules/firearms/armoury.ts";
import { type Character, FIREFIGHT_LIMITS } from "../../stored/firefight.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { NumberField, Stepper } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

interface Props {
  readonly metres: number | undefined;
  readonly pace: number;
  readonly onMetres: (metres: number | undefined) => void;
  readonly onPace: (pace: number) => void;
}

export function DashFields({ metres, pace, onMetres, onPace }: Props): ReactNode {
  const t = useWords();
  return (
    <div className="pair bottom">
      <NumberField
        label={t("run.metres")}
        placeholder={t("run.uncounted")}
        required={false}
        decimal
        max={FIREARM_LIMITS.distance}
        value={metres}
        onChange={onMetres}
      />
      <Stepper label={t("route.pace")} min={1} max={FIREFIGHT_LIMITS.pace} value={pace} onChange={onPace} />
    </div>
  );
}

/** What these runners have yet to cross, and how fast. */
export function DashDialog({ runners, onClose }: { runners: readonly Character[]; onClose(): void }): ReactNode {
  const t = useWords();
  const { state } = useFirefight();
  const [first, second] = runners;
  const dash = first && dashOf(state, first.id);
  const [metres, setMetres] = useState(dash?.metres);
  const [pace, setPace] = useState(dash?.pace ?? RUNNING_PACE);
  return (
    <CommandDialog
      title={first && !second ? first.name : t("run.everyone")}
      label={t("app.save")}
      command={{ type: "dash", ids: idsOf(runners), metres: metres ?? 0, pace }}
      onClose={onClose}
    >
      <DashFields metres={metres} pace={pace} onMetres={setMetres} onPace={setPace} />
    </CommandDialog>
  );
}
