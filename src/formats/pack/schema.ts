import { z } from "zod";
import { pack } from "../../packs/pack.ts";
import { headerShape, jsonSchemaOf } from "../yaml/schema.ts";
import { PACK_HEADER } from "./format.ts";

export const packSchema = (): object =>
  jsonSchemaOf("Mitraille house-rule pack", z.strictObject({ ...headerShape(PACK_HEADER), ...pack.shape }));
