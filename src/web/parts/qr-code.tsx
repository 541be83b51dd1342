import type { ReactNode } from "react";
import { encode } from "uqr";

/** In pixels. A dense code is drawn larger, as far as the screen allows. */
const SMALLEST = 240;
const SQUARE = 3;

/** Black on white in either theme, since that is what cameras read. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      style={{ width: Math.max(SMALLEST, size * SQUARE), maxWidth: "100%", height: "auto", flex: "none" }}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
