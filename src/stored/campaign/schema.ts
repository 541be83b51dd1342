import { z } from "zod";
import { entryName, PACK_LIMITS, type Pack, pack } from "../../packs/pack.ts";
import { TRAITS } from "../../rules/infinity/profiles.ts";
import { INFINITY_LIMITS } from "../../rules/infinity/rulings.ts";
import { UNPLAYED } from "../../rules/infinity/unplayed.ts";
import type { Board } from "../board.ts";
import { board, facing, MAP_CHANGES, MAP_LIMITS, path, picture, point, portraits, portrayal } from "../board.ts";
import { freeRoll, kind, label, packChange, text, whole } from "../fields.ts";
import { goal } from "./goal.ts";
import { EDGES, FACTIONS, KINDS, PLAYERS, SIDES, SKILL_IDS, STANCES, WAYS } from "./kinds.ts";
import { settings } from "./settings.ts";

export const CAMPAIGN_LIMITS = {
  pieces: 500,
  objectives: 50,
  turns: 100,
  floors: 20,
  groups: 10,
  cost: 1000,
  swc: 20,
  forcePoints: 10_000,
  points: 1000,
  orders: 100,
  briefing: 10_000,
  games: 100,
  uses: 250,
} as const;

const { pieces, objectives, turns, floors, groups, cost, points, orders, briefing, games } = CAMPAIGN_LIMITS;

const id = z.int().min(1);
/** 0 for none. */
const link = z.int().min(0);
const ids = z.array(id).max(pieces);
const flag = z.boolean();
const score = whole(0, INFINITY_LIMITS.score);
const length = z.number().min(0).max(INFINITY_LIMITS.range);
const floor = whole(0, floors);
const player = z.enum(PLAYERS);
const side = z.enum(SIDES);
const edge = z.enum(EDGES);
const weapon = entryName;
const terrain = entryName;
const byPlayer = <T extends z.ZodType>(value: T): z.ZodObject<{ a: T; b: T }, z.core.$strict> =>
  z.strictObject({ a: value, b: value });

/** Anything on the table: a trooper, a wall, a minefield, a data disc. */
export const sheet = z.strictObject({
  kind: z.enum(KINDS),
  name: label,
  side,
  notes: text,
  body: z.enum(["living", "machine", "structure"]),
  mov: z.tuple([score, score]).readonly().optional(),
  cc: score.optional(),
  bs: score.optional(),
  ph: score.optional(),
  wip: score.optional(),
  arm: score,
  bts: whole(-INFINITY_LIMITS.score, 0).optional(),
  /** 0 for what cannot be attacked. */
  wounds: score,
  weapons: z.array(weapon).max(12).readonly(),
  traits: z.array(z.enum(TRAITS)).max(TRAITS.length).readonly(),
  /** In millimetres. */
  base: whole(1, 200),
  faction: z.enum(FACTIONS),
  cost: whole(0, cost),
  /** Support weapons cost. Below 0, it adds to what a force may spend. */
  swc: z.number().min(-CAMPAIGN_LIMITS.swc).max(CAMPAIGN_LIMITS.swc).optional(),
  /** What it carries that the table applies by hand. */
  unplayed: z.array(z.enum(UNPLAYED)).max(UNPLAYED.length).readonly().optional(),
  group: whole(1, groups),
  /** Its place, from 0, in the force that its player brought. */
  origin: whole(0, pieces).optional(),
  /** For the states that agree with it, in French. */
  feminine: z.boolean().optional(),
  /** The number of its link team, or 0. */
  team: whole(0, groups).optional(),
  /** The edge that a parachutist has chosen. */
  entry: edge.optional(),
  /** A living being's, toward each player. */
  stance: byPlayer(z.enum(STANCES)),
  /** A servant's or a synchronised model's controller, a pilot's TAG, or the console that opens a door. */
  controller: link,
  /** The vehicle, cabinet, TAG or carrier that holds it. */
  inside: link,
  building: link,
  floor,
  /** A building's or a watchtower's highest floor, which may be its roof. */
  topFloor: floor.optional(),
  terrain,
  /** `away` has yet to arrive, and `gone` has left the table. What is dead is destroyed too. */
  condition: z.enum(["up", "unconscious", "dead", "away", "gone"]),
  left: score,
  /** The number of the marker that hides it. */
  marker: link,
  prone: flag,
  glued: flag,
  /** By E/M, or by an engineer for a minefield. */
  disabled: flag,
  hacked: flag,
  /** A hacked camera shows only what it was fed. */
  blind: flag,
  possessedBy: side,
  /** A synchronised model out of its controller's reach. */
  adrift: flag,
  driving: flag,
  open: flag,
  locked: flag,
  activated: flag,
  data: flag,
  /** The game turn in which its engines were started. */
  engines: link,
  stunLoaded: z.array(weapon).max(12),
  engaged: ids,
  /** The ends of a player's turn that it must still see, before Flash or an electric pulse wears off. */
  blinded: whole(0, turns).optional(),
  pulsed: whole(0, turns).optional(),
  /** With nothing `left`, the wounds that a symbiont or a Shasvastii has taken since. */
  beyond: score.optional(),
  foxhole: flag.optional(),
  /** Its weapons of limited use, each as many times as it has served. */
  used: z.array(weapon).max(CAMPAIGN_LIMITS.uses).optional(),
  /** Its grapple line. A length of 0 is no line. */
  line: z.strictObject({ building: link, floor, length, travelled: length }),
});
export type Sheet = z.infer<typeof sheet>;

