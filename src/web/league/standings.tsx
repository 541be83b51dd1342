import type { ReactNode } from "react";
import { standingsOf } from "../../games/league/index.ts";
import { Section } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { AddGames } from "./add-games.tsx";
import { useLeague } from "./use-league.ts";

const COLUMNS = ["points", "won", "drawn", "lost", "scored"] as const;

export function StandingsPanel(): ReactNode {
  const t = useWords();
  const { state } = useLeague();
  const head = [t("club.player"), ...COLUMNS.map((column) => t(`club.column-${column}`))];
  const rows = standingsOf(state).map((one) => [
    `${one.rank}. ${one.player.name}`,
    ...COLUMNS.map((column) => t.say(one[column])),
  ]);
  return (
    <>
      <AddGames />
      <Section title={t("tab.standings")}>
        {rows.length > 0 && <Table label={t("tab.standings")} rows={[head, ...rows]} />}
        <p className="hint">{t("club.how-counted", state.terms)}</p>
      </Section>
    </>
  );
}
