import type { ReactNode } from "react";
import type { Bin } from "../../odds/bins.ts";
import { More, placed } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords, type Words } from "../settings.ts";
import { Figure } from "./figure.tsx";
import type { Measure } from "./measures.ts";
import type { Findings, Spread } from "./work.ts";

export const sayMeasure = (t: Words, { isChance }: Measure, value: number | undefined): string =>
  value === undefined ? "—" : isChance ? t.percent(value) : t.say(value);

const sayBin = (t: Words, { low, high }: Bin): string => (low === high ? t.say(low) : t("app.span", { low, high }));

const SHORT_TABLE = 13;

function SpreadView({ spread: { title, bins, rows } }: { spread: Spread }): ReactNode {
  const t = useWords();
  const name = t.title(title);
  const heads = [t("lab.exactly"), t("lab.at-least"), t("lab.at-most")];
  const chances = rows.map(({ chance, atLeast, atMost }) => [chance, atLeast, atMost]);
  const table = (
    <Table
      label={name}
      rows={[[name, ...heads], ...rows.map((row, at) => [sayBin(t, row), ...(chances[at] ?? []).map(t.percent)])]}
    />
  );
  return (
    <>
      <Figure
        name={name}
        drawing={{
          kind: "bars",
          title: t("lab.chance"),
          across: name,
          isChance: true,
          xs: bins.map(({ low, high }) => t.say(low) + (low === high ? "" : "+")),
          names: [name],
          rows: [bins.map(({ chance }) => chance)],
        }}
        sheet={[
          [t("lab.from"), t("lab.to"), ...heads],
          ...rows.map(({ low, high }, at) => [low, high, ...(chances[at] ?? [])]),
        ]}
      />
      {rows.length > SHORT_TABLE ? (
        <More quiet title={t("lab.table")}>
          {table}
        </More>
      ) : (
        table
      )}
    </>
  );
}

export function FindingsView({ findings: { answer, reasons, spreads, lists } }: { findings: Findings }): ReactNode {
  const t = useWords();
  return (
    <>
      <div className="card lab-answer">
        {placed(answer).map(({ item, key }) => (
          <p key={key}>{t.title(item)}</p>
        ))}
        {reasons.length > 0 && (
          <ul className="hint">
            {placed(reasons).map(({ item, key }) => (
              <li key={key}>{t.title(item)}</li>
            ))}
          </ul>
        )}
      </div>
      {placed(spreads).map(({ item, key }) => (
        <SpreadView key={key} spread={item} />
      ))}
      {placed(lists).map(({ item: { title, bars }, key }) => (
        <Table
          key={key}
          label={t.title(title)}
          rows={[
            [t.title(title), t("lab.chance")],
            ...bars.map(({ value, chance }) => [t.title(value), t.percent(chance)]),
          ]}
        />
      ))}
    </>
  );
}
