import { LocateFixed, MapPin, Maximize, ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../parts/button.tsx";
import { Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { MARKS, type Spot } from "./chart.ts";
import { ICONS, Legend } from "./marks.tsx";
import { BOX, type Layout, type Point } from "./network.ts";
import { useLayout } from "./use-layout.ts";
import { usePan } from "./use-pan.ts";

export interface ChartProps {
  readonly spots: readonly Spot[];
  /** This attempt's paragraphs. The reader is at the last. */
  readonly trail: readonly number[];
  onOpen(paragraph: number): void;
}

const ICON = 14;
const ZOOM = 1.5;

function Box({ spot, at, standing }: { spot: Spot; at: Point; standing: string }): ReactNode {
  const { paragraph, page, marks } = spot;
  const pitch = Math.min(ICON + 2, (BOX.width - 6) / marks.length);
  return (
    <g
      className={`spot ${standing} ${page ? "" : "unexplored"}`}
      transform={`translate(${at.x} ${at.y})`}
      data-paragraph={paragraph}
    >
      <rect x={-BOX.width / 2} y={-BOX.height / 2} rx={5} {...BOX} />
      <text y={marks.length > 0 ? -3 : 7}>
        {paragraph}
        {!!page?.died && <tspan> †{page.died}</tspan>}
      </text>
      {marks.map((mark, place) => (
        <use key={mark} href={`#mark-${mark}`} x={(place - (marks.length - 1) / 2) * pitch - ICON / 2} y={4} />
      ))}
      {standing === "here" && (
        <use className="pin" href="#mark-here" x={-BOX.width / 2 - 11} y={-BOX.height / 2 - 14} />
      )}
    </g>
  );
}

function Drawing({ layout, spots, trail, onOpen }: ChartProps & { layout: Layout }): ReactNode {
  const t = useWords();
  const here = trail.at(-1) ?? 1;
  const { frame, sheet, zoomBy, showAll, showHere } = usePan(layout, here);
  const taken = new Set(trail.map((to, place) => `${trail[place - 1]}>${to}`));
  const standingOf = (paragraph: number): string =>
    paragraph === here ? "here" : trail.includes(paragraph) ? "trail" : "";
  const open = ({ target }: { target: EventTarget }): void => {
    const box = target instanceof Element && target.closest("[data-paragraph]");
    if (box) onOpen(Number(box.getAttribute("data-paragraph")));
  };
  return (
    <>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list opens the same paragraphs by keyboard. */}
      <svg ref={frame} role="img" aria-label={t("book-map.map-of", { count: spots.length })} onClick={open}>
        <defs>
          {MARKS.map((mark) => {
            const Icon = ICONS[mark];
            return <Icon key={mark} id={`mark-${mark}`} size={ICON} />;
          })}
          <MapPin id="mark-here" size={22} />
          <marker
            id="arrow"
            viewBox="0 0 8 8"
            refX="8"
            refY="4"
            orient="auto"
            markerUnits="userSpaceOnUse"
            markerWidth="9"
            markerHeight="9"
          >
            <path d="M0 0L8 4L0 8z" />
          </marker>
        </defs>
        <g ref={sheet}>
          {layout.lines.map(({ from, to, path }) => (
            <path key={`${from}>${to}`} className={taken.has(`${from}>${to}`) ? "line taken" : "line"} d={path} />
          ))}
          {spots.map((spot) => {
            const at = layout.centres.get(spot.paragraph);
            return at && <Box key={spot.paragraph} spot={spot} at={at} standing={standingOf(spot.paragraph)} />;
          })}
        </g>
      </svg>
      <div className="chart-tools">
        <IconButton icon={ZoomIn} data-repeats label={t("book-map.closer")} onClick={() => zoomBy(ZOOM)} />
        <IconButton icon={ZoomOut} data-repeats label={t("book-map.farther")} onClick={() => zoomBy(1 / ZOOM)} />
        <IconButton icon={Maximize} label={t("book-map.whole")} onClick={showAll} />
        <IconButton icon={LocateFixed} label={t("book-map.to-here")} onClick={showHere} />
      </div>
    </>
  );
}

export function NotebookMap({ start, ...chart }: ChartProps & { start: number }): ReactNode {
  const t = useWords();
  const { layout, failed } = useLayout({
    start,
    ways: chart.spots.map(({ paragraph, leadsTo }) => [paragraph, leadsTo]),
  });
  if (failed) return <Notice alarm>{t("book-map.failed")}</Notice>;
  return (
    <>
      <div className="notebook-map" aria-busy={!layout}>
        {layout ? <Drawing layout={layout} {...chart} /> : <p className="hint">{t("book-map.drawing")}</p>}
      </div>
      <Legend />
    </>
  );
}
