import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { item } from "../../../dice/fact.ts";
import type { Variant } from "../../../playtest/outline.ts";
import { type Findings, reportOf } from "../../../playtest/report.ts";
import {
  detailsOf,
  differenceOf,
  failuresOf,
  type Sheet,
  summaryOf,
  titleOf,
  winsOf,
} from "../../../playtest/sheets.ts";
import { Button } from "../../parts/button.tsx";
import { Notice, placed, Section } from "../../parts/layout.tsx";
import { Table } from "../../parts/table.tsx";
import { useWords } from "../../settings.ts";
import { download } from "../../storage/transfer.ts";
import { HeatMap } from "./heat-map.tsx";
import type { Run } from "./use-playtest.ts";

function SheetView({ sheet, children }: { sheet: Sheet; children?: ReactNode }): ReactNode {
  const { title, headings, rows, notes } = sheet;
  return (
    <Section title={title}>
      {children}
      <Table label={title} rows={[headings, ...rows]} />
      {notes.length > 0 && <p className="hint">{notes.join(" ")}</p>}
    </Section>
  );
}

/** The table under it has the same figures, for a screen reader. */
function Shares({ findings: { sides } }: { findings: Findings }): ReactNode {
  const t = useWords();
  return (
    <div className="playtest-shares" aria-hidden>
      {sides.map(({ id, name, wins }) => (
        <div key={id}>
          <span>{name}</span>
          <span className="chance">{t.percent(wins)}</span>
          <span className="gauge">
            <span style={{ width: `${wins * 100}%` }} />
          </span>
        </div>
      ))}
    </div>
  );
}

function FindingsView({
  title,
  findings,
  variant,
}: {
  title: string;
  findings: Findings;
  variant: Variant;
}): ReactNode {
  const t = useWords();
  return (
    <div className="stack lab-results">
      <h2 className="playtest-title">{title}</h2>
      {findings.warnings.map((warning) => (
        <Notice key={warning}>{warning}</Notice>
      ))}
      <SheetView sheet={winsOf(findings, t)}>
        <Shares findings={findings} />
      </SheetView>
      <HeatMap findings={findings} variant={variant} />
      {detailsOf(findings, t).map((sheet) => (
        <SheetView key={sheet.title} sheet={sheet} />
      ))}
    </div>
  );
}

/** The report so far, which is the report once play is over. */
export function ReportView({ run: { tally, status } }: { run: Run }): ReactNode {
  const t = useWords();
  const report = reportOf(tally, t);
  const { games, margin, progress, plan } = tally;
  const isPlaying = status === "playing";
  const difference = differenceOf(report, t);
  const failures = failuresOf(report);
  const all = report.variant ? [report, report.variant] : [report];
  const headingOf = (findings: Findings, place: number): string => {
    const title = titleOf(findings);
    return all.length > 1 ? t(place > 0 ? "playtest.variant" : "playtest.first", { title }) : t.title(title);
  };
  return (
    <>
      {isPlaying && (
        <div className="row">
          <progress className="grow" aria-label={t("playtester.title")} value={progress} />
          <span className="hint">{games > 0 ? t("playtest.progress", { games, margin }) : "…"}</span>
        </div>
      )}
      <p role="status" className={isPlaying ? "unseen" : ""}>
        {isPlaying ? t("playtester.playing") : t.title(summaryOf(report))}
      </p>
      {status === "broken" && <Notice alarm>{t("playtester.broken")}</Notice>}
      {failures.length > 0 && <Notice alarm>{failures.map(t.title).join("\n")}</Notice>}
      {games > 0 && (
        <>
          {difference && <SheetView sheet={difference} />}
          <div className="playtest-findings">
            {placed(all).map(({ item: findings, place, key }) => (
              <FindingsView
                key={key}
                title={headingOf(findings, place)}
                findings={findings}
                variant={item(plan.variants, place)}
              />
            ))}
          </div>
          <div className="row">
            <Button
              icon={Download}
              disabled={isPlaying}
              onClick={() => download(report.title, "playtest.json", JSON.stringify(report))}
            >
              {t("playtester.save")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
