import { describe, expect, it } from "vitest";
import { piece, tableOf } from "../../tests/support/campaign.ts";
import { atTheTable } from "../../tests/support/firefight.ts";
import { campaignSeating } from "../table/campaign-seating.ts";
import { firefightSeating } from "../table/firefight-seating.ts";
import { campaign, nextInSeries, START, sharedView, viewOf } from "./campaign/index.ts";
import { firefight } from "./firefight/index.ts";

const FACE = "data:image/jpeg;base64,RkFDRQ==";
const portrait = (id, picture = FACE) => ({ type: "portrait", id, picture });
const holdsIt = (view) => JSON.stringify(view).includes(FACE);

describe.each([
  ["firefight", firefight, () => atTheTable([{}])],
  ["campaign", campaign, () => tableOf([piece(1, "trooper", "a")])],
])("a token's picture in a %s", (_, rules, open) => {
  it("is chosen and removed, and each undoes", async () => {
    const game = await open();
    await game.play(portrait(1));
    await game.play({ type: "portrait", id: 1 });
    expect(game.state.portraits).toBeUndefined();
    await game.session.undo();
    expect(game.state.portraits).toEqual({ 1: FACE });
    await game.session.undo();
    expect(game.state.portraits).toBeUndefined();
  });

  it("is refused for nobody, and if it is an address, an SVG or too long", async () => {
    expect(await (await open()).refusal(portrait(77))).toBeDefined();
    for (const picture of [
      "https://example.com/a.png",
      "data:image/svg+xml;base64,AAAA",
      FACE.replace("RkFD", "A".repeat(32_000)),
    ])
      expect(rules.commands.safeParse(portrait(1, picture)).success).toBe(false);
  });
});

it("a marker's picture is for its own player alone, until it is turned up", async () => {
  const game = await tableOf([piece(1, "trooper", "a", { marker: 1 })]);
  expect(holdsIt((await game.play(portrait(1))).title)).toBe(false);
  const views = () => [
    ...["a", "b", undefined].map((side) => viewOf(game.state, { side })),
    sharedView(game.state, []),
  ];
  expect(views().map(holdsIt)).toEqual([true, false, false, false]);
  const rightOf = (side) => campaignSeating.rightTo(portrait(1), { side }, game.state, game.state);
  expect(["a", "b"].map(rightOf)).toEqual(["yes", "no"]);
  await game.play({ type: "edit", id: 1, change: { marker: 0 } });
  expect(views().map(holdsIt)).toEqual([true, true, true, true]);
  expect(rightOf("b")).toBe("ask");
});

it("a hidden character's picture goes to no player, even once the character has left", async () => {
  const game = await atTheTable([{}, {}]);
  await game.play(portrait(2));
  const seen = (veil) => holdsIt(firefight.view(game.state, { characters: [1], veilOf: () => veil }));
  expect(["shown", "figures", "hidden"].map(seen)).toEqual([true, true, false]);
  const rightTo = (id) => firefightSeating.rightTo(portrait(id), { characters: [1] }, game.state, game.state);
  expect([1, 2].map(rightTo)).toEqual(["yes", "no"]);
  await game.play({ type: "remove", ids: [2] });
  expect(seen("shown")).toBe(false);
});

it("a trooper takes its picture to the next game of a series", async () => {
  const game = await tableOf([piece(1, "trooper", "a"), piece(2, "crate", "none")]);
  for (const id of [1, 2]) await game.play(portrait(id));
  await game.override(nextInSeries(game.state, { mission: START.mission, pieces: [piece(5, "crate", "none")] }));
  const { id } = game.state.pieces.find(({ name }) => name === "trooper 1");
  expect(game.state.portraits).toEqual({ [id]: FACE });
});
