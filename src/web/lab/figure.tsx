import { Download } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { download } from "../storage/transfer.ts";
import { printCsv, type Sheet } from "./csv.ts";
import type { Drawing } from "./draw.ts";

interface Props {
  readonly name: string;
  readonly drawing: Drawing;
  readonly sheet: Sheet;
  /** Some figures are still to come, which a file would pass off as blanks. */
  readonly unfinished?: boolean;
}

/** A chart, with its exports. */
export function Figure({ name, drawing, sheet, unfinished }: Props): ReactNode {
  const t = useWords();
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (!width) return;
    let wanted = true;
    const say = (value: number): string => (drawing.isChance ? t.percent(value).replace(/[.,]0\b/, "") : t.say(value));
    import("./draw.ts").then(({ draw }) => wanted && frame.current?.replaceChildren(draw(drawing, width, say)));
    return () => {
      wanted = false;
    };
  }, [drawing, width, t]);
  const save = (): void => {
    const svg = frame.current?.firstElementChild;
    if (svg) download(name, "svg", new XMLSerializer().serializeToString(svg), "image/svg+xml");
  };
  return (
    <figure className="lab-figure">
      <figcaption>
        <strong className="grow">{name}</strong>
        <Button
          icon={Download}
          look="quiet"
          disabled={unfinished}
          onClick={() => download(name, "csv", printCsv(sheet, t.language), "text/csv")}
        >
          CSV
        </Button>
        <Button icon={Download} look="quiet" disabled={unfinished} onClick={save}>
          SVG
        </Button>
      </figcaption>
      {unfinished && <p className="hint">{t("lab.export-later")}</p>}
      <div ref={frame} />
    </figure>
  );
}
