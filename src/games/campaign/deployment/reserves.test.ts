import { expect, test } from "vitest";
import { deed, reactors } from "../../../../tests/support/campaign-orders.ts";
import { BEGIN, deploying, HIDDEN, put } from "../../../../tests/support/deployment.ts";
import { exported, whims } from "../../../../tests/support/random-tables.ts";
import { openGame } from "../../../api/index.ts";
import { campaign } from "../game.ts";
import { sharedView } from "../view/view.ts";
import { jumpOdds } from "./airborne.ts";

const ENTER = { type: "order", source: "irregular", deeds: [deed(1, "enter")] };
const WALK = {
  type: "order",
  source: "pool",
  deeds: [
    deed(1, "move", 0, {
      path: [
        [60, 95],
        [60, 90],
      ],
    }),
  ],
};

async function ambush(at, facing = 90, more = {}) {
  const game = await deploying([["a"], ["a"], ["b", ["to-camouflage"], { ...HIDDEN, ...more }], ["b"]]);
  await game.play(put(1, [60, 95]));
  await game.play(put(3, at, facing));
  await game.play(put(4, [60, 20], 270));
  await game.play(BEGIN);
  return game;
}

test("nothing that the other player sees or may choose depends on where, or what, a hidden trooper is", async () => {
  const drivers = [await ambush([60, 25]), await ambush([5, 5], 270, { name: "Ghost", bs: 14, floor: 1 })];
  const seenBy = ({ state }) => [
    campaign.view(state, { side: "a" }),
    campaign.view(state, {}),
    sharedView(state, []).map,
  ];
  expect(seenBy(drivers[1])).toEqual(seenBy(drivers[0]));
  expect(sharedView(drivers[0].state, []).map.tokens.map(({ id }) => id)).not.toContain(3);
  expect(campaign.view(drivers[0].state, { side: "b" }).map.tokens.map(({ id }) => id)).toContain(3);
  const whim = whims(1);
  let games = drivers.map((driver) => openGame(exported(driver)));
  let asked = 0;
  for (let step = 0; step < 12; step++) {
    const [choices, others] = games.map((game) => game.choices("a"));
    expect(others).toEqual(choices);
    expect(games[1].view("a")).toEqual(games[0].view("a"));
    const choice =
      whim.pick(choices.filter(({ type }) => type !== "end-turn")) ??
      games[0].choices("b").find(({ aros }) => aros?.length === 0);
    if (!choice) break;
    if (choices.length > 0) expect(games[1].odds(choice)).toEqual(games[0].odds(choice));
    if (choice.of?.includes(3)) asked++;
    games = games.map((game) => game.play(choice, { seed: step }));
  }
  expect(asked).toBeGreaterThan(1);
});

test("a hidden trooper appears for an ARO only if it earns one", async () => {
  const [watching, blind] = [await ambush([60, 25]), await ambush([60, 25], 270)];
  for (const game of [watching, blind]) await game.play(WALK);
  expect(campaign.choices(blind.state)).toEqual([{ type: "react", aros: [], of: [3] }]);
  expect(await blind.refusal({ type: "appear", id: 3 })).toBe("refusal.no-aro-earned");
  await watching.play(campaign.choices(watching.state)[0]);
  expect(watching.piece(3)).toMatchObject({ condition: "up", marker: 0 });
  expect(watching.state.order.contacts.find((contact) => contact.with === 3).range).toBe(62.5);
  expect(campaign.choices(watching.state).map(({ aros }) => aros[0]?.skill)).toContain("shoot");
});

test("a hidden trooper gives no order, cannot be moved, and appears as a marker with its own", async () => {
  const game = await deploying([["a", ["to-camouflage"], HIDDEN], ["a"], ["a"], ["b"]]);
  await game.play(BEGIN);
  expect(game.state.pool).toMatchObject({ groups: [2], irregular: [] });
  expect(await game.refusal(put(1, [5, 100]))).toBe("refusal.place-settled");
  await game.play({ type: "appear", id: 1 });
  expect(game.piece(1)).toMatchObject({ condition: "up", marker: 1 });
  expect(game.state.pool).toMatchObject({ groups: [2], irregular: [1] });
});

