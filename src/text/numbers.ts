import type { Language } from "./catalogue.ts";

const localised = (digits: string, language: Language): string =>
  (language === "fr" ? digits.replace(".", ",") : digits).replace(/^-/, "−");

export function number(value: number, language: Language): string {
  if (Math.abs(value) >= 10_000) return value.toLocaleString(language, { maximumFractionDigits: 2 });
  return localised(String(Number(value.toFixed(2))), language);
}

export function signed(value: number, language: Language): string {
  return (value > 0 ? "+" : "") + number(value, language);
}

/** Chances this close to 1 differ from it only by rounding. */
const CERTAIN = 1 - 1e-14;

/** Only what is impossible reads 0%, and only what is certain reads 100%. */
export function percent(chance: number, language: Language, decimals = 1): string {
  const unit = language === "fr" ? "\u00a0%" : "%";
  const write = (value: number): string => localised(value.toFixed(decimals), language) + unit;
  const step = 10 ** -decimals;
  if (chance <= 0 || chance >= CERTAIN) return (chance <= 0 ? "0" : "100") + unit;
  if (chance * 100 < step / 2) return `<${write(step)}`;
  return chance * 100 >= 100 - step / 2 ? `>${write(100 - step)}` : write(chance * 100);
}

export function isPlural(count: number, language: Language): boolean {
  const shown = Math.abs(Number(count.toFixed(2)));
  return language === "fr" ? shown >= 2 : shown !== 1;
}
