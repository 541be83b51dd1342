import { z } from "zod";
import { FIGHT_KINDS, FIGHT_LIMITS } from "../rules/freeway/fight.ts";
import { SCORES, SUPPLIES } from "../rules/freeway/sheet.ts";
import { freeRoll, kind, label, notation, text, whole } from "./fields.ts";

export const LISTS = ["equipment", "modifications", "notes"] as const;
export const ROAD_LIMITS = { supply: 1_000_000, paragraph: 9999, goal: 500 } as const;

const { skill, points, foes, rounds, luck, rockets } = FIGHT_LIMITS;

const book = z.enum(["freeway", "classic"]);
const score = z.enum(SCORES);
const supply = z.enum(SUPPLIES);
const list = z.enum(LISTS);
const index = z.int().min(0);
const paragraph = whole(1, ROAD_LIMITS.paragraph);
const stock = whole(0, ROAD_LIMITS.supply);
const gauge = { current: whole(0, points), initial: whole(0, points) };
const scores = z.partialRecord(score, z.strictObject(gauge));
const supplies = z.partialRecord(supply, stock);
const reserve = { rockets: whole(0, rockets), luck: whole(0, luck) };

const conditions = {
  modifier: whole(-skill, skill).optional(),
  damage: notation.optional(),
  openingDamage: notation.optional(),
};

/** A fight as the paragraph prints it. The hero's own numbers come from the sheet. */
const terms = z.strictObject({
  kind: z.enum(FIGHT_KINDS),
  hero: z.strictObject(conditions).optional(),
  foes: z
    .array(z.strictObject({ name: label.optional(), skill: whole(0, skill), points: whole(1, points), ...conditions }))
    .min(1)
    .max(foes),
  inTurn: z.boolean().optional(),
  rounds: whole(1, rounds).optional(),
  toTheDeath: z.boolean().optional(),
  rocketsForbidden: z.boolean().optional(),
  lastingWound: z.boolean().optional(),
  asPrinted: z.boolean().optional(),
});
export type Terms = z.infer<typeof terms>;

export const commands = z.discriminatedUnion("type", [
  freeRoll,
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
  kind("test-luck", {}),
  kind("test-skill", {}),
  kind("opposed", { rival: whole(0, skill) }),
  kind("race", { goal: whole(1, ROAD_LIMITS.goal), heroFirst: z.boolean() }),
  kind("visit", { paragraph }),
  kind("bookmark", {}),
  kind("drop-bookmark", { index }),
  kind("go-back", { index }),
  kind("fight", { terms }),
  kind("round", { target: index, rocket: z.boolean() }),
  kind("finish", {}),
  kind("break-off", {}),
  kind("set-foe", { foe: index, points: whole(0, points) }),
  kind("keep", reserve),
]);
export type RoadCommand = z.infer<typeof commands>;

const position = z.strictObject({
  round: index,
  hero: whole(0, points),
  foes: z.array(whole(0, points)).readonly(),
  luck: index,
  rockets: index,
  wounds: index,
});

export const events = z.discriminatedUnion("type", [
  kind("began", { book, scores, supplies }),
  kind("score", { score, ...gauge }),
  kind("supply", { supply, count: stock }),
  kind("wrote", { list, index, text }),
  kind("erased", { list, index }),
  kind("visited", { paragraph }),
  kind("bookmarked", {}),
  kind("bookmark-dropped", { index }),
  kind("went-back", { index }),
  kind("fight-began", { terms, points: whole(1, points) }),
  kind("fight-stood", { position }),
  kind("fight-corrected", { foe: index.optional(), points: whole(1, points) }),
  kind("fight-ended", { ending: z.enum(["won", "knocked-out", "dead", "undecided", "broken-off"]) }),
  kind("kept", reserve),
]);
export type RoadEvent = z.infer<typeof events>;
