import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findGame } from "../games/catalogue.ts";
import { Journal } from "../journal/journal.ts";
import { readSave } from "./saves.ts";

// These files are what players have on their disks: never regenerate them.
test.each(["road", "firefight", "campaign"])("a %s game saved before there were maps opens whole", async (game) => {
  const bytes = readFileSync(`tests/fixtures/format-1/${game}.json`);
  const [saved] = (await readSave("old.json", bytes)).games;
  expect(saved.game).toBe(game);
  expect(saved.entries).toEqual(JSON.parse(bytes.toString()).entries);
  expect(new Journal(await findGame(game), saved.entries).state.map).toBeUndefined();
});
