import type { ReactNode } from "react";
import { type Bout, type Counsel, USUAL_AHEAD, USUAL_FOES } from "../../../games/road/index.ts";
import "../../../text/words/app/plan.ts";
import { Button } from "../../parts/button.tsx";
import { Segments } from "../../parts/choices.tsx";
import { More } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { useRoad } from "../use-road.ts";
import { useAim } from "./use-guidance.ts";

const COUNTS = [0, 1, 3, USUAL_AHEAD, 12];

/** Rockets and Luck must last the whole book: how much of it best play takes to be left. */
export function FightsAhead({ bout, counsel }: { bout: Bout; counsel: Counsel | undefined }): ReactNode {
  const t = useWords();
  const { run } = useRoad();
  const [{ ahead = USUAL_AHEAD }, aim] = useAim();
  const { kind } = bout.setup;
  const stock = kind === "classic" ? "luck" : "rockets";
  const kept = bout.setup[stock] ? bout.reserve[stock] : 0;
  return (
    <>
      {kept > 0 && (
        <Button onClick={() => run({ type: "keep", ...bout.reserve, [stock]: 0 })}>
          {t(`plan.release-${stock}`, { kept })}
        </Button>
      )}
      {counsel?.horizon !== "goal" && (bout.setup[stock] || bout.setup.foes.length > 1) && (
        <More title={t("plan.planning-for", { fights: ahead })}>
          <Segments
            label={t("plan.how-many")}
            value={ahead}
            options={[...new Set([...COUNTS, ahead])].sort((a, b) => a - b)}
            nameOf={String}
            onChange={(fights) => aim({ ahead: fights })}
          />
          <p className="hint">{t("plan.usual-foe", USUAL_FOES[kind])}</p>
        </More>
      )}
    </>
  );
}
