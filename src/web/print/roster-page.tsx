import type { ReactNode } from "react";
import type { Roster } from "../../formats/roster/format.ts";
import { armyListOf } from "../../formats/roster/sheets.ts";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import type { Paper } from "../storage/shelf.ts";
import { ForceList } from "./force-list.tsx";
import { type Closable, Printout } from "./printout.tsx";

export default function RosterPage({ paper, onClose }: Closable & { paper: Paper<Roster> }): ReactNode {
  const t = useWords();
  const [{ forcePoints }] = useRemembered(`roster.${paper.id}`, { forcePoints: 0 });
  const roster = paper.value;
  const force = roster.game === "campaign" ? armyListOf(roster.entries, forcePoints) : undefined;
  return (
    <Printout kind={t("paper.force")} title={paper.name} onClose={onClose}>
      <ForceList {...{ roster, force, forcePoints }} />
    </Printout>
  );
}
