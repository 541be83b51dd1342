import { expect, test } from "vitest";
import { tableOf } from "../../../../tests/support/campaign.ts";
import { does, order, ours, playOut, targetsIn, theirs } from "../../../../tests/support/campaign-core.ts";
import { mapped, metBy } from "../../../../tests/support/campaign-map.ts";
import { wall } from "../../../../tests/support/map.ts";

const HACKER = { traits: ["hacker"] };
const REMOTE = { traits: ["remote"], body: "machine" };
const WALL = { walls: [wall([40, 0], [40, 120])] };
const onMap = (deed) => ({ type: "order", source: "pool", deeds: [deed] });

test.each([
  [{}, 72, true],
  [{}, 73, false],
  [{ disabled: true }, 72, false],
  [{ side: "b" }, 72, false],
])("a repeater with %j links a hacker to a remote at %i: %s", async (more, x, linked) => {
  const pieces = [ours(1, HACKER), theirs(2, REMOTE), ours(3, { traits: ["repeater"], ...more })];
  const game = await mapped(
    pieces,
    [
      [10, 60],
      [x, 60],
      [50, 60],
    ],
    WALL,
  );
  expect(!!metBy(game, 2)?.linked).toBe(linked);
});

test("a hacker reacts through a repeater to what passes it", async () => {
  const pieces = [ours(1, REMOTE), theirs(2, HACKER), theirs(3, { traits: ["repeater"], weapons: [] })];
  const game = await mapped(
    pieces,
    [
      [80, 60],
      [10, 60],
      [50, 60],
    ],
    WALL,
  );
  await playOut(
    game,
    onMap(
      does(1, "move", 0, {
        path: [
          [80, 60],
          [71, 60],
        ],
      }),
    ),
    [does(2, "immobilise", 1)],
    [13],
  );
  expect(game.piece(1).hacked).toBe(true);
});

test("a Marker fires twice", async () => {
  const game = await tableOf([ours(1, { weapons: ["marker"] })]);
  const fired = order(does(1, "fire-repeater", 0, { weapon: "marker", distance: 30 }));
  await playOut(game, fired, [], [20]);
  await playOut(game, fired, [], [1]);
  expect(game.state.pieces.filter(({ kind }) => kind === "deployed-repeater")).toHaveLength(1);
  expect(await game.refusal(fired)).toBeTruthy();
});

test("a Marker's repeater stands where it was fired, and a deployable one beside its bearer", async () => {
  const own = ours(1, { traits: ["hacker", "deployable-repeater"], weapons: ["marker"] });
  const game = await mapped(
    [own, theirs(2, REMOTE)],
    [
      [10, 60],
      [55, 60],
    ],
    WALL,
  );
  const fired = onMap(does(1, "fire-repeater", 0, { weapon: "marker", at: [36, 60] }));
  expect(targetsIn(await playOut(game, fired, [], [14]))).toEqual([14]);
  expect(game.state.map.tokens.at(-1).at).toEqual([36, 60]);
  expect(metBy(game, 2).linked).toBe(true);
  await playOut(game, onMap(does(1, "place-repeater")));
  expect(game.state.pieces.at(-1)).toMatchObject({ kind: "deployed-repeater", side: "a" });
  expect(metBy(game, game.state.lastId).range).toBeLessThan(2);
});
