import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Driver } from "../../../tests/support/game-driver.ts";
import { unpadded } from "../../../tests/support/markdown.ts";
import { campaign, draftGoal, goalTold, START, scenarioOf, sheetOf } from "../../games/campaign/index.ts";
import { GOAL_TYPES } from "../../stored/campaign/goal.ts";
import { Speaker } from "../../text/say.ts";
import { withKeyTables } from "./manual.ts";
import { printScenario } from "./print.ts";
import { parseScenario, readScenario } from "./read.ts";

const HEAD = "format: 1\nkind: scenario\ngame: campaign\ntitle: T\n";
const PICTURE = "data:image/png;base64,iVBORw0KGgo=";
const MANUAL = readFileSync("docs/scenarios.md", "utf8");
const FILE = `${HEAD}turns: 3
objectives:
  - {text: A, points: 1, hold: cour}
  - {text: B, points: 1, reach: nord, count: 2, by: 2}
  - {text: C, points: 1, use: Desk, denied: true, side: b}
  - {text: D, points: 1, escort: [Key, Fox], to: Yard, count: 1}
  - {text: E, points: 1, escort: data, aboard: Jeep}
  - {text: F, points: 1, destroy: Guard}
  - {text: G, points: 1, survive: a}
forces:
  a: [{name: Fox}]
  b: [{name: Guard, count: 2}]
pieces:
  - {kind: console, name: Desk}
  - {kind: small-object, name: Key}
  - {kind: jeep}
  - {kind: data-server}
map:
  size: [40, 30]
  picture: ${PICTURE}
  zones:
    - {name: {en: Yard, fr: Cour}, outline: [[5, 5], [15, 5], [5, 15]]}
`;

test("each goal is read, told in both languages, and printed again", () => {
  const scenario = parseScenario(FILE, "en");
  const area = [
    [5, 5],
    [15, 5],
    [5, 15],
  ];
  expect(scenario.mission.objectives).toMatchObject([
    { goal: { type: "hold", area }, zone: "Yard" },
    {
      goal: {
        type: "reach",
        area: [
          [0, 0],
          [40, 0],
          [40, 10],
          [0, 10],
        ],
        count: 2,
      },
      by: 2,
      zone: "North edge",
    },
    { goal: { type: "use", piece: 4 }, denied: true },
    { goal: { type: "escort", pieces: [5, 1], count: 1, to: { area } } },
    { goal: { type: "escort", pieces: "data", count: 1, to: { aboard: 6 } } },
    { goal: { type: "destroy", pieces: [2, 3], count: 2 } },
    { goal: { type: "survive", pieces: [1], count: 1 } },
  ]);
  expect(scenario).toMatchObject({ picture: PICTURE, map: { zones: [] } });
  expect(parseScenario(printScenario(scenario), "en")).toEqual(scenario);
  const facts = scenario.mission.objectives.map((one) => goalTold(one, scenario.pieces));
  for (const language of ["en", "fr"]) expect(new Speaker(language).say(facts)).not.toContain("⟨");
});

test.each([
  [7, "Did you mean “Cour”?", "hold: cour", "hold: Coure"],
  [7, "cannot end", "turns: 3", "turns: 0"],
  [7, "off the map", "[[5, 5], [15, 5], [5, 15]]", "[[50, 5], [65, 5], [55, 15]]"],
  [7, "no room", "[5, 15]]", "[25, 5]]"],
  [7, "needs a “map”", /map:.*/s, ""],
  [7, "“hold” or “use”, not both", "hold: cour", "hold: cour, use: Desk"],
  [7, "“count” does not go with “hold”", "hold: cour", "hold: cour, count: 2"],
  [7, "“by” needs a goal", "hold: cour", "by: 2"],
  [7, "“hold” is missing", "hold: cour", "hold: "],
  [8, "from 1 to 3, not “4”", "by: 2", "by: 4"],
  [9, "Did you mean “Desk”?", "use: Desk", "use: Deks"],
  [9, "“Fox” cannot be used", "use: Desk", "use: Fox"],
  [10, "“to” is missing", "to: Yard, ", ""],
  [10, "neither move nor be carried", "[Key, Fox]", "Desk"],
  [11, "“Desk” is not a vehicle", "aboard: Jeep", "aboard: Desk"],
  [11, "no data server", "data-server", "crate"],
  [12, "from 1 to 2, not “3”", "destroy: Guard", "destroy: Guard, count: 3"],
  [12, "names no piece", "destroy: Guard", "destroy: []"],
  [24, "the picture itself", PICTURE, "yard.png"],
  [27, "two zones are named “Yard”", /$/, "    - {name: Yard, outline: [[1, 1], [2, 1], [1, 2]]}"],
])("line %i is refused with “%s”", async (line, cause, right, wrong) => {
  const { fact } = await readScenario("s.yaml", Buffer.from(FILE.replace(right, wrong)), "en").catch(
    (thrown) => thrown,
  );
  const [en, fr] = ["en", "fr"].map((language) => new Speaker(language).say(fact));
  expect(en).toContain(`Line ${line}: `);
  expect(en).toContain(cause);
  expect(en + fr).not.toContain("⟨");
});

