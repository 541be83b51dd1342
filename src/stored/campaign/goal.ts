import { z } from "zod";
import { MAP_LIMITS, point } from "../board.ts";
import { kind, whole } from "../fields.ts";

const MOST = 500;
const id = z.int().min(1);
const pieces = z.array(id).min(1).max(MOST);
const count = whole(1, MOST);
const area = z.array(point).min(3).max(MAP_LIMITS.corners).readonly();

/** What the game can tell for itself about an objective. "Its" is the side that would score. */
export const goal = z.discriminatedUnion("type", [
  // More of its troopers stand in the area than of the rival's.
  kind("hold", { area }),
  // So many of its troopers stand in the area.
  kind("reach", { area, count }),
  // It has operated this fixture, or copied from this server.
  kind("use", { piece: id }),
  // So many of these are in its troopers' hands, in an area, aboard a vehicle, or off the table.
  // `data` is any of its models that holds a copy.
  kind("escort", {
    pieces: z.union([pieces, z.literal("data")]),
    count,
    to: z.union([z.enum(["hands", "away"]), z.strictObject({ area }), z.strictObject({ aboard: id })]),
  }),
  // So many of these are down.
  kind("destroy", { pieces, count }),
  // So many of these are not.
  kind("survive", { pieces, count }),
]);

export const GOAL_TYPES = ["hold", "reach", "use", "escort", "destroy", "survive"] as const;

/** How near an edge is at it, in centimetres. */
export const EDGE_DEPTH = 10;

export type Goal = z.infer<typeof goal>;
