import { memo, type ReactNode, useEffect, useState } from "react";
import { visionOf } from "../../games/survey.ts";
import type { Board, Token, Wall } from "../../stored/board.ts";
import type { Fog } from "./look.ts";
import "./fog.css";

/** In pixels, along the map's longer side. */
const DETAIL = 1200;
/** Darker than the light theme's sheet, and lighter than the dark one's. */
const COLOUR = "#60656b";

/** Kept while the walls stand, so that a step traces only the lookers that it moved. */
const traced = new WeakMap<readonly Wall[], Map<string, Path2D>>();

const placeOf = ({ at, floor }: Token): string => `${at} ${floor}`;

function trace(board: Board, token: Token): Path2D {
  const field = new Path2D();
  for (const [x, y] of visionOf(board, token, 360)) field.lineTo(x, y);
  return field;
}

function fieldsOf(board: Board, parties: Fog["parties"]): Path2D[][] {
  const known = traced.get(board.walls);
  const kept = new Map<string, Path2D>();
  traced.set(board.walls, kept);
  return parties.map((lookers) =>
    lookers.map((token) => {
      const field = known?.get(placeOf(token)) ?? trace(board, token);
      kept.set(placeOf(token), field);
      return field;
    }),
  );
}

/** Each party's fog is laid over the last, which leaves clear only what all of them see. */
function paint(board: Board, parties: Fog["parties"]): HTMLCanvasElement {
  const scale = DETAIL / Math.max(board.width, board.height);
  const [width, height] = [Math.ceil(board.width * scale), Math.ceil(board.height * scale)];
  const blank = (): HTMLCanvasElement => Object.assign(document.createElement("canvas"), { width, height });
  const whole = blank();
  for (const fields of fieldsOf(board, parties)) {
    const layer = blank();
    const pen = layer.getContext("2d");
    if (!pen) continue;
    pen.fillStyle = COLOUR;
    pen.fillRect(0, 0, width, height);
    pen.scale(width / board.width, height / board.height);
    pen.globalCompositeOperation = "destination-out";
    for (const field of fields) pen.fill(field);
    whole.getContext("2d")?.drawImage(layer, 0, 0);
  }
  return whole;
}

/** A game's map is mounted anew at each step. Its fog must neither blink nor be painted again for that. */
let latest:
  | { readonly walls: readonly Wall[]; readonly size: string; readonly places: string; readonly url: string }
  | undefined;

/** One picture, painted when a looker or a wall changes. Panning and zooming only move it. */
export default memo(function FogLayer({ board, fog }: { board: Board; fog: Fog }): ReactNode {
  const { walls, width, height } = board;
  const size = `${width} ${height}`;
  const places = fog.parties.map((lookers) => lookers.map(placeOf).join()).join(";");
  const [url, setUrl] = useState(latest?.size === size ? latest.url : undefined);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are all of the board and the fog that it reads
  useEffect(() => {
    if (latest?.walls === walls && latest.size === size && latest.places === places) return setUrl(latest.url);
    let wanted = true;
    paint(board, fog.parties).toBlob((picture) => {
      if (!wanted || !picture) return;
      if (latest) URL.revokeObjectURL(latest.url);
      latest = { walls, size, places, url: URL.createObjectURL(picture) };
      setUrl(latest.url);
    });
    return () => {
      wanted = false;
    };
  }, [walls, size, places]);
  return (
    <image
      className={fog.light ? "fog light" : "fog"}
      href={url}
      width={width}
      height={height}
      preserveAspectRatio="none"
    />
  );
});
