import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FIGHT_KINDS } from "../../rules/freeway/fight.ts";
import { Speaker } from "../say.ts";
import { CHAPTERS } from "./chapters.ts";
import { readChapter, searchPages } from "./section.ts";

const pagesIn = (language) => CHAPTERS.flatMap((chapter) => readChapter(chapter, new Speaker(language)).pages);
const ids = CHAPTERS.flatMap(({ id, sections }) => [id, ...sections.map((section) => section.id)]);
const tableOf = (id) => pagesIn("en").find((page) => page.id === id).table;

/** The rule is what follows the title, a fact, in a call to `announce`. */
function announcedIn(source) {
  return [...source.matchAll(/\.announce\((.*?)\);/gs)].flatMap(([, call]) => {
    const rule = call.slice(call.lastIndexOf(" }") + 2);
    const byKind = /`fight-\$/.test(rule) ? FIGHT_KINDS.map((kind) => `fight-${kind}`) : [];
    return [...byKind, ...[...rule.matchAll(/"([^"]+)"/g)].map(([, id]) => id)];
  });
}

test("every rule that a command announces is a section", () => {
  const announced = readdirSync("src/games", { recursive: true })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .flatMap((path) => announcedIn(readFileSync(`src/games/${path}`, "utf8")));
  expect(announced).toEqual(expect.arrayContaining(["notation", "hero", "roll-and-subtract", "rockets", "fight-hand"]));
  expect(announced.filter((id) => !ids.includes(id))).toEqual([]);
});

test("no two chapters or sections share an address", () => {
  expect(ids).toEqual([...new Set(ids)]);
});

test.each(["en", "fr"])("every chapter reads in %s, with no missing word and no ragged table", (language) => {
  for (const chapter of CHAPTERS) {
    const { title, pages } = readChapter(chapter, new Speaker(language));
    expect(pages.length).toBeGreaterThan(0);
    for (const { title: heading, paragraphs, table = [] } of pages) {
      for (const text of [title, heading, ...paragraphs.map(({ text }) => text), ...table.flat()]) {
        expect(text).not.toMatch(/^$|⟨|undefined|NaN/);
      }
      for (const row of table) expect(row).toHaveLength(table[0].length);
    }
  }
});

test("the tables agree with the book, and with counting by hand", () => {
  expect(tableOf("hero")).toContainEqual(["STAMINA", "2d6+24", "2d6+12"]);
  // 21 of the 36 throws of 2d6 are 7 or under; 146 of the 1,296 throws of a round between equals are ties.
  expect(tableOf("luck")).toContainEqual(["7", "58.3%"]);
  expect(tableOf("fight-hand")).toContainEqual(["0", "44.4%", "11.3%", "44.4%"]);
  expect(tableOf("trials")).toContainEqual(["24", "60.9%", "39.1%"]);
  expect(tableOf("fight-classic").slice(1)).toEqual([
    ["Dealt", "2", "4", "1"],
    ["Taken", "2", "1", "3"],
  ]);
});

test("the Firefight's tables agree with the supplement, the aid, and counting by hand", () => {
  expect(tableOf("stray-bullets").slice(1)).toEqual([
    ["Submachine gun", "2", "4", "—"],
    ["Assault rifle", "3", "5", "—"],
    ["Machine gun", "4", "6", "—"],
    ["Autocannon", "—", "—", "8"],
  ]);
  expect(tableOf("modes")).toContainEqual(["Long burst", "−1", "+3", "9"]);
  expect(tableOf("called-shots")).toContainEqual(["At a limb", "2", "−2", "+4"]);
  expect(tableOf("explosives")).toContainEqual(["Stick of dynamite", "3 within 2 m, 1 within 4 m", "—"]);
  expect(tableOf("density")).toContainEqual(["9–14", "Light", "Medium", "Medium", "Medium", "Dense", "Dense"]);
  // Of the 36 throws of 2d6, 15 reach 8, 10 reach 9, 6 reach 10, 3 reach 11 and 1 reaches 12.
  expect(tableOf("blind-fire")).toContainEqual(["Dense", "27.8%", "16.7%", "2.8%"]);
  expect(tableOf("machine-guns")).toContainEqual(["Machine gun", "1d6−3", "41.7%", "27.8%", "8.3%"]);
});

test("a search needs neither accents nor capitals", () => {
  expect(searchPages(pagesIn("fr"), "COQUILLE habilete").map(({ id }) => id)).toEqual(["fight-shooting"]);
});
