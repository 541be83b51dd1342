import { GENERAL } from "./general.ts";
import { ROAD } from "./road.ts";
import type { Chapter } from "./section.ts";

export const CHAPTERS: readonly Chapter[] = [ROAD, GENERAL];
