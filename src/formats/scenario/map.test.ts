import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contactsAlong } from "../../games/campaign/board/measure.ts";
import { START } from "../../games/campaign/model/state.ts";
import { buildingAt } from "../../games/survey.ts";
import { isA } from "../../stored/campaign/kinds.ts";
import { Speaker } from "../../text/say.ts";
import { printScenario } from "./print.ts";
import { readScenario } from "./read.ts";

const HEAD = "format: 1\nkind: scenario\ngame: campaign\ntitle: T\n";
const read = (text) => readScenario("s.yaml", Buffer.from(text), "en");
const SMALL = `${HEAD}map:
  size: [40, 30]
  walls:
    - {line: [[0, 5], [10.125, 5], [10.125, 9]], floor: 1}
    - {kind: porte, line: [[1, 1], [2, 1]], piece: Gate}
  zones:
    - {kind: forest, outline: [[0, 0], [20, 0], [0, 20]]}
pieces:
  - {kind: door, name: Gate}
  - {kind: crate, count: 2, at: [[3, 4], [30, 20]], base: 40}
  - {kind: jeep, at: [20, 25], facing: 90, size: 9, floor: 2}
`;

test("a map gives walls, zones and tokens, and each placed piece its terrain", async () => {
  const scenario = await read(SMALL);
  expect(scenario.map).toMatchObject({
    width: 40,
    height: 30,
    walls: [
      { id: 1, kind: "wall", from: [0, 5], to: [10.125, 5], floor: 1 },
      { id: 2, kind: "wall", from: [10.125, 5], to: [10.125, 9], floor: 1 },
      { id: 3, kind: "door", piece: 1 },
    ],
    zones: [{ id: 1, kind: "forest" }],
    tokens: [
      { id: 2, at: [3, 4], facing: 0, size: 4, floor: 0 },
      { id: 3, at: [30, 20] },
      { id: 4, at: [20, 25], facing: 90, size: 9, floor: 2 },
    ],
  });
  expect(scenario.pieces.map(({ terrain }) => terrain)).toEqual(["open", "forest", "open", "open"]);
  expect(await read(printScenario(scenario))).toEqual(scenario);
});

test.each([
  [5, "“size” is missing", "size: [40, 30]", ""],
  [6, "two numbers", "[40, 30]", "40"],
  [9, "at least 2 points", "[[1, 1], [2, 1]]", "[[1, 1]]"],
  [9, "Did you mean “Gate”?", "piece: Gate", "piece: Gat"],
  [11, "cannot be “lava”", "forest", "lava"],
  [14, "2 points", "[[3, 4], [30, 20]]", "[3, 4]"],
  [15, "from 0 to 30, not “31”", "[20, 25]", "[20, 31]"],
  [15, "“at” is missing", "at: [20, 25], ", ""],
  [7, "needs a “map”", /map:.*(?=pieces:)/s, ""],
])("line %i is refused with “%s”", async (line, cause, right, wrong) => {
  const { fact } = await read(SMALL.replace(right, wrong)).catch((thrown) => thrown);
  const [en, fr] = ["en", "fr"].map((language) => new Speaker(language).say(fact));
  expect(en).toContain(`Line ${line}: `);
  expect(en).toContain(cause);
  expect(en + fr).not.toContain("⟨");
});

test.each(["first-steps", "prison-break", "data-raid", "outbreak"])(
  "%s is all on its map, with no enemy in sight",
  async (name) => {
    const scenario = await read(readFileSync(`scenarios/${name}.yaml`));
    const { map, pieces } = scenario;
    const drawn = [...map.walls, ...map.zones].map(({ piece }) => piece);
    for (const piece of pieces) {
      const token = map.tokens.find(({ id }) => id === piece.id);
      const isDrawn = isA(piece, "wall", "doorway") || ["building", "minefield"].includes(piece.kind);
      const isPlaced = !isDrawn && !piece.inside && piece.condition !== "away";
      expect([drawn.includes(piece.id), !!token], piece.name).toEqual([isDrawn, isPlaced]);
      const building = token && buildingAt(map, token.at);
      if (building) expect(piece.building, piece.name).toBe(building.piece);
      if (piece.kind !== "trooper" || !token) continue;
      const seen = contactsAlong({ ...START, ...scenario }, piece)
        .filter(({ sight }) => sight)
        .map((contact) => pieces[contact.with - 1])
        .filter((other) => other.side !== piece.side && isA(other, "trooper", "turret", "camera"));
      expect(seen.map((other) => `${piece.name} sees ${other.name}`)).toEqual([]);
    }
  },
);
