import { z } from "zod";
import { baseRules, traitId, traitValue } from "../packs/base-game.ts";
import { entryName, wholeFirearm } from "../packs/pack.ts";
import { CONCEALMENTS, COVERS, GUN_RANGES } from "../rules/barrage/blind-fire.ts";
import { MAX_MAGAZINE_ROUNDS } from "../rules/barrage/density.ts";
import { ACCESSORY_IDS, AIM_IDS, AMMO_IDS, FIREARM_LIMITS, MODE_IDS } from "../rules/firearms/armoury.ts";
import { TRAIT_LIMITS } from "../rules/firearms/base-rules.ts";
import { board, floor, MAP_CHANGES, MAP_LIMITS, path, picture, point, portrayal } from "./board.ts";
import { PLAYERS, SIDES } from "./campaign/kinds.ts";
import { freeRoll, kind, label, packChange, text, whole } from "./fields.ts";

export const FIREFIGHT_LIMITS = {
  characters: 500,
  weapons: 6,
  grenades: 100,
  rounds: 100_000,
  harm: 100_000,
  groups: 20,
  shooters: 10_000,
  magazines: 1000,
  seconds: 600,
  pace: 1000,
  /** Of a scenario. */
  length: 100,
  objectives: 50,
  points: 1000,
  briefing: 20_000,
  scenes: 100,
  notes: 20_000,
} as const;

export const TRAITS = ["war", "gymnastics", "instinct", "destiny", "courage", "armour", "plating"] as const;

const { characters, weapons, rounds, harm, groups, shooters, magazines, seconds } = FIREFIGHT_LIMITS;

const id = z.int().min(1);
const ids = z.array(id).max(characters);
const count = z.int().min(0);
const score = whole(0, FIREARM_LIMITS.score);
const gmBonus = whole(-FIREARM_LIMITS.score, FIREARM_LIMITS.score);
const distance = z.number().min(0).max(FIREARM_LIMITS.distance);
const weapon = entryName;

export const held = z.strictObject({
  weapon,
  /** Its figures, when they come from the game's pack. */
  house: wholeFirearm.optional(),
  capacity: whole(0, rounds),
  loaded: whole(0, rounds),
  spare: whole(0, rounds),
  ammo: z.enum(AMMO_IDS),
  accessories: z.array(z.enum(ACCESSORY_IDS)).max(ACCESSORY_IDS.length),
  /** Its bipod or tripod is on the ground. */
  setUp: z.boolean(),
  onVehicle: z.boolean(),
  guidance: whole(0, FIREARM_LIMITS.guidance),
});
export type Held = z.infer<typeof held>;

export const sheet = z.strictObject({
  name: label,
  side: label,
  /** Extras of one group can act together. */
  group: label,
  /** For the states that agree with them, in French. */
  feminine: z.boolean().optional(),
  /** A runner who is only a name takes impacts, and never wounds. */
  nameOnly: z.boolean(),
  war: score,
  gymnastics: score,
  instinct: score,
  destiny: score,
  courage: score,
  /** Those of a described base game. The five above are the stand-in's. */
  traits: z
    .record(traitId, traitValue)
    .refine((all) => Object.keys(all).length <= 4 * TRAIT_LIMITS.traits)
    .optional(),
  armour: score,
  plating: score,
  shield: z.boolean(),
  nightVision: z.boolean(),
  /** The first is in hand, and the only one that counts until another is drawn. */
  weapons: z.array(held).max(weapons),
  /** Without it, they are not counted, and the GM says who has one. */
  grenades: whole(0, FIREFIGHT_LIMITS.grenades).optional(),
  /** The most that they had before a throw, which a resupply gives back. */
  fullGrenades: whole(0, FIREFIGHT_LIMITS.grenades).optional(),
  /** Of the lasting party, which goes from scene to scene. */
  party: z.boolean().optional(),
  /** First aid has been tried since they were last hurt. */
  treated: z.boolean().optional(),
  cover: z.enum(COVERS),
  hidden: z.enum(["no", ...CONCEALMENTS]),
  wounds: whole(0, harm),
  pain: whole(0, harm),
  /** By a flash or by a blow. */
  stunned: z.boolean(),
  /** The turns that it has yet to last, if more than one. */
  stunnedFor: whole(1, TRAIT_LIMITS.stunTurns).optional(),
  /** Out of action by the GM's word. */
  out: z.boolean(),
  aiming: z.boolean(),
  /** The Courage modifier of the covering fire that they are giving. */
  covering: z.union([z.literal(false), whole(-FIREARM_LIMITS.score, 0)]),
  running: z.boolean(),
  impacts: whole(0, harm),
  /** Light fire's count. */
  openRounds: count,
});
export type Sheet = z.infer<typeof sheet>;
/** `veiled` is never stored: it marks, for a seat at a shared table, figures that are not the real ones. */
export type Character = Sheet & { readonly id: number; readonly veiled?: true };

