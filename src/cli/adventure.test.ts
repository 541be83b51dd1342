import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { json, mitraille } from "../../tests/support/command.ts";
import { expectNear } from "../../tests/support/rule-checks.ts";

const folder = mkdtempSync(join(tmpdir(), "mitraille-adventure-"));
afterAll(() => rmSync(folder, { recursive: true }));

function written(name, paragraphs) {
  const path = join(folder, name);
  writeFileSync(path, `game: road\nstart: 1\nparagraphs:\n${paragraphs.map((line) => `  ${line}\n`).join("")}`);
  return path;
}

const FORK = written("fork.yaml", [
  "1: { to: [2, 3, 99] }",
  "2: { fight: { kind: vehicle, foes: [8/14] }, to: [4] }",
  "3: { fight: { kind: vehicle, foes: [12/30, 12/30] }, to: [4] }",
  "4: { end: win }",
]);

/** 9/30 against 8/14, from icepool 2.2.2. */
const DUEL = 0.975565748679784;

test("the least form gives the chance of the best way, and where attempts are lost", async () => {
  const odds = await json(`odds adventure ${FORK} --car 9/30`);
  expectNear(odds.win, DUEL);
  expect(odds.deadliest).toMatchObject([{ paragraph: 2 }]);
  expectNear(odds.deadliest[0].chance, 1 - DUEL);
  expect((await json(`odds adventure ${FORK} --hero 9/30 --car 9/30 --rockets 1`)).win).toBe(1);
  const { out } = await mitraille(["probas", "aventure", FORK, "--voiture", "9/30", "--lang", "fr"]);
  expect(out).toMatch(/Victoire 97,56.*Paragraphes où l’aventure se perd\n +2 +2,44/s);
});

test("ranges give a row for each starting sheet", async () => {
  const { out } = await mitraille(["odds", "adventure", FORK, "--car", "8..9/29..30", "--csv"]);
  const [header, ...rows] = out.trim().split("\n");
  expect(header).toBe("car_firepower,car_armour,luck,rockets,med_kits,win");
  expect(rows.map((row) => row.split(",", 2).join())).toEqual(["8,29", "8,30", "9,29", "9,30"]);
  expectNear(Number(rows[3].split(",").at(-1)), DUEL);
});

test.each([
  [[FORK, "--hero", "9/30"], /uses FIREPOWER: give --car/],
  [[FORK, "--car", "9/0"], /armour must be a whole number from 1/i],
  [[FORK, "--car", "9/30", "--set", "golf=3"], /no golf/],
  [[written("bad.yaml", ["1: { to: [2] }", "2: { end: maybe }"]), "--car", "9/30"], /bad\.yaml.*line 5/is],
])("bad input names its cause: %j", async (args, message) => {
  const { code, err } = await mitraille(["odds", "adventure", ...args]);
  expect(code).toBe(2);
  expect(err).toMatch(message);
});
