import { expect, test } from "vitest";
import { knownTags, LANGUAGES, templateOf } from "./catalogue.ts";
import { CHAPTERS } from "./reference/chapters.ts";
import { readChapter } from "./reference/section.ts";
import { Speaker } from "./say.ts";
import { inInches } from "./units.ts";

import.meta.glob("./**/words/**/*.ts", { eager: true });

const [EN, FR] = LANGUAGES.map((language) => new Speaker(language, 1, "in"));
const CENTIMETRE = /\bcm\b|centim/i;
/** What tells how files are written, or offers both units. */
const KEEPS = /^(muster\.|yaml\.|units\.cm$|flag\.(units|range)$)/;

const pagesOf = (speaker, chapters = CHAPTERS) => chapters.flatMap((chapter) => readChapter(chapter, speaker).pages);
const textsOf = ({ title, paragraphs, table = [] }) => [title, ...paragraphs.map(({ text }) => text), ...table.flat()];
const pageOf = (speaker, words) => pagesOf(speaker).find((page) => textsOf(page).includes(words));

/** A fact whose every detail is 25, which is 10 inches. */
const factOf = (tag) => ({
  ...Object.fromEntries(
    [...templateOf(tag, "en").matchAll(/\{(\w)(\w*)/g)].map(([, a, b]) => [a.toLowerCase() + b, 25]),
  ),
  tag,
});

test.each([EN, FR])("no sentence keeps a centimetre in $language", (speaker) => {
  const said = knownTags()
    .filter((tag) => !KEEPS.test(tag))
    .map((tag) => `${tag.replace(/cm$/, "")}: ${speaker.say(factOf(tag))}`);
  expect(said.filter((text) => text.includes("10″")).length).toBeGreaterThan(15);
  expect(said.filter((text) => CENTIMETRE.test(text) || text.includes("25″"))).toEqual([]);
});

test.each([EN, FR])("the reference keeps no centimetre in $language", (speaker) => {
  const texts = pagesOf(speaker).flatMap(textsOf);
  expect(texts.filter((text) => text.includes("″")).length).toBeGreaterThan(15);
  expect(texts.filter((text) => CENTIMETRE.test(text))).toEqual([]);
});

test("both languages take the same figures for lengths", () => {
  const figuresIn = (text) => (text.match(/\d+([.,]\d+)?/g) ?? []).map((figure) => figure.replace(",", "."));
  const [english, french] = [EN, FR].map((speaker) => {
    const textsBy = (one) => [...knownTags().map((tag) => one.say(factOf(tag))), ...pagesOf(one).flatMap(textsOf)];
    const before = textsBy(new Speaker(speaker.language)).map(figuresIn);
    return textsBy(speaker).map((text, at) => ({
      text,
      changed: [...new Set(figuresIn(text).filter((figure, place) => figure !== before[at][place]))].sort().join(),
    }));
  });
  expect(english.filter(({ changed }, at) => changed !== french[at].changed)).toEqual([]);
});

test.each([
  ["en", "A zone reaches 20 cm, checked every 1.5 cm.", "A zone reaches 8″, checked every 0.6″."],
  ["fr", "Tous les 1,5 cm, de 10 à 20 cm.", "Tous les 0,6″, de 4 à 8″."],
  ["fr", "Un jet à −3 à 20 cm, et 2 à 5 cm.", "Un jet à −3 à 8″, et 2 à 2″."],
  ["en", "120 × 90 cm, 10-5 cm, 20 and 25 cm", "48 × 36″, 4-2″, 8 and 10″"],
  ["en", "in centimetres: ≤20 (+3), ≤60 (0)", "in inches: ≤8 (+3), ≤24 (0)"],
  ["en", "1 damage for each centimetre", "1 damage for each 0.4″"],
  ["fr", "portée (cm), hauteur, cm", "portée (pouces), hauteur, pouces"],
  ["en", "a wall within 1.5 m, a base of 25 mm", "a wall within 1.5 m, a base of 25 mm"],
])("%s: %s", (language, text, expected) => {
  expect(inInches(text, language)).toBe(expected);
});

test("a user's text is never converted", () => {
  const fact = { tag: "order.range", name: "Gun of 20 cm" };
  expect(EN.say(fact)).toBe("Gun of 20 cm, inches");
  expect(EN.say({ tag: "journal.value", what: "height, cm", value: 20 })).toBe("height, cm: 20");
});

test("a number is a length when its label says so", () => {
  const told = (key) => FR.say({ tag: "journal.value", what: { tag: `setting.${key}` }, value: 6 });
  expect(told("ceiling")).toBe("plafond en intérieur, pouces\u00a0: 2,4");
  expect(told("fallDamage")).toBe("dommage par 0,4″ de chute\u00a0: 6");
});

test("the tables give the figures that are printed in inches", () => {
  const rowOf = (name) => pageOf(EN, name).table.find(([first]) => first === name);
  const weapons = pageOf(EN, "Range, inches").table;
  expect(weapons.find(([name]) => name === "Rifle")[1]).toBe("≤8 (0), ≤16 (+3), ≤24 (−3), ≤48 (−6)");
  expect(rowOf("Height of a floor, inches")[1]).toBe("2.4");
  expect(pagesOf(EN).flatMap(textsOf)).toContain("4-4");
  expect(pagesOf(EN).flatMap(textsOf)).not.toContain("10-10");
});

test("the other games read the same", () => {
  const others = CHAPTERS.filter(({ id }) => ["road", "firefight", "barrage"].includes(id));
  expect(others).toHaveLength(3);
  expect(pagesOf(EN, others)).toEqual(pagesOf(new Speaker("en"), others));
});