async function aloft(trait, more = {}, mission = {}) {
  const game = await deploying([["a", ["airborne", trait], more], ["a"], ["a"], ["b"]], mission);
  if (game.state.map) await game.play(put(4, [60, 25], 90));
  await game.play(BEGIN);
  return game;
}

test("a parachutist gives no order, keeps its edge secret, and enters by it with its own", async () => {
  const game = await aloft("parachutist", { entry: "east" });
  expect([game.piece(1).condition, game.token(1), game.state.pool.groups]).toEqual(["away", undefined, [2]]);
  expect(campaign.view(game.state, { side: "b" }).pieces[0].entry).toBeUndefined();
  expect(await game.refusal({ type: "descend", id: 1, edge: "west" })).toBe("refusal.other-edge");
  expect(await game.refusal({ type: "descend", id: 1, spot: [60, 60] })).toBe("refusal.no-skill");
  await game.play({ type: "descend", id: 1, edge: "east", spot: [100, 10] });
  expect(game.token(1)).toMatchObject({ at: [118.75, 10], facing: 180 });
  expect(campaign.choices(game.state)).toEqual([ENTER]);
  expect(await game.refusal({ type: "end-turn" })).toBe("refusal.enter-first");
  // It comes in behind the only enemy, who does not see it.
  await game.play(ENTER);
  expect([game.piece(1).condition, game.state.order]).toEqual(["up", undefined]);
  expect(game.state.pool).toMatchObject({ groups: [2], irregular: [] });
});

test.each([
  [11, [60, 60], [4]],
  // Direction 6 is south. Failing by 5 is 30 cm.
  [16, [60, 90], [4]],
])("a combat jump with PH 11 and a die of %i lands at %j, where AROs are measured", async (face, at, watchers) => {
  const game = await aloft("combat-jump");
  expect(jumpOdds(game.piece(1)).chance).toBeCloseTo(11 / 20, 12);
  await game.play({ type: "descend", id: 1, spot: [60, 60] }, [face]);
  expect(game.token(1).at).toEqual(at);
  expect(await game.refusal({ type: "descend", id: 1, spot: [60, 60] })).toBe("refusal.place-settled");
  await game.play(ENTER);
  expect(reactors(game)).toEqual(watchers);
  expect(game.state.order.contacts.find((contact) => contact.with === 4).range).toBe(at[1] - 25 - 2.5);
});

test("a scatter stops at the table's edge, and with no map is told", async () => {
  const game = await aloft("combat-jump");
  await game.play({ type: "descend", id: 1, spot: [10, 110] }, [16]);
  expect(game.token(1).at).toEqual([10, 120]);
  const taped = await aloft("combat-jump", {}, { mapped: false });
  const { outcome } = await taped.play({ type: "descend", id: 1 }, [14]);
  expect(outcome).toMatchObject({ tag: "deployment.scatters", distance: 18, direction: 4 });
});

test.each([true, false])("forces held wholly in reserve play their choices to the end (map: %s)", async (mapped) => {
  const force = (side, marker) => [
    [side, ["combat-jump", "impetuous"]],
    [side, ["parachutist", "camouflage"], { marker }],
    [side, ["airborne-infiltration", "lieutenant"]],
    [side, ["to-camouflage"], { ...HIDDEN, marker: marker + 1 }],
  ];
  const played = new Set();
  for (let seed = 1; seed <= 3; seed++) {
    const whim = whims(seed);
    let game = openGame(exported(await deploying([...force("a", 1), ...force("b", 3)], { mapped, turns: 2 })));
    for (let step = 0; step < 500 && !game.view().over; step++) {
      const choice = whim.pick(game.choices());
      if (choice.type === "descend" || choice.type === "appear") game.odds(choice);
      played.add(choice.type);
      game = game.play(choice, { seed: step });
    }
    expect(game.view().over).toBe(true);
  }
  expect([...played]).toEqual(expect.arrayContaining(["descend", "appear", "order"]));
});
