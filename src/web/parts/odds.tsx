import { Star } from "lucide-react";
import type { ReactNode } from "react";
import type { Outcome } from "../../dice/dice.ts";
import { binsOf } from "../../odds/bins.ts";
import { useWords } from "../settings.ts";
import { placed } from "./layout.tsx";
import { wholePercent } from "./whole-percent.ts";

const share = (part: number): string => `${100 * Math.max(0, Math.min(1, part || 0))}%`;

/** Something that runs out, or a chance. The number always stands beside it. */
export function Gauge({ value, max = 1 }: { value: number | undefined; max?: number }): ReactNode {
  return (
    <span className="gauge" aria-hidden>
      <span style={{ width: share((value ?? 0) / max) }} />
    </span>
  );
}

/** Dots while it is being worked out. */
export function Chance({ value }: { value: number | undefined }): ReactNode {
  const t = useWords();
  return (
    <span className="chance" aria-busy={value === undefined}>
      {value === undefined ? "…" : t.percent(value)}
    </span>
  );
}

export function Headline({
  label,
  value,
  children,
}: {
  label: string;
  value: number | undefined;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="headline">
      <Chance value={value} />
      <span>{label}</span>
      <Gauge value={value} />
      {children && <p className="hint">{children}</p>}
    </div>
  );
}

function Best(): ReactNode {
  const t = useWords();
  return (
    <span className="best">
      <Star aria-hidden /> {t("app.best")}
    </span>
  );
}

interface OptionProps {
  readonly title: string;
  readonly hint?: ReactNode;
  /** False for a choice that has no odds of its own. */
  readonly chance: number | undefined | false;
  readonly best?: boolean;
  readonly chosen?: boolean;
  readonly submits?: boolean;
  readonly onClick?: () => void;
}

/** A choice with its odds. */
export function Option({ title, hint, chance, best, chosen, submits, onClick }: OptionProps): ReactNode {
  return (
    <button type={submits ? "submit" : "button"} className="option" aria-pressed={chosen} onClick={onClick}>
      <span className="option-title">
        {title} {best && <Best />}
      </span>
      {chance !== false && <Chance value={chance} />}
      {hint && <span className="hint">{hint}</span>}
      {chance !== false && <Gauge value={chance} />}
    </button>
  );
}

const MOST_COLUMNS = 16;

export function Histogram({
  title,
  outcomes,
}: {
  title: string;
  outcomes: readonly Outcome<number>[] | undefined;
}): ReactNode {
  const t = useWords();
  const bins = binsOf(outcomes ?? [], MOST_COLUMNS);
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  return (
    <figure className="histogram">
      <figcaption>{title}</figcaption>
      <ul>
        {bins.map(({ low, high, chance }) => {
          const told = `${low === high ? t.say(low) : t("app.span", { low, high })} → ${t.percent(chance)}`;
          return (
            <li key={low} title={told} aria-label={told}>
              <small>{chance >= 0.005 ? Math.round(chance * 100) : ""}</small>
              <span style={{ height: `${(chance / tallest) * 3.5}rem` }} />
              {t.say(low)}
              {low !== high && "+"}
            </li>
          );
        })}
      </ul>
    </figure>
  );
}

interface TrendProps {
  readonly title: string;
  readonly chances: readonly number[] | undefined;
  /** With these under them, the points carry their figures. */
  readonly steps?: readonly number[];
}

/** A chance, step by step. */
export function Trend({ title, chances, steps }: TrendProps): ReactNode {
  const t = useWords();
  const points = (chances ?? []).map(
    (chance, step, all) => [38 + (step * 274) / Math.max(1, all.length - 1), 88 - chance * 80] as const,
  );
  const told = chances?.map((chance, step) => `${steps ? `${t.say(steps[step])} → ` : ""}${t.percent(chance)}`);
  return (
    <figure className="trend">
      <figcaption>{title}</figcaption>
      <svg viewBox="0 -8 320 116" role="img" aria-label={told?.join(", ") ?? title}>
        {[0, 50, 100].map((level) => (
          <g key={level}>
            <line x1="38" x2="312" y1={88 - level * 0.8} y2={88 - level * 0.8} />
            <text x="32" y={91 - level * 0.8}>
              {level}%
            </text>
          </g>
        ))}
        <polyline points={points.join(" ")} />
        {placed(points).map(({ item: [x, y], place, key }) => (
          <g key={key} className="point">
            <circle cx={x} cy={y} r="2.5" />
            {steps && (
              <>
                <text x={x} y={y - 6}>
                  {wholePercent(chances?.[place] ?? 0)}
                </text>
                <text x={x} y="103">
                  {t.say(steps[place])}
                </text>
              </>
            )}
          </g>
        ))}
      </svg>
    </figure>
  );
}
