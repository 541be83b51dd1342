import { refuse } from "../../../dice/input-error.ts";
import { fromFile } from "../../../formats/decode.ts";
import type { Gap, ReadMap } from "../../../formats/map/uvtt.ts";
import { scaled } from "../../../games/board.ts";
import { MAP_LIMITS } from "../../../stored/board.ts";
import { bytesOf } from "../../storage/transfer.ts";
import { blobOf } from "./canvas.ts";
import { type Picture, pictureIn, typeOf } from "./pictures.ts";

export type Opened = { readonly photo: Picture } | ReadMap;

/** A picture, or a Universal VTT file with squares of this side. A refusal names the file. */
export async function openFile(file: File, square: number, gap?: Gap): Promise<Opened> {
  const { megabytes } = MAP_LIMITS;
  const named = <T>(read: () => T | Promise<T>): Promise<T> => fromFile(file.name, read);
  await named(() => file.size > megabytes * 1e6 && refuse({ tag: "error.file-size", megabytes }));
  await named(() => file.size === 0 && refuse({ tag: "error.empty-file" }));
  if (file.type.startsWith("image/") || (await typeOf(file))) return { photo: await named(() => pictureIn(file)) };
  const { readUvtt } = await import("../../../formats/map/uvtt.ts");
  const { board, picture, gaps } = await readUvtt(file.name, await bytesOf(file), gap);
  const sized = scaled(board, square);
  await named(() => Math.max(sized.width, sized.height) > MAP_LIMITS.size && refuse({ tag: "refusal.map-size" }));
  return { board: sized, gaps, picture: picture && (await named(() => pictureIn(blobOf(picture)))).data };
}
