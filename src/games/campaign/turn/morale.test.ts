import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { mapped, met } from "../../../../tests/support/campaign-map.ts";
import { act, deed, deedsFor, endTurn, order, shot } from "../../../../tests/support/campaign-orders.ts";
import { campaign } from "../game.ts";

const trooper = (id, traits = [], more = {}) => piece(id, "trooper", "a", { traits, ...more });
const FOE = piece(9, "trooper", "b");
const fell = (game, id) => game.play({ type: "edit", id, change: { condition: "unconscious" } });

async function nextTurn(pieces, fallen, mission = {}) {
  const game = await tableOf([...pieces, FOE], mission);
  for (const id of fallen) await fell(game, id);
  await endTurn(game);
  await endTurn(game);
  return game;
}

describe("a force whose lieutenant is down", () => {
  const FORCE = [trooper(1, ["lieutenant"]), trooper(2), trooper(3), trooper(4, [], { group: 2 })];

  it("has two orders, for any group, until it names another", async () => {
    const game = await nextTurn(FORCE, [1]);
    expect(game.state.pool).toMatchObject({ groups: [2], lieutenant: false });
    await act(game, deed(4, "move"));
    expect(await game.refusal({ type: "appoint", id: 2 })).toBe("refusal.no-heir");
    await endTurn(game);
    await endTurn(game);
    const { title } = await game.play({ type: "appoint", id: 2 });
    expect(JSON.stringify(title)).not.toContain('"piece"');
    expect(game.state.pool.groups).toEqual([0]);
    await endTurn(game);
    await endTurn(game);
    expect(game.state.pool.lieutenant).toBe(true);
    expect(game.state.pool.groups[1]).toBe(1);
  });

  it("loses nothing with a Chain of Command", async () => {
    const { state } = await nextTurn([...FORCE, trooper(5, ["chain-of-command"])], [1]);
    expect([state.pool.leaderless, state.pool.lieutenant]).toEqual([undefined, true]);
    expect(JSON.stringify(campaign.view(state, { side: "b" }).pieces)).not.toContain("lieutenant");
  });

  it.each([
    [false, [2], [5, 6]],
    [true, [4], []],
  ])(
    "keeps the orders of the Religious and of Morats (shared: %s)",
    async (steadfastShareOrders, groups, irregular) => {
      const pieces = [...FORCE, trooper(5, ["religious"]), trooper(6, ["morat"])];
      const game = await nextTurn(pieces, [1], { rules: { steadfastShareOrders } });
      expect(game.state.pool).toMatchObject({ groups, irregular });
    },
  );
});

describe("a force that has lost over 60% of its points", () => {
  const priced = (lost) => [
    trooper(1, [], { cost: lost }),
    trooper(2, ["lieutenant"], { cost: 20 }),
    trooper(3, ["religious"], { cost: 20 }),
  ];

  it("is not in retreat at exactly 60%", async () => {
    expect((await nextTurn(priced(60), [1])).state.pool.impetuous).toEqual([]);
  });

  it("runs for the edge, but for the Religious", async () => {
    const game = await nextTurn(priced(61), [1]);
    expect([2, 3].map((id) => game.state.pool.impetuous.includes(id))).toEqual([true, false]);
    const moves = campaign.choices(game.state).filter(({ deeds }) => deeds?.[0].skill === "move" && deeds[0].by === 2);
    expect(moves.map(({ source, deeds }) => [source, deeds[0].way])).toEqual([["impetuous", "edge"]]);
  });

  it("is rallied for two orders", async () => {
    const game = await nextTurn(priced(61), [1]);
    const [before] = game.state.pool.groups;
    await game.play({ type: "rally" });
    expect(game.state.pool).toMatchObject({ groups: [before - 2], impetuous: [] });
    expect(await game.refusal({ type: "rally" })).toBe("refusal.no-rally");
  });
});

