import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SEEDED } from "../../../tests/support/rule-checks.ts";
import { InputError } from "../../dice/input-error.ts";
import { Journal } from "../../engine/journal.ts";
import { road } from "../../games/road/game.ts";
import { Speaker } from "../../text/say.ts";
import { tellLine } from "../../text/story.ts";
import { printGame, printGames } from "./print.ts";
import "../../text/words/road.ts";
import { readSave } from "./read.ts";

const TEXT = readFileSync("examples/road.json", "utf8");
const read = (content) => readSave("mine.json", Buffer.from(content));
const [example] = (await read(TEXT)).games;

const edited = (change) => JSON.stringify({ ...JSON.parse(TEXT), ...change });
const step = (events, title = { tag: "journal.step" }) => ({ kind: "step", at: 0, title, story: [], events });
const endingWith = (...last) => edited({ entries: [...example.entries, ...last] });
const NEXT = `entries.${example.entries.length}`;
const ENDED = { type: "fight-ended", ending: "won" };

test("the example opens on a vehicle fight against two foes, with a bookmark and an undo behind it", () => {
  const { sheet, bookmarks } = new Journal(road, example.entries).state;
  expect(example.entries.length).toBeGreaterThanOrEqual(15);
  expect(example.entries.map(({ kind }) => kind)).toContain("undo");
  expect([
    sheet.encounter.terms.kind,
    sheet.encounter.terms.foes.length,
    sheet.encounter.ending,
    bookmarks.length,
  ]).toEqual(["vehicle", 2, undefined, 1]);
});

test("one game or many come back as they were written, with a waiting command", async () => {
  const pending = { command: { type: "test-luck" }, override: false, faces: [{ face: 3, by: "table" }], answers: [] };
  const games = [
    { ...example, name: 'Œil "noir"\n</script> 🚗', pending },
    { game: "road", name: "", entries: [] },
  ];
  expect(await read(printGame(games[0]))).toEqual({ many: false, games: [games[0]] });
  expect(await read(printGames(games))).toEqual({ many: true, games });
  expect(await read(printGames([]))).toEqual({ many: true, games: [] });
});

test("a file opens in whatever encoding an editor gave it", async () => {
  const text = printGame({ game: "road", name: "Cœur d’été", entries: [] });
  const utf16 = (content) => Buffer.from(content, "utf16le");
  const windows = Buffer.from(text.replace("œ", "\x9c").replace("’", "\x92"), "latin1");
  for (const bytes of [
    `\ufeff${text}`,
    utf16(text),
    utf16(`\ufeff${text}`),
    utf16(`\ufeff${text}`).swap16(),
    windows,
  ]) {
    expect((await read(bytes)).games[0].name).toBe("Cœur d’été");
  }
});

test.each([
  ["nothing", " \n", { tag: "error.empty-file" }],
  ["its end cut off", TEXT.slice(0, -20), { tag: "error.broken-json" }],
  ["words before it", `My game:\n${TEXT}`, { tag: "error.broken-json" }],
  ["a spreadsheet", "name;skill\n", { tag: "error.foreign" }],
  ["other JSON", '{"kind":"game"}', { tag: "error.foreign" }],
  ["null", "null", { tag: "error.foreign" }],
  ["a later format", '{"format":2}', { tag: "error.later-format", format: 2 }],
  ["a format in quotes", edited({ format: "1" }), { tag: "error.damaged", where: "format" }],
  ["an unknown game", edited({ game: "constructor" }), { tag: "error.unknown-game" }],
  ["an unknown event", endingWith(step([{ type: "flew" }])), { where: `${NEXT}.events.0.type` }],
  ["nothing to redo", endingWith({ kind: "redo", at: 0 }), { where: NEXT }],
  ["no such line to erase", endingWith(step([{ type: "erased", list: "notes", index: 0 }])), { where: NEXT }],
  ["no such bookmark", endingWith(step([{ type: "bookmark-dropped", index: 1 }])), { where: NEXT }],
  ["a fight that ends twice", endingWith(step([ENDED, ENDED])), { where: NEXT }],
  [
    "a fact that cannot be printed",
    endingWith(step([], { tag: "road.wasted", wasted: { tag: "", toString: 1 } })),
    { where: `${NEXT}.title` },
  ],
])("a file with %s is refused by name", async (_, content, cause) => {
  await expect(read(content)).rejects.toMatchObject({ fact: { tag: "error.in-file", name: "mine.json", cause } });
});

async function expectOpensOrRefused(content) {
  const opened = await read(content).catch((error) => expect(error).toBeInstanceOf(InputError) && undefined);
  const speaker = new Speaker("fr");
  for (const saved of opened?.games ?? []) {
    for (const { title, outcome, story = [] } of saved.entries) {
      expect(
        [speaker.title(title), speaker.title(outcome), ...story.map((line) => tellLine(line, speaker))].join(),
      ).toBeTypeOf("string");
    }
    expect((await read(printGame(saved))).games).toHaveLength(1);
  }
}

const places = (value) =>
  typeof value === "object" ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]) : [];

test("no changed value and no changed byte makes reading crash", async () => {
  const count = places(JSON.parse(TEXT)).length;
  const junk = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, -1, 0, 1e300, "undo", { tag: "journal.list" }),
  );
  const anywhere = (max) => fc.noBias(fc.nat(max - 1));
  const changedValue = fc.tuple(anywhere(count), junk).map(([place, value]) => {
    const file = JSON.parse(TEXT);
    const [owner, key] = places(file)[place];
    owner[key] = value;
    return JSON.stringify(file);
  });
  const changedByte = fc
    .tuple(anywhere(TEXT.length), fc.nat(255))
    .map(([place, byte]) => Buffer.from(TEXT).with(place, byte));
  await fc.assert(fc.asyncProperty(fc.oneof(changedValue, changedByte, fc.uint8Array()), expectOpensOrRefused), {
    ...SEEDED,
    numRuns: 900,
  });
});
