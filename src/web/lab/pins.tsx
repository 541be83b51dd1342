import { Pencil, Pin, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Pack } from "../../packs/pack.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { Check } from "../parts/choices.tsx";
import { placed, Section } from "../parts/layout.tsx";
import { Histogram } from "../parts/odds.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { flagsText } from "./command.ts";
import { sayMeasure } from "./findings.tsx";
import { type Bench, LAB_LIMITS, packFor } from "./link.ts";
import { MEASURES } from "./measures.ts";
import type { Setup } from "./setup.ts";

export interface BenchProps {
  readonly bench: Bench;
  readonly change: (change: Partial<Bench>) => void;
}

function PinOdds({ pin, pack }: { pin: Setup; pack: Pack | undefined }): ReactNode {
  const t = useWords();
  const { value, error } = useSolved("labFindings", [pin, packFor(pin, pack)]);
  if (error) return <p className="error">{t.title(error)}</p>;
  const [spread] = value?.spreads ?? [];
  return (
    <>
      <dl aria-busy={!value}>
        {MEASURES[pin.what].map((measure) => (
          <div key={measure.id}>
            <dt className="hint">{t(`measure.${measure.id}`)}</dt>
            <dd className="chance">{value ? sayMeasure(t, measure, value.measures[measure.id]) : "…"}</dd>
          </div>
        ))}
      </dl>
      {spread && spread.bins.length <= 8 && (
        <Histogram
          title={t.title(spread.title)}
          outcomes={spread.bins.map(({ low, chance }) => ({ value: low, chance }))}
        />
      )}
    </>
  );
}

export function Pins({ bench: { setup, pins, pack }, change }: BenchProps): ReactNode {
  const t = useWords();
  const adder = (label: string, added: readonly Setup[]): ReactNode => (
    <Button
      icon={Pin}
      disabled={pins.length + added.length > LAB_LIMITS.pins}
      onClick={() => change({ pins: [...pins, ...added] })}
    >
      {label}
    </Button>
  );
  return (
    <Section title={t("lab.compare")}>
      <div className="row">
        {adder(t("lab.pin"), [setup])}
        {pack &&
          adder(
            t("lab.pin-both"),
            [false, true].map((plain) => ({ ...setup, plain })),
          )}
      </div>
      <ul className="lab-pins">
        {placed(pins).map(({ item: pin, place, key }) => {
          const what = t("lab.nth", { n: place + 1, what: t(`what.${pin.what}`) });
          return (
            <li key={key} className="card">
              <div className="lab-pin-head">
                <strong className="grow">{what}</strong>
                <IconButton icon={Pencil} label={t("app.edit", { what })} onClick={() => change({ setup: pin })} />
                <IconButton
                  icon={X}
                  label={t("app.remove", { what })}
                  onClick={() => change({ pins: pins.toSpliced(place, 1) })}
                />
              </div>
              {pack && (
                <Check
                  label={pack.name}
                  value={!pin.plain}
                  onChange={(on) => change({ pins: pins.with(place, { ...pin, plain: !on }) })}
                />
              )}
              <PinOdds pin={pin} pack={pack} />
              <code className="hint">{flagsText(pin, t.units)}</code>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