describe("a trooper that is hit and stands", () => {
  const HIT_AND_SAVED = [2, 20, 20, 20];
  const target = (traits) => [trooper(1), piece(2, "trooper", "b", { traits })];

  it("rolls no guts if it is Religious", async () => {
    const game = await tableOf(target(["religious"]));
    const { tags } = await act(game, shot(1, 2), [contact(1, 2, 30)], { dice: HIT_AND_SAVED });
    expect([tags.includes("campaign.test"), game.piece(2).prone]).toEqual([false, false]);
  });

  it("pulls back 5 cm on the map, if it fails and so chooses", async () => {
    const game = await mapped(target([]), [
      [10, 10],
      [40, 10],
    ]);
    await act(game, shot(1, 2), met(game), { dice: [...HIT_AND_SAVED, 20, { answer: 1 }] });
    expect(game.state.sidesteps).toEqual([[2, 5]]);
  });
});

describe("a Dogged trooper", () => {
  async function wounded(answer) {
    const game = await tableOf([trooper(1, ["dogged"]), trooper(2), FOE]);
    await act(game, deed(1, "move"), [contact(1, 9, 30)], { aros: [shot(9, 1)], dice: [2, 1, { answer }] });
    return game;
  }

  it("may fall", async () => expect((await wounded(0)).piece(1).condition).toBe("unconscious"));

  it("goes on through a saved hit, and dies when another takes an order", async () => {
    const game = await wounded(1);
    await act(game, deed(1, "move"), [contact(1, 9, 30)], { aros: [shot(9, 1)], dice: [2, 20, 1] });
    expect(game.piece(1)).toMatchObject({ condition: "up", left: 0 });
    await act(game, deed(2, "move"));
    expect(game.piece(1).condition).toBe("dead");
  });

  it("dies as the turn ends", async () => {
    const game = await wounded(1);
    await endTurn(game);
    expect(game.piece(1).condition).toBe("dead");
  });
});

describe("a link team", () => {
  const team = (size) => Array.from({ length: size }, (_, place) => trooper(place + 1, [], { team: 1, bs: 11 }));

  it.each([
    [2, 3, 14],
    [3, 4, 14],
    [5, 4, 17],
  ])("of %i gives a rifle %i dice, on %i", async (size, burst, target) => {
    const game = await tableOf([...team(size), FOE]);
    const { targets } = await act(game, shot(1, 9), [contact(1, 9, 30)], { dice: Array(burst).fill(20) });
    expect(targets).toEqual([target]);
  });

  it("moves on one order, and only its leader shoots", async () => {
    const game = await tableOf([...team(5), FOE]);
    const [before] = game.state.pool.groups;
    await game.play(
      order(
        [1, 2, 3, 4, 5].map((id) => deed(id, "move")),
        [1, 2].map((id) => contact(id, 9, 30, { behind: true })),
      ),
    );
    expect(game.state.pool.groups).toEqual([before - 1]);
    const shoots = (id) => deedsFor(game, id).some(({ skill }) => skill === "shoot");
    expect([shoots(1), shoots(2)]).toEqual([true, false]);
  });

  it.each([
    [3, false],
    [4, true],
  ])("of %i answers a shot from behind: %s, with two dice", async (size, answers) => {
    const game = await tableOf([...team(size), FOE]);
    await endTurn(game);
    await game.play(order(shot(9, 1), [contact(9, 1, 30, { behind: true })]));
    expect(game.state.order.stage === "aros").toBe(answers);
    if (answers) {
      await game.play({ type: "react", aros: [shot(1, 9)] });
      await game.play({ type: "second", deeds: [], contacts: [] }, Array(3 + 2).fill(20));
    }
  });

  it("counts only those within 20 cm of its leader, on a map", async () => {
    const game = await mapped(
      [...team(3), piece(4, "trooper", "b")],
      [
        [10, 10],
        [10, 20],
        [10, 33],
        [40, 10],
      ],
    );
    const moves = campaign.choices(game.state).filter(({ deeds }) => deeds?.[0].by === 1);
    expect(Math.max(...moves.map(({ deeds }) => deeds.length))).toBe(2);
    expect(await game.refusal(order([1, 3].map((id) => deed(id, "move"))))).toBe("refusal.team-apart");
  });
});
