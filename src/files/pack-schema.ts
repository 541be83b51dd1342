import { z } from "zod";
import { pack } from "../packs/pack.ts";
import { PACK_HEADER } from "./pack-format.ts";
import { headerShape, jsonSchemaOf } from "./yaml-schema.ts";

export const packSchema = (): object =>
  jsonSchemaOf("Mitraille house-rule pack", z.strictObject({ ...headerShape(PACK_HEADER), ...pack.shape }));
