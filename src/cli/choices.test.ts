import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { json, mitraille } from "../../tests/support/command.ts";
import { fight, onTheRoad } from "../../tests/support/road.ts";
import { openGame } from "../api/index.ts";
import { printGame } from "../formats/save/print.ts";

const folder = mkdtempSync(join(tmpdir(), "mitraille-choices-"));
afterAll(() => rmSync(folder, { recursive: true }));

const duel = join(folder, "duel.json");
const driver = await onTheRoad({ firepower: 9, armour: 3 }, { rockets: 1 });
await driver.play(fight("vehicle", [[9, 4, { name: "Red \x1b[31mvan" }]]));
writeFileSync(duel, printGame({ game: "road", name: "Duel", entries: driver.session.journal.entries }));

test("the best choice comes first with its reason, then each toll, and estimates say so", async () => {
  const { code, out } = await mitraille(["odds", duel]);
  expect(code).toBe(0);
  expect(out).toMatch(/^Duel \(Road\): 4 choices\n\n★ Rocket on Red .\[31mvan\n +100% to win the fight/);
  // 575 throws of 1296 win the round, and 4 faces of 6 then take off the last 3 points.
  expect(out).toContain("The car: harmed 44.37%, down 29.58%");
  expect(out).toMatch(/To the end\n.*to win.*\n.*\n +An estimate/);
  expect(out).toMatch(/Nothing at stake:\n {2}Break off\n$/);
  expect(out).not.toContain("\x1b");
});

test("a test shows its chance", async () => {
  const path = join(folder, "rest.json");
  const { session } = await onTheRoad({ luck: 7 });
  writeFileSync(path, printGame({ game: "road", name: "Rest", entries: session.journal.entries }));
  // 21 throws of 36.
  expect((await mitraille(["odds", path])).out).toContain("Test your Luck\n    Passes: 58.33%");
});

test("it speaks French", async () => {
  const { out } = await mitraille(["probas", "--langue", "fr", duel, "--place", "reader"]);
  expect(out).toContain("★ Roquette sur Red");
});

test("its JSON has the library's choices and odds", async () => {
  const game = openGame(readFileSync(duel, "utf8"));
  const { choices, ...rest } = await json(`odds "${duel}"`);
  expect(rest).toEqual({ game: "road", begun: false, ...game.view() });
  expect(choices.map(({ best }) => best)).toEqual([true, false, false, false]);
  for (const one of choices) expect(one).toMatchObject(game.odds(one.choice));
});

test.each(["en", "fr"])("every example has its words in %s", async (language) => {
  for (const file of ["examples/road.json", "examples/firefight.json", "examples/campaign.json"]) {
    const { code, out } = await mitraille(`odds ${file} --lang ${language}`);
    expect(code).toBe(0);
    expect(out).not.toMatch(/⟨|undefined|NaN/);
  }
});

test("a scenario is begun with the seed, and the output says so", async () => {
  const { out } = await mitraille("odds scenarios/prison-break.yaml --seed 7");
  expect(out).toContain("begun with seed 7");
  expect(out).not.toContain("⟨");
});

test.each([
  ["odds fihgt --hero 9/30", /Did you mean fight\?/],
  ["odds lost.json", /no such file/],
  ["odds examples/pack.yaml", /a pack/],
  ["odds examples/road.json --seat gm", /Unknown seat.*reader/],
  ["odds examples/road.json --seed 1.5", /seed/],
  ["odds examples/road.json again", /“again” is one word too many/],
  ["odds dice 2d6 --seat a", /Unknown option: --seat/],
])("%s is bad input", async (line, cause) => {
  expect(await mitraille(line)).toEqual({ code: 2, out: "", err: expect.stringMatching(cause) });
});

test("its help has its flags and examples", async () => {
  expect((await mitraille("odds --help")).out).toMatch(/--seat <ID>.*mitraille odds scenario.yaml --seed 7/s);
});
