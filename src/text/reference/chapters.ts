import { BARRAGE } from "./barrage.ts";
import { CAMPAIGN } from "./campaign.ts";
import { FIREFIGHT } from "./firefight.ts";
import { GENERAL } from "./general.ts";
import { INFINITY } from "./infinity.ts";
import { ROAD } from "./road.ts";
import type { Chapter } from "./section.ts";

export const CHAPTERS: readonly Chapter[] = [ROAD, FIREFIGHT, BARRAGE, CAMPAIGN, INFINITY, GENERAL];
