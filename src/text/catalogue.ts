export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * Each tag's sentence in English, then in French. In a sentence:
 * - `{who}` is a detail of the fact, and `{Who}` the same with a capital, unless it is a user's own text;
 * - `{win:percent}` formats it (see `say.ts`);
 * - `{count|die|dice}` picks the singular or the plural;
 * - `blessé[e]` has its ending for a fact that is `feminine`, or whose `who` is;
 * - `{range} cm` and `20 cm` follow the reader's units (see `units.ts`). So do `{x:length}`, which names no unit, and
 *   `{value:labelled}` when the fact's `what` is the label of a length.
 */
export type Words = Readonly<Record<string, readonly [en: string, fr: string]>>;

const catalogue = new Map<string, readonly [en: string, fr: string, feminine: string]>();

/** French punctuation never starts a line. */
export const frenchSpacing = (text: string): string =>
  text.replace(/ ([:;?!»%])/g, "\u00a0$1").replaceAll("« ", "«\u00a0");

/** Each file of words adds itself when it is loaded, so that a command or a screen loads only its own. */
export function addWords(words: Words): void {
  for (const [tag, [en, fr]] of Object.entries(words)) {
    if (catalogue.has(tag)) throw new Error(`Two sentences for ${tag}`);
    const french = frenchSpacing(fr);
    catalogue.set(tag, [en, french.replaceAll("[e]", ""), french.replaceAll("[e]", "e")]);
  }
}

export function templateOf(tag: string, language: Language, isFeminine = false): string | undefined {
  return catalogue.get(tag)?.[language === "en" ? 0 : isFeminine ? 2 : 1];
}

export function knownTags(): string[] {
  return [...catalogue.keys()];
}

/** The language of a locale such as `fr_CA.UTF-8`. */
export function languageOf(locale: string | undefined): Language {
  return /^fr(?![a-z])/i.test(locale ?? "") ? "fr" : "en";
}