const piece = sheet.extend({ id });
export type StoredPiece = z.infer<typeof piece>;

/** What the players measured between an active model (`by`) and another piece. */
const contact = z.strictObject({
  by: id,
  with: id,
  /** In centimetres; 0 is base contact. */
  range: length,
  /** The stretches of range, nearest end first, over which the other had a moving model most exposed. */
  swept: z
    .array(z.tuple([length, length]))
    .max(MAP_LIMITS.corners)
    .optional(),
  sight: flag,
  /** The active model is behind the other. */
  behind: flag,
  /** The other's partial cover, then the active model's. */
  cover: flag,
  covered: flag,
  /** The murkiest zone that the line crosses. */
  across: terrain,
  /** Indoors: no path joins them inside the zone of control. */
  walled: flag,
  /** Joined by a repeater; or the other is a hacker or an engineer who has the attacked server within reach. */
  linked: flag,
  /** Met only on the way, at neither end of the move. */
  passing: flag,
  /** A mine would catch one of its own side. */
  friendCaught: flag,
  /** The line crosses a cloud of smoke, or of Zero-V smoke. */
  smoke: flag.optional(),
  zeroV: flag.optional(),
  /** The active model acts in the other's corridor of suppression fire. */
  suppressed: flag.optional(),
});
export type Contact = z.infer<typeof contact>;

export const ATTRIBUTES = ["cc", "bs", "ph", "wip"] as const;

/** One skill, as one model declares it. */
const deed = z.strictObject({
  by: id,
  skill: z.enum(SKILL_IDS),
  target: id.optional(),
  weapon: weapon.optional(),
  /** Which of the weapon's modes, Stun being the last. */
  mode: whole(0, 9).optional(),
  /** A burst shared among targets, the first of which is `target`. */
  shots: z
    .array(z.strictObject({ target: id, dice: whole(1, INFINITY_LIMITS.burst) }))
    .max(INFINITY_LIMITS.burst)
    .optional(),
  /** Others under the template. */
  splash: ids.optional(),
  /** From the shooter to the wall or the table's edge that a direct template meets. */
  clearance: length.optional(),
  /** The zones crossed, ending with the one where the move stops. */
  through: z.array(terrain).max(PACK_LIMITS.entries).optional(),
  /** On the map, from where the model stands. */
  path: path.optional(),
  /** On the map, the place that it is aimed at. */
  at: point.optional(),
  /** On the map, once it has moved or turned. */
  facing: facing.optional(),
  distance: length.optional(),
  height: length.optional(),
  floor: floor.optional(),
  way: z.enum(WAYS).optional(),
  attribute: z.enum(ATTRIBUTES).optional(),
  modifier: whole(-INFINITY_LIMITS.score, INFINITY_LIMITS.score).optional(),
  text: label.optional(),
});
export type StoredDeed = z.infer<typeof deed>;

