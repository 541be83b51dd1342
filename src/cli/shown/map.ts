import { readUvtt } from "../../formats/map/uvtt.ts";
import type { Shown } from "./shown.ts";

export async function showMap(path: string, bytes: Uint8Array): Promise<Shown> {
  const { board, picture } = await readUvtt(path, bytes);
  const { width, height } = board;
  const doors = board.walls.filter(({ kind }) => kind === "door").length;
  const walls = board.walls.length - doors;
  return {
    json: { kind: "map", width, height, walls, doors },
    lines: async ({ speaker, bold }) => [
      bold(speaker.say({ tag: "uvtt.heading", width, height })),
      speaker.say([
        { tag: "uvtt.wall-count", count: walls },
        { tag: "uvtt.door-count", count: doors },
        { tag: picture ? "uvtt.pictured" : "uvtt.bare" },
      ]),
    ],
  };
}
