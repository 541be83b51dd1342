import { z } from "zod";
import { pack } from "../../packs/pack.ts";
import { TRAITS } from "../../rules/infinity/profiles.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { TERRAIN_IDS } from "../../rules/infinity/terrain.ts";
import { UNPLAYED } from "../../rules/infinity/unplayed.ts";
import { WEAPON_IDS } from "../../rules/infinity/weapons.ts";
import { board, MAP_LIMITS, picture, WALL_KINDS, ZONE_KINDS } from "../../stored/board.ts";
import { EDGES, FACTIONS, KINDS, PLAYERS, SIDES, STANCES } from "../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, deploymentZone, sheet } from "../../stored/campaign/schema.ts";
import { settings } from "../../stored/campaign/settings.ts";
import { label, text, whole } from "../../stored/fields.ts";
import { each, listed, named, told, words } from "../yaml/description.ts";

// A Campaign scenario's file, described once. The reader takes its keys and its limits from here, and
// scripts/schemas.mjs writes the JSON Schema and the manual's tables from it. Keys told alike share a row there.

const { shape } = sheet;
const { pieces, objectives, points, turns, briefing } = CAMPAIGN_LIMITS;

const orDash = (value: z.ZodType): z.ZodType => z.union([value, z.literal("-")]);
const link = z.string();
const weapons = listed(named(WEAPON_IDS).meta({ id: "weapon" }));
const terrain = named(TERRAIN_IDS).meta({ id: "terrain" });
const coordinate = z.number().min(-MAP_LIMITS.size).max(MAP_LIMITS.size);
export const point = z.array(coordinate).length(2).meta({ id: "point" });
const corners = (min: number): z.ZodType => z.array(point).min(min).max(MAP_LIMITS.corners);
const attribute = orDash(shape.arm);

const profile = {
  ...told(
    { kind: named(KINDS) },
    "One of our kinds, or a profile of the pack. In a force it is `trooper` unless stated",
  ),
  ...told({ name: words(shape.name), notes: words(shape.notes) }, "Texts; the name defaults to that of the kind"),
  ...told({ id: link }, "What others call it, where two pieces share a name"),
  ...told({ side: shape.side }, "`a`, `b` or `none` (the default outside a force)"),
  ...told({ count: whole(1, pieces) }, "That many copies: Guard 1, Guard 2"),
  ...told(
    {
      mov: z.union([shape.mov.unwrap(), z.string()]),
      ...{ cc: attribute, bs: attribute, ph: attribute, wip: attribute, arm: shape.arm },
      bts: orDash(whole(-INFINITY_LIMITS.score, INFINITY_LIMITS.score)),
      wounds: shape.wounds,
    },
    '`bts` with or without its sign; `"-"` for an attribute that it lacks, except `arm` and `wounds`',
  ),
  ...told({ feminine: shape.feminine.unwrap() }, "`true` for states in the feminine, in French"),
  ...told({ weapons, traits: listed(named(TRAITS)) }, "Lists, which replace those of the kind"),
  ...told({ body: shape.body }, "`living`, `machine` or `structure`"),
  ...told({ base: shape.base }, "In millimetres"),
  ...told(
    {
      faction: named(FACTIONS),
      cost: shape.cost,
      swc: shape.swc.unwrap(),
      group: shape.group,
      team: shape.team.unwrap(),
    },
    "Its faction, points, support weapons cost, combat group and link team",
  ),
  ...told({ unplayed: listed(named(UNPLAYED)) }, "Rules that the game knows by name only"),
  ...told(
    { stance: z.union([named(STANCES), each(PLAYERS, named(STANCES))]) },
    "A living being's: `affiliated`, `neutral` or `hostile`, or one for each of `a` and `b`",
  ),
  ...told(
    { marker: z.boolean() },
    "`true` to start under a marker. With `condition: away` and TO Camouflage, it is deployed hidden, at its `at`",
  ),
  ...told({ entry: named(EDGES) }, "The edge by which a Parachutist comes in"),
  ...told(
    { controller: link },
    "The model that runs a servant or a synchronised model; or the console or device that opens a door or a cabinet, frees a prisoner, or shuts down a machine; or the door whose opening frees a prisoner",
  ),
  ...told({ inside: link }, "The vehicle, cabinet or carrier that holds it; add `driving: true` for a jeep's driver"),
  ...told(
    { building: link, floor: shape.floor },
    "Where it stands. Two destroyed walls of one floor bring down that floor and those above",
  ),
  ...told(
    { topFloor: shape.topFloor.unwrap() },
    "A building's or a watchtower's highest floor, roof included: 3 and 1 unless stated",
  ),
  ...told({ locked: shape.locked }, "A door that cannot be opened by hand; a model that stays put until freed"),
  ...told(
    { at: z.union([point, z.array(point)]) },
    "Where its token is, on the map; with a `count`, one point for each copy",
  ),
  ...told({ facing: z.number().min(0).max(360) }, "Degrees clockwise from the east: 0 (the default) is east, 90 south"),
  ...told({ size: board.shape.width }, "Its token's diameter in centimetres; by default, its `base`"),
};

/** The rest of a sheet, but for what a file writes in its own way. */
const state = told(
  {
    ...shape,
    ...{ terrain, stunLoaded: weapons, used: weapons, engaged: listed(link) },
    line: shape.line.extend({ building: link }).partial(),
  },
  "Its starting state",
);