const deeds = z.array(deed).max(pieces);
const contacts = z.array(contact).max(4 * pieces);

export const SOURCES = ["pool", "irregular", "impetuous", "lieutenant", "free"] as const;
const source = z.enum(SOURCES);
export type Source = z.infer<typeof source>;

/** Without them, the game measures on its map. */
const measures = contacts.optional();

const order = z.strictObject({
  source,
  actors: ids.min(1),
  /** What it waits for. */
  stage: z.enum(["aros", "second"]),
  first: deeds,
  /** Absent until it is declared or waived. */
  second: deeds.optional(),
  aros: deeds,
  contacts,
  /** Those who have had their chance to react. */
  passed: ids,
  /** Those who have answered this skill, while others have yet to. */
  answered: ids.optional(),
  /** Those who attack out of a marker. */
  ambushers: ids,
});
export type StoredOrder = z.infer<typeof order>;

const objective = z.strictObject({
  text,
  points: whole(-points, points),
  side,
  /** With none, it is ticked by hand. */
  goal: goal.optional(),
  /** What the goal's area is called. */
  zone: label.optional(),
  /** It scores when the rival has not met the goal. */
  denied: flag.optional(),
  /** The last turn in which it can be met. */
  by: whole(1, turns).optional(),
});
export type Objective = z.infer<typeof objective>;

/** A strip along one edge, in centimetres. */
export const deploymentZone = z.strictObject({ edge, depth: z.number().min(1).max(MAP_LIMITS.size) });
export type DeploymentZone = z.infer<typeof deploymentZone>;

const mission = z.strictObject({
  title: label,
  briefing: z.string().max(briefing),
  players: byPlayer(label),
  defender: player,
  indoor: flag,
  terrain: z.array(terrain).max(PACK_LIMITS.entries),
  /** 0 for no limit. */
  turns: whole(0, turns),
  /** What each force may cost. 0 for no limit. */
  forcePoints: whole(0, CAMPAIGN_LIMITS.forcePoints).optional(),
  objectives: z.array(objective).max(objectives),
  rules: settings.partial(),
  /** A player with no zone deploys anywhere. */
  deployment: byPlayer(deploymentZone.optional()).optional(),
});
export type Mission = z.infer<typeof mission>;

const series = z.strictObject({
  name: label,
  games: z.array(z.strictObject({ title: label, points: byPlayer(z.int()) })).max(games),
});
export type Series = z.infer<typeof series>;

const pool = z.strictObject({
  /** Regular orders, by combat group from the first. */
  groups: z.array(whole(0, orders * 10)).max(groups),
  irregular: ids,
  impetuous: ids,
  lieutenant: flag,
  /** The lieutenant is lost: all the regular orders are the first group's, for anyone to use. */
  leaderless: flag.optional(),
  /** The impetuous orders lead to the table's edge. */
  retreating: flag.optional(),
});
export type Pool = z.infer<typeof pool>;

/** With no map, a cloud has no place, and a corridor no place to head for. */
const cloud = z.strictObject({ zeroV: flag, at: point.optional() });
export type Cloud = z.infer<typeof cloud>;
const corridor = z.strictObject({ by: id, weapon, at: point.optional() });
export type Corridor = z.infer<typeof corridor>;

/** What a player has done, among the pieces that goals name. */
const feats = z.strictObject({ used: ids, felled: ids });
export type Feats = z.infer<typeof feats>;

const ticks = byPlayer(z.array(whole(0, objectives)));

