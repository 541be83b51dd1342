import type { ReactNode } from "react";
import type { Roster } from "../../formats/roster/format.ts";
import { tableOf } from "../../formats/roster/print.ts";
import type { ArmyList } from "../../games/campaign/index.ts";
import "../../text/words/app/rosters.ts";
import { Totals } from "../campaign/force-totals.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";

interface Props {
  readonly roster: Roster;
  /** Only troopers add up to a force. */
  readonly force: ArmyList | undefined;
  readonly forcePoints: number | undefined;
}

export function ForceList({ roster, force, forcePoints }: Props): ReactNode {
  const t = useWords();
  const label = t(`muster.of-${roster.game}`, { count: roster.entries.length });
  return (
    <>
      <div className="force-list">
        <Table label={label} rows={tableOf(roster, t)} />
      </div>
      <div className="whole">{force ? <Totals force={force} forcePoints={forcePoints} /> : label}</div>
    </>
  );
}
