import type { Detail } from "../dice/fact.ts";
import type { Roller } from "../engine/session.ts";
import { type Language, languageOf } from "../text/catalogue.ts";
import { Speaker } from "../text/say.ts";
import "../text/words/journal.ts";
import "../text/words/app/shell.ts";
import { useRemembered } from "./remembered.ts";

export const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  readonly language: Language;
  readonly theme: (typeof THEMES)[number];
  readonly roller: Roller;
}

const USUAL: Settings = { language: languageOf(navigator.language), theme: "system", roller: "app" };

export function useSettings(): Settings & { change(settings: Partial<Settings>): void } {
  const [settings, change] = useRemembered("settings", USUAL);
  return { ...settings, change };
}

/** `t("road.round", { round })` is that sentence with a capital. The speaker's own functions hang from it. */
export type Words = ((tag: string, details?: Record<string, Detail>) => string) & Speaker;

function wordsIn(language: Language): Words {
  const speaker = new Speaker(language);
  return Object.assign((tag: string, details?: Record<string, Detail>) => speaker.title({ ...details, tag }), speaker);
}

const WORDS: Record<Language, Words> = { en: wordsIn("en"), fr: wordsIn("fr") };

export function useWords(): Words {
  return WORDS[useSettings().language] ?? WORDS.en;
}
