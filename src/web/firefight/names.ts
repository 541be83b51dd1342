import { LONGEST_LABEL } from "../../stored/fields.ts";
import { FIREFIGHT_LIMITS } from "../../stored/firefight.ts";
import { numbered } from "../parts/numbered.ts";
import type { Words } from "../settings.ts";

/** Room for an extra's number. */
const LONGEST_NAME = LONGEST_LABEL - 4;

/** Names between commas. */
export const namesIn = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((name) => name.trim().slice(0, LONGEST_NAME))
    .filter(Boolean);

/** Runners' names, or just how many. */
export function runnersIn(text: string, t: Words, taken: readonly string[]): string[] {
  if (!/^\s*\d+\s*$/.test(text)) return namesIn(text);
  const length = Math.min(Number(text), FIREFIGHT_LIMITS.characters + 1);
  return numbered(length, (n) => t("run.nth", { n }), taken);
}
