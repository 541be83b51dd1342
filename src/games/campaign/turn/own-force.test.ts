import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { piece, tableOf } from "../../../../tests/support/campaign.ts";
import { edit } from "../../../../tests/support/campaign-orders.ts";
import { Driver } from "../../../../tests/support/game-driver.ts";
import { printScenario } from "../../../formats/scenario/print.ts";
import { readScenario } from "../../../formats/scenario/read.ts";
import { unplacedOf } from "../deployment/the-rest.ts";
import { campaign } from "../game.ts";
import { START } from "../model/state.ts";
import { sheetOf } from "../model/stored.ts";
import { forceOf, replacingForce, withForces } from "./own-force.ts";

const PLAYERS = { a: "Ada", b: "Bo" };
const force = (...names) => ({ name: "Mine", sheets: names.map((name) => sheetOf("trooper", name, "a")) });
const ours = (name) => readScenario(name, readFileSync(`scenarios/${name}.yaml`), "en");
const destroy = (pieces, count) => ({ text: "", points: 1, side: "a", goal: { type: "destroy", pieces, count } });

async function laid(command) {
  const game = new Driver(campaign);
  await game.play(command);
  return game;
}

describe("a player's own force", () => {
  const pieces = [
    piece(1, "trooper", "a", { name: "Scout" }),
    piece(2, "trooper", "b", { name: "Boss" }),
    piece(3, "trooper", "b", { name: "Guard", traits: ["minelayer"] }),
    piece(4, "mine", "b", { controller: 3 }),
    piece(5, "small-object", "none", { name: "Key", inside: 2 }),
  ];
  const objectives = [destroy([2, 3], 2), destroy([2], 1), destroy([3], 1), destroy([1], 1)];
  const scenario = { mission: { ...START.mission, objectives }, pieces };

  it("replaces one side's troopers and their mines, on whichever side it was made for", async () => {
    const { state } = await laid(withForces(scenario, { b: force("Ann", "Boss", "Cy") }, PLAYERS));
    expect(state.mission.players).toEqual(PLAYERS);
    expect(state.pieces.map(({ id, name, side, origin, inside }) => [id, name, side, origin, inside])).toEqual([
      [1, "Scout", "a", undefined, 0],
      [5, "Key", "none", undefined, 7],
      [6, "Ann", "b", 0, 0],
      [7, "Boss", "b", 1, 0],
      [8, "Cy", "b", 2, 0],
    ]);
  });

  it("takes over the goals that name the whole force or a namesake, and leaves the others to the table", () => {
    const { mission } = withForces(scenario, { b: force("Ann", "Boss", "Cy") }, PLAYERS);
    expect(mission.objectives.map(({ goal }) => goal)).toEqual([
      { type: "destroy", pieces: [6, 7, 8], count: 3 },
      { type: "destroy", pieces: [7], count: 1 },
      undefined,
      { type: "destroy", pieces: [1], count: 1 },
    ]);
  });

  it("can replace each side in turn, once the table is laid", async () => {
    const game = await laid({ type: "set-up", ...scenario });
    await game.play(replacingForce(game.state, "a", force("Ann")));
    await game.play(replacingForce(game.state, "b", force("Bea", "Cy")));
    const troopers = game.state.pieces.filter(({ kind }) => kind === "trooper");
    expect(troopers.map(({ name, side, origin }) => `${name} ${side} ${origin}`)).toEqual([
      "Ann a 0",
      "Bea b 0",
      "Cy b 1",
    ]);
  });

  it("is exported as any other", async () => {
    const printed = printScenario(
      withForces({ ...scenario, mission: { ...START.mission, title: "T" } }, { a: force("Ann") }, PLAYERS),
    );
    const read = await readScenario("t.yaml", new TextEncoder().encode(printed), "en");
    expect(read.pieces.map(({ name }) => name)).toContain("Ann");
  });

  // The edges are those of the briefings.
  it.each([
    ["first-steps", "south", "north"],
    ["prison-break", "west", "east"],
    ["data-raid", "south", "north"],
    ["outbreak", "west", "east"],
  ])("deploys in %s along the %s or the %s edge, in one step", async (name, a, b) => {
    const six = force(..."ABCDEF");
    const game = await laid(withForces(await ours(name), { a: six, b: six }, PLAYERS));
    expect(game.state.mission.deployment).toMatchObject({ a: { edge: a }, b: { edge: b } });
    for (const player of ["a", "b"] as const) {
      expect(unplacedOf(game.state, player)).toHaveLength(6);
      await game.play({ type: "deploy", player });
      expect(unplacedOf(game.state, player)).toEqual([]);
    }
  });
});

it("deploys nobody in the prison's cells, nor behind them", async () => {
  const game = await laid(withForces(await ours("prison-break"), { b: force(..."ABCDEFGH") }, PLAYERS));
  await game.play({ type: "deploy", player: "b" });
  const { pieces, map } = game.state;
  const placed = map.tokens.filter(({ id }) => pieces.some((one) => one.id === id && one.origin !== undefined));
  expect(placed).toHaveLength(8);
  // The corridor's north wall runs at 25 cm.
  expect(placed.filter(({ at }) => at[1] < 25)).toEqual([]);
});

describe("a force taken from a game", () => {
  it("is unhurt, and its remote finds its controller though others are left behind", async () => {
    const game = await tableOf([
      piece(1, "trooper", "a", { name: "Lost" }),
      piece(2, "trooper", "a", { name: "Doc", wounds: 2, left: 1, prone: true, data: true }),
      piece(3, "trooper", "a", { name: "Bot", traits: ["servant"], controller: 2 }),
    ]);
    await edit(game, 2, { condition: "dead" });
    const { name, sheets } = forceOf(game.state, "a");
    expect(sheets[1]).toMatchObject({ name: "Doc", condition: "up", left: 2, prone: false, data: false });
    const { pieces } = withForces(
      { mission: START.mission, pieces: [] },
      { b: { name, sheets: sheets.slice(1) } },
      PLAYERS,
    );
    expect(pieces.slice(0, 2)).toMatchObject([
      { id: 1, name: "Doc", origin: 0 },
      { name: "Bot", controller: 1, origin: 1 },
    ]);
  });
});