const shooterGroup = z.strictObject({
  name: label,
  count: whole(0, shooters),
  automatic: z.boolean(),
  untrained: z.boolean(),
  magazineEvery: z.number().min(0.01).max(MAX_MAGAZINE_ROUNDS),
  /** For each shooter. Without it, they never run dry. */
  magazines: z.number().min(0).max(magazines).optional(),
  /** How many fall in each ten seconds. */
  losses: whole(0, shooters),
  weapon,
  /** Which of the groups' tokens is its own. Without it, the one of its place in the list. */
  token: whole(0, groups).optional(),
  /** The characters at the table who fire in it. It loses each as they fall. */
  ids: ids.optional(),
});
export type ShooterGroup = z.infer<typeof shooterGroup>;

const standIn = z.strictObject({
  sides: score,
  successOn: score,
  usualScore: score,
  grazed: score,
  stunned: score,
  wounded: score,
  dying: score,
  dead: score,
  painLimit: score,
});

const scene = z.strictObject({
  base: z.enum(["stand-in", "own", "pack"]),
  /** For `pack`: the base game whole, so that the game keeps it whatever happens to its pack. */
  rules: baseRules.optional(),
  standIn,
  dark: z.boolean(),
  shooters: z.array(shooterGroup).max(groups),
  machineGun: z.enum(["none", ...GUN_RANGES]),
  roundSeconds: whole(1, seconds),
  impactsWound: z.boolean(),
  /** The players' side. With `fog`, they are told only of what it sees on the map. */
  players: label.optional(),
  fog: z.boolean().optional(),
});
export type Scene = z.infer<typeof scene>;

/** An explosive, or the heavy weapon whose shell it is. */
const charge = entryName;
export type Charge = z.infer<typeof charge>;

const victims = z.array(z.strictObject({ id, distance })).max(characters);
/** People, each at their distance from a blast. */
export type Placed = z.infer<typeof victims>;

export const STROKES = [...MODE_IDS, "melee"] as const;
export type Stroke = (typeof STROKES)[number];

/** A map measures what is left out. What is given is the GM's correction, or all there is without a map. */
const aimed = {
  mode: z.enum(STROKES),
  aim: z.enum(AIM_IDS).optional(),
  gmBonus,
  distance: distance.optional(),
  /** Nearest to the shooter first. */
  line: ids.optional(),
};

/** The points that a runner has yet to pass, at `pace` metres a round. With none, they stay where they are. */
const route = z.strictObject({ id, waypoints: path, pace: whole(1, FIREFIGHT_LIMITS.pace) });
export type Route = z.infer<typeof route>;
const routes = z.array(route).max(characters).readonly();

/** A crossing with no map: the metres to go, at `pace` metres a round. */
const dash = z.strictObject({ metres: distance, pace: whole(1, FIREFIGHT_LIMITS.pace) });
const runnersDash = dash.extend({ id });
export type Dash = z.infer<typeof runnersDash>;

/** With no map: each of `from` is so far from each of `to`, and the other way round. */
const gap = z.strictObject({ from: ids, to: ids, metres: distance });
export type Gap = z.infer<typeof gap>;

const area = z.array(point).min(3).max(MAP_LIMITS.corners).readonly();
const some = { pieces: ids.min(1), count: whole(1, characters) };

