import { Ban, CircleHelp, Dices, Gem, type LucideIcon, MapPin, Skull, Swords, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords, type Words } from "../../settings.ts";
import { MARKS, type Mark, type Spot } from "./chart.ts";

export const ICONS: Readonly<Record<Mark, LucideIcon>> = {
  fight: Swords,
  test: Dices,
  find: Gem,
  unseen: CircleHelp,
  died: Skull,
  win: Trophy,
  lose: Ban,
};

/** All that the map draws of a paragraph, in words. */
export function marksTold(t: Words, { paragraph, page, marks }: Spot, trail: readonly number[]): string {
  const whereabouts = paragraph === trail.at(-1) ? "here" : trail.includes(paragraph) && "trail";
  const said = [whereabouts, !page && "unexplored", ...marks].filter(Boolean);
  const items = said.map((mark) =>
    mark === "died" ? { tag: "reading.died", count: page?.died } : { tag: `book-map.${mark}` },
  );
  return items.length > 0 ? t("journal.list", { items }) : "";
}

export function Legend(): ReactNode {
  const t = useWords();
  return (
    <ul className="chart-legend" aria-label={t("book-map.legend")}>
      <li>
        <MapPin aria-hidden /> {t("book-map.here")}
      </li>
      <li>
        <span className="sample trail" /> {t("book-map.trail")}
      </li>
      <li>
        <span className="sample unexplored" /> {t("book-map.unexplored")}
      </li>
      {MARKS.map((mark) => {
        const Icon = ICONS[mark];
        return (
          <li key={mark}>
            <Icon aria-hidden /> {t(`book-map.${mark}`)}
          </li>
        );
      })}
    </ul>
  );
}
