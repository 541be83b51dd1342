import { z } from "zod";
import { TRAITS } from "../../rules/infinity/profiles.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { TERRAIN_IDS } from "../../rules/infinity/terrain.ts";
import { UNPLAYED } from "../../rules/infinity/unplayed.ts";
import { WEAPON_IDS } from "../../rules/infinity/weapons.ts";
import { board, MAP_LIMITS, WALL_KINDS, ZONE_KINDS } from "../../stored/board.ts";
import { EDGES, FACTIONS, KINDS, PLAYERS, SIDES, STANCES } from "../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, deploymentZone, sheet } from "../../stored/campaign/schema.ts";
import { settings } from "../../stored/campaign/settings.ts";
import { label, text, whole } from "../../stored/fields.ts";
import { LANGUAGES } from "../../text/catalogue.ts";
import { headerShape, jsonSchemaOf } from "../yaml/schema.ts";
import { HEADER } from "./format.ts";

const { shape } = sheet;
const { pieces, objectives, points, turns, briefing } = CAMPAIGN_LIMITS;

const each = (keys: readonly string[], value: z.ZodType): z.ZodType =>
  z.strictObject(Object.fromEntries(keys.map((key) => [key, value.optional()])));
const words = (one: z.ZodType): z.ZodType => z.union([one, each(LANGUAGES, one)]);
/** The IDs are there for completion; a name in either language does too. */
const named = (ids: readonly string[]): z.ZodType => z.union([z.enum(ids), z.string()]);
const listed = (one: z.ZodType): z.ZodType => z.union([z.array(one), z.string()]);
const orDash = (value: z.ZodType): z.ZodType => z.union([value, z.literal("-")]);

const link = z.string();
const weapons = listed(named(WEAPON_IDS).meta({ id: "weapon" }));
const terrain = named(TERRAIN_IDS).meta({ id: "terrain" });
const coordinate = z.number().min(-MAP_LIMITS.size).max(MAP_LIMITS.size);
const point = z.array(coordinate).length(2).meta({ id: "point" });
const corners = (min: number): z.ZodType => z.array(point).min(min).max(MAP_LIMITS.corners);

/** A sheet, but for what a file writes in its own way. */
const piece = z
  .strictObject({
    ...shape,
    kind: named(KINDS),
    name: words(shape.name),
    notes: words(shape.notes),
    mov: z.union([shape.mov.unwrap(), z.string()]),
    ...Object.fromEntries(["cc", "bs", "ph", "wip"].map((key) => [key, orDash(shape.arm)])),
    bts: orDash(whole(-INFINITY_LIMITS.score, INFINITY_LIMITS.score)),
    weapons,
    stunLoaded: weapons,
    used: weapons,
    traits: listed(named(TRAITS)),
    unplayed: listed(named(UNPLAYED)),
    faction: named(FACTIONS),
    entry: named(EDGES),
    stance: z.union([named(STANCES), each(PLAYERS, named(STANCES))]),
    terrain,
    marker: z.boolean(),
    controller: link,
    inside: link,
    building: link,
    engaged: listed(link),
    line: shape.line.extend({ building: link }).partial(),
    id: link,
    count: whole(1, pieces),
    at: z.union([point, z.array(point)]),
    facing: z.number().min(0).max(360),
    size: board.shape.width,
  })
  .partial()
  .meta({ id: "piece" });
const force = z.array(piece).max(pieces);

const wall = z
  .strictObject({
    kind: z.enum(WALL_KINDS),
    line: corners(2),
    piece: link,
    floor: whole(0, MAP_LIMITS.floors),
    open: z.boolean(),
  })
  .partial({ kind: true, piece: true, floor: true, open: true });
const zone = z
  .strictObject({ name: words(label), kind: named(ZONE_KINDS), outline: corners(3), piece: link })
  .partial({ name: true, kind: true, piece: true })
  .meta({ id: "zone" });

const place = z.union([named(EDGES), zone]);
const some = z.union([named(PLAYERS), z.array(link)]);
const objective = z
  .strictObject({
    side: z.enum(SIDES),
    hold: place,
    reach: place,
    use: link,
    escort: z.union([named(["data", ...PLAYERS]), z.array(link)]),
    to: z.union([z.enum(["hands", "away"]), place]),
    aboard: link,
    destroy: some,
    survive: some,
    count: whole(1, pieces),
    denied: z.boolean(),
    by: whole(1, turns),
  })
  .partial()
  .extend({ text: words(text), points: whole(-points, points) });

const optional = z.strictObject({
  briefing: words(z.string().max(briefing)),
  players: each(PLAYERS, words(label)),
  defender: z.enum(PLAYERS),
  indoor: z.boolean(),
  terrain: listed(terrain),
  turns: whole(0, turns),
  forcePoints: whole(0, CAMPAIGN_LIMITS.forcePoints),
  objectives: z.array(objective).max(objectives),
  rules: settings.partial(),
  deployment: each(PLAYERS, z.strictObject({ edge: named(EDGES), depth: deploymentZone.shape.depth.optional() })),
  forces: each(PLAYERS, force),
  pieces: force,
  map: z.strictObject({
    size: point,
    walls: z.array(wall).max(MAP_LIMITS.walls).optional(),
    zones: z.array(zone).max(MAP_LIMITS.zones).optional(),
  }),
});

export const scenarioSchema = (): object =>
  jsonSchemaOf(
    "Mitraille scenario",
    z.strictObject({ ...headerShape(HEADER), title: words(label), ...optional.partial().shape }),
  );
