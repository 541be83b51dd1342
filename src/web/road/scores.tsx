import { HeartPulse, Minus, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { diceSetUp } from "../../games/lab-set-up.ts";
import { curesOf, type Dose, dosesOf, fateOf, gaugeOf, heldOf, helps, takingOf } from "../../games/road/index.ts";
import { Tally } from "../../odds/distribution.ts";
import { nameOfScore } from "../../rules/freeway/books.ts";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { changeScore } from "../../rules/freeway/sheet.ts";
import type { RoadCommand } from "../../stored/road.ts";
import { CommandDialog } from "../game/command-dialog.tsx";
import { LabLink } from "../game/lab-link.tsx";
import { Button, IconButton } from "../parts/button.tsx";
import { Segments } from "../parts/choices.tsx";
import { NotationField, notationError, Stepper } from "../parts/fields.tsx";
import { placed } from "../parts/layout.tsx";
import { Gauge, Histogram } from "../parts/odds.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { useRoad } from "./use-road.ts";

const WAYS = ["lose", "gain", "edit"] as const;
const AMOUNTS = ["1", "2", "3", "4", "1d6", "2d6"];

function Afterwards({ score, amount, gain }: { score: string; amount: string; gain: boolean }): ReactNode {
  const t = useWords();
  const { current, initial } = gaugeOf(useRoad().sheet, score);
  const { value } = useSolved("notation", amount.trim() && !notationError(amount) ? [amount] : undefined);
  const tally = new Tally();
  for (const { value: points, chance } of value ?? [])
    tally.add(changeScore(current, initial, Math.max(0, points) * (gain ? 1 : -1)), chance);
  return (
    <>
      <Histogram title={t("sheet.afterwards", { score: nameOfScore(score) })} outcomes={tally.outcomes()} />
      <LabLink setUp={value && diceSetUp(amount)} />
    </>
  );
}

export function ScoreDialog({ score, onClose }: { score: string; onClose(): void }): ReactNode {
  const t = useWords();
  const held = gaugeOf(useRoad().sheet, score);
  const [way, setWay] = useState<(typeof WAYS)[number]>("lose");
  const [{ amount }, remember] = useRemembered("road-amount", { amount: "1d6" });
  const [gauge, setGauge] = useState(held);
  const name = nameOfScore(score);
  const command: RoadCommand =
    way === "edit"
      ? { type: "set-score", score, ...gauge }
      : { type: "change-score", score, amount, gain: way === "gain" };
  const label = way === "edit" ? t("app.save") : t(`road.${way}`, { score: name, amount });
  return (
    <CommandDialog title={t("road.gauge", { score: name, ...held })} label={label} command={command} onClose={onClose}>
      <Segments
        label={t.title(name)}
        hideLabel
        value={way}
        options={WAYS}
        nameOf={(id) => t(`sheet.${id}`)}
        onChange={setWay}
      />
      {way === "edit" ? (
        <div className="pair">
          {(["current", "initial"] as const).map((part) => (
            <Stepper
              key={part}
              label={t(`sheet.${part}-of`, { score: name })}
              max={FIGHT_LIMITS.points}
              value={gauge[part]}
              onChange={(value) => setGauge({ ...gauge, [part]: value })}
            />
          ))}
        </div>
      ) : (
        <>
          <Segments
            label={t("sheet.amount")}
            hideLabel
            value={amount}
            options={AMOUNTS}
            nameOf={String}
            onChange={(chosen) => remember({ amount: chosen })}
          />
          <NotationField
            label={t("sheet.amount")}
            required
            value={amount}
            onChange={(typed) => remember({ amount: typed })}
          />
          <Afterwards score={score} amount={amount} gain={way === "gain"} />
        </>
      )}
    </CommandDialog>
  );
}

/** Its hint says what it would do. */
export function DoseButton({ dose, hint }: { dose: Dose; hint?: string }): ReactNode {
  const t = useWords();
  const { sheet, run } = useRoad();
  const cures = curesOf(sheet, dose.remedy)
    .filter(helps)
    .map(({ score, before, after, wasted }) => ({
      tag: after.initial === before.initial ? "series.cure" : "series.cure-raised",
      score: nameOfScore(score),
      before: before.current,
      ...after,
      waste: wasted ? { tag: "road.wasted", wasted } : undefined,
    }));
  if (cures.length === 0 || !heldOf(sheet, dose.what)) return null;
  return (
    <Button icon={HeartPulse} className="wide" onClick={() => run({ type: "dose", remedy: dose.what })}>
      <span>
        {t.title(takingOf(dose))}
        <span className="hint">
          {t.say(cures)}. {hint}
        </span>
      </span>
    </Button>
  );
}

/** A button for each remedy that is held and would do something. */
export function DoseButtons(): ReactNode {
  return placed(dosesOf(useRoad().sheet)).map(({ item, key }) => <DoseButton key={key} dose={item} />);
}

export function Scores(): ReactNode {
  const t = useWords();
  const { sheet, run } = useRoad();
  const [open, setOpen] = useState<string>();
  return (
    <section className="scores stack tight" aria-label={t("sheet.scores")}>
      <ul className="lines">
        {Object.keys(sheet.scores).map((score) => {
          const { current, initial } = gaugeOf(sheet, score);
          const what = nameOfScore(score);
          const shift = (gain: boolean): unknown => run({ type: "change-score", score, amount: "1", gain });
          return (
            <li key={score}>
              <button type="button" className="line-main meter" onClick={() => setOpen(score)}>
                <span>{t.title(what)}</span>
                <span className="figure">
                  {current}
                  <small>/{initial}</small>
                </span>
                <Gauge value={current} max={initial} />
              </button>
              <IconButton
                icon={Minus}
                data-repeats
                label={t("app.less", { what })}
                disabled={current === 0}
                onClick={() => shift(false)}
              />
              <IconButton
                icon={Plus}
                data-repeats
                label={t("app.more", { what })}
                disabled={current >= initial}
                onClick={() => shift(true)}
              />
            </li>
          );
        })}
      </ul>
      {!fateOf(sheet) && <DoseButtons />}
      {open && <ScoreDialog score={open} onClose={() => setOpen(undefined)} />}
    </section>
  );
}
