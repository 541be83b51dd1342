import type { ReactNode } from "react";
import { baseGameOf } from "../../games/firefight/cast.ts";
import { fightersIn } from "../../games/firefight/estimate.ts";
import { chanceOf } from "../../odds/enumerate.ts";
import { daresToCross } from "../../rules/firearms/shot.ts";
import { Button } from "../parts/button.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** Each lane that is held, with a Courage test for whoever would cross it. */
export function CoveringFire(): ReactNode {
  const t = useWords();
  const { state, run } = useFirefight();
  const fighters = fightersIn(state);
  const base = baseGameOf(state);
  return fighters.map(
    ({ id: shooter, name: who, covering }) =>
      covering !== false && (
        <More key={shooter} title={t("shoot.lane", { who })}>
          <div className="chips">
            {fighters
              .filter(({ id }) => id !== shooter)
              .map(({ id, name, courage }) => (
                <Button key={id} onClick={() => run({ type: "cross", id, shooter })}>
                  {t("shoot.crosses", { who: name })}
                  {state.base === "stand-in" && (
                    <small>{t.percent(chanceOf((dice) => daresToCross(name, courage, covering, base, dice)))}</small>
                  )}
                </Button>
              ))}
          </div>
        </More>
      ),
  );
}
