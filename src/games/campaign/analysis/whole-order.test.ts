import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { mapped, RIVALS, WEST } from "../../../../tests/support/campaign-map.ts";
import { deed, shot } from "../../../../tests/support/campaign-orders.ts";
import { wall } from "../../../../tests/support/map.ts";
import { rectangle } from "../../../map/areas.ts";
import { distance } from "../../../map/plane.ts";
import { reachOf } from "../board/reach.ts";
import { routeOf } from "../board/route.ts";
import { newOrder } from "../model/deed.ts";
import { previewOf } from "./preview.ts";
import { openingsAfter } from "./whole-order.ts";

const FACES = Array.from({ length: 20 }, (_, face) => face + 1);

/** Three dice on 14 against one on 14. A 14 wounds outright, and any other hit 12 times in 20. */
function duel() {
  const rank = (face) => (face === 14 ? 99 : face < 14 ? face : 0);
  const spares = (face, beaten) => (rank(face) <= beaten ? 1 : face === 14 ? 0 : 0.4);
  let [target, shooter] = [0, 0];
  for (const a of FACES)
    for (const b of FACES)
      for (const c of FACES)
        for (const back of FACES) {
          target += 1 - spares(a, rank(back)) * spares(b, rank(back)) * spares(c, rank(back));
          shooter += 1 - spares(back, Math.max(rank(a), rank(b), rank(c)));
        }
  return { target: target / 20 ** 4, shooter: shooter / 20 ** 4 };
}

/** The wall hides them from each other until the first has come about 4 cm down. */
const corner = (pieces = RIVALS) =>
  mapped(
    pieces,
    [
      [10, 10],
      [40, 20, WEST],
    ],
    { walls: [wall([15, 0], [15, 15])] },
  );

const OUT = [
  [10, 10],
  [10, 20],
];
const stepOut = { type: "order", source: "pool", deeds: [deed(1, "move", 0, { path: OUT })] };
const BLANK = newOrder("pool", [1], []);

describe("a move and a shot as one choice", () => {
  it("has the odds of the face-to-face roll, with the ARO that it proposes", async () => {
    const { aros, targets } = openingsAfter((await corner()).state, stepOut);
    expect(aros).toMatchObject([shot(2, 1)]);
    expect(targets.map(({ id, orders }) => [id, orders[0].attack.weapon])).toEqual([[2, "rifle"]]);
    expect(targets[0].falls).toBeCloseTo(duel().target, 12);
    expect(targets[0].stakes.tolls.get(1).falls).toBeCloseTo(duel().shooter, 12);
  });

  it("plays as its three steps do, and is undone at once", async () => {
    const [whole, stepwise] = [await corner(), await corner()];
    const before = whole.state;
    const { command } = openingsAfter(before, stepOut).targets[0].orders[0];
    const dice = [10, 9, 2, 5, 9, 20];
    const { story } = await whole.play(command, dice);
    await stepwise.play(stepOut);
    await stepwise.play({ type: "react", aros: [shot(2, 1)] });
    await stepwise.play({ type: "second", deeds: [shot(1, 2)] }, dice);
    expect(whole.piece(2).condition).toBe("unconscious");
    expect(whole.state).toEqual(stepwise.state);
    expect(story.map(({ about }) => about.tag)).toContain("campaign.aros");
    await whole.session.undo();
    expect(whole.state).toEqual(before);
  });

  it("refuses an ARO that was not earned", async () => {
    const game = await corner([...RIVALS, piece(3, "trooper", "b")]);
    expect(await game.refusal({ ...stepOut, aros: [deed(3, "dodge")] })).toBe("refusal.no-aro-earned");
  });

  it("offers nobody who is out of sight", async () => {
    const stay = { ...stepOut, deeds: [deed(1, "move")] };
    expect(openingsAfter((await corner()).state, stay).targets).toEqual([]);
  });

  it("leaves a marker's ARO to its owner, and the marker alone", async () => {
    const game = await corner([RIVALS[0], piece(2, "trooper", "b", { marker: 1, traits: ["camouflage"] })]);
    expect(openingsAfter(game.state, stepOut)).toEqual({ aros: [], isSecret: true, targets: [] });
  });

  it("keeps the players' measures, with no map", async () => {
    const game = await tableOf(RIVALS);
    const typed = { ...stepOut, deeds: [deed(1, "move")], contacts: [contact(1, 2, 28)] };
    expect(openingsAfter(game.state, typed).targets[0].falls).toBeCloseTo(duel().target, 12);
  });
});

describe("a move in hand", () => {
  it("stops at the allowance, and says who sees it from where, and the risk", async () => {
    const preview = previewOf((await corner()).state, BLANK, 1, { 1: { at: [10, 30], straight: false } });
    expect([preview.path, preview.distance]).toEqual([OUT, 10]);
    expect(preview.falls).toBeCloseTo(duel().shooter, 12);
    // The tangent to both bases that grazes the wall's end is 1 cm from (40, 20), and from the mover at about y = 12.8.
    expect(preview.watches).toEqual([{ id: 2, from: [40, 20], to: [10, expect.closeTo(13, 0)] }]);
  });
});

describe("a model's reach", () => {
  it("holds the places that a move gets to, around walls and through a wood", async () => {
    const zones = [{ id: 1, kind: "forest", outline: rectangle([20, 24], [40, 40]) }];
    const game = await mapped(RIVALS, [[30, 20]], { walls: [wall([34, 10], [34, 22])], zones, terrain: ["forest"] });
    const { step, places } = reachOf(game.state, BLANK, 1);
    const isShaded = (at) => places.some((place) => distance(place, at) < step);
    const getsTo = (at) => {
      const { path } = routeOf(game.state, BLANK, game.piece(1), { at, straight: false });
      return distance(path.at(-1), at) < 0.01;
    };
    // In the open, 10 cm; behind the wall, the way round; in the wood, half.
    const spots = [
      [[21, 20], true],
      [[19, 20], false],
      [[36, 21], true],
      [[37, 14], false],
      [[30, 24.6], true],
      [[30, 27], false],
    ];
    expect(spots.map(([at]) => [at, isShaded(at), getsTo(at)])).toEqual(spots.map(([at, is]) => [at, is, is]));
  });
});
