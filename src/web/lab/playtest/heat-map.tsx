import { type ReactNode, useState } from "react";
import { SHADES, shadeOf } from "../../../playtest/grid.ts";
import { stewardOf, type Variant } from "../../../playtest/outline.ts";
import type { Findings } from "../../../playtest/report.ts";
import { keyOf } from "../../../playtest/sheets.ts";
import { Picture, Walls, Zones } from "../../map/layers.tsx";
import { lengthOnMap } from "../../map/look.ts";
import { PixelContext } from "../../map/shapes.tsx";
import { Segments } from "../../parts/choices.tsx";
import { placed, Section } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";

/** About how many pixels the map's longer side takes, which sizes its captions. */
const PIXELS = 420;
const EVERYONE = -1;

/** A worse square is both darker and larger. */
function Spot({ x, y, cell, shade }: Record<"x" | "y" | "cell" | "shade", number>): ReactNode {
  const side = cell * (0.4 + (0.6 * shade) / SHADES);
  const gap = (cell - side) / 2;
  return (
    <rect className="fall" x={x + gap} y={y + gap} width={side} height={side} opacity={0.2 + (0.75 * shade) / SHADES} />
  );
}

export function HeatMap({ findings: { heat, sides }, variant }: { findings: Findings; variant: Variant }): ReactNode {
  const t = useWords();
  const [whose, setWhose] = useState(EVERYONE);
  const { mapOf, pictureOf, scale } = stewardOf(variant.game);
  const [board, picture] = [mapOf(variant.state), pictureOf(variant.state)];
  if (!heat || !board) return null;
  const { cell, columns } = heat;
  const side = sides[whose];
  const falls = (side && heat.bySide[side.id]) ?? heat.falls;
  const worst = Math.max(...falls);
  const cornerOf = (square: number): { x: number; y: number } => ({
    x: (square % columns) * cell,
    y: Math.floor(square / columns) * cell,
  });
  const { x, y } = cornerOf(falls.indexOf(worst));
  const [east, south] = [x, y].map((length) => lengthOnMap(length + cell / 2, scale));
  const gist = worst > 0 ? t("playtester.worst", { east, south }) : t("playtest.no-fall");
  return (
    <Section title={t("playtest.heat")}>
      <Segments
        hideLabel
        label={t("playtester.whose")}
        value={whose}
        options={[EVERYONE, ...sides.keys()]}
        nameOf={(place) => sides[place]?.name ?? t("playtester.everyone")}
        onChange={setWhose}
      />
      <div className="map-frame playtest-heat">
        <svg viewBox={`0 0 ${board.width} ${board.height}`} role="img" aria-label={t("playtest.heat")}>
          <PixelContext value={Math.max(board.width, board.height) / PIXELS}>
            <rect className="sheet" width={board.width} height={board.height} />
            {picture && <Picture data={picture} board={board} />}
            <Zones zones={board.zones} />
            <Walls walls={board.walls} />
            {placed(falls).map(
              ({ item: count, place, key }) =>
                count > 0 && <Spot key={key} {...cornerOf(place)} cell={cell} shade={shadeOf(count, worst)} />,
            )}
          </PixelContext>
        </svg>
      </div>
      {worst > 0 && (
        <ul className="playtest-key hint">
          <li>{t("playtest.shades")}</li>
          {placed(keyOf(worst)).map(({ item: fact, place, key }) => (
            <li key={key}>
              <svg viewBox="0 0 1 1" aria-hidden>
                <Spot x={0} y={0} cell={1} shade={place + 1} />
              </svg>
              {t.say(fact)}
            </li>
          ))}
        </ul>
      )}
      <p className="hint">{gist}</p>
    </Section>
  );
}
