import { memo, type ReactNode, type Ref, use, useImperativeHandle, useState } from "react";
import { distance, type Point } from "../../map/plane.ts";
import type { Token } from "../../stored/board.ts";
import { useWords } from "../settings.ts";
import { lengthOnMap, type Unit } from "./look.ts";
import type { Mark } from "./marks.ts";
import { Caption, PixelContext, Trace } from "./shapes.tsx";
import { Figure } from "./token.tsx";

const Ghost = memo(Figure);

interface Drag {
  readonly from: Point;
  readonly to: Point;
  readonly carried?: Token;
}

/** Says where a drag has got to; then nowhere, as it ends. */
export type ShowDrag = (drag: Drag | undefined) => void;

interface Props {
  readonly ref: Ref<ShowDrag>;
  readonly marks: readonly Mark[];
  readonly unit: Unit;
  /** In place of the straight line and its length. */
  readonly children?: ReactNode;
}

/** What follows the finger. It keeps the drag to itself, so that no move draws the rest of the map again. */
export function InHand({ ref, marks, unit, children }: Props): ReactNode {
  const t = useWords();
  const pixel = use(PixelContext);
  const [drag, setDrag] = useState<Drag>();
  useImperativeHandle(ref, () => setDrag, []);
  if (!drag) return null;
  const { from, to, carried } = drag;
  const start = carried?.at ?? from;
  const ghost = marks.find(({ token }) => token.id === carried?.id);
  return (
    <>
      {children || <Trace path={[start, to]} look="plan" />}
      {ghost && (
        <g className="token" transform={`translate(${to}) scale(${pixel})`}>
          <Ghost mark={ghost} />
        </g>
      )}
      {!children && <Caption at={[to[0], to[1] - 24 * pixel]}>{t.say(lengthOnMap(distance(start, to), unit))}</Caption>}
    </>
  );
}
