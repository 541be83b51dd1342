import type { ReactNode } from "react";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { ATTRIBUTES, CAMPAIGN_LIMITS, type Sheet } from "../../stored/campaign/schema.ts";
import "../../text/words/app/campaign.ts";
import "../../text/words/force.ts";
import { NumberField, Stepper } from "../parts/fields.tsx";
import { LengthStepper } from "../parts/length-field.tsx";
import { useWords } from "../settings.ts";

// The fields of a sheet that need no game, and so serve a roster too.

export interface FieldsProps {
  readonly sheet: Sheet;
  readonly change: (change: Partial<Sheet>) => void;
}

const { score } = INFINITY_LIMITS;

export function Attributes({ sheet, change }: FieldsProps): ReactNode {
  const t = useWords();
  const { mov } = sheet;
  const field = (label: string, value: number, set: (value: number) => void, min = 0): ReactNode => (
    <NumberField
      key={label}
      label={label}
      min={min}
      max={score}
      value={value}
      onChange={(typed) => typed !== undefined && set(typed)}
    />
  );
  const move = (n: number, value: number, set: (value: number) => void): ReactNode => (
    <LengthStepper stepper={false} label={t("forces.mov", { n })} max={score} value={value} onChange={set} />
  );
  return (
    <div className="attributes">
      {mov && move(1, mov[0], (first) => change({ mov: [first, mov[1]] }))}
      {mov && move(2, mov[1], (second) => change({ mov: [mov[0], second] }))}
      {ATTRIBUTES.map(
        (key) =>
          sheet[key] !== undefined && field(t(`attribute.${key}`), sheet[key], (value) => change({ [key]: value })),
      )}
      {field(t("modifier.arm"), sheet.arm, (arm) => change({ arm }))}
      {sheet.bts !== undefined && field(t("forces.bts"), Math.abs(sheet.bts), (bts) => change({ bts: 0 - bts }))}
      {field(
        t(sheet.body === "living" ? "forces.wounds" : "forces.structure"),
        sheet.wounds,
        (wounds) => change({ wounds }),
        1,
      )}
    </div>
  );
}

/** What an army list says of a trooper. */
export function ListFields({ sheet, change }: FieldsProps): ReactNode {
  const t = useWords();
  return (
    <>
      <Stepper
        label={t("forces.cost")}
        max={CAMPAIGN_LIMITS.cost}
        value={sheet.cost}
        onChange={(cost) => change({ cost })}
      />
      <NumberField
        label={t("force.swc-cost")}
        decimal
        min={-CAMPAIGN_LIMITS.swc}
        max={CAMPAIGN_LIMITS.swc}
        value={sheet.swc ?? 0}
        onChange={(swc) => swc !== undefined && change({ swc })}
      />
      <Stepper
        label={t("forces.group")}
        min={1}
        max={CAMPAIGN_LIMITS.groups}
        value={sheet.group}
        onChange={(group) => change({ group })}
      />
    </>
  );
}
