import { type ReactNode, useMemo } from "react";
import type { Pack } from "../../packs/pack.ts";
import { Button } from "../parts/button.tsx";
import { Select } from "../parts/choices.tsx";
import { TextField } from "../parts/fields.tsx";
import { More, Notice, Section } from "../parts/layout.tsx";
import { Table } from "../parts/table.tsx";
import { useWords } from "../settings.ts";
import { attempt } from "./attempt.ts";
import type { Field } from "./field.ts";
import { Figure } from "./figure.tsx";
import { sayMeasure } from "./findings.tsx";
import { fullLabel } from "./forms.ts";
import { fieldIn, type Grid, gridOf, labelsOf, shownIn, spanIn } from "./grid.ts";
import { packFor } from "./link.ts";
import { MEASURES, type Measure } from "./measures.ts";
import type { BenchProps } from "./pins.tsx";
import { RangeField } from "./range-field.tsx";
import { useCells } from "./use-cells.ts";

interface AxisProps {
  readonly label: string;
  readonly axis: string | undefined;
  readonly fields: readonly Field[];
  readonly onChange: (axis: string | undefined) => void;
}

function AxisInput({ label, axis = "", fields, onChange }: AxisProps): ReactNode {
  const t = useWords();
  const field = fieldIn(fields, axis);
  const span = field ? spanIn(field, axis) : [];
  const nameOf = (id: string): string => {
    const named = fieldIn(fields, id);
    return named ? t.title(fullLabel(named)) : "—";
  };
  const Input = field?.isLength ? RangeField : TextField;
  return (
    <fieldset className="stack" aria-label={label}>
      <Select
        {...{ label, nameOf }}
        value={field?.id ?? ""}
        options={["", ...fields.map(({ id }) => id)]}
        onChange={(id) => onChange(id || undefined)}
      />
      {field?.span && (
        <div className="trio">
          {["from", "to", "step"].map((part, place) => (
            <Input
              key={part}
              label={t(`lab.${part}`)}
              value={span[place] ?? ""}
              maxLength={12}
              onChange={(text) => onChange([field.id, ...span.with(place, text.replaceAll(":", ""))].join(":"))}
            />
          ))}
        </div>
      )}
    </fieldset>
  );
}

function Swept({ grid, pack, measure }: { grid: Grid; pack: Pack | undefined; measure: Measure }): ReactNode {
  const t = useWords();
  const { setups } = grid;
  const [x, y] = [shownIn(grid.x, t.units), grid.y && shownIn(grid.y, t.units)];
  const { cells, stopped, stop } = useCells(setups, pack);
  const title = t(`measure.${measure.id}`);
  const across = t.title(fullLabel(x.field));
  const down = y && t.title(fullLabel(y.field));
  const names = y ? labelsOf(y).map(t.title) : [title];
  const rows = names.map((_, row) =>
    x.values.map((_, column) => cells[row * x.values.length + column]?.measures?.[measure.id]),
  );
  const gaps = cells.filter(({ error }) => error);
  const corner = down ? `${down} \\ ${across}` : across;
  const unfinished = cells.length < setups.length;
  const kind = y?.field.span ? "heat" : "curves";
  return (
    <>
      {unfinished && (
        <div className="row">
          <progress className="grow" aria-label={t("lab.sweep")} value={cells.length} max={setups.length} />
          <span className="hint">{t("lab.done", { done: cells.length, count: setups.length })}</span>
          <Button onClick={() => stop(!stopped)}>{t(stopped ? "lab.resume" : "lab.stop")}</Button>
        </div>
      )}
      {gaps[0] && <Notice>{t("lab.gaps", { count: gaps.length, cause: gaps[0].error })}</Notice>}
      {cells.length > gaps.length && (
        <>
          <Figure
            unfinished={unfinished}
            name={t("lab.by", { title, axes: y ? [fullLabel(x.field), fullLabel(y.field)] : fullLabel(x.field) })}
            drawing={{ kind, title, across, down, isChance: measure.isChance, xs: x.values, names, rows }}
            sheet={[
              [corner, ...x.values],
              ...rows.map((row, at) => [kind === "heat" ? y?.values[at] : names[at], ...row]),
            ]}
          />
          <More quiet title={t("lab.sweep-table")}>
            <Table
              label={t("lab.sweep-table")}
              rows={[
                [corner, ...x.values.map(t.say)],
                ...rows.map((row, at) => [names[at], ...row.map((value) => sayMeasure(t, measure, value))]),
              ]}
            />
          </More>
        </>
      )}
    </>
  );
}

export function Sweep({ bench, change, fields }: BenchProps & { fields: readonly Field[] }): ReactNode {
  const t = useWords();
  const { setup, x, y } = bench;
  const measures = MEASURES[setup.what];
  const measure = measures.find(({ id }) => id === bench.measure) ?? measures[0];
  const swept = useMemo(() => attempt(() => (x ? gridOf(setup, fields, x, y) : undefined)), [setup, fields, x, y]);
  const first = fieldIn(fields, x);
  return (
    <Section title={t("lab.sweep")}>
      <div className="lab-axes">
        <AxisInput
          label={t("lab.vary")}
          axis={x}
          fields={fields.filter(({ span }) => span)}
          onChange={(axis) => change({ x: axis, y: fieldIn(fields, axis) === fieldIn(fields, y) ? undefined : y })}
        />
        {x && (
          <>
            <AxisInput
              label={t("lab.and")}
              axis={y}
              fields={fields.filter((field) => field !== first && (field.span || field.type === "choice"))}
              onChange={(axis) => change({ y: axis })}
            />
            <Select
              label={t("lab.measure")}
              value={measure?.id}
              options={measures.map(({ id }) => id)}
              nameOf={(id) => t(`measure.${id}`)}
              onChange={(id) => change({ measure: id })}
            />
          </>
        )}
      </div>
      {!x && <p className="hint">{t("lab.sweep-hint")}</p>}
      {swept.error && <Notice alarm>{t.title(swept.error)}</Notice>}
      {swept.value && measure && <Swept grid={swept.value} pack={packFor(setup, bench.pack)} measure={measure} />}
    </Section>
  );
}
