import { readUvtt } from "../../formats/map/uvtt.ts";
import type { Shown } from "./shown.ts";

export async function showMap(path: string, bytes: Uint8Array): Promise<Shown> {
  const { board, picture } = await readUvtt(path, bytes);
  const { width, height } = board;
  const doors = board.walls.filter(({ kind }) => kind === "door").length;
  const windows = board.walls.filter(({ kind }) => kind === "window").length;
  const walls = board.walls.length - doors - windows;
  return {
    // Scripts count on `doors` being every portal.
    json: { kind: "map", width, height, walls, doors: doors + windows, windows },
    lines: async ({ speaker, bold }) => [
      bold(speaker.say({ tag: "uvtt.heading", width, height })),
      speaker.say([
        { tag: "uvtt.wall-count", count: walls },
        { tag: "uvtt.door-count", count: doors },
        ...(windows > 0 ? [{ tag: "uvtt.window-count", count: windows }] : []),
        { tag: picture ? "uvtt.pictured" : "uvtt.bare" },
      ]),
    ],
  };
}