test("a picture does not count toward the limit of the text", () => {
  const picture = `data:image/png;base64,${"A".repeat(3_000_000)}`;
  expect(parseScenario(FILE.replace(PICTURE, picture), "en").picture === picture).toBe(true);
});

test("a pack's entries are named from the file's own pack, or from the game's", async () => {
  const [, text] = /```yaml\n(pack:.*?)```/s.exec(MANUAL);
  const scenario = parseScenario(HEAD + text, "en");
  expect(scenario.pieces[2]).toMatchObject({ kind: "trooper", name: "Ranger 3", bs: 13, weapons: ["Long rifle"] });
  expect(parseScenario(printScenario(scenario), "en")).toEqual(scenario);
  const game = new Driver(campaign);
  await game.play({ type: "set-up", ...scenario });
  expect(game.state.pack.name).toBe("Frontier");
  const bare = HEAD + text.slice(text.indexOf("forces:"));
  expect(parseScenario(bare, "en", scenario.pack).pieces).toEqual(scenario.pieces);
  expect(() => parseScenario(bare, "en")).toThrow();
});

test("a set-up made in the app is saved with its goals and its picture, though the file numbers its pieces anew", async () => {
  const game = new Driver(campaign);
  await game.play({ type: "set-up", mission: { ...START.mission, turns: 2 }, pieces: [] });
  const sheets = [
    sheetOf("console", "Desk", "none"),
    sheetOf("crate", "data", "none"),
    sheetOf("trooper", "b", "b"),
    sheetOf("trooper", "Fox", "a"),
  ];
  await game.play({ type: "add", sheets });
  await game.play({
    type: "map-laid",
    board: { width: 60, height: 60, walls: [], zones: [], tokens: [] },
    picture: PICTURE,
  });
  const objectives = GOAL_TYPES.map((type) => ({
    text: type,
    points: 1,
    side: "a",
    goal: draftGoal(game.state, type, "a"),
  }));
  await game.play({ type: "brief", change: { objectives } });
  const read = parseScenario(printScenario(scenarioOf(game.session.journal.entries)), "en");
  const area = [
    [20, 20],
    [40, 20],
    [40, 40],
    [20, 40],
  ];
  expect(read.picture).toBe(PICTURE);
  expect(read.pieces.map(({ name }) => name)).toEqual(["Fox", "b", "Desk", "data"]);
  expect(read.mission.objectives.map(({ goal }) => goal)).toEqual([
    { type: "hold", area },
    { type: "reach", area, count: 1 },
    { type: "use", piece: 3 },
    { type: "escort", pieces: [4], count: 1, to: "away" },
    { type: "destroy", pieces: [2], count: 1 },
    { type: "survive", pieces: [1], count: 1 },
  ]);
  await game.play({ type: "set-up", ...read });
  expect(game.state.picture).toBe(PICTURE);
});

test("the manual's tables are those of the description (else run scripts/schemas.mjs)", () => {
  expect(unpadded(MANUAL)).toContain("| `hold` | Goal:");
  expect(unpadded(withKeyTables(MANUAL))).toBe(unpadded(MANUAL));
});
