import type { ReactNode } from "react";
import { densityUnder } from "../../games/firefight/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import type { ShooterGroup } from "../../stored/firefight.ts";
import { placed } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

/** The table with its current cell lit, and each shift explained. */
export function DensityTable({ shooters }: { shooters: ShooterGroup[] }): ReactNode {
  const t = useWords();
  const { pack } = useFirefight().state;
  const cell = densityUnder(shooters, pack);
  const { columns, rows } = tablesOf(pack).density;
  const body = rows.map(({ from, cells }, row) => {
    const next = rows[row + 1]?.from;
    const names = placed(cells).map(({ item, place, key }) => {
      const name = t(`density.${item}`);
      return row === cell?.row && place === cell.column ? <mark key={key}>{name}</mark> : name;
    });
    return [
      `${from}${next ? `–${next - 1}` : "+"}${row === cell?.baseRow && row !== cell.row ? (cell.row > row ? " ↓" : " ↑") : ""}`,
      ...names,
    ];
  });
  return (
    <div className="density">
      <Table
        label={t("kind.density")}
        rows={[[t("entry.shooters"), ...columns.map((rounds) => t("run.column", { rounds }))], ...body]}
      />
      <p className="hint">{cell ? t("journal.list", { items: cell.reasons }) : t("run.silence")}</p>
      <p className="hint">{t("run.columns")}</p>
    </div>
  );
}