/** Where the game stands. */
const progress = z.strictObject({
  /** While `closing`, what moves at the end of a turn does so. */
  phase: z.enum(["set-up", "play", "closing", "over"]),
  turn: link,
  first: player,
  active: player,
  pool,
  mist: flag,
  /** Free orders played in this turn, by piece. */
  played: ids,
  /** Who has failed to discover which marker in this turn. */
  baffled: z.array(z.tuple([id, id])),
  /** This turn's smoke, and those whom a forward observer has marked in it. */
  clouds: z.array(cloud),
  marked: ids,
  /** Of suppression fire. */
  corridors: z.array(corridor).max(pieces),
  /** Players with no orders left who chose to go on. */
  playOn: z.array(player),
  /** Those who began the game in hidden deployment. */
  unseen: ids.optional(),
  /** The airborne trooper whose place is settled, and whose order comes next. */
  incoming: link.optional(),
  listening: z.array(player),
  rescue: z.enum(["none", "called", "due", "landed", "over"]),
  overheard: flag,
  /** The defender's secret. */
  landing: label,
  landingAt: point.optional(),
  /** On the map, who has won a dodge or gives ground, and may still move, and how far. */
  sidesteps: z.array(z.tuple([id, length])).max(pieces),
  /** Objectives ticked off, by player. */
  scored: ticks,
  /** Those with a goal that the table has ticked, or unticked, against the game's judgement. */
  overruled: ticks.optional(),
  feats: byPlayer(feats).optional(),
});
export type Progress = z.infer<typeof progress>;

const table = { mission, pieces: z.array(piece).max(pieces), map: board.optional(), picture: picture.optional() };
const scenario = { ...table, pack: pack.optional() };
export interface Scenario {
  readonly mission: Mission;
  readonly pieces: readonly StoredPiece[];
  readonly map?: Board;
  readonly picture?: string;
  /** The house rules that come with it. Without any, the game keeps its own. */
  readonly pack?: Pack;
}

export const commands = z.discriminatedUnion("type", [
  freeRoll,
  ...MAP_CHANGES,
  portrayal,
  packChange,
  kind("set-up", { ...scenario, series: series.optional(), portraits: portraits.optional() }),
  kind("brief", {
    change: mission.partial(),
    /** For each of the new objectives, its place among the old. One that is new has -1, or nothing. */
    origins: z.array(whole(-1, objectives)).max(objectives).optional(),
  }),
  kind("add", { sheets: z.array(sheet).min(1).max(pieces) }),
  kind("edit", { id, change: sheet.partial() }),
  kind("remove", { id }),
  // Places all that a player has left to place.
  kind("deploy", { player }),
  // With no map: the roll to deploy this many centimetres beyond the middle of the table.
  kind("infiltrate", { id, beyond: length }),
  // A hidden trooper comes out, for its own order or for an ARO.
  kind("appear", { id, contacts: measures }),
  // Where an airborne trooper comes in: by an edge, or with none by a combat jump.
  kind("descend", { id, edge: edge.optional(), spot: point.optional() }),
  kind("start", { first: player.optional(), mapless: flag.optional() }),
  // `rest` is the second skill, or none. It is played at once if the first draws no ARO, and forgotten otherwise.
  // `aros` answer the first skill for all who earn one, so that a whole order can be one step.
  kind("order", {
    source,
    deeds: deeds.min(1),
    contacts: measures,
    aros: deeds.optional(),
    rest: z.strictObject({ deeds, contacts: measures }).optional(),
  }),
  // `of` are those whom it answers for, when others are to answer after them.
  kind("react", { aros: deeds, of: ids.min(1).optional() }),
  kind("second", { deeds, contacts: measures }),
  kind("skip-impetuous", { id }),
  kind("drop", { id }),
  kind("appoint", { id }),
  kind("rally", {}),
  kind("fall", { id, height: length }),
  kind("set-pool", { pool }),
  kind("landing", { place: label.min(1), point: point.optional() }),
  // With no path, the model that has dodged stays where it is.
  kind("sidestep", { id, path: path.optional(), facing: facing.optional() }),
  kind("score", { player, objective: whole(0, objectives), done: flag }),
  kind("end-turn", {}),
  kind("end-game", {}),
  // The forces of the game that is over go on to this scenario, in the same journal.
  kind("next-game", scenario),
]);
export type CampaignCommand = z.infer<typeof commands>;

export const events = z.discriminatedUnion("type", [
  kind("set-up", { ...table, series: series.optional(), portraits: portraits.optional() }),
  ...MAP_CHANGES,
  portrayal,
  packChange,
  kind("briefed", { change: mission.partial() }),
  kind("joined", { piece }),
  kind("changed", { id, change: sheet.partial() }),
  kind("left", { id }),
  kind("started", {}),
  kind("progressed", { change: progress.partial() }),
  kind("order", { order: order.optional() }),
]);
export type CampaignEvent = z.infer<typeof events>;
