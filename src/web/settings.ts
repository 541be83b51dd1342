import type { Detail } from "../dice/fact.ts";
import type { Roller } from "../engine/session.ts";
import { type Language, languageOf } from "../text/catalogue.ts";
import { Speaker } from "../text/say.ts";
import type { Units } from "../text/units.ts";
import "../text/words/journal.ts";
import "../text/words/app/shell.ts";
import { useRemembered } from "./remembered.ts";

export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  readonly language: Language;
  readonly units: Units;
  readonly theme: (typeof THEMES)[number];
  readonly roller: Roller;
}

const USUAL: Settings = { language: languageOf(navigator.language), units: "cm", theme: "system", roller: "app" };

export function useSettings(): Settings & { change(settings: Partial<Settings>): void } {
  const [settings, change] = useRemembered("settings", USUAL);
  return { ...settings, change };
}

/** `t("road.round", { round })` is that sentence with a capital. The speaker's own functions hang from it. */
export type Words = ((tag: string, details?: Record<string, Detail>) => string) & Speaker;

function wordsIn(language: Language, units: Units): Words {
  const speaker = new Speaker(language, 1, units);
  return Object.assign((tag: string, details?: Record<string, Detail>) => speaker.title({ ...details, tag }), speaker);
}

const WORDS: Record<Language, Record<Units, Words>> = {
  en: { cm: wordsIn("en", "cm"), in: wordsIn("en", "in") },
  fr: { cm: wordsIn("fr", "cm"), in: wordsIn("fr", "in") },
};

export function useWords(): Words {
  const { language, units } = useSettings();
  const words = WORDS[language] ?? WORDS.en;
  return words[units] ?? words.cm;
}
