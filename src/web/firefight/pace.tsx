import { type ReactNode, useState } from "react";
import { FIREFIGHT_LIMITS } from "../../stored/firefight.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { Button } from "../parts/button.tsx";
import { Check } from "../parts/choices.tsx";
import { Stepper } from "../parts/fields.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** How the rounds under fire fit the table's own game. */
export function Pace(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const [roundSeconds, setSeconds] = useState<number>();
  return (
    <>
      <Button onClick={() => setSeconds(state.roundSeconds)}>
        {t("journal.value", { what: { tag: "entry.roundSeconds" }, value: state.roundSeconds })}
      </Button>
      {state.characters.some(({ nameOnly }) => !nameOnly) && (
        <Check
          label={t("entry.impactsWound")}
          value={state.impactsWound}
          onChange={(impactsWound) => run({ type: "set", change: { impactsWound } })}
        />
      )}
      {roundSeconds !== undefined && (
        <CommandDialog
          title={t("entry.roundSeconds")}
          label={t("app.save")}
          command={{ type: "set", change: { roundSeconds } }}
          onClose={() => setSeconds(undefined)}
        >
          <Stepper
            label={t("entry.roundSeconds")}
            min={1}
            max={FIREFIGHT_LIMITS.seconds}
            value={roundSeconds}
            onChange={setSeconds}
          />
          <p className="hint">{t("run.seconds-hint")}</p>
        </CommandDialog>
      )}
    </>
  );
}
