import { z } from "zod";
import { headerShape, jsonSchemaOf } from "../yaml/schema.ts";
import { FILE } from "./description.ts";
import { HEADER } from "./format.ts";

export const scenarioSchema = (): object =>
  jsonSchemaOf("Mitraille scenario", z.strictObject({ ...headerShape(HEADER), ...FILE.shape }));
