import "../dice/no-eval.ts";
import { z } from "zod";
import { NOTATION_LIMITS } from "../dice/limits.ts";
import { BOOK_IDS } from "../rules/freeway/books.ts";
import { FIGHT_KINDS, FIGHT_LIMITS } from "../rules/freeway/fight.ts";

export const BOOK_LIMITS = { entries: 30, name: 60, stock: 1_000_000 } as const;

const { points, skill, rounds } = FIGHT_LIMITS;
const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

/** A name is a key, so it is not what every object has, nor a number, which would lose its place in the order. */
export const bookName = z
  .string()
  .min(1)
  .max(BOOK_LIMITS.name)
  .refine((name) => !(name in Object.prototype) && !/^\d+$/.test(name));
export const scoreName = bookName.clone();
export const allyName = z.string().max(BOOK_LIMITS.name);
export const amount = z.union([z.string().max(NOTATION_LIMITS.length), whole(0, points)]);

const named = <Value extends z.ZodType>(value: Value) =>
  z.record(bookName, value).refine((all) => Object.keys(all).length <= BOOK_LIMITS.entries);
const some = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();

const blows = { modifier: whole(-skill, skill), damage: amount };
const flag = z.boolean();

const fight = some({
  kind: z.enum(FIGHT_KINDS),
  scores: z.tuple([scoreName, scoreName]),
  hero: some({ ...blows, openingDamage: amount }),
  foe: some(blows),
  rounds: whole(1, rounds),
  escape: some({ after: whole(0, rounds), damage: amount }),
  ally: some({ name: allyName, ...blows }).extend({ skill: whole(0, skill) }),
  ...{ inTurn: flag, firstBlood: flag, toTheDeath: flag, rocketsForbidden: flag, lastingWound: flag, unarmed: flag },
});

/** How a gamebook differs from the one of ours that it is `like`. */
export const packBook = some({
  like: z.enum(BOOK_IDS),
  /** Scores, stocks and fights of ours that it does not have. */
  without: z.array(bookName).max(BOOK_LIMITS.entries),
  scores: named(some({ roll: amount, starts: whole(0, points), fatal: z.enum(["empty", "full", "never"]) })),
  stocks: named(whole(0, BOOK_LIMITS.stock)),
  pick: named(whole(1, BOOK_LIMITS.stock)),
  remedies: named(
    some({ by: whole(-points, points), raises: whole(0, points) }).extend({
      restores: z.array(scoreName).min(1).max(BOOK_LIMITS.entries),
    }),
  ),
  fights: named(fight),
});
export type PackBook = z.infer<typeof packBook>;
export type PackFight = z.infer<typeof fight>;

export const packBooks = named(packBook);
