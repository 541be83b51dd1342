import type { ReactNode } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { Roster } from "../../formats/roster/format.ts";
import { tableOf } from "../../formats/roster/print.ts";
import { More, placed } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { usePage } from "../parts/use-page.tsx";
import { useWords } from "../settings.ts";
import { useSearch } from "./search.tsx";

export function Warnings({ warnings }: { warnings: readonly Fact[] }): ReactNode {
  const t = useWords();
  const [shown, more] = usePage(warnings.length);
  if (warnings.length === 0) return null;
  return (
    <More startsOpen title={t("rosters.warnings", { count: warnings.length })}>
      <ul className="roster-warnings">
        {placed(warnings.slice(0, shown)).map(({ item, key }) => (
          <li key={key}>{t.title(item)}</li>
        ))}
      </ul>
      {more}
    </More>
  );
}

export function Preview({ roster }: { roster: Roster }): ReactNode {
  const t = useWords();
  const count = roster.entries.length;
  const [found, search] = useSearch(roster);
  const [shown, more] = usePage(found.length);
  const label = t(`muster.of-${roster.game}`, { count });
  const page = { ...roster, entries: found.slice(0, shown).map((place) => roster.entries[place]) } as Roster;
  return (
    <div className="stack roster-preview">
      <p className="hint" role="status">
        {label}
      </p>
      {search}
      <Table label={label} rows={tableOf(page, t)} />
      {more}
    </div>
  );
}
