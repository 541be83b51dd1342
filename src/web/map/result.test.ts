import { describe, expect, it } from "vitest";
import { piece } from "../../../tests/support/campaign.ts";
import { mapped, RIVALS, WEST } from "../../../tests/support/campaign-map.ts";
import { deed, shot } from "../../../tests/support/campaign-orders.ts";
import { armed, atTheTable, shot as fire, unseen } from "../../../tests/support/firefight.ts";
import { boardOf, wall } from "../../../tests/support/map.ts";
import { sharedView } from "../../games/campaign/index.ts";
import { firefight } from "../../games/firefight/index.ts";
import { Speaker } from "../../text/say.ts";
import "../../text/words/campaign.ts";
import { resultOf } from "../campaign/result.ts";
import { sceneOf } from "../campaign/scene.ts";
import { resultOf as firefightResultOf } from "../firefight/result.ts";

const speaker = new Speaker("en");
const t = Object.assign((tag, details) => speaker.title({ ...details, tag }), speaker);

const order = (first, ...rest) => ({ type: "order", source: "pool", deeds: [first], rest: { deeds: rest } });
const facesIn = ({ rolls }) => rolls.map(({ id, throws }) => [id, ...throws.map(({ faces }) => faces)]);

async function played(game, command, dice = []) {
  const before = game.state;
  return resultOf([await game.play(command, dice)], before, game.state, t);
}

describe("in the Campaign", () => {
  it("an exchange has both lines of fire, each piece's dice, and the fall", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [40, 10, WEST],
    ]);
    await game.play({ type: "order", source: "pool", deeds: [shot(1, 2)] });
    await game.play({ type: "react", aros: [shot(2, 1)] });
    const result = await played(game, { type: "second", deeds: [] }, [10, 19, 20, 18, 2]);
    expect(result.shots).toEqual([
      { by: 1, at: 2 },
      { by: 2, at: 1 },
    ]);
    expect(facesIn(result)).toEqual([
      [1, [10, 19, 20]],
      [2, [18], [2]],
    ]);
    expect(result.hurts).toMatchObject([{ was: { id: 2, fallen: false }, wounds: 1, falls: true }]);
  });

  it("a token slides around a wall, though its order is over and has left no path", async () => {
    const game = await mapped(
      RIVALS,
      [
        [10, 10],
        [100, 10],
      ],
      { walls: [wall([12, 0], [12, 12])] },
    );
    const { slides } = await played(
      game,
      order(
        deed(1, "move", undefined, {
          path: [
            [10, 10],
            [12, 13],
            [14, 10],
          ],
        }),
      ),
    );
    expect(game.state.order).toBeUndefined();
    const [{ id, path }] = slides;
    expect([id, path[0], path.at(-1)]).toEqual([1, [10, 10], [14, 10]]);
    expect(Math.max(...path.map(([, y]) => y))).toBeGreaterThanOrEqual(12);
  });

  it("nothing plays when the map is scaled", async () => {
    const game = await mapped(RIVALS, [
      [10, 10],
      [40, 10],
    ]);
    expect(await played(game, { type: "map-scaled", factor: 2 })).toBeUndefined();
  });

  it("a marker shows no picture, type or wounds, even to its own player", async () => {
    const game = await mapped([piece(1, "trooper", "a", { marker: 1, wounds: 3, traits: ["tag"] })], [[10, 10]]);
    await game.play({ type: "portrait", id: 1, picture: "data:image/jpeg;base64,RkFDRQ==" });
    const [own, shared] = [game.state, sharedView(game.state, [])].map((state) => sceneOf(state, t).looks[0]);
    expect(own).toEqual(shared);
    expect(own).toMatchObject({ icon: undefined, portrait: undefined, health: undefined });
  });

  it("a token's description has its name, its side and how it is", async () => {
    const hurt = piece(1, "trooper", "a", { name: "Ada", wounds: 3, left: 2, prone: true });
    const game = await mapped([hurt], [[10, 10]], { players: { a: "Red", b: "Blue" } });
    const [look] = sceneOf(game.state, t).looks;
    expect(look.description).toMatch(/^Ada, Red, 2 of 3 left(,| and) prone$/);
    expect(look).toMatchObject({ health: { lost: 1, of: 3 }, badges: ["prone"] });
  });
});

describe("in a firefight", () => {
  async function shotSeenAs(veil) {
    const game = await atTheTable([armed("heavy-pistol"), {}]);
    await game.play({
      type: "map-laid",
      board: boardOf(1, [
        [10, 10],
        [30, 10],
      ]),
    });
    const before = game.state;
    const step = await game.play(fire(), unseen(3, 1));
    const [was, now] = [before, game.state].map((state) =>
      firefight.view(state, { characters: [1], veilOf: () => veil }),
    );
    return firefightResultOf([step], was, now, t);
  }

  it("a shot has its line, its dice and its wounds", async () => {
    const result = await shotSeenAs("shown");
    expect(result.shots).toEqual([{ by: 1, at: 2 }]);
    expect(facesIn(result)).toEqual([
      [1, [4, 3, 3]],
      [2, [6]],
    ]);
    // A margin of 1, and 2 for the pistol.
    expect(result.hurts).toMatchObject([{ was: { id: 2 }, wounds: 3, falls: false }]);
  });

  it.each([
    ["figures", [{ by: 1, at: 2 }]],
    ["hidden", []],
  ])("a target veiled as %s gives away neither dice nor wounds", async (veil, shots) => {
    const result = await shotSeenAs(veil);
    expect(result).toMatchObject({ shots, hurts: [] });
    expect(facesIn(result)).toEqual([[1, [4, 3, 3]]]);
  });
});
