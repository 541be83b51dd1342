import { describe, expect, it } from "vitest";
import { piece, tableOf } from "../../tests/support/campaign.ts";
import { atTheTable } from "../../tests/support/firefight.ts";
import { boardOf, wall } from "../../tests/support/map.ts";

const PICTURE = "data:image/png;base64,QUJDREVGRw==";
const board = boardOf(2, [[10, 20]], [wall([0, 5], [8, 5])]);
const CHANGES = [
  { type: "map-laid", board, picture: PICTURE },
  { type: "map-drawn", tokens: [{ ...board.tokens[0], at: [30, 40] }], walls: [{ id: 2, ...wall([1, 1], [2, 2]) }] },
  { type: "map-scaled", factor: 2 },
  { type: "map-erased", layer: "walls", id: 1 },
];

describe.each([
  ["firefight", () => atTheTable([{}])],
  ["campaign", () => tableOf([piece(1, "trooper", "a")])],
])("the map of a %s", (_, open) => {
  it("is drawn, scaled and erased, and each change undoes", async () => {
    const game = await open();
    const states = [];
    for (const change of CHANGES) {
      states.push(game.state);
      await game.play(change);
    }
    expect(game.state.map).toMatchObject({
      width: 240,
      tokens: [{ at: [60, 80], size: 2 }],
      walls: [{ id: 2, to: [4, 4] }],
    });
    for (const state of states.reverse()) {
      await game.session.undo();
      expect(game.state).toEqual(state);
    }
  });

  it("loses several things in one step, and a door's piece with them", async () => {
    const game = await open();
    await game.play({ type: "map-laid", board });
    const { pieces } = game.state;
    const walls = [2, 3].map((id) => ({ id, kind: "door", from: [id * 10, 0], to: [id * 10, 3] }));
    await game.play({ type: "map-drawn", walls });
    const before = game.state;
    await game.play({ type: "map-cleared", walls: [2, 3, 99], tokens: [1] });
    expect(game.state.map).toEqual({ ...board, tokens: [] });
    expect(game.state.pieces).toEqual(pieces);
    expect(game.session.journal.last.title.what[1]).toEqual({
      tag: "map.several",
      what: { tag: "wall.door" },
      count: 2,
    });
    expect(await game.refusal({ type: "map-cleared", walls: [2] })).toBe("refusal.not-on-map");
    await game.session.undo();
    expect(game.state).toEqual(before);
  });

  it("has its picture in one entry only", async () => {
    const game = await open();
    for (const change of CHANGES) await game.play(change);
    await game.session.undo();
    expect(JSON.stringify(game.session.journal.entries).split(PICTURE)).toHaveLength(2);
    expect(game.state.picture).toBe(PICTURE);
  });

  it("cannot be drawn on before it is laid, nor grow past its limit", async () => {
    const game = await open();
    expect(await game.refusal(CHANGES[1])).toBe("refusal.no-map");
    await game.play(CHANGES[0]);
    expect(await game.refusal({ type: "map-scaled", factor: 1000 })).toBe("refusal.map-size");
  });
});