/** What the game can tell for itself, in the same shapes as the Campaign's goals. */
const goal = z.discriminatedUnion("type", [
  // More of its characters stand in the area than of the rival's.
  kind("hold", { area }),
  // So many of its characters have stood in the area together.
  kind("reach", { area, count: some.count }),
  // So many of these have.
  kind("escort", { ...some, to: z.strictObject({ area }) }),
  // So many of these are out of action.
  kind("destroy", some),
  // So many of these are not.
  kind("survive", some),
]);
export type Goal = z.infer<typeof goal>;

const lastRound = whole(1, FIREFIGHT_LIMITS.length);

const objective = z.strictObject({
  text,
  points: whole(-FIREFIGHT_LIMITS.points, FIREFIGHT_LIMITS.points),
  /** `none` is either. */
  side: z.enum(SIDES),
  /** Without it, the table ticks the objective. */
  goal: goal.optional(),
  /** The name of the goal's area. */
  zone: label.optional(),
  /** It is scored as long as the rival has not met the goal. */
  denied: z.boolean().optional(),
  by: lastRound.optional(),
});
export type Objective = z.infer<typeof objective>;

export const mission = z.strictObject({
  title: label,
  briefing: z.string().max(FIREFIGHT_LIMITS.briefing),
  /** The two sides that score, as their characters' sheets name them. */
  players: z.strictObject({ a: label, b: label }),
  rounds: lastRound,
  /** In metres a turn. */
  pace: whole(1, FIREFIGHT_LIMITS.pace),
  objectives: z.array(objective).max(FIREFIGHT_LIMITS.objectives),
});
export type Mission = z.infer<typeof mission>;

/** Its goals and its tokens number the sheets from 1. */
const scenario = z.strictObject({
  mission,
  sheets: z.array(sheet).min(1).max(characters),
  map: board.optional(),
  picture: picture.optional(),
  pack: packChange.shape.pack,
  /** With neither of these, the base game is its pack's, or else the table's. */
  base: z.literal("stand-in").optional(),
  rules: baseRules.optional(),
  dark: z.boolean().optional(),
  fog: z.boolean().optional(),
});
export type Scenario = z.infer<typeof scenario>;

/** Places in the list of objectives. */
const places = z.array(count).max(FIREFIGHT_LIMITS.objectives);
const ticks = z.strictObject({ a: places, b: places });

const tally = z.strictObject({
  scored: ticks,
  /** The table has ticked or unticked these against the game's judgement. */
  overruled: ticks,
  /** Why it is over. */
  end: z.enum(["time", "rout", "settled"]).optional(),
  /** The side that a rout left standing. */
  alone: z.enum(PLAYERS).optional(),
});
export type Score = z.infer<typeof tally>;

/** `ids` are those already at the table who run; `names` join it. */
const runners = { names: z.array(label).max(characters), ids: ids.optional(), dash: dash.optional() };

const notes = z.string().max(FIREFIGHT_LIMITS.notes);
const sceneChange = { id, name: label.optional(), notes: notes.optional(), to: count.optional() };
/** Without a round, it is when the GM says. */
const arrival = z.strictObject({ round: id.optional() });

