import type { ReactNode } from "react";
import type { Explosive, Reach } from "../../rules/firearms/armoury.ts";
import { ringsOf } from "../../rules/firearms/blast.ts";
import { initialsOf } from "../map/marks.ts";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";

const [X, Y, REACH] = [180, 158, 140];

const arc = (radius: number): string => `M${X - radius} ${Y}a${radius} ${radius} 0 0 1 ${2 * radius} 0`;

/** Who stands in which ring. Radii double, so the scale is logarithmic: each ring is as wide as the next. */
export function Rings({
  explosive,
  people,
}: {
  explosive: Explosive;
  people: readonly { sheet: { name: string }; distance: number }[];
}): ReactNode {
  const t = useWords();
  const rings = ringsOf(explosive.blast);
  const radioactive = explosive.radioactivity ? ringsOf(explosive.radioactivity) : [];
  const initials = initialsOf(people.map(({ sheet: { name } }) => ({ name, shape: "figure" })));
  const first = explosive.blast.radius;
  const steps = (metres: number): number => (metres <= first ? metres / first : 1 + Math.log2(metres / first));
  const widest = steps(Math.max(...[...rings, ...radioactive].map(({ radius }) => radius)));
  const scaled = (metres: number): number => Math.min(REACH + 10, (REACH * steps(metres)) / widest);
  const told = (list: readonly Reach[]): string => t.say(list.map((ring) => ({ tag: "firearms.ring", ...ring })));
  return (
    <figure className="rings">
      <svg viewBox="0 0 360 176" role="img" aria-label={told(rings)}>
        {rings.map(({ radius, tests }) => (
          <g key={radius}>
            <path className="ring" d={arc(scaled(radius))} />
            <text x={X + scaled(radius)} y={Y + 14}>
              {radius} m
            </text>
            <text className="tests" x={X - scaled(radius) + REACH / widest / 2} y={Y - 5}>
              {tests}
            </text>
          </g>
        ))}
        {radioactive.map(({ radius }) => (
          <path key={radius} className="radioactive" d={arc(scaled(radius))} />
        ))}
        {placed(people).map(({ item: { distance }, place, key }) => {
          const angle = Math.PI * (0.9 - (0.86 * (place + 0.5)) / people.length);
          const [x, y] = [X + scaled(distance) * Math.cos(angle), Y - scaled(distance) * Math.sin(angle)];
          return (
            <g key={key}>
              <circle cx={x} cy={y} r="4" />
              <text className="person" x={x} y={Math.max(10, y - 7)}>
                {initials[place]}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption>
        {t("blast.rings")} {radioactive.length > 0 && t("blast.radioactive", { rings: told(radioactive) })}
      </figcaption>
    </figure>
  );
}
