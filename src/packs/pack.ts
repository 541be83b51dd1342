import "../dice/no-eval.ts";
import { z } from "zod";
import { DENSITIES } from "../rules/barrage/density.ts";
import { ACCESSORY_IDS, AMMO_IDS, FIREARM_LIMITS, MODE_IDS } from "../rules/firearms/armoury.ts";
import { AMMO_KINDS } from "../rules/infinity/ammunition.ts";
import { VISIBILITIES } from "../rules/infinity/modifiers.ts";
import { TRAITS } from "../rules/infinity/profiles.ts";
import { INFINITY_LIMITS } from "../rules/infinity/rulings.ts";
import { GOINGS } from "../rules/infinity/terrain.ts";
import { packBaseGame } from "./base-game.ts";
import { packBooks } from "./books.ts";

export const PACK_LIMITS = { entries: 200, name: 60 } as const;

const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

const RESERVED = ["__proto__", "constructor", "prototype"];

/** The ID of one of ours, or the name of a new one, which is then shown as it is. */
export const entryName = z
  .string()
  .min(1)
  .max(PACK_LIMITS.name)
  .refine((name) => !RESERVED.includes(name));

/**
 * Each entry states only how it differs from ours of that ID; a new one, from the one that it is `like`.
 * `new` changes no rule: it tells a file's reader that a name close to one of ours is meant.
 */
const entries = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z
    .record(entryName, z.strictObject({ like: entryName, new: z.boolean(), ...shape }).partial())
    .refine((all) => Object.keys(all).length <= PACK_LIMITS.entries);

/** The values that an entry may go without. */
const without = <const Keys extends readonly [string, ...string[]]>(keys: Keys) =>
  z.array(z.enum(keys)).max(keys.length).readonly();

const { score, distance } = FIREARM_LIMITS;
const metres = z.number().positive().max(distance);
const reach = z.strictObject({ tests: whole(1, score), radius: metres });
const explosive = { blast: reach, painOnly: z.boolean(), stuns: z.boolean(), radioactivity: reach };

const firearm = {
  range: metres,
  damage: whole(0, score),
  pain: whole(0, score),
  instinct: whole(-score, 0),
  instinctBeyond: z.number().min(0).max(distance),
  shieldable: z.boolean(),
  magazine: z.tuple([whole(1, 100_000), whole(1, 100_000)]).readonly(),
  modes: z.array(z.enum(MODE_IDS)).min(1).max(MODE_IDS.length).readonly(),
  ammo: z.array(z.enum(AMMO_IDS)).min(1).max(AMMO_IDS.length).readonly(),
  accessories: z.array(z.enum(ACCESSORY_IDS)).max(ACCESSORY_IDS.length).readonly(),
  mounts: z
    .array(z.enum(["tripod", "vehicle"]))
    .max(2)
    .readonly(),
  courage: whole(-score, 0),
  explosive: z.strictObject(explosive).partial({ painOnly: true, stuns: true, radioactivity: true }),
  guided: z.boolean(),
};

/** A whole firearm, as a character carries one that a pack has made. */
export const wholeFirearm = z
  .strictObject(firearm)
  .partial()
  .required({ range: true, damage: true, instinct: true, modes: true, ammo: true, accessories: true });

const attribute = whole(0, INFINITY_LIMITS.score);

const arm = {
  /** Bands of [up to this many centimetres, modifier], nearest first. */
  reach: z.union([
    z
      .array(z.tuple([z.number().positive().max(INFINITY_LIMITS.range), whole(-20, 20)]).readonly())
      .min(1)
      .max(10)
      .readonly(),
    z.enum(["contact", "direct", "placed"]),
  ]),
  damage: z.union([attribute, z.strictObject({ ph: whole(-20, 20) })]),
  /** A shorthand for the burst of the first mode. */
  burst: whole(1, INFINITY_LIMITS.burst),
  modes: z
    .array(
      z.strictObject({
        ammo: z.array(z.enum(AMMO_KINDS)).min(1).max(4).readonly(),
        burst: whole(1, INFINITY_LIMITS.burst),
        templates: z
          .array(z.enum(["circular", "small-teardrop", "large-teardrop"]))
          .min(1)
          .max(3)
          .readonly()
          .optional(),
      }),
    )
    .min(1)
    .max(8)
    .readonly(),
  sidearm: z.boolean(),
  thrown: z.boolean(),
  parabolic: z.boolean(),
  electronic: z.boolean(),
  stun: z.enum(["reload", "free"]),
  onWip: z.boolean(),
  guided: z.boolean(),
  /** 0 for no limit. */
  uses: whole(0, 20),
};

const profile = {
  body: z.enum(["living", "machine", "structure"]),
  mov: z.tuple([attribute, attribute]).readonly(),
  ...{ cc: attribute, bs: attribute, ph: attribute, wip: attribute, arm: attribute },
  bts: whole(-INFINITY_LIMITS.score, 0),
  wounds: whole(1, INFINITY_LIMITS.score),
  weapons: z.array(entryName).max(12).readonly(),
  traits: z.array(z.enum(TRAITS)).max(TRAITS.length).readonly(),
};

const terrain = {
  going: z.enum(GOINGS),
  type: z.enum(["aquatic", "jungle", "mountain", "desert", "zero-g"]),
  visibility: z.enum(VISIBILITIES),
  cover: z.boolean(),
  sheer: z.boolean(),
};

const density = z.strictObject({
  /** Rounds to a magazine, slowest first. */
  columns: z.array(z.number().positive().max(1000)).min(1).max(12).readonly(),
  rows: z
    .array(z.strictObject({ from: whole(1, 1_000_000), cells: z.array(z.enum(DENSITIES)).min(1).max(12).readonly() }))
    .min(1)
    .max(20)
    .readonly(),
});

const number = whole(0, score);
const standIn = z.strictObject({
  sides: number,
  successOn: number,
  usualScore: number,
  grazed: number,
  stunned: number,
  wounded: number,
  dying: number,
  dead: number,
  painLimit: number,
});

const rulings = z.strictObject({
  impactTemplateDodgePenalty: z.boolean(),
  plasmaWoundsTwice: z.boolean(),
  stunKnocksOut: z.boolean(),
  shockKillsMachines: z.boolean(),
});

/** House rules: data, never code. `weapons` are firearms, and `arms` are Infinity's. */
export const pack = z.strictObject({
  name: z.string().min(1).max(PACK_LIMITS.name),
  weapons: entries({
    ...firearm,
    without: without(["pain", "instinctBeyond", "shieldable", "magazine", "mounts", "courage", "explosive", "guided"]),
  }).optional(),
  explosives: entries({ ...explosive, without: without(["painOnly", "stuns", "radioactivity"]) }).optional(),
  density: density.optional(),
  standIn: standIn.partial().optional(),
  baseGame: packBaseGame.optional(),
  arms: entries({
    ...arm,
    without: without(["sidearm", "thrown", "parabolic", "electronic", "stun", "onWip", "guided", "uses"]),
  }).optional(),
  profiles: entries(profile).optional(),
  terrain: entries({ ...terrain, without: without(["type", "cover", "sheer"]) }).optional(),
  rulings: rulings.partial().optional(),
  books: packBooks.optional(),
});
export type Pack = z.infer<typeof pack>;
