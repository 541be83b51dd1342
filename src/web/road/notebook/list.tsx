import type { ReactNode } from "react";
import { useWords } from "../../settings.ts";
import type { ChartProps } from "./map.tsx";
import { marksTold } from "./marks.tsx";

/** All that the map shows, for a keyboard or a screen reader. */
export function NotebookList({ spots, trail, onOpen }: ChartProps): ReactNode {
  const t = useWords();
  return (
    <ul className="lines">
      {spots.map((spot) => (
        <li key={spot.paragraph}>
          <button type="button" className="line-main" onClick={() => onOpen(spot.paragraph)}>
            <strong>§ {spot.paragraph}</strong> <span className="hint inline">{marksTold(t, spot, trail)}</span>
            <span className="hint">
              {spot.leadsTo.length > 0 && t("book-map.leads-to", { ways: spot.leadsTo.join(", ") })} {spot.page?.note}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
