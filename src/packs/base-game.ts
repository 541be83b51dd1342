import { z } from "zod";
import { BASE_GAMES } from "../rules/firearms/base-games.ts";
import { BASE_GAME_IDS, type BaseRules, isOurBaseGame, TRAIT_LIMITS, USES } from "../rules/firearms/base-rules.ts";
import { stated } from "./stated.ts";

const NAME = z.string().min(1).max(60);
/** A file may give a bare number, which its schema must allow. */
const formula = z
  .string()
  .min(1)
  .max(200)
  .meta({ type: ["string", "number"] });

/** They are keys, so none may be what every object has. */
export const traitId = NAME.refine((name) => !(name in Object.prototype));
export const traitValue = z.int().min(TRAIT_LIMITS.least).max(TRAIT_LIMITS.most);

const roll = z.strictObject({
  dice: formula,
  result: formula,
  critical: formula.optional(),
  fumble: formula.optional(),
});
const defence = z.strictObject({ aware: formula, unaware: formula.optional() });
const scores = z.strictObject(
  Object.fromEntries(USES.map((use) => [use, formula])) as Record<(typeof USES)[number], typeof formula>,
);
const care = z.strictObject({ firstAid: formula, rest: formula });
const flag = z.boolean().optional();

const whole = z.strictObject({
  name: NAME,
  traits: z
    .record(traitId, z.strictObject({ usual: traitValue, name: NAME.optional() }).meta({ type: ["object", "integer"] }))
    .refine((traits) => Object.keys(traits).length <= TRAIT_LIMITS.traits),
  scores,
  attack: roll,
  defence,
  margin: formula,
  damage: formula,
  pain: formula,
  test: roll,
  perFailure: z.int().min(1).max(100),
  initiative: formula,
  health: z.strictObject({
    points: formula.optional(),
    levels: z
      .array(z.strictObject({ name: NAME, from: formula, stuns: flag, out: flag, dead: flag }))
      .min(1)
      .max(TRAIT_LIMITS.levels)
      .readonly(),
    painLimit: formula.optional(),
  }),
  condition: formula,
  stunTurns: z.int().min(1).max(TRAIT_LIMITS.stunTurns),
  care,
});

/** A whole base game, as a firefight keeps it. */
export const baseRules: z.ZodType<BaseRules> = whole;

/** A pack's. Each part that it gives replaces that of the game that it is `like`, but for single scores and cares. */
export const packBaseGame = whole
  .extend({ like: z.enum(BASE_GAME_IDS), scores: scores.partial(), care: care.partial() })
  .partial();
export type PackBaseGame = z.infer<typeof packBaseGame>;

/** `name` is the pack's. */
export function rulesOfBaseGame(
  name: string,
  { like = "stand-in", scores = {}, care = {}, ...parts }: PackBaseGame,
): BaseRules {
  const ours = BASE_GAMES[like];
  const own = parts.name ?? name;
  return {
    ...ours,
    ...stated(parts),
    // Under one of our IDs it would pass for ours.
    name: isOurBaseGame(own) ? `${own}*` : own,
    scores: { ...ours.scores, ...stated(scores) },
    care: { ...ours.care, ...stated(care) },
  };
}
