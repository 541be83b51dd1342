import { type ReactNode, use, useEffect, useEffectEvent, useMemo } from "react";
import type { Order, previewOf, Reach, Watch } from "../../games/campaign/index.ts";
import type { Point } from "../../map/plane.ts";
import { lengthOnMap } from "../map/look.ts";
import { PixelContext, Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import type { Signal } from "../signal.ts";
import { useSolved } from "../solver/solver.ts";
import { useFollowed } from "../solver/use-followed.ts";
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

/** In pixels. It stands above the finger, which hides what is under it. */
const [LIFT, LINE, LETTER] = [34, 20, 7];

/** `across` is the share of the map that lies to its left: near an edge, it leans inward. */
function Readout({ at, across, lines }: { at: Point; across: number; lines: readonly string[] }): ReactNode {
  const pixel = use(PixelContext);
  const width = Math.max(...lines.map(({ length }) => length)) * LETTER + 12;
  const height = lines.length * LINE + 6;
  return (
    <g
      className="move-readout"
      transform={`translate(${at}) scale(${pixel}) translate(${-width * across} ${-LIFT - height})`}
    >
      <rect width={width} height={height} rx={4} />
      {lines.map((line, place) => (
        <text key={line} x={width / 2} y={(place + 1) * LINE - 2}>
          {line}
        </text>
      ))}
    </g>
  );
}

/** Where the hand has got to, as a question. */
export type Dragged = Parameters<typeof previewOf> | undefined;

/** A move while it is dragged: how far it gets, who reacts, and the risk. */
export function MovePreview({
  id,
  isSecret,
  asked,
}: {
  id: number;
  isSecret: boolean;
  asked: Signal<Dragged>;
}): ReactNode {
  const t = useWords();
  const { map } = useCampaign().state;
  // Kept here, each answer draws nothing else again.
  const [preview, follow] = useFollowed("previewOf");
  const ask = useEffectEvent(() => follow(asked.get()));
  useEffect(() => {
    ask();
    return asked.subscribe(ask);
  }, [asked]);
  if (!preview) return null;
  const { path, distance, watches, falls } = preview;
  const count = watches.length;
  const news = [lengthOnMap(distance, "cm"), { tag: count > 0 ? "order.aro-count" : "order.no-aro-count", count }];
  const lines = [t("campaign.all-news", { news }), ...(falls && !isSecret ? [t("order.risk", { falls })] : [])];
  const end = path.at(-1);
  return (
    <>
      <Watches watches={watches} />
      <Leg id={id} path={path} look="plan" />
      {end && map && <Readout at={end} across={end[0] / map.width} lines={lines} />}
    </>
  );
}
