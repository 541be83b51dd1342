import { z } from "zod";
import { SCHEMA_KEY } from "./header.ts";

export const headerShape = (header: Readonly<Record<string, string | number>>): z.ZodRawShape => ({
  [SCHEMA_KEY]: z.string().optional(),
  ...Object.fromEntries(Object.entries(header).map(([key, value]) => [key, z.literal(value)])),
});

/** In draft 7, which every editor knows. */
export function jsonSchemaOf(title: string, file: z.ZodType): object {
  return z.toJSONSchema(file.meta({ title }), {
    target: "draft-7",
    override({ jsonSchema }) {
      // An editor would take it to mean that the value cannot be changed.
      delete jsonSchema.readOnly;
    },
  });
}
