import { describe, expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { mapped, WEST } from "../../../../tests/support/campaign-map.ts";
import { act, deed, edit, endTurn, order, shot } from "../../../../tests/support/campaign-orders.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { outcomesOf } from "../../../engine/outcomes.ts";
import { playQuietly } from "../../../engine/playing.ts";
import { rectangle } from "../../../map/areas.ts";
import { campaign } from "../game.ts";
import { START } from "../model/state.ts";
import { pointsOf } from "../model/status.ts";
import { nextInSeries } from "../turn/series.ts";
import { viewOf } from "../view/view.ts";
import { isMet } from "./goals.ts";

const YARD = rectangle([40, 40], [60, 60]);
const aim = (goal, more = {}) => ({ text: "T", points: 2, side: "none", goal, ...more });
/** Keeps a game open, whatever its goals come to. */
const BY_HAND = { text: "H", points: 50, side: "none" };
const mission = (...objectives) => ({ turns: 3, objectives: [...objectives, BY_HAND] });
const score = (game) => Object.values(pointsOf(game.state));
const told = (game) => game.session.journal.last.story.map(({ about }) => about.tag);
const put = (game, id, at) => game.play({ type: "map-drawn", tokens: [{ id, at, facing: 0, size: 2, floor: 0 }] });
const A = piece(1, "trooper", "a");
const B = piece(2, "trooper", "b");

describe("zones", () => {
  const hold = aim({ type: "hold", area: YARD });

  test("a zone is held by the side with more troopers standing in it", async () => {
    const game = await mapped(
      [A, B],
      [
        [50, 50],
        [90, 50, WEST],
      ],
      mission(hold),
    );
    expect(score(game)).toEqual([2, 0]);
    expect(told(game)).toContain("campaign.scores");
    await put(game, 2, [55, 50]);
    expect(score(game)).toEqual([0, 0]);
    expect(told(game)).toContain("campaign.unscores");
    await edit(game, 1, { condition: "unconscious" });
    expect(score(game)).toEqual([0, 2]);
  });

  test("a marker holds no ground, on any seat's view", async () => {
    const game = await mapped(
      [{ ...A, marker: 1, traits: ["camouflage"] }, B],
      [
        [50, 50],
        [90, 50],
      ],
      mission(hold),
    );
    const views = [game.state, ...["a", "b", undefined].map((side) => viewOf(game.state, { side }))];
    expect(views.map((view) => isMet(view, "a", hold))).toEqual([false, false, false, false]);
    await edit(game, 1, { marker: 0 });
    expect(score(game)).toEqual([2, 0]);
  });

  test("a goal stays as it was at the end of its last turn", async () => {
    const reach = aim({ type: "reach", area: YARD, count: 1 }, { by: 1 });
    const game = await mapped(
      [A, B],
      [
        [50, 50],
        [90, 50],
      ],
      mission(reach),
    );
    await endTurn(game);
    await endTurn(game);
    await put(game, 1, [10, 10]);
    await put(game, 2, [50, 50]);
    expect(score(game)).toEqual([2, 0]);
  });

  test("the table's tick stands until it is put back", async () => {
    const game = await mapped(
      [A, B],
      [
        [50, 50],
        [90, 50],
      ],
      mission(hold),
    );
    await game.play({ type: "score", player: "a", objective: 0, done: false });
    await put(game, 1, [52, 50]);
    expect(score(game)).toEqual([0, 0]);
    await game.play({ type: "score", player: "a", objective: 0, done: true });
    await put(game, 1, [10, 10]);
    expect(score(game)).toEqual([0, 0]);
  });

  test("with no map it is ticked by hand", async () => {
    const game = await tableOf([A], mission({ ...hold, denied: true }));
    expect(score(game)).toEqual([0, 0]);
    await game.play({ type: "score", player: "b", objective: 0, done: true });
    await endTurn(game);
    expect(score(game)).toEqual([0, 2]);
  });

  test("it follows the map's scale", async () => {
    const game = await mapped(
      [A, B],
      [
        [50, 50],
        [90, 50],
      ],
      mission(hold),
    );
    await game.play({ type: "map-scaled", factor: 2 });
    expect(game.state.mission.objectives[0].goal.area).toEqual(rectangle([80, 80], [120, 120]));
    expect(score(game)).toEqual([2, 0]);
  });
});

describe("deeds", () => {
  const CONSOLE = piece(3, "console", "none");
  const use = { type: "use", piece: 3 };
  const operate = { ...order(deed(1, "operate", 3), [contact(1, 3, 0)]), rest: { deeds: [], contacts: [] } };

  test("a console scores for the side that used it, and for good", async () => {
    const game = await tableOf([A, CONSOLE], mission(aim(use), aim(use, { side: "b", denied: true, points: 5 })));
    expect(score(game)).toEqual([0, 5]);
    await game.play(operate);
    expect(score(game)).toEqual([2, 0]);
    await edit(game, 1, { condition: "dead" });
    await edit(game, 3, { condition: "dead" });
    expect(score(game)).toEqual([2, 0]);
  });

  test("a search and the odds see the same score, from the rival's view too", async () => {
    const { state } = await tableOf([A, CONSOLE], mission(aim(use)));
    for (const known of [state, viewOf(state, { side: "b" })]) {
      const played = playQuietly(campaign, known, operate, new GeneratorDice(1));
      const ends = [played, ...outcomesOf(campaign, known, [operate]).map((end) => end.state)];
      expect(ends.map(pointsOf)).toEqual([
        { a: 2, b: 0 },
        { a: 2, b: 0 },
      ]);
    }
  });

  test("a shared penalty falls on the side that fired, at the odds of its shot", async () => {
    const harm = aim({ type: "destroy", pieces: [2], count: 1 }, { points: -3 });
    const game = await tableOf([A, B], mission(harm));
    const fire = { ...order(shot(1, 2), [contact(1, 2, 30)]), aros: [], rest: { deeds: [], contacts: [] } };
    const ends = outcomesOf(campaign, game.state, [fire]);
    const chanceOf = (a) =>
      ends.filter(({ state }) => pointsOf(state).a === a).reduce((sum, end) => sum + end.chance, 0);
    // Three dice at 11, +3 for the range: one face is a critical, and 13 hit. Damage 13 less ARM 1 wounds on 12 faces.
    const spared = (1 - (1 / 20 + (13 / 20) * (12 / 20))) ** 3;
    expect(chanceOf(-3)).toBeCloseTo(1 - spared, 12);
    expect(ends.every(({ state }) => pointsOf(state).b === 0)).toBe(true);
    await edit(game, 2, { condition: "dead" });
    expect(score(game)).toEqual([0, 0]);
  });

  test("a thing scores for whoever carries it, and leaves with them", async () => {
    const escort = (to, more) => aim({ type: "escort", pieces: [3], count: 1, to }, more);
    const goals = [
      escort("hands", {}),
      escort("away", { side: "a", points: 4 }),
      escort("away", { side: "b", points: 8 }),
    ];
    const game = await tableOf([A, piece(3, "small-object", "none")], mission(...goals));
    await act(game, deed(1, "pick-up", 3), [contact(1, 3, 0)]);
    expect(score(game)).toEqual([2, 0]);
    await edit(game, 1, { condition: "gone" });
    expect(score(game)).toEqual([6, 0]);
  });

  test("a copy counts aboard its vehicle", async () => {
    const aboard = aim({ type: "escort", pieces: "data", count: 1, to: { aboard: 3 } });
    const game = await tableOf([{ ...A, data: true }, piece(3, "jeep", "a")], mission(aboard));
    expect(score(game)).toEqual([0, 0]);
    await edit(game, 1, { inside: 3 });
    expect(score(game)).toEqual([2, 0]);
  });

  test.each([
    [1, "over"],
    [2, "play"],
  ])("with a lead of 2 and %i still open, the phase is %s", async (points, phase) => {
    const open = aim({ type: "survive", pieces: [902], count: 1 }, { side: "b", points });
    const game = await tableOf([A, CONSOLE], { turns: 3, objectives: [aim(use, { side: "a" }), open] });
    await game.play(operate);
    expect(game.state.phase).toBe(phase);
    expect(told(game).includes("campaign.settled")).toBe(phase === "over");
  });
});

describe("edits", () => {
  const destroy = (pieces, count = pieces.length) => aim({ type: "destroy", pieces, count }, { side: "a" });

  test("a goal forgets a piece that is removed, and is ticked by hand once it has none", async () => {
    const game = await tableOf([A, B], mission(destroy([1, 2])));
    await game.play({ type: "remove", id: 1 });
    expect(game.state.mission.objectives[0].goal).toEqual({ type: "destroy", pieces: [2], count: 1 });
    await game.play({ type: "remove", id: 2 });
    expect(game.state.mission.objectives[0]).toEqual({ text: "T", points: 2, side: "a" });
    expect(told(game)).toEqual(["campaign.goal-lost"]);
  });

  test.each([
    ["piece", { objectives: [destroy([7])] }],
    ["count", { objectives: [destroy([1], 2)] }],
    [
      "zone",
      {
        objectives: [
          aim({
            type: "hold",
            area: [
              [0, 0],
              [5, 5],
              [9, 9],
            ],
          }),
        ],
      },
    ],
    ["late", { objectives: [{ ...destroy([1]), by: 4 }] }],
    ["endless", { turns: 0, objectives: [aim({ type: "hold", area: YARD })] }],
  ])("a briefing is refused for its goal's %s", async (cause, change) => {
    const game = await tableOf([A], mission());
    expect(await game.refusal({ type: "brief", change })).toBe(`refusal.goal-${cause}`);
  });

  test("in a series, a goal on a whole force passes to the next force, and one on a lone trooper lapses", async () => {
    const { state } = await tableOf([B]);
    const pieces = [A, B, piece(3, "trooper", "b"), piece(4, "trooper", "b")];
    const next = nextInSeries(state, {
      mission: { ...START.mission, ...mission(destroy([2, 3, 4]), destroy([3])) },
      pieces,
    });
    const force = next.pieces.filter(({ side }) => side === "b").map(({ id }) => id);
    expect(next.mission.objectives.map(({ goal }) => goal)).toEqual([
      { type: "destroy", pieces: force, count: 2 },
      undefined,
      undefined,
    ]);
  });
});
