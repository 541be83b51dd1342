import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { act, deed, edit, endTurn, order, shot } from "../../../../tests/support/campaign-orders.ts";

const STOP = { answer: 0 };
const GO_ON = { answer: 1 };
const idle = (game, dice = []) => act(game, deed(1, "move"), [], { dice });

async function lastOfB(more = {}, mission = {}, others = []) {
  const game = await tableOf([piece(1, "trooper", "a"), piece(2, "trooper", "b", more), ...others], mission);
  await edit(game, 902, { condition: "dead" });
  return game;
}

describe("the end of the game", () => {
  it("stops after the order that leaves a player unable to use orders", async () => {
    const game = await lastOfB();
    await act(game, shot(1, 2), [contact(1, 2, 10)], { dice: [5, 20, 20, 1, STOP] });
    expect(game.state.phase).toBe("over");
    expect(await game.refusal(order(deed(1, "move")))).toBe("refusal.not-playing");
  });

  it.each([{ condition: "unconscious" }, { condition: "dead" }, { glued: true }])(
    "counts out a model that is %o",
    async (state) => {
      const game = await lastOfB(state.glued ? state : {});
      await edit(game, 2, state);
      await idle(game, [STOP]);
      expect(game.state.phase).toBe("over");
    },
  );

  it("goes on if that player so decides, and does not ask again", async () => {
    const game = await lastOfB({ glued: true });
    await idle(game, [GO_ON]);
    await idle(game);
    expect(game.state.phase).toBe("play");
  });

  it("goes on while a marker hides one of that player's models", async () => {
    const game = await lastOfB({ glued: true, marker: 1 });
    await idle(game);
    expect(game.state.phase).toBe("play");
  });

  it("counts neither a marker that has left the table nor one that hides a mine", async () => {
    const game = await lastOfB({ marker: 1 }, {}, [piece(3, "mine", "b", { marker: 2 })]);
    await edit(game, 2, { condition: "gone" });
    await idle(game, [STOP]);
    expect(game.state.phase).toBe("over");
  });

  it("does not count a pilot shut in an unconscious TAG", async () => {
    const game = await lastOfB({ traits: ["tag"] }, {}, [piece(3, "trooper", "b", { controller: 2, inside: 2 })]);
    await edit(game, 2, { condition: "unconscious" });
    await idle(game, [STOP]);
    expect(game.state.phase).toBe("over");
  });

  it("gives way to a scenario that says otherwise", async () => {
    const game = await lastOfB({ glued: true }, { rules: { endsWithoutOrders: false } });
    await idle(game);
    expect(game.state.phase).toBe("play");
  });

  it("comes at a scenario's turn limit, once both have played", async () => {
    const game = await tableOf([], { turns: 1 });
    await endTurn(game);
    expect(game.state.phase).toBe("play");
    await endTurn(game);
    expect(game.state.phase).toBe("over");
  });
});
