import { z } from "zod";
import { entryName } from "../packs/pack.ts";
import { TERRAIN_IDS } from "../rules/infinity/terrain.ts";
import { kind, whole } from "./fields.ts";

export const MAP_LIMITS = {
  size: 100_000,
  walls: 50_000,
  zones: 1000,
  corners: 500,
  tokens: 1000,
  floors: 20,
  megabytes: 100,
} as const;

/** A `screen` only conceals. */
export const WALL_KINDS = ["wall", "low", "screen", "door", "window", "fence"] as const;
/** Every other zone is terrain, ours or a pack's. */
export const BUILT_ZONES = ["building", "minefield"];
export const ZONE_KINDS = [...BUILT_ZONES, ...TERRAIN_IDS];

export const LAYERS = ["walls", "zones", "tokens"] as const;
export type Layer = (typeof LAYERS)[number];

const id = z.int().min(1);
const coordinate = z.number().min(-MAP_LIMITS.size).max(MAP_LIMITS.size);
const extent = z.number().positive().max(MAP_LIMITS.size);
export const point = z.tuple([coordinate, coordinate]).readonly();
export const path = z.array(point).max(MAP_LIMITS.corners).readonly();
/** In degrees, clockwise from the east. */
export const facing = z.number().min(0).max(360);
export const floor = whole(0, MAP_LIMITS.floors);
/** The game's piece that it stands for, so that destroying or opening the piece changes the map. */
const piece = id.optional();

const wall = z.strictObject({
  id,
  kind: z.enum(WALL_KINDS),
  from: point,
  to: point,
  open: z.boolean().optional(),
  floor: floor.optional(),
  piece,
});
export type Wall = z.infer<typeof wall>;

const zone = z.strictObject({
  id,
  kind: entryName,
  outline: z.array(point).min(3).max(MAP_LIMITS.corners).readonly(),
  piece,
});
export type Zone = z.infer<typeof zone>;

/** Its ID is its character's or its piece's. `size` is a diameter. */
const token = z.strictObject({
  id,
  at: point,
  facing,
  size: extent,
  floor,
  /** In a firefight, the floors that its line of fire climbs with each metre. */
  slope: z.number().min(-MAP_LIMITS.floors).max(MAP_LIMITS.floors).optional(),
});
export type Token = z.infer<typeof token>;

const walls = z.array(wall).max(MAP_LIMITS.walls);
const zones = z.array(zone).max(MAP_LIMITS.zones);
const tokens = z.array(token).max(MAP_LIMITS.tokens);

/** In metres for a firefight, and in centimetres for the campaign. A picture covers it exactly. */
export const board = z.strictObject({ width: extent, height: extent, walls, zones, tokens });
export type Board = z.infer<typeof board>;

/** Never an address or an SVG, so that opening a game loads nothing from elsewhere. */
export const picture = z
  .string()
  .max(MAP_LIMITS.megabytes * 1.4e6)
  .regex(/^data:image\/(png|jpeg|webp|gif|avif);base64,/);

/** In characters of a data URL. The app's own pictures take about a fifth of it. */
export const LONGEST_PORTRAIT = 32_000;
const portrait = z
  .string()
  .max(LONGEST_PORTRAIT)
  .regex(/^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]*={0,2}$/);

/** The picture on a piece's token, or none. It is both a command and the event that records it. */
export const portrayal = kind("portrait", { id, picture: portrait.optional() });
export type Portrayal = z.infer<typeof portrayal>;

/** Those that the forces of a series bring to their next game. */
export const portraits = z.array(z.strictObject({ id, picture: portrait })).max(MAP_LIMITS.tokens);

const ids = (layer: Layer): z.ZodOptional<z.ZodArray<typeof id>> => z.array(id).max(MAP_LIMITS[layer]).optional();

/** Each is both a command and the event that records it. A picture is in the one event that lays the map. */
export const MAP_CHANGES = [
  kind("map-laid", { board: board.optional(), picture: picture.optional() }),
  kind("map-scaled", { factor: z.number().min(1e-4).max(1e4) }),
  kind("map-drawn", { walls: walls.optional(), zones: zones.optional(), tokens: tokens.optional() }),
  kind("map-erased", { layer: z.enum(LAYERS), id }),
  kind("map-cleared", { walls: ids("walls"), zones: ids("zones"), tokens: ids("tokens") }),
] as const;
export type MapChange = z.infer<(typeof MAP_CHANGES)[number]>;
