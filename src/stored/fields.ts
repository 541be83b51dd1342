import { z } from "zod";
import { NOTATION_LIMITS } from "../dice/limits.ts";
import { pack } from "../packs/pack.ts";
import "../dice/no-eval.ts";

export const LONGEST_TEXT = 2000;
export const LONGEST_LABEL = 80;

export const text = z.string().max(LONGEST_TEXT);
export const label = z.string().max(LONGEST_LABEL);
export const notation = z.string().max(NOTATION_LIMITS.length);
export const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

/** One kind of command or of event. */
export const kind = <const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape });

/** Every game takes it. */
export const freeRoll = kind("free-roll", { notation });
export type FreeRoll = z.infer<typeof freeRoll>;

/** Both a command and its event. With no pack, the game goes back to our tables. */
export const packChange = kind("pack", { pack: pack.optional() });
