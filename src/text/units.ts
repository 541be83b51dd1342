import type { Fact } from "../dice/fact.ts";
import { type Language, templateOf } from "./catalogue.ts";
import { number } from "./numbers.ts";

// Lengths are kept and written in centimetres. Only here do they become inches, for whoever reads or types them.

export const UNITS = ["cm", "in"] as const;
export type Units = (typeof UNITS)[number];

/** The game's own inch, a little short of the real one. */
const INCH = 2.5;

/** Drops the noise that arithmetic leaves on decimals. */
const tidy = (value: number): number => Number(value.toFixed(6));

export const fromCentimetres = (length: number, units: Units): number =>
  units === "in" ? tidy(length / INCH) : length;

export const toCentimetres = (length: number, units: Units): number => (units === "in" ? tidy(length * INCH) : length);

/** A MOV, as a profile prints it. */
export const lengthPair = ([first, second]: readonly [number, number]): Fact => ({ tag: "length.pair", first, second });

/** A label such as "height, cm" says that the number beside it is a length. */
export const labelsLength = (tag: string): boolean => /(, cm|\(cm\))$/.test(templateOf(tag, "en") ?? "");

const MARK = "″";
const INCHES: Readonly<Record<Language, string>> = { en: "inches", fr: "pouces" };

const FIGURE = String.raw`(?:\{[a-z]\w*\}|(?<![\w+−]|\d[.,])\d+(?:[.,]\d+)?)`;
/** In French, "à" also means "at", so it joins two lengths only after "de". */
const JOINED = String.raw`(?:(?<=\b[Dd]e )${FIGURE} à |${FIGURE}(?:[-–]| (?:×|to|and|or|et|ou) ))`;
const FIGURES = new RegExp(FIGURE, "g");
/** "20 cm", "{range} cm", "{near} to {far} cm". */
const LENGTHS = new RegExp(String.raw`(${JOINED}*${FIGURE})\s(?:cm|centim[eè]tres?)\b`, "g");
/** A range band: "≤20 (+3)". */
const BAND = /(?<=≤)\d+(?= \()/g;
/** A rate keeps its figure, so its centimetre is measured instead. */
const RATE = /(?<=\b(?:each|every|per|par|chaque) )(?:cm|centim[eè]tre)\b/g;
/** "height, cm", "range (cm)", "in centimetres". */
const UNIT = /(?<=^|, |\(|\b(?:in|en) )cm\b|(?<=\b(?:in|en) )centim[eè]tres\b/g;

/** Rewrites one of our own texts, never a user's. A text that names inches itself is comparing the two, and is kept. */
export function inInches(text: string, language: Language): string {
  if (/\b(inch(es)?|pouces?)\b/.test(text)) return text;
  const converted = (figure: string): string =>
    figure.startsWith("{")
      ? figure.replace("}", ":length}")
      : number(fromCentimetres(Number(figure.replace(",", ".")), "in"), language);
  return text
    .replace(BAND, converted)
    .replace(LENGTHS, (_, figures: string) => figures.replace(FIGURES, converted) + MARK)
    .replace(RATE, converted("1") + MARK)
    .replace(UNIT, INCHES[language]);
}

/** These tell how a file is written, which no setting changes. */
export const isAboutFiles = (tag: string): boolean => /^(muster|yaml)\./.test(tag);
