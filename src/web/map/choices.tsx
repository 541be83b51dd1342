import { type ReactNode, use } from "react";
import type { Point } from "../../map/plane.ts";
import { Chips } from "../parts/choices.tsx";
import type { Mark } from "./marks.ts";
import { PixelContext } from "./shapes.tsx";

/** Something that a tap on a token would choose. The game works it out, and the board only shows it. */
export interface Choice {
  /** The token's. */
  readonly id: number;
  /** A few characters over the token, such as a chance. */
  readonly label: string;
  /** The same in full, for the list. */
  readonly name: string;
  readonly chosen?: boolean;
}

/** In pixels. */
const [LETTER, PADDING, HEIGHT] = [7, 10, 18];

/** Whether a point is on the badge over a token. `pixel` is in the map's units. */
export function isOnBadge([x, y]: Point, { at, radius }: Mark, { label }: Choice, pixel: number): boolean {
  const above = (at[1] - y) / pixel;
  const aside = Math.abs(at[0] - x) / pixel;
  return above > 0 && above <= radius + HEIGHT + PADDING && aside <= (label.length * LETTER + PADDING) / 2;
}

export function Badges({ choices, marks }: { choices: readonly Choice[]; marks: readonly Mark[] }): ReactNode {
  const pixel = use(PixelContext);
  return choices
    .toSorted((a, b) => Number(!!a.chosen) - Number(!!b.chosen))
    .map(({ id, label, chosen }) => {
      const mark = marks.find(({ token }) => token.id === id);
      if (!mark) return null;
      const width = label.length * LETTER + PADDING;
      const top = -mark.radius - HEIGHT - 5;
      return (
        <g
          key={id}
          className={chosen ? "badge chosen" : "badge"}
          transform={`translate(${mark.at}) scale(${pixel})`}
          data-choice={mark.look.name}
        >
          <circle r={mark.radius + 4} />
          <rect x={-width / 2} y={top} width={width} height={HEIGHT} rx={4} />
          <text y={top + HEIGHT - 4.5}>{label}</text>
        </g>
      );
    });
}

/** The board's choices as buttons, for a keyboard, a screen reader or a crowded corner. */
export function ChoiceList({
  label,
  choices,
  onChoose,
}: {
  label: string;
  choices: readonly Choice[];
  onChoose(id: number): void;
}): ReactNode {
  return (
    choices.length > 0 && (
      <Chips
        label={label}
        options={choices.map(({ id }) => id)}
        chosen={choices.filter(({ chosen }) => chosen).map(({ id }) => id)}
        nameOf={(id) => choices.find((choice) => choice.id === id)?.name ?? ""}
        onTap={onChoose}
      />
    )
  );
}
