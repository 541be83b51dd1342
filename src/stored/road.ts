import { z } from "zod";
import { freeRoll } from "./fields.ts";
import { fightCommands, fightEvents } from "./road/fight.ts";
import { readingCommands, readingEvents } from "./road/notebook.ts";
import { sheetCommands, sheetEvents } from "./road/sheet.ts";

export const commands = z.discriminatedUnion("type", [
  freeRoll,
  ...sheetCommands,
  ...readingCommands,
  ...fightCommands,
]);
export type RoadCommand = z.infer<typeof commands>;

export const events = z.discriminatedUnion("type", [...sheetEvents, ...readingEvents, ...fightEvents]);
export type RoadEvent = z.infer<typeof events>;
