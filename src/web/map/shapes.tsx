import { createContext, type ReactNode, use } from "react";
import { createPortal } from "react-dom";
import type { Point } from "../../map/plane.ts";

/** Map units in one pixel, so that text and small marks keep their size at any zoom. */
export const PixelContext = createContext(1);

/** Over the walls and tokens, for labels that they would hide. */
export const TopContext = createContext<Element | null>(null);

export const Area = ({ outline, look }: { outline: readonly Point[]; look: string }): ReactNode => (
  <polygon className={look} points={outline.join(" ")} />
);

export const Trace = ({ path, look }: { path: readonly Point[]; look: string }): ReactNode => (
  <polyline className={look} points={path.join(" ")} />
);

export function Caption({
  at: [x, y],
  centred,
  children,
}: {
  at: Point;
  centred?: boolean;
  children: ReactNode;
}): ReactNode {
  const pixel = use(PixelContext);
  return (
    <text className="caption" transform={`translate(${x} ${y}) scale(${pixel})`} y={centred ? 4 : -4}>
      {children}
    </text>
  );
}

export function Ring({
  at,
  radius,
  look,
  label,
}: {
  at: Point;
  radius: number;
  look: string;
  label?: string;
}): ReactNode {
  const top = use(TopContext);
  return (
    <>
      <circle className={look} cx={at[0]} cy={at[1]} r={radius} />
      {label && top && createPortal(<Caption at={[at[0], at[1] - radius]}>{label}</Caption>, top)}
    </>
  );
}
