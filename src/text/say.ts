import type { Detail, Fact } from "../dice/fact.ts";
import { type Language, templateOf } from "./catalogue.ts";
import { isPlural, number, percent, signed } from "./numbers.ts";
import "./words/dice.ts";

const PLACEHOLDER = /\{(\w+)(?::(\w+)|\|([^|}]*)\|([^}]*))?\}/g;

/** What a pack adds has its own name for an ID. */
const HOUSE_NAME = /^(?:weapon|explosive|arms|profile|terrain|zone)\.(.+)$/s;

const isList = (detail: Detail): detail is readonly Detail[] => Array.isArray(detail);

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Puts facts into one language. */
export class Speaker {
  readonly language: Language;
  readonly #decimals: number;

  constructor(language: Language, decimals = 1) {
    this.language = language;
    this.#decimals = decimals;
  }

  readonly say = (detail: Detail): string => {
    if (detail === undefined) return "";
    if (typeof detail === "number") return number(detail, this.language);
    if (typeof detail !== "object") return String(detail);
    return isList(detail) ? detail.map(this.say).join(", ") : this.#fill(detail);
  };

  /** With a capital, unless it starts with a user's own text. */
  readonly title = (detail: Detail): string => {
    const isFact = typeof detail === "object" && !isList(detail);
    const literal = isFact && !templateOf(detail.tag, this.language)?.match(/^\{[A-Z]/);
    return literal ? capitalised(this.say(detail)) : this.say(detail);
  };

  readonly percent = (chance: number): string => percent(chance, this.language, this.#decimals);

  readonly signed = (value: number): string => signed(value, this.language);

  /** Modifiers with their reasons: "laser sight +1, cover −3". */
  readonly modifiers = (modifiers: Detail): string =>
    (isList(modifiers) ? modifiers : [])
      .map((modifier) => {
        if (typeof modifier !== "object" || isList(modifier)) return this.say(modifier);
        const value = Number(modifier.value);
        return `${this.say(modifier)} ${modifier.tag.startsWith("attribute.") ? this.say(value) : this.signed(value)}`;
      })
      .join(", ");

  #fill(fact: Fact): string {
    const template = templateOf(fact.tag, this.language);
    if (template === undefined) return HOUSE_NAME.exec(fact.tag)?.[1] ?? `⟨${fact.tag}⟩`;
    return template.replace(PLACEHOLDER, (_, name: string, format?: string, one?: string, other?: string) => {
      const key = name.charAt(0).toLowerCase() + name.slice(1);
      const detail = fact[key];
      if (other !== undefined) return (isPlural(Number(detail), this.language) ? other : one) ?? "";
      if (format) return this.#format(detail, format);
      return key === name ? this.say(detail) : this.title(detail);
    });
  }

  #format(detail: Detail, format: string): string {
    if (format === "percent") return this.percent(Number(detail));
    if (format === "signed") return this.signed(Number(detail));
    if (format === "apart" && isList(detail)) return detail.map(this.title).join(" · ");
    const text = format === "why" ? this.modifiers(detail) : this.say(detail);
    // `why` and `aside` vanish when there is nothing to say.
    return text && ` (${text})`;
  }
}
