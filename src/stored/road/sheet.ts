import { z } from "zod";
import { FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { SCORES, SUPPLIES } from "../../rules/freeway/sheet.ts";
import { kind, notation, text, whole } from "../fields.ts";

export const LISTS = ["equipment", "modifications", "notes"] as const;
export const ROAD_LIMITS = { supply: 1_000_000, paragraph: 9999, goal: 500 } as const;

const { points } = FIGHT_LIMITS;

const book = z.enum(["freeway", "classic"]);
const score = z.enum(SCORES);
const supply = z.enum(SUPPLIES);
const list = z.enum(LISTS);
const index = z.int().min(0);
const stock = whole(0, ROAD_LIMITS.supply);
const gauge = { current: whole(0, points), initial: whole(0, points) };
const scores = z.partialRecord(score, z.strictObject(gauge));
const supplies = z.partialRecord(supply, stock);

export const sheetCommands = [
  kind("begin", { book, scores: scores.optional(), supplies: supplies.optional() }),
  kind("set-score", { score, ...gauge }),
  kind("change-score", { score, amount: notation, gain: z.boolean() }),
  kind("set-supply", { supply, count: stock }),
  kind("trade", {
    changes: z.partialRecord(supply, whole(-ROAD_LIMITS.supply, ROAD_LIMITS.supply)),
    give: index.optional(),
    take: text.optional(),
  }),
  kind("dose", {}),
  kind("write", { list, index: index.optional(), text }),
] as const;

export const sheetEvents = [
  kind("began", { book, scores, supplies }),
  kind("score", { score, ...gauge }),
  kind("supply", { supply, count: stock }),
  kind("wrote", { list, index, text }),
  kind("erased", { list, index }),
] as const;
