import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import { deed, endTurn, shot } from "../../../../tests/support/campaign-orders.ts";
import { piecesIn } from "../../../dice/fact.ts";
import { adjudicate } from "../../../engine/command.ts";
import { campaign } from "../game.ts";
import { isOpenlyRetreating, isRetreating } from "../model/status.ts";
import { heirsIn } from "../turn/morale.ts";
import { hasLieutenantOrder } from "../turn/pool.ts";
import { sharedView, viewOf } from "./view.ts";

const trooper = (id, traits = [], more = {}) => piece(id, "trooper", "a", { traits, ...more });
const hidden = (...traits) => trooper(1, ["camouflage", ...traits], { marker: 1 });
const FOE = piece(9, "trooper", "b");
const moves = (id, source = "pool") => ({
  type: "order",
  source,
  deeds: [deed(id, "move")],
  contacts: [contact(id, 9, 30)],
});
const judged = ({ state }, command, override = false) =>
  adjudicate(campaign, state, { command, override, faces: [], answers: [] });
const fell = (game, id) => game.play({ type: "edit", id, change: { condition: "dead" } });

describe("a refusal", () => {
  it.each([
    ["an impetuous marker, as it moves", hidden("impetuous"), moves(1)],
    ["an impetuous marker, as another moves", hidden("impetuous"), moves(2)],
    ["a mine", piece(1, "mine", "a", { marker: 1 }), moves(1)],
  ])("that rests on %s is its owner's, and stays out of the journal", async (_, marker, command) => {
    const game = await tableOf([marker, trooper(2), FOE]);
    expect(judged(game, command)).toMatchObject({ status: "refused", keeper: { side: "a" } });
    expect(judged(game, command, true).account.overrides).toEqual([{ tag: "refusal.secret" }]);
  });

  it("is kept by the side whose secret it takes, whichever marker it names", async () => {
    const lurker = piece(9, "trooper", "b", { traits: ["camouflage"], marker: 1 });
    const game = await tableOf([trooper(1, ["lieutenant"]), lurker]);
    const { reason, keeper } = judged(game, { ...moves(1, "lieutenant"), deeds: [shot(1, 9)] });
    expect(piecesIn(reason)).toContain(9);
    expect(keeper.side).toBe("a");
  });

  it("that anyone could foresee is told to all", async () => {
    const game = await tableOf([hidden("impetuous"), trooper(2, ["lieutenant"]), FOE]);
    await game.play({ type: "skip-impetuous", id: 1 });
    const command = { ...moves(9), contacts: [] };
    const { reason, keeper } = judged(game, command);
    expect([reason.tag, keeper]).toEqual(["refusal.not-yours", undefined]);
    expect(judged(game, command, true).account.overrides).toEqual([reason]);
  });
});

describe("a shared screen", () => {
  it("knows a lieutenant only while its side is shown", async () => {
    const { state } = await tableOf([trooper(1, ["lieutenant"]), FOE]);
    const leads = (shown) => sharedView(state, shown).pieces.some(({ traits }) => traits.includes("lieutenant"));
    expect([[], ["b"], ["a"]].map(leads)).toEqual([false, false, true]);
  });

  it("drops a fallen lieutenant's order for its owner alone", async () => {
    const game = await tableOf([trooper(1, ["lieutenant"]), trooper(2), FOE]);
    const counted = ({ state }) => {
      const screens = [[], ["b"], ["a"]].map((shown) => sharedView(state, shown));
      const seats = [undefined, "b", "a"].map((side) => viewOf(state, { side }));
      return [screens, seats].map((views) => views.map(hasLieutenantOrder));
    };
    expect(counted(game)).toEqual(Array(2).fill([true, true, true]));
    await fell(game, 1);
    expect(counted(game)).toEqual(Array(2).fill([true, true, false]));
  });

  it("still offers to replace a lost one", async () => {
    const game = await tableOf([trooper(1, ["lieutenant"]), trooper(2), FOE]);
    await fell(game, 1);
    await endTurn(game);
    await endTurn(game);
    expect(heirsIn(sharedView(game.state, [])).map(({ id }) => id)).toEqual([2, 901]);
  });

  it("is offered a retreating marker's run for the edge, and the rules accept it", async () => {
    const game = await tableOf([{ ...hidden("lieutenant"), cost: 10 }, trooper(2, [], { cost: 70 }), FOE]);
    await fell(game, 2);
    await endTurn(game);
    await endTurn(game);
    const offered = campaign.choices(sharedView(game.state, [])).find(({ deeds }) => deeds?.[0].skill === "move");
    expect([offered.source, offered.deeds[0].way]).toEqual(["impetuous", "edge"]);
    expect(judged(game, offered).status).not.toBe("refused");
  });

  it("is not told what a marker costs by the moment of a retreat", async () => {
    const told = async (cost) => {
      const game = await tableOf([{ ...hidden("lieutenant"), cost }, trooper(2, [], { cost: 70 }), FOE]);
      const { story } = await fell(game, 2);
      const open = [story, isOpenlyRetreating(game.state, "a")];
      return { open, retreats: isRetreating(game.state, "a") };
    };
    // 70 points of 80 are past any point of retreat, and 70 of 170 are not.
    const [cheap, dear] = [await told(10), await told(100)];
    expect([cheap.retreats, dear.retreats]).toEqual([true, false]);
    expect(cheap.open).toEqual(dear.open);
  });
});
