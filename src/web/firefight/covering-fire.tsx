import { type ReactNode, useState } from "react";
import {
  courageSetUp,
  crossersOf,
  crossingChance,
  hasOdds,
  idsOf,
  laneHolders,
  namesOf,
  physiqueOf,
} from "../../games/firefight/index.ts";
import { LabLink } from "../game/lab-link.tsx";
import { Button } from "../parts/button.tsx";
import { Chips } from "../parts/choices.tsx";
import { More } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { among, holds, useFirefight } from "./use-firefight.ts";

/** The lanes that are held, with a Courage test for whoever would cross one: foes first. */
export function CoveringFire(): ReactNode {
  const t = useWords();
  const { state, run, table } = useFirefight();
  const [picked, setPicked] = useState<number>();
  const holders = laneHolders(state);
  const holder = holders.find(({ id }) => id === picked) ?? holders[0];
  if (!holder) return null;
  const crossers = crossersOf(holder, state).filter(({ id }) => holds(table, id));
  return (
    <More title={t("shoot.lane", { who: namesOf(holders) })}>
      {holders.length > 1 && (
        <Chips
          label={t("shoot.whose-lane")}
          inLine
          options={idsOf(holders)}
          chosen={[holder.id]}
          nameOf={(id) => among(holders, [id])[0]?.name ?? ""}
          onTap={setPicked}
        />
      )}
      <div className="chips">
        {crossers.map(({ id, name }) => (
          <Button key={id} onClick={() => run({ type: "cross", id, shooter: holder.id })}>
            <span aria-hidden>{name}</span>
            <span className="unseen">{t("shoot.crosses", { who: name })}</span>
            {hasOdds(state) && <small>{t.percent(crossingChance(state, id, holder.id) ?? 0)}</small>}
          </Button>
        ))}
      </div>
      {hasOdds(state) && (
        <div className="row">
          {[...new Map(crossers.map((one) => [physiqueOf(one, state).scores.courage, one]))].map(([courage, one]) => (
            <LabLink
              key={courage}
              setUp={courageSetUp(state, one, holder)}
              about={`${t("entry.courage")} ${courage}`}
            />
          ))}
        </div>
      )}
    </More>
  );
}
