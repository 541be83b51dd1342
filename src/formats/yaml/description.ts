import { z } from "zod";
import { LANGUAGES } from "../../text/catalogue.ts";

// The terms in which a file is described, for its reader, its JSON Schema and its manual.

export const each = (keys: readonly string[], value: z.ZodType): z.ZodType =>
  z.strictObject(Object.fromEntries(keys.map((key) => [key, value.optional()])));
export const words = (one: z.ZodType): z.ZodType => z.union([one, each(LANGUAGES, one)]);
/** The IDs are there for completion; a name in either language, or a pack's, does too. */
export const named = (ids: readonly string[]): z.ZodType => z.union([z.enum(ids), z.string()]);
export const listed = (one: z.ZodType): z.ZodType => z.union([z.array(one), z.string()]);

type Optional<Shape extends Record<string, z.ZodType>> = { [Key in keyof Shape]: z.ZodOptional<Shape[Key]> };

/** Keys that may be left out, and what they hold. */
export function told<Shape extends Record<string, z.ZodType>>(fields: Shape, holds: string): Optional<Shape> {
  const entries = Object.entries(fields).map(([key, field]) => [key, field.optional().describe(holds)]);
  return Object.fromEntries(entries);
}
