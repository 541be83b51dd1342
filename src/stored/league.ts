import { z } from "zod";
import { CAMPAIGN_LIMITS, sheet } from "./campaign/schema.ts";
import { kind, label, whole } from "./fields.ts";

export const LEAGUE_LIMITS = {
  players: 200,
  forces: 1000,
  results: 5000,
  /** For a win, a draw or a loss. */
  award: 100,
  points: CAMPAIGN_LIMITS.points * CAMPAIGN_LIMITS.objectives,
  survivingPoints: CAMPAIGN_LIMITS.cost * CAMPAIGN_LIMITS.pieces,
} as const;

const { pieces, cost, games } = CAMPAIGN_LIMITS;
const id = z.int().min(1);
const award = whole(-LEAGUE_LIMITS.award, LEAGUE_LIMITS.award);
/** Among the sheets of a force as it was entered. */
const place = whole(0, pieces - 1);

/** What a force keeps from one game to the next. `items` are kept as well as losses. */
export const LASTING = ["nothing", "losses", "items"] as const;

const terms = z.strictObject({ lasts: z.enum(LASTING), win: award, draw: award, loss: award });
export type Terms = z.infer<typeof terms>;

const player = z.strictObject({ id, name: label });
export type Member = z.infer<typeof player>;

const force = z.strictObject({ id, player: id, name: label, sheets: z.array(sheet).min(1).max(pieces) });
export type LeagueForce = z.infer<typeof force>;

const casualty = z.strictObject({ name: label, cost: whole(0, cost), isDead: z.boolean(), place: place.optional() });
export type Casualty = z.infer<typeof casualty>;

/** One player's half of a result. */
const showing = z.strictObject({
  player: id,
  force: id.optional(),
  /** Who took the field, for a game that was started from the league. */
  fielded: z.array(place).max(pieces).optional(),
  points: whole(-LEAGUE_LIMITS.points, LEAGUE_LIMITS.points),
  survivingPoints: whole(0, LEAGUE_LIMITS.survivingPoints).optional(),
  casualties: z.array(casualty).max(pieces),
  carriedOff: z.array(label).max(pieces),
});
export type Showing = z.infer<typeof showing>;

/** The copy of a game that a result was last read from. */
const source = z.strictObject({
  fingerprint: label,
  /** The time of its last entry. */
  at: z.number().min(0),
  /** Of what was read, so that a copy with no news leaves a correction alone. */
  digest: label,
});

const result = z.strictObject({
  id,
  title: label,
  /** A game under way counts for nothing yet. */
  isOver: z.boolean(),
  a: showing,
  b: showing,
  source: source.optional(),
  /** What the later games of its series know it by. */
  inSeries: label.optional(),
});
export type Result = z.infer<typeof result>;

/** With no ID, it is a new one. */
const entered = result.partial({ id: true });
export type Entered = z.infer<typeof entered>;

export const commands = z.discriminatedUnion("type", [
  kind("terms", { terms }),
  kind("enrol", { names: z.array(label).min(1) }),
  kind("rename-player", { id, name: label }),
  kind("remove-player", { id }),
  kind("add-force", force.omit({ id: true }).shape),
  kind("rename-force", { id, name: label }),
  kind("remove-force", { id }),
  kind("record", {
    results: z
      .array(entered)
      .min(1)
      .max(games + 1),
  }),
  kind("remove-result", { id }),
]);
export type LeagueCommand = z.infer<typeof commands>;

export const events = z.discriminatedUnion("type", [
  kind("terms", { terms }),
  kind("player", { player }),
  kind("player-left", { id }),
  kind("force", { force }),
  kind("force-named", { id, name: label }),
  kind("force-left", { id }),
  kind("result", { result }),
  kind("result-left", { id }),
]);
export type LeagueEvent = z.infer<typeof events>;
