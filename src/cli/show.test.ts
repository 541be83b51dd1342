import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { json, mitraille } from "../../tests/support/command.ts";
import { attack, fight, HIT, onTheRoad } from "../../tests/support/road.ts";
import { printGame, printGames } from "../formats/save/print.ts";

const folder = mkdtempSync(join(tmpdir(), "mitraille-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("--json gives the kind, the game, its name and the length of its journal", async () => {
  const { name, entries } = JSON.parse(readFileSync("examples/road.json", "utf8"));
  expect(await json("show examples/road.json")).toEqual({ kind: "game", game: "road", name, entries: entries.length });
  const all = file("all.json", printGames([{ game: "road", name: "A", entries: [] }]));
  expect(await json(`voir "${all}"`)).toEqual({
    kind: "games",
    games: [{ kind: "game", game: "road", name: "A", entries: 0 }],
  });
});

test.each(["en", "fr"])("the example reads in %s with no missing word", async (language) => {
  expect((await mitraille(`show examples/road.json --lang ${language}`)).out).toMatch(/^Route 66[^⟨]+Bulldozer[^⟨]+$/);
});

test("the journal marks undone and given-up steps, overrides, and whose dice fell", async () => {
  const game = await onTheRoad({ stamina: [10, 20] }, {}, "classic");
  await game.play({ type: "test-luck" }, [2, 3]);
  await game.session.undo();
  await game.play(fight("classic", [[30, 10]]));
  await game.override({ type: "dose" });
  await game.session.run(attack(), "app");
  await game.session.cancel();
  await game.start(attack(), HIT);
  const { journal, pending } = game.session;
  const { out } = await mitraille([
    "show",
    file("marks.json", printGame({ game: "road", name: "A", entries: journal.entries, pending })),
  ]);
  for (const part of [
    "A: Road, 6 entries",
    "2. [undone] Test your Luck",
    "[2] [3] (real dice)",
    "3. Undo: test your Luck",
    "Overridden by the table: You cannot heal",
    "6. [given up] Round 1",
    "(the app's dice)",
    "waiting for its dice",
  ]) {
    expect(out).toContain(part);
  }
});

test("names and notes cannot steer the terminal, nor pass for entries", async () => {
  const game = await onTheRoad();
  await game.play({ type: "write", list: "notes", text: "a\x1b[2J\n3. b\x9b" });
  const path = file(
    "notes.json",
    printGame({ game: "road", name: "\x1b]0;x\x07", entries: game.session.journal.entries }),
  );
  const { out } = await mitraille(["show", path]);
  expect(out.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  expect(out).toContain("2. Notes: a�[2J ↵ 3. b�\n");
});

function huge() {
  const path = file("huge.json", "");
  truncateSync(path, 3e9);
  return path;
}

test.each([
  ["no such file", () => join(folder, "missing.json")],
  ["a folder", () => folder],
  ["cannot be read", () => join(folder, "x".repeat(300))],
  ["over the limit of 200 MB", huge],
  ["damaged", () => file("cut.json", '{"format":1,')],
  ["not a Mitraille file", () => "package.json"],
  ["format 2", () => file("later.json", '{"format":2}')],
])("a refusal names the file and says “%s”", async (cause, make) => {
  const path = make();
  const { code, out, err } = await mitraille(["show", path, "--json"]);
  expect({ code, out }).toEqual({ code: 2, out: "" });
  expect(err).toContain(`“${path}”`);
  expect(err).toContain(cause);
});

test.each([
  ["shwo game.json", "Did you mean show?"],
  ["--lang en od dice 2d6 --seed 1", "Did you mean odds?"],
  ["--lang en --prot 80", "Did you mean --port?"],
  ["show", "Missing: file"],
])("though serving is the default, “%s” is refused with its cause", async (line, cause) => {
  expect(await mitraille(line)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
});
