import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DUEL } from "../../tests/support/playtest.ts";
import { InputError } from "../dice/input-error.ts";
import { playOut } from "../engine/opponent/self-play.ts";
import { readPack } from "../formats/pack/read.ts";
import { campaignTactics } from "../games/campaign/index.ts";
import { firefightTactics } from "../games/firefight/index.ts";
import { Speaker } from "../text/say.ts";
import { planOf, playRound } from "./plan.ts";
import { authorsOf, recordOf, winnerOf } from "./record.ts";
import { reportOf } from "./report.ts";
import { Tally } from "./tally.ts";
import { variantOf } from "./variant.ts";

const LEVELS = ["greedy", "normal"];
const contenders = LEVELS.map((level) => ({ level }));
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

test("a record tells the game that its seed plays", () => {
  const duel = variantOf(DUEL, "en");
  let fallenInAll = 0;
  for (const seed of [1, 2, 3, 4]) {
    const { pieces, turn, map } = playOut(campaignTactics, duel.state, { seed, contenders });
    const fallen = pieces.filter(({ condition }) => condition !== "up");
    const losses = ["b", "a"].map((rival) => fallen.filter(({ side }) => side === rival).length);
    const record = recordOf(duel, LEVELS, seed);
    expect(record).toMatchObject({ scores: losses, length: turn });
    expect(record.survived).toEqual(pieces.map((piece) => Number(!fallen.includes(piece))));
    expect([sum(record.felled.slice(0, 2)), sum(record.felled.slice(2))]).toEqual(losses);
    expect(sum(record.dealt)).toBeGreaterThanOrEqual(fallen.length);
    expect(record.falls).toHaveLength(fallen.length);
    for (const { piece, square } of record.falls) {
      const [x, y] = map.tokens.find(({ id }) => id === pieces[piece].id)?.at ?? [];
      if (x !== undefined) expect(square).toBe(Math.floor(y / 2) * 24 + Math.floor(x / 2));
    }
    fallenInAll += fallen.length;
  }
  expect(fallenInAll).toBeGreaterThan(3);
});

test("harm goes to the rivals who aimed at the victim, else to those who fired, and never to a friend", () => {
  const outline = { pieces: ["a", "a", "b", "b"].map((side, place) => ({ id: place + 1, side })) };
  const shot = (by, ...at) => ({ by, at });
  expect(authorsOf(outline, [shot(1, 3), shot(3, 1), shot(4, 1)], 0)).toEqual([2, 3]);
  expect(authorsOf(outline, [shot(1, 3), shot(2, 4)], 3)).toEqual([1]);
  expect(authorsOf(outline, [shot(1, 3), shot(3, 1)], 3)).toEqual([0]);
  expect(authorsOf(outline, [shot(1, 3)], 1)).toEqual([]);
});

test("a tie for the highest score is a draw", () => {
  expect(
    [
      [1, 2],
      [2, 2],
      [-1, -3],
      [1, 1, 4],
      [4, 1, 4],
    ].map((scores) => winnerOf({ scores })),
  ).toEqual([1, undefined, 0, 2, undefined]);
});

test.each([
  ["first-steps", campaignTactics, ({ scored }) => scored],
  ["witness", firefightTactics, ({ score }) => score.scored],
])("the report on %s has the objectives as they were scored, under IDs of no language", (name, tactics, ticksIn) => {
  const variant = variantOf(readFileSync(`scenarios/${name}.yaml`, "utf8"), "fr");
  const plan = planOf([variant], { levels: LEVELS, seed: 3 });
  const tally = new Tally(plan);
  tally.add(playRound(plan, 0));
  const { sides, objectives, pieces } = reportOf(tally, new Speaker("fr"));
  const end = playOut(tactics, variant.state, { seed: 3, contenders });
  const scored = Object.entries(ticksIn(end)).flatMap(([side, places]) =>
    places.map((place) => `${side} ${end.mission.objectives[place].text}`),
  );
  expect(scored.length).toBeGreaterThan(0);
  expect(objectives.flatMap(({ met, side, text }) => (met ? `${side} ${text}` : [])).sort()).toEqual(scored.sort());
  expect(sides.map(({ id }) => id)).toEqual(["a", "b"]);
  expect(pieces.filter(({ side }) => !["a", "b", "none"].includes(side))).toEqual([]);
  expect(sum(pieces.map(({ dealt }) => dealt))).toBeGreaterThan(0);
});

test("a scenario may name the entries of the pack that it is played with", async () => {
  const pack = await readPack("pack", readFileSync("tests/fixtures/format-1/pack.yaml"));
  const text = DUEL.replace("name: Ann,", "name: Ann, weapons: [Harpoon gun],");
  expect(() => variantOf(text, "en")).toThrow(InputError);
  expect(variantOf(text, "en", pack)).toMatchObject({ pack: "Dust and Rust", state: { pack } });
});
