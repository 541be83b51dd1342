import { type ReactNode, use, useMemo } from "react";
import type { Order, Preview, Reach, Watch } from "../../games/campaign/index.ts";
import type { Point } from "../../map/plane.ts";
import { lengthOnMap } from "../map/look.ts";
import { PixelContext, Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import { useSolved } from "../solver/solver.ts";
import { Leg } from "./order-marks.tsx";
import { lean, useCampaign } from "./use-campaign.ts";

const squaresOf = ({ step, places }: Reach): string =>
  places
    .map(([x, y]) => `M${(x - step / 2).toFixed(2)} ${(y - step / 2).toFixed(2)}h${step}v${step}h${-step}z`)
    .join("");

/** Where a model can go with its next skill. */
export function ReachArea({ order, id }: { order: Order; id: number }): ReactNode {
  const { value } = useSolved("reachOf", [lean(useCampaign().state), order, id]);
  const squares = useMemo(() => value && squaresOf(value), [value]);
  return squares && <path className="within-reach" d={squares} />;
}

/** From each reactor to where it first sees the model. */
export const Watches = ({ watches }: { watches: readonly Watch[] }): ReactNode =>
  watches.map(({ id, from, to }) => <Trace key={id} path={[from, to]} look="watch" />);

/** In pixels: above the finger, which hides what is under it. */
const [LIFT, LETTER] = [46, 3.5];

function Readout({ at, text }: { at: Point; text: string }): ReactNode {
  const pixel = use(PixelContext);
  const half = text.length * LETTER + 6;
  return (
    <g className="readout" transform={`translate(${at}) scale(${pixel}) translate(0 ${-LIFT})`}>
      <rect x={-half} y={-17} width={2 * half} height={24} rx={4} />
      <text>{text}</text>
    </g>
  );
}

/** A move while it is dragged: how far it gets, who reacts, and the risk. */
export function MovePreview({ id, preview, isSecret }: { id: number; preview: Preview; isSecret: boolean }): ReactNode {
  const t = useWords();
  const { path, distance, watches, falls } = preview;
  const news = [
    lengthOnMap(distance, "cm"),
    { tag: watches.length > 0 ? "order.aro-count" : "order.no-aro-count", count: watches.length },
    ...(falls && !isSecret ? [{ tag: "order.risk", falls }] : []),
  ];
  const end = path.at(-1);
  return (
    <>
      <Watches watches={watches} />
      <Leg id={id} path={path} look="plan" />
      {end && <Readout at={end} text={t("campaign.all-news", { news })} />}
    </>
  );
}
