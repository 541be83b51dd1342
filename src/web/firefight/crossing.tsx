import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import type { FireZone, Leg } from "../../games/firefight/index.ts";
import { barrageSetUp } from "../../games/firefight/index.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { Stepper } from "../parts/fields.tsx";
import { Notice, placed } from "../parts/layout.tsx";
import { Headline, Histogram } from "../parts/odds.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { StanceChoice } from "./stance.tsx";
import { useFirefight } from "./use-firefight.ts";

const LONGEST_LEG = 100;

export function Crossing({ zone, runners }: { zone: FireZone; runners: number }): ReactNode {
  const t = useWords();
  const { spine } = useFirefight();
  const [{ legs }, change] = useRemembered<{ legs: Leg[] }>(`${spine.id}.legs`, {
    legs: [{ rounds: 2, cover: "open", hidden: "no" }],
  });
  const { value, error } = useSolved("crossingOdds", [legs, zone, runners]);
  return (
    <>
      {placed(legs).map(({ item: leg, place, key }) => {
        const what = { tag: "run.leg", n: place + 1 };
        const edit = (changed: Partial<Leg>): void => change({ legs: legs.with(place, { ...leg, ...changed }) });
        return (
          <div key={key} className="stack tight">
            <div className="row end">
              <Stepper
                label={t("run.leg-rounds", { what })}
                min={1}
                max={LONGEST_LEG}
                value={leg.rounds}
                onChange={(rounds) => edit({ rounds })}
              />
              <IconButton
                icon={X}
                label={t("app.remove", { what })}
                disabled={legs.length === 1}
                onClick={() => change({ legs: legs.toSpliced(place, 1) })}
              />
            </div>
            <StanceChoice label={t.title(what)} value={leg} onChange={edit} />
          </div>
        );
      })}
      <Button icon={Plus} onClick={() => change({ legs: [...legs, { rounds: 1, cover: "two-thirds", hidden: "no" }] })}>
        {t("run.add-leg")}
      </Button>
      {error && <Notice>{t.title(error)}</Notice>}
      <Headline label={t("run.untouched")} value={value?.one}>
        {value ? t("run.squad", { runners, squad: value.squad, mean: value.mean }) : "…"}
      </Headline>
      <Histogram title={t("run.impacts")} outcomes={value?.impacts} />
      <LabLink setUp={legs[0] && barrageSetUp(zone, legs[0], legs[0].rounds, runners)} />
    </>
  );
}
