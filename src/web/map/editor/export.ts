import { refuse } from "../../../dice/input-error.ts";
import { isOnGround, printUvtt, squaresOf } from "../../../formats/map/print-uvtt.ts";
import type { Board, Wall } from "../../../stored/board.ts";
import "../../../text/words/map-files.ts";
import type { Scene } from "../look.ts";
import { blankCanvas, blobOf, dataOf } from "./canvas.ts";

/** In pixels: the picture's longer side, and a square's, at most. */
const [SIDE, SQUARE] = [4096, 100];

const [GREEN, BLUE, GREY] = ["#4d8a3c", "#3b86b0", "#87866f"];

const GROUNDS: Record<string, string> = {
  open: "#ffffff",
  forest: `${GREEN}40`,
  "dense-forest": `${GREEN}73`,
  bunker: `${GREEN}40`,
  canal: `${BLUE}48`,
  mangrove: "#3f9a8630",
  "deep-water": `${BLUE}73`,
  cliff: `${GREY}a0`,
  boulder: `${GREY}a0`,
  minefield: "#b03e0830",
};

/** A colour, a width and dashes, in pixels. */
const PENS: Record<Wall["kind"], [string, number, number[]]> = {
  wall: ["#1f221a", 10, []],
  low: [GREY, 10, []],
  screen: [GREEN, 16, [12, 6]],
  door: ["#b03e08", 14, []],
  window: [BLUE, 8, [16, 6]],
  fence: ["#1f221a", 4, [12, 9]],
};

function paint(sheet: CanvasRenderingContext2D, { zones, walls }: Board, scale: number): void {
  for (const { kind, outline } of zones) {
    sheet.fillStyle = GROUNDS[kind] ?? `${GREY}40`;
    sheet.fill(new Path2D(`M${outline.join("L")}Z`));
  }
  for (const { kind, from, to } of walls.filter(isOnGround)) {
    const [colour, width, dashes] = PENS[kind];
    sheet.strokeStyle = colour;
    sheet.lineWidth = width / scale;
    sheet.lineCap = dashes.length > 0 ? "butt" : "square";
    sheet.setLineDash(dashes.map((dash) => dash / scale));
    sheet.stroke(new Path2D(`M${from}L${to}`));
  }
}

/** The map as a Universal VTT file. Other programs need a picture, so a map that has none is painted. */
export async function exported({ board, picture }: Scene, square: number): Promise<string> {
  const [across, down] = squaresOf(board, square);
  const pixelsPerSquare = Math.min(SQUARE, Math.floor(SIDE / Math.max(across, down)));
  if (pixelsPerSquare < 1) refuse({ tag: "uvtt.wide", max: SIDE });
  const sheet = blankCanvas(across * pixelsPerSquare, down * pixelsPerSquare);
  const scale = pixelsPerSquare / square;
  sheet.scale(scale, scale);
  if (picture) sheet.drawImage(await createImageBitmap(blobOf(picture)), 0, 0, board.width, board.height);
  else paint(sheet, board, scale);
  return printUvtt(board, square, { picture: dataOf(sheet, picture ? "jpeg" : "png"), pixelsPerSquare });
}
