import { refuse } from "../../../dice/input-error.ts";
import { pictureTypeOf } from "../../../formats/map/picture.ts";
import { type Corners, straighten } from "../../../map/perspective.ts";
import { distance } from "../../../map/plane.ts";
import { blankCanvas, dataOf } from "./canvas.ts";

/** Past `side` pixels or `bytes` it is made smaller, as every phone can draw that much. Past `megapixels` it is refused. */
const LIMITS = { side: 4096, bytes: 4e6, megapixels: 250 };

/** In pixels: enough to tell a base on a table from its neighbour. */
const STRAIGHTENED_SIDE = 2400;

export interface Picture {
  /** A data URL. */
  readonly data: string;
  readonly sheet: CanvasRenderingContext2D;
  /** In pixels, if it had to be made smaller. */
  readonly was?: { readonly width: number; readonly height: number };
}

export const typeOf = async (blob: Blob): Promise<string | undefined> =>
  pictureTypeOf(String.fromCharCode(...new Uint8Array(await blob.slice(0, 12).arrayBuffer())));

/** From its header: nothing is decoded yet. */
async function sizeOf(blob: Blob): Promise<{ width: number; height: number }> {
  const image = new Image();
  image.src = URL.createObjectURL(blob);
  await new Promise((resolve) => {
    image.onload = resolve;
    image.onerror = resolve;
  });
  URL.revokeObjectURL(image.src);
  return { width: image.naturalWidth, height: image.naturalHeight };
}

const asItIs = (blob: Blob, type: string): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob.slice(0, blob.size, `image/${type}`));
  });

/** A picture that any device can show and store. */
export async function pictureIn(blob: Blob): Promise<Picture> {
  const type = await typeOf(blob);
  const { width, height } = await sizeOf(blob);
  const { side, bytes, megapixels } = LIMITS;
  if (width * height > megapixels * 1e6) refuse({ tag: "editor.huge-picture", width, height, megapixels });
  const bitmap = await createImageBitmap(blob).catch(() => refuse({ tag: "editor.bad-picture" }));
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const sheet = blankCanvas(bitmap.width * scale, bitmap.height * scale);
  sheet.drawImage(bitmap, 0, 0, sheet.canvas.width, sheet.canvas.height);
  bitmap.close();
  // A JPEG is always written again, which leaves out where a photo was taken.
  const isKept = type && type !== "jpeg" && scale === 1 && blob.size <= bytes;
  const data = isKept ? await asItIs(blob, type) : dataOf(sheet, "jpeg");
  return { data, sheet, ...(scale < 1 && { was: { width, height } }) };
}

/** What lies between the corners, seen from above, with this width over its height. */
export function straightened({ sheet }: Picture, corners: Corners, aspect: number): string {
  const longest = Math.max(...corners.map((corner, place) => distance(corner, corners[(place + 1) % 4] ?? corner)));
  const side = Math.min(STRAIGHTENED_SIDE, longest);
  const flat = blankCanvas(side * Math.min(1, aspect), side * Math.min(1, 1 / aspect));
  const pixels = flat.createImageData(flat.canvas.width, flat.canvas.height);
  straighten(sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height), corners, pixels);
  flat.putImageData(pixels, 0, 0);
  return dataOf(flat, "jpeg");
}
