import { z } from "zod";
import { refuse } from "../../dice/input-error.ts";
import { legsOf, type Point } from "../../map/plane.ts";
import type { Board, Wall } from "../../stored/board.ts";
import { board, MAP_LIMITS } from "../../stored/board.ts";
import "../../text/words/map-files.ts";
import { decode, fromFile } from "../decode.ts";
import { pictureOf } from "./picture.ts";

const coordinate = z.number().min(-MAP_LIMITS.size).max(MAP_LIMITS.size);
const corner = z.object({ x: coordinate, y: coordinate });
type Corner = z.infer<typeof corner>;

/** Some exporters wrap it in a list. */
const flag = z.union([z.boolean(), z.tuple([z.boolean()]).transform(([only]) => only)]);

/** What a portal that is not closed may stand for. */
export type Gap = "window" | "door";

export interface ReadMap {
  readonly board: Board;
  readonly picture?: string;
  /** How many portals are not closed, and what they were taken for. */
  readonly gaps: { readonly count: number; readonly kind: Gap };
}

/** Only what a board needs: lights and the like are left unread. */
const uvtt = z.object({
  software: z.unknown().optional(),
  resolution: z.object({
    map_origin: corner.nullish(),
    map_size: z.object({ x: board.shape.width, y: board.shape.height }),
  }),
  line_of_sight: z.array(z.array(corner)).nullish(),
  objects_line_of_sight: z.array(z.array(corner)).nullish(),
  portals: z.array(z.object({ bounds: z.tuple([corner, corner]), closed: flag.nullish() })).nullish(),
  image: z.string().nullish(),
});
type Uvtt = z.infer<typeof uvtt>;

function jsonOf(text: string): unknown {
  if (text.trim() === "") refuse({ tag: "error.empty-file" });
  try {
    return JSON.parse(text);
  } catch {
    return refuse({ tag: /^\s*\{|"resolution"\s*:/.test(text.slice(0, 500)) ? "uvtt.broken" : "uvtt.foreign" });
  }
}

function checked(json: unknown): Uvtt {
  const isMap = json instanceof Object && ("resolution" in json || "line_of_sight" in json);
  if (!isMap) refuse({ tag: "uvtt.foreign" });
  const { data, error } = uvtt.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  const where = issue?.path.join(".") ?? "";
  const isTooWide = issue?.code === "too_big" && where.startsWith("resolution.map_size");
  return refuse(isTooWide ? { tag: "uvtt.wide", max: MAP_LIMITS.size } : { tag: "uvtt.damaged", where });
}

function boardOf({ resolution, line_of_sight, objects_line_of_sight, portals }: Uvtt, gap: Gap): Board {
  const origin = resolution.map_origin ?? { x: 0, y: 0 };
  const placed = ({ x, y }: Corner): Point => [x - origin.x, y - origin.y];
  const segments = [...(line_of_sight ?? []), ...(objects_line_of_sight ?? [])].flatMap((line) =>
    legsOf(line.map(placed)),
  );
  const walls: Omit<Wall, "id">[] = [
    ...segments.map(({ from, to }) => ({ kind: "wall" as const, from, to })),
    ...(portals ?? []).map(({ bounds: [from, to], closed }) => ({
      kind: closed === false ? gap : ("door" as const),
      from: placed(from),
      to: placed(to),
      ...(closed === false && gap === "door" && { open: true }),
    })),
  ].filter(({ from, to }) => from[0] !== to[0] || from[1] !== to[1]);
  if (walls.length > MAP_LIMITS.walls) refuse({ tag: "uvtt.walls", max: MAP_LIMITS.walls });
  const { x: width, y: height } = resolution.map_size;
  const numbered = walls.map((wall, place) => ({ id: place + 1, ...wall }));
  // The origin can push a wall out of bounds.
  return (
    board.safeParse({ width, height, walls: numbered, zones: [], tokens: [] }).data ??
    refuse({ tag: "uvtt.wide", max: MAP_LIMITS.size })
  );
}

/** Dungeondraft, whose format it is, leaves its windows unclosed. Arkenforge means an open door. */
const gapMeantBy = ({ software }: Uvtt): Gap =>
  typeof software === "string" && /arkenforge/i.test(software) ? "door" : "window";

/** The board is in squares, as the file has no scale. Walls that a cropped export leaves off its picture are kept. */
export function readUvtt(name: string, bytes: Uint8Array, gap?: Gap): Promise<ReadMap> {
  return fromFile(name, async () => {
    if (bytes.length > MAP_LIMITS.megabytes * 1e6) refuse({ tag: "error.file-size", megabytes: MAP_LIMITS.megabytes });
    const map = checked(jsonOf(await decode(bytes)));
    const kind = gap ?? gapMeantBy(map);
    const laid = boardOf(map, kind);
    const count = laid.walls.filter((wall) => wall.kind === "window" || wall.open).length;
    return { board: laid, gaps: { count, kind }, ...(map.image && { picture: pictureOf(map.image) }) };
  });
}
