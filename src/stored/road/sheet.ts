import { z } from "zod";
import { FIGHT_KINDS, FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { kind, label, notation, text, whole } from "../fields.ts";
import { twists } from "./fight.ts";

export const ITEM_LISTS = ["equipment", "modifications"] as const;
export const LISTS = [...ITEM_LISTS, "notes"] as const;
export const ROAD_LIMITS = { supply: 1_000_000, paragraph: 9999, goal: 500 } as const;

const { points, skill } = FIGHT_LIMITS;

/** Of a book, a score or a stock. They are keys, so none may be what every object has. */
export const id = label.min(1).refine((name) => !(name in Object.prototype));
const list = z.enum(LISTS);
const index = z.int().min(0);
const stock = whole(0, ROAD_LIMITS.supply);
const gauge = { current: whole(0, points), initial: whole(0, points) };
const scores = z.record(id, z.strictObject(gauge));
const supplies = z.record(id, stock);

const blows = { damage: notation.optional(), modifier: whole(-skill, skill).optional() };
const remedy = z.strictObject({
  restores: z.array(id).readonly(),
  by: whole(-points, points).optional(),
  raises: whole(0, points).optional(),
});

export const effect = remedy.partial().extend({ in: z.enum(FIGHT_KINDS).optional(), ...blows });

/** A pack's book, whole, so that a game keeps it whatever happens to the pack. */
export const bookRules = z.strictObject({
  scores: z.record(
    id,
    z.strictObject({
      roll: notation,
      starts: whole(0, points).optional(),
      fatal: z.enum(["empty", "full"]).optional(),
    }),
  ),
  stocks: supplies,
  pick: supplies.optional(),
  remedies: z.record(id, remedy),
  fights: z.record(id, twists.extend({ foe: z.strictObject(blows).optional() })),
});

const book = { book: id, rules: bookRules.optional() };
const item = { count: stock.optional(), effect: effect.optional() };

export const sheetCommands = [
  kind("begin", { ...book, pick: id.optional(), scores: scores.optional(), supplies: supplies.optional() }),
  kind("set-score", { score: id, ...gauge }),
  kind("change-score", { score: id, amount: notation, gain: z.boolean() }),
  kind("set-supply", { supply: id, count: stock }),
  kind("trade", {
    changes: z.record(id, whole(-ROAD_LIMITS.supply, ROAD_LIMITS.supply).optional()),
    give: index.optional(),
    take: text.optional(),
  }),
  /** `remedy` is a stock's ID or an item's name. Without it, the book's first remedy is taken. */
  kind("dose", { remedy: text.optional() }),
  kind("write", { list, index: index.optional(), text, ...item }),
] as const;

export const sheetEvents = [
  kind("began", { ...book, scores, supplies }),
  kind("score", { score: id, ...gauge }),
  kind("supply", { supply: id, count: stock }),
  kind("wrote", { list, index, text, ...item }),
  kind("erased", { list, index }),
] as const;
