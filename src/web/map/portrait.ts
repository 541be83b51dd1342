import { refuse } from "../../dice/input-error.ts";
import { LONGEST_PORTRAIT } from "../../stored/board.ts";

const MEGABYTES = 50;
/** In pixels. The next is tried if a picture is too busy to fit in a game at this one. */
const SIDES = [128, 96, 64];

function drawn(picture: ImageBitmap, side: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d") ?? refuse({ tag: "token.unreadable" });
  const { width, height } = picture;
  const square = Math.min(width, height);
  // A JPEG would turn what is transparent black.
  pen.fillStyle = "#fcfaf3";
  pen.fillRect(0, 0, side, side);
  pen.imageSmoothingQuality = "high";
  // The face is near the top of a tall picture.
  pen.drawImage(picture, (width - square) / 2, (height - square) / 4, square, square, 0, 0, side, side);
  return canvas;
}

/** A small square of the file's picture, as a data URL. */
export async function portraitIn(file: File): Promise<string> {
  if (file.size === 0) refuse({ tag: "error.empty-file" });
  if (file.size > MEGABYTES * 1e6) refuse({ tag: "error.file-size", megabytes: MEGABYTES });
  const picture = await createImageBitmap(file).catch(() => refuse({ tag: "token.unreadable" }));
  try {
    for (const side of SIDES) {
      const data = drawn(picture, side).toDataURL("image/jpeg", 0.8);
      if (data.length <= LONGEST_PORTRAIT) return data;
    }
    return refuse({ tag: "token.unreadable" });
  } finally {
    picture.close();
  }
}
