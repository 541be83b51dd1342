import { z } from "zod";
import { USUAL_PACE } from "../../../games/firefight/index.ts";
import { packBaseGame, traitValue } from "../../../packs/base-game.ts";
import { pack } from "../../../packs/pack.ts";
import { ACCESSORY_IDS, AMMO_IDS, WEAPON_IDS } from "../../../rules/firearms/armoury.ts";
import { BASE_GAME_IDS } from "../../../rules/firearms/base-rules.ts";
import { STAND_IN } from "../../../rules/firearms/stand-in.ts";
import { floor } from "../../../stored/board.ts";
import { PLAYERS, SIDES } from "../../../stored/campaign/kinds.ts";
import { label, whole } from "../../../stored/fields.ts";
import { FIREFIGHT_LIMITS, held, mission, sheet } from "../../../stored/firefight.ts";
import { each, listed, named, told, words } from "../../yaml/description.ts";
import { headerShape, jsonSchemaOf } from "../../yaml/schema.ts";
import { MAP, point, OBJECTIVE as SHARED_OBJECTIVE } from "../description.ts";

// Every key of a firefight's scenario. The reader takes its keys and ranges from here, as do the schema and the manual.

export const FIREFIGHT_HEADER = { format: 1, kind: "scenario", game: "firefight" } as const;

const own = held.shape;
export const WEAPON = z.strictObject({
  weapon: named(WEAPON_IDS).describe("Its ID, or its English or French name"),
  ...told({ capacity: own.capacity }, "Of its magazine; by default, the smallest"),
  ...told({ loaded: own.loaded, spare: own.spare }, "Rounds; by default, a full magazine and three to spare"),
  ...told({ ammo: named(AMMO_IDS), accessories: listed(named(ACCESSORY_IDS)) }, "Among those that it takes"),
  ...told({ setUp: own.setUp }, "`true` if its bipod or tripod is on the ground"),
  ...told({ onVehicle: own.onVehicle }, "`true` if it is fixed to a vehicle"),
  ...told({ guidance: own.guidance }, "A guided weapon's bonus"),
});

const { war, gymnastics, instinct, destiny, courage, armour, plating, shield, nightVision } = sheet.shape;
const { grenades, cover, hidden, wounds, pain, stunned, out } = sheet.shape;

export const CHARACTER = z.strictObject({
  name: words(label).describe("Required"),
  side: z.enum(SIDES).describe("Required: `a`, `b`, or `none` for a passer-by"),
  ...told({ count: whole(1, FIREFIGHT_LIMITS.characters) }, "That many copies, numbered, and by default a group"),
  ...told({ group: words(label) }, "Those of one group can fire a volley"),
  ...told({ id: z.string() }, "What objectives call it, where two share a name"),
  ...told(
    { weapons: z.union([listed(z.union([named(WEAPON_IDS), WEAPON])), WEAPON]) },
    "Names, or entries as below. The first is in hand",
  ),
  ...told({ war, gymnastics, instinct, destiny, courage }, `The stand-in's traits, ${STAND_IN.usualScore} by default`),
  ...told(
    { traits: z.record(z.string(), traitValue) },
    "Those of another `base`, by ID or name; by default, the usual",
  ),
  ...told({ armour, plating, grenades: grenades.unwrap() }, "0 by default"),
  ...told({ feminine: sheet.shape.feminine.unwrap() }, "`true` for states in the feminine, in French"),
  ...told({ shield, nightVision }, "`true` if it has one"),
  ...told({ cover }, "Without a map: `open`, `third`, `two-thirds` or `full`"),
  ...told({ hidden }, "`no`, `soft` or `hard`. The computer does not see a hidden foe"),
  ...told({ wounds, pain, stunned, out }, "How it starts"),
  ...told({ at: z.union([point, z.array(point)]) }, "Where its token is; with a `count`, one point for each copy"),
  ...told({ facing: z.number().min(0).max(360) }, "Degrees clockwise from the east"),
  ...told({ size: z.number().positive(), floor }, "Its token's diameter in metres, and its floor"),
});

export const OBJECTIVE = SHARED_OBJECTIVE.omit({ use: true, aboard: true }).extend({
  ...told({ by: mission.shape.rounds }, "The round at whose end it is judged for good; by default, the last"),
});

export const FILE = z.strictObject({
  title: words(label).describe("Required"),
  rounds: mission.shape.rounds.describe(`Required: the last round, ${FIREFIGHT_LIMITS.length} at most`),
  characters: z.array(CHARACTER).max(FIREFIGHT_LIMITS.characters).describe("Required, in turn order"),
  ...told({ briefing: words(mission.shape.briefing) }, "The story"),
  ...told({ players: each(PLAYERS, words(label)) }, "The names of the sides `a` and `b`"),
  ...told({ pace: mission.shape.pace }, `The metres of a move, ${USUAL_PACE} by default`),
  ...told({ dark: z.boolean() }, "`true` at night"),
  ...told({ fog: z.boolean() }, "`true` if a side knows only what it sees on the map. The players are `a`"),
  ...told(
    { objectives: z.array(OBJECTIVE).max(FIREFIGHT_LIMITS.objectives) },
    "Each with `text`, `points`, and perhaps a `side` and a goal",
  ),
  ...told({ base: z.union([named([...BASE_GAME_IDS, "pack"]), packBaseGame]) }, "Its [base game](#its-base-game)"),
  ...told({ pack }, "House rules that come with it: a pack's file, without its first lines"),
  ...told({ map: MAP }, "As a Campaign's, but in metres"),
});

export const firefightScenarioSchema = (): object =>
  jsonSchemaOf("Mitraille firefight scenario", z.strictObject({ ...headerShape(FIREFIGHT_HEADER), ...FILE.shape }));
