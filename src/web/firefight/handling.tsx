import { Eye, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { canSetUp, canTakeAim, idsOf, isSetUp, mounted, reloaded, takesTripod } from "../../games/firefight/index.ts";
import type { Held } from "../../stored/firefight.ts";
import { Button } from "../parts/button.tsx";
import { Check } from "../parts/choices.tsx";
import { useWords } from "../settings.ts";
import { notesOn } from "./notes.ts";
import { useFirefight } from "./use-firefight.ts";
import type { Shot } from "./use-shot.ts";

/** What the shooters hold, and what they can do with it short of attacking. */
export function Handling({ shot: { shooters, first, change } }: { shot: Shot }): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const ids = idsOf(shooters);
  const alone = shooters.length === 1 ? shooters[0] : undefined;
  const weapons = alone?.weapons ?? [];
  const [main] = weapons;
  const arm = (changed: Held[]): unknown => run({ type: "edit", ids, change: { weapons: changed } });
  const notes = alone
    ? notesOn(alone, state)
    : [...new Set(shooters.flatMap((one) => notesOn(one, state).slice(0, 1).map(t.say)))];
  return (
    <div className="row">
      <span className="hint grow wrap-early">{t("journal.list", { items: notes })}</span>
      {first?.type !== "reload" && shooters.some((one) => reloaded(one)) && (
        <Button icon={RefreshCw} onClick={() => run({ type: "reload", ids })}>
          {t("shoot.reload")}
        </Button>
      )}
      {first?.type !== "take-aim" && alone && canTakeAim(alone) && (
        <Button
          icon={Eye}
          onClick={() => {
            change({ mode: "aimed" });
            run({ type: "take-aim", id: alone.id });
          }}
        >
          {t("shoot.take-aim")}
        </Button>
      )}
      {main && canSetUp(main) && (
        <Check
          label={t(takesTripod(main) ? "weapons.on-tripod" : "weapons.set-up")}
          value={isSetUp(main)}
          onChange={(on) => arm(weapons.with(0, mounted(main, on)))}
        />
      )}
    </div>
  );
}
