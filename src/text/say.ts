import { type Detail, type Fact, isFact } from "../dice/fact.ts";
import { type Language, templateOf } from "./catalogue.ts";
import { isPlural, number, percent, signed } from "./numbers.ts";
import { fromCentimetres, inInches, isAboutFiles, labelsLength, type Units } from "./units.ts";
import "./words/dice.ts";
import "./words/lengths.ts";

const PLACEHOLDER = /\{(\w+)(?::(\w+)|\|([^|}]*)\|([^}]*))?\}/g;

/** What a pack adds has its own name for an ID. */
const HOUSE_NAME = /^(?:weapon|explosive|arms|profile|terrain|zone)\.(.+)$/s;

const isList = (detail: Detail): detail is readonly Detail[] => Array.isArray(detail);

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Puts facts into one language, and their lengths into one unit. */
export class Speaker {
  readonly language: Language;
  readonly units: Units;
  readonly #decimals: number;

  constructor(language: Language, decimals = 1, units: Units = "cm") {
    this.language = language;
    this.units = units;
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
    const literal = isFact(detail) && !templateOf(detail.tag, this.language)?.match(/^\{[A-Z]/);
    return literal ? capitalised(this.say(detail)) : this.say(detail);
  };

  readonly percent = (chance: number): string => percent(chance, this.language, this.#decimals);

  readonly signed = (value: number): string => signed(value, this.language);

  /** A number of centimetres in the reader's units, which it does not name. */
  readonly measure = (detail: Detail): string =>
    this.say(typeof detail === "number" ? fromCentimetres(detail, this.units) : detail);

  /** A text of ours, with its lengths in the reader's units. */
  readonly converted = (text: string): string => (this.units === "in" ? inInches(text, this.language) : text);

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
    const template = templateOf(fact.tag, this.language, !!(fact.feminine ?? (isFact(fact.who) && fact.who.feminine)));
    if (template === undefined) return HOUSE_NAME.exec(fact.tag)?.[1] ?? `⟨${fact.tag}⟩`;
    const text = isAboutFiles(fact.tag) ? template : this.converted(template);
    return text.replace(PLACEHOLDER, (_, name: string, format?: string, one?: string, other?: string) => {
      const key = name.charAt(0).toLowerCase() + name.slice(1);
      const detail = fact[key];
      if (other !== undefined) return (isPlural(Number(detail), this.language) ? other : one) ?? "";
      if (format === "labelled") return this.#labelled(detail, fact.what);
      if (format) return this.#format(detail, format);
      return key === name ? this.say(detail) : this.title(detail);
    });
  }

  #labelled(value: Detail, label: Detail): string {
    return isFact(label) && labelsLength(label.tag) ? this.measure(value) : this.say(value);
  }

  #format(detail: Detail, format: string): string {
    if (format === "length") return this.measure(detail);
    if (format === "percent") return this.percent(Number(detail));
    if (format === "signed") return this.signed(Number(detail));
    if (format === "apart" && isList(detail)) return detail.map(this.title).join(" · ");
    const text = format === "why" ? this.modifiers(detail) : this.say(detail);
    // `why` and `aside` vanish when there is nothing to say.
    return text && ` (${text})`;
  }
}