// `profile` comes first for the order of the keys, and last to prevail.
export const PIECE = z.strictObject(Object.assign({ ...profile }, state, profile)).meta({ id: "piece" });

export const WALL = z.strictObject({
  line: corners(2).describe("Two points or more"),
  ...told(
    { kind: z.enum(WALL_KINDS) },
    "`wall` (the default), `low`, `screen` (it only conceals), `door`, `window` or `fence`",
  ),
  ...told({ floor: whole(0, MAP_LIMITS.floors) }, "The one floor that it stands on; without it, nobody sees over it"),
  ...told({ piece: link }, "The piece that it stands for: the wall falls, or the door opens, when that piece does"),
  ...told({ open: z.boolean() }, "`true` for an open door that has no piece"),
});

export const ZONE = z
  .strictObject({
    outline: corners(3).describe("Three points or more"),
    ...told({ name: words(label) }, "What objectives call it. With a name alone, it is no terrain"),
    ...told({ kind: named(ZONE_KINDS) }, "`building`, `minefield` or a terrain. A later zone lies over an earlier one"),
    ...told({ piece: link }, "The building or the minefield that it stands for"),
  })
  .meta({ id: "zone" });

export const MAP = z.strictObject({
  size: point.describe("Its width and its height"),
  ...told({ walls: z.array(WALL).max(MAP_LIMITS.walls), zones: z.array(ZONE).max(MAP_LIMITS.zones) }, "Lists"),
  ...told({ picture }, "A PNG, JPEG, WebP, GIF or AVIF that covers it exactly, as `data:image/png;base64,...`"),
});

const place = z.union([named(EDGES), ZONE]);
const some = (...others: string[]): z.ZodType => z.union([named([...others, ...PLAYERS]), z.array(link)]);

export const OBJECTIVE = z.strictObject({
  text: words(text).describe("What the players read"),
  points: whole(-points, points).describe("Negative for a penalty"),
  ...told({ side: z.enum(SIDES) }, "`a` or `b`. Without it, each of them can score it"),
  ...told({ hold: place }, "Goal: more of its troopers stand in this zone than of the rival's"),
  ...told({ reach: place }, "Goal: `count` of its troopers stand in this zone, or at this edge"),
  ...told({ use: link }, "Goal: it has operated this console, device, beacon or relay, or copied from this server"),
  ...told(
    { escort: some("data") },
    "Goal: these pieces are where `to` or `aboard` says. `data` is any of its models that holds a copy",
  ),
  ...told({ destroy: some() }, "Goal: these pieces are down: unconscious, dead, destroyed or glued"),
  ...told({ survive: some() }, "Goal: these pieces are not down"),
  ...told(
    { to: z.union([z.enum(["hands", "away"]), place]) },
    "For `escort`: a zone, an edge, `away` (off the table) or `hands` (its trooper carries the thing, or touches the model while no rival does)",
  ),
  ...told({ aboard: link }, "For `escort`, in place of `to`: a vehicle"),
  ...told(
    { count: whole(1, pieces) },
    "How many are enough: by default all that are named, or 1 for `reach` and `data`",
  ),
  ...told({ denied: z.boolean() }, "`true` turns it round: it scores while the rival has not met the goal"),
  ...told({ by: whole(1, turns) }, "The turn at whose end it is judged for good; by default, the last"),
});

export const DEPLOYMENT_ZONE = z.strictObject({ edge: named(EDGES), depth: deploymentZone.shape.depth.optional() });

const force = z.array(PIECE).max(pieces);

/** Under its header. */
export const FILE = z.strictObject({
  title: words(label).describe("Its name"),
  ...told({ briefing: words(z.string().max(briefing)) }, "The story, and what the players must know"),
  ...told({ players: each(PLAYERS, words(label)) }, "The names of `a` and `b`: A and B unless stated"),
  ...told({ defender: z.enum(PLAYERS) }, "The player whom the rescue shuttle comes for: `b` unless stated"),
  ...told({ indoor: z.boolean() }, "`true` applies the indoor rules, which bar TAGs and motorcycles"),
  ...told({ terrain: listed(terrain) }, "The kinds on the table; `mangrove` brings the roll for mist"),
  ...told({ turns: whole(0, turns) }, "The last turn; 0, the default, for none"),
  ...told(
    { forcePoints: whole(0, CAMPAIGN_LIMITS.forcePoints) },
    "What each force may cost; a force over it is warned of",
  ),
  ...told({ objectives: z.array(OBJECTIVE).max(objectives) }, "What scores"),
  ...told({ rules: settings.partial() }, "The mission's settings that differ from the usual ones"),
  ...told(
    { deployment: each(PLAYERS, DEPLOYMENT_ZONE) },
    "For `a` and `b`, an `edge` (`north`, `east`, `south`, `west`) and a `depth` (30 cm unless stated)",
  ),
  ...told({ pack }, "House rules that come with it: a pack's file, without its first lines"),
  ...told({ forces: each(PLAYERS, force) }, "The troopers of `a` and of `b`"),
  ...told({ pieces: force }, "Everything else, each with a `kind`"),
  ...told({ map: MAP }, "The table, if the game is to measure"),
});
