import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { knownTags, templateOf } from "./catalogue.ts";
import { percent } from "./numbers.ts";
import { Speaker } from "./say.ts";

import.meta.glob("./**/words/**/*.ts", { eager: true });

const sources = readdirSync("src", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|words/.test(path))
  .map((path) => readFileSync(`src/${path}`, "utf8"));

test("every tag that the source names has its sentences", () => {
  const families = new Set(knownTags().map((tag) => tag.split(".")[0]));
  const named = sources.flatMap((source) => [...source.matchAll(/"(([a-z]+)\.[a-zA-Z0-9.-]+)"/g)]);
  const fields = sources.flatMap((source) => [...source.matchAll(/check(?:Whole|Number)\("([a-z-]+)"/g)]);
  const tags = [
    ...named
      .filter(([, tag, family]) => families.has(family) && !/\.(json|ts|js|html)$/.test(tag))
      .map(([, tag]) => tag),
    ...fields.map(([, field]) => `field.${field}`),
  ];
  expect(tags.length).toBeGreaterThan(150);
  expect(tags.filter((tag) => !templateOf(tag, "en"))).toEqual([]);
});

test("French and English use the same details", () => {
  const detailsOf = (tag, language) =>
    [...new Set([...templateOf(tag, language).matchAll(/\{(\w+)/g)].map(([, name]) => name.toLowerCase()))]
      .sort()
      .join();
  expect(knownTags().filter((tag) => detailsOf(tag, "en") !== detailsOf(tag, "fr"))).toEqual([]);
});

test("a user's name is never read as a placeholder, nor given a capital", () => {
  const fact = { tag: "freeway.wound", who: "el {left}", count: 1, left: 3 };
  expect(new Speaker("en").title(fact)).toBe("el {left} loses 1 point: 3 left.");
});

test("zero is singular in French and plural in English", () => {
  const fact = { tag: "barrage.total", count: 0 };
  expect([new Speaker("fr").say(fact), new Speaker("en").say(fact)]).toEqual([
    "0 impact en tout.",
    "0 impacts in all.",
  ]);
});

test("only the impossible reads 0% and only the certain 100%", () => {
  const read = [0, 1e-9, 0.1234, 1 - 1e-9, 1].map((chance) => percent(chance, "en"));
  expect(read).toEqual(["0%", "<0.1%", "12.3%", ">99.9%", "100%"]);
  expect(percent(0.1234, "fr")).toBe("12,3\u00a0%");
});
