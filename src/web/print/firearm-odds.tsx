import type { ReactNode } from "react";
import type { AttackRow, FirearmChart } from "../../games/firefight/index.ts";
import { CALLED_SHOTS, nameOfBase, withOdds } from "../../games/firefight/index.ts";
import type { Sheet } from "../../stored/firefight.ts";
import { useFirefight } from "../firefight/use-firefight.ts";
import { Notice, placed } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { fittingsOf } from "./fittings.ts";
import { type Closable, Printout } from "./printout.tsx";

function Firearm({ chart: { held, usefulRange, spans } }: { chart: FirearmChart }): ReactNode {
  const t = useWords();
  const name = t(`weapon.${held.weapon}`);
  const cellOf = ({ hit, damage, margin }: AttackRow): ReactNode => (
    <>
      <strong>
        {margin ? "≈" : ""}
        {t.percent(hit)}
      </strong>{" "}
      {t("shoot.damage", { damage })}
    </>
  );
  const tableOf = (span: string, rows: readonly AttackRow[]): ReactNode[][] => [
    [span, ...CALLED_SHOTS.map((aim) => t(`shoot.at-${aim ?? "body"}`))],
    ...[...new Set(rows.map(({ mode }) => mode))].map((mode) => [
      t(`mode.${mode}`),
      ...rows.filter((row) => row.mode === mode).map(cellOf),
    ]),
  ];
  return (
    <section className="whole figures">
      <h3>
        {name} <span className="hint">{t.say([{ tag: "paper.useful", range: usefulRange }, ...fittingsOf(held)])}</span>
      </h3>
      {spans.map(({ from, upTo, rows }) => {
        const span = t("paper.span", { from, upTo });
        return <Table key={upTo} label={`${name}, ${span}`} rows={tableOf(span, rows)} />;
      })}
    </section>
  );
}

export default function FirearmOdds({ sheet, onClose }: Closable & { sheet: Sheet }): ReactNode {
  const t = useWords();
  const { base, standIn, rules } = withOdds(useFirefight().state);
  const { value: charts, error } = useSolved("firearmChartsOf", [sheet, { base, standIn, rules }]);
  const failure = error && <Notice alarm>{t.title(error)}</Notice>;
  return (
    <Printout kind={t("paper.odds")} title={sheet.name} tools={failure} onClose={onClose}>
      {charts && (
        <>
          <p>{t("journal.value", { what: { tag: "entry.base" }, value: nameOfBase({ base, standIn, rules }) })}</p>
          <p>{t(charts.length > 0 ? "paper.shot-method" : "paper.no-gun")}</p>
          {placed(charts).map(({ item, key }) => (
            <Firearm key={key} chart={item} />
          ))}
        </>
      )}
    </Printout>
  );
}