export const commands = z.discriminatedUnion("type", [
  freeRoll,
  ...MAP_CHANGES,
  portrayal,
  packChange,
  kind("add", { sheets: z.array(sheet.partial()).min(1).max(characters), arrival: arrival.optional() }),
  // With `like`, the weapons given are that character's, and the others take only what changes in them.
  kind("edit", { ids, change: sheet.partial(), like: id.optional(), note: notes.optional() }),
  kind("remove", { ids }),
  kind("move", { id, to: count }),
  kind("set", { change: scene.partial() }),
  kind("next-turn", { ids: ids.optional() }),
  kind("initiative", {}),
  kind("new-fight", {}),
  // `side` is the party's, for a first scene. With `like`, it is a copy of that scene.
  kind("add-scene", { name: label, side: label.optional(), like: id.optional() }),
  kind("open-scene", { id }),
  kind("edit-scene", sceneChange),
  kind("delete-scene", { id }),
  kind("delay", { ids: ids.min(1), ...arrival.shape }),
  kind("arrive", { ids: ids.min(1) }),
  kind("remark", { text }),
  kind("test", { id, trait: traitId, gmBonus: gmBonus.optional() }),
  kind("first-aid", { by: id, patient: id, gmBonus: gmBonus.optional() }),
  kind("rest", { ids }),
  kind("resupply", { ids }),
  kind("loot", { by: id, from: ids.min(1) }),
  kind("set-up", scenario.shape),
  kind("mission", { mission: mission.optional() }),
  kind("score", { player: z.enum(PLAYERS), objective: count, done: z.boolean() }),
  // With no target, it is covering fire alone. `nearby` are around the target of a heavy weapon. `cover` is the target's from this side, in place of its sheet's.
  kind("shoot", {
    shooter: id,
    target: id.optional(),
    ...aimed,
    nearby: victims.optional(),
    cover: z.enum(COVERS).optional(),
  }),
  kind("volley", { shooters: ids.min(1), targets: ids.min(1), ...aimed }),
  kind("take-aim", { id }),
  kind("reload", { ids: ids.min(1) }),
  // Each takes in hand the weapon at this place on their sheet, counted from 0.
  kind("draw", { ids: ids.min(1), place: whole(1, weapons - 1) }),
  // Those who gave themselves away by attacking are hidden again.
  kind("hide", { ids: ids.min(1) }),
  // A move that takes the turn.
  kind("advance", {
    moves: z
      .array(z.strictObject({ id, waypoints: path }))
      .min(1)
      .max(characters),
  }),
  kind("cross", { id, shooter: id }),
  // Without `victims`, they are those whom the map finds around `point`, and whom no wall shelters.
  kind("explode", {
    charge,
    thrower: z.strictObject({ id, gmBonus, difficulty: score }).optional(),
    victims: victims.optional(),
    point: point.optional(),
    floor: floor.optional(),
  }),
  kind("start-run", { shooters: shooterGroup, ...runners }),
  // The same, under the fire of characters at the table.
  kind("open-fire", { foes: ids.min(1), ...runners }),
  // With no metres, their progress is no longer kept.
  kind("dash", { ids: ids.min(1), ...dash.shape }),
  kind("route", { routes }),
  // Runners follow the routes given here, or else those that they have.
  kind("run-round", { routes: routes.optional() }),
]);
export type FirefightCommand = z.infer<typeof commands>;

/** It has landed somewhere that the GM has yet to name. `tested` have had their Instinct test, and `fled` ran from it. */
const loose = z.strictObject({ charge, tested: ids, fled: victims.optional() });
export type Loose = z.infer<typeof loose>;

/** Those who shared one turn, and the round in which they did. */
const sharedTurn = z.strictObject({ ids, round: id });
export type SharedTurn = z.infer<typeof sharedTurn>;

/** Someone who has attacked, and where their token then stood. */
const sighted = z.strictObject({ id, at: point.optional(), floor: floor.optional() });
export type Revealed = z.infer<typeof sighted>;

export const events = z.discriminatedUnion("type", [
  ...MAP_CHANGES,
  portrayal,
  packChange,
  kind("joined", { characters: z.array(sheet.extend({ id })) }),
  kind("changed", { characters: z.array(sheet.partial().extend({ id })) }),
  kind("left", { ids }),
  kind("moved", { id, to: count }),
  kind("set", { change: scene.partial() }),
  kind("turn", {
    round: id,
    id: id.optional(),
    shared: z.array(sharedTurn).max(characters).optional(),
    barrage: z.literal(true).optional(),
  }),
  kind("loose", { loose: loose.optional() }),
  kind("spared", { ids }),
  kind("scene-added", { id, name: label, side: label.optional() }),
  kind("scene-opened", { id }),
  kind("scene-changed", sceneChange),
  kind("scene-deleted", { id }),
  kind("delayed", { ids, ...arrival.shape }),
  kind("arrived", { ids }),
  kind("noted", { id, text: notes }),
  kind("revealed", { revealed: z.array(sighted).max(characters) }),
  kind("mission", { mission: mission.optional() }),
  kind("score", { score: tally.optional() }),
  kind("routes", { routes }),
  kind("dashes", { dashes: z.array(runnersDash).max(characters) }),
  kind("distance", gap.shape),
  kind("clock", { round: count, seconds: count }),
]);
export type FirefightEvent = z.infer<typeof events>;
