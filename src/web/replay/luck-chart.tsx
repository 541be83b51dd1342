import type { ReactNode } from "react";
import type { Turn } from "../../engine/past/chronicle.ts";
import { useWords } from "../settings.ts";

const [WIDTH, HEIGHT] = [600, 100];

interface Props {
  readonly side: string;
  readonly swings: readonly number[];
  readonly turns: readonly Turn[];
}

/** One side's luck as it added up, step by step. */
export function LuckChart({ side, swings, turns }: Props): ReactNode {
  const t = useWords();
  let sum = 0;
  const sums = swings.map((swing) => {
    sum += swing;
    return sum;
  });
  const reach = Math.ceil(sums.reduce((most, one) => Math.max(most, Math.abs(one)), 1));
  const x = (steps: number): number => (WIDTH * steps) / swings.length;
  const y = (luck: number): number => (HEIGHT / 2) * (1 - luck / reach);
  const line = `M0 ${y(0)}${sums.map((luck, place) => `H${x(place + 0.5)}V${y(luck)}`).join("")}H${WIDTH}`;
  const caption = t("luck.chart", { side });
  return (
    <figure className="luck-chart">
      <div className="hint" aria-hidden>
        <span>{t.signed(reach)}</span>
        <span>0</span>
        <span>{t.signed(-reach)}</span>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label={caption}>
        <path className="turns" d={turns.map(({ from }) => `M${x(from)} 0V${HEIGHT}`).join("")} />
        <path className="area" d={`${line}V${y(0)}z`} />
        <path className="even" d={`M0 ${y(0)}H${WIDTH}`} />
        <path className="line" d={line} />
      </svg>
      <figcaption className="hint">{caption}</figcaption>
    </figure>
  );
}
