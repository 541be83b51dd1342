import { z } from "zod";
import { FIGHT_KINDS, FIGHT_LIMITS } from "../../rules/freeway/fight.ts";
import { kind, label, notation, whole } from "../fields.ts";

const { skill, points, foes, rounds, luck, rockets } = FIGHT_LIMITS;

const index = z.int().min(0);
const reserve = { rockets: whole(0, rockets), luck: whole(0, luck) };

const blows = { modifier: whole(-skill, skill).optional(), damage: notation.optional() };
const conditions = { ...blows, openingDamage: notation.optional() };

/** All that a paragraph or a book can say of a fight, but for its foes. */
export const twists = z.strictObject({
  kind: z.enum(FIGHT_KINDS),
  /** The hero's scores that attack and that run out, if they are not the usual ones. */
  scores: z.tuple([label, label]).optional(),
  hero: z.strictObject(conditions).optional(),
  inTurn: z.boolean().optional(),
  rounds: whole(1, rounds).optional(),
  toTheDeath: z.boolean().optional(),
  rocketsForbidden: z.boolean().optional(),
  lastingWound: z.boolean().optional(),
  asPrinted: z.boolean().optional(),
  firstBlood: z.boolean().optional(),
  escape: z.strictObject({ after: whole(0, rounds).optional(), damage: notation.optional() }).optional(),
  ally: z.strictObject({ name: label.optional(), skill: whole(0, skill), ...blows }).optional(),
  /** The hero's items have no effect. */
  unarmed: z.boolean().optional(),
});
export type Twists = z.infer<typeof twists>;

/** A fight as the paragraph prints it. The hero's own numbers come from the sheet. */
export const terms = twists.extend({
  foes: z
    .array(z.strictObject({ name: label.optional(), skill: whole(0, skill), points: whole(1, points), ...conditions }))
    .min(1)
    .max(foes),
});
export type Terms = z.infer<typeof terms>;

const position = z.strictObject({
  round: index,
  hero: whole(0, points),
  foes: z.array(whole(0, points)).readonly(),
  luck: index,
  rockets: index,
  wounds: index,
});

export const fightCommands = [
  kind("fight", { terms }),
  kind("round", { target: index, rocket: z.boolean() }),
  kind("finish", {}),
  kind("escape", {}),
  kind("break-off", {}),
  kind("set-foe", { foe: index, points: whole(0, points) }),
  kind("keep", reserve),
] as const;

export const fightEvents = [
  kind("fight-began", { terms, points: whole(1, points) }),
  kind("fight-stood", { position }),
  kind("fight-corrected", { foe: index.optional(), points: whole(1, points) }),
  kind("fight-ended", { ending: z.enum(["won", "knocked-out", "dead", "undecided", "escaped", "broken-off"]) }),
  kind("kept", reserve),
] as const;
