import { describe, expect, test } from "vitest";
import { Driver, tagsOf } from "../../../../tests/support/game-driver.ts";
import { attack, fight, HIT, onTheRoad, score, stock } from "../../../../tests/support/road.ts";
import { road } from "../game.ts";

const full = (value) => ({ current: value, initial: value });
const gain = (score, amount) => ({ type: "change-score", score, amount, gain: true });
const lose = (score, amount) => ({ type: "change-score", score, amount, gain: false });
const DOSE = { type: "dose" };

describe("a new hero", () => {
  test("rolls SKILL, LUCK and FIREPOWER on 1d6+6, STAMINA and ARMOUR on 2d6+24, in the book's order", async () => {
    const game = new Driver(road);
    await game.play({ type: "begin", book: "freeway" }, [1, 2, 3, 4, 5, 6, 6]);
    expect(game.state.sheet.scores).toEqual({
      skill: full(7),
      stamina: full(29),
      luck: full(10),
      firepower: full(11),
      armour: full(36),
    });
    expect(game.state.sheet.supplies).toEqual({
      medkit: 10,
      rockets: 4,
      spikes: 3,
      oil: 2,
      wheels: 2,
      fuel: 0,
      credits: 200,
    });
  });

  test("of another book has 2d6+12 STAMINA, provisions and no car", async () => {
    const game = new Driver(road);
    await game.play({ type: "begin", book: "classic" }, [6, 1, 1, 2]);
    expect(game.state.sheet.scores).toEqual({ skill: full(12), stamina: full(14), luck: full(8) });
    expect(game.state.sheet.supplies).toEqual({ provisions: 10, gold: 0 });
    expect(await game.refusal(fight("vehicle", [[8, 8]]), true)).toBe("refusal.not-on-sheet");
  });

  test("comes first, comes once, and needs every score when typed in", async () => {
    const game = new Driver(road);
    expect(await game.refusal(DOSE)).toBe("refusal.no-hero");
    expect(await game.refusal({ type: "begin", book: "classic", scores: { skill: full(9) } })).toBe("error.missing");
    expect(await (await onTheRoad()).refusal({ type: "begin", book: "freeway" })).toBe("refusal.has-hero");
  });
});

describe("scores", () => {
  test.each(["skill", "stamina", "luck", "firepower", "armour"])("%s never passes its initial value", async (name) => {
    const game = await onTheRoad({ [name]: [7, 9] });
    expect(tagsOf(await game.play(gain(name, "1d6"), [5]))).toContain("refusal.ceiling");
    expect(score(game, name)).toBe(9);
    expect(await game.refusal({ type: "set-score", score: name, current: 10, initial: 9 })).toBe("refusal.ceiling");
  });

  test("an initial value can be raised, and the table can override a ceiling", async () => {
    const game = await onTheRoad();
    expect((await game.play({ type: "set-score", score: "luck", ...full(9) })).overrides).toBeUndefined();
    const step = await game.override({ type: "set-score", score: "luck", current: 11, initial: 9 });
    expect(step.overrides).toMatchObject([{ tag: "refusal.ceiling", initial: 9 }]);
    expect(score(game, "luck")).toBe(11);
  });

  test("a loss stops at 0, and a negative roll gives nothing back", async () => {
    const game = await onTheRoad({ skill: [5, 9] });
    await game.play(lose("skill", "1d6-3"), [1]);
    expect(score(game, "skill")).toBe(5);
    await game.play(lose("skill", "2d6"), [6, 6]);
    expect(score(game, "skill")).toBe(0);
  });

  test.each([
    ["stamina", "road.dead"],
    ["armour", "road.wrecked"],
  ])("with no %s left the adventure is over, until the table says otherwise", async (name, fate) => {
    const game = await onTheRoad();
    expect((await game.play(lose(name, "40"))).outcome.tag).toBe(fate);
    for (const command of [DOSE, { type: "test-luck" }, { type: "visit", paragraph: 2 }, fight("hand", [[5, 5]])]) {
      expect(await game.refusal(command)).toBe(fate);
    }
    await game.play({ type: "set-score", score: name, current: 1, initial: 30 });
    await game.play({ type: "visit", paragraph: 2 });
  });
});

describe("the med-kit", () => {
  test("gives 4 STAMINA a dose, and says what the ceiling wastes", async () => {
    const game = await onTheRoad({ stamina: [25, 30] });
    expect((await game.play(DOSE)).story).toEqual([]);
    expect([score(game, "stamina"), stock(game, "medkit")]).toEqual([29, 9]);
    expect((await game.play(DOSE)).story).toMatchObject([{ about: { tag: "road.wasted", wasted: 3 } }]);
    expect([score(game, "stamina"), stock(game, "medkit")]).toEqual([30, 8]);
    expect(await game.refusal(DOSE)).toBe("refusal.ceiling");
  });

  test("is refused during a fight, and allowed as soon as it ends", async () => {
    const game = await onTheRoad({ stamina: [10, 30] });
    await game.play(fight("shooting", [[8, 3]]));
    expect(await game.refusal(DOSE)).toBe("refusal.dose-in-fight");
    expect((await game.override(DOSE)).overrides).toEqual([{ tag: "refusal.dose-in-fight" }]);
    await game.play(attack(), [...HIT, 3]);
    await game.play(DOSE);
    expect(score(game, "stamina")).toBe(18);
  });

  test("runs out, and an override never takes it under 0", async () => {
    const game = await onTheRoad({ stamina: [10, 30] }, { medkit: 0 });
    expect(await game.refusal(DOSE)).toBe("refusal.too-few");
    await game.override(DOSE);
    expect([score(game, "stamina"), stock(game, "medkit")]).toEqual([14, 0]);
  });

  test("gives way to provisions in the other books", async () => {
    const game = await onTheRoad({ stamina: [10, 20] }, {}, "classic");
    await game.play(DOSE);
    expect([score(game, "stamina"), stock(game, "provisions")]).toEqual([14, 9]);
  });
});

describe("barter and lists", () => {
  test("a trade gives and takes in one step", async () => {
    const game = await onTheRoad();
    await game.play({ type: "write", list: "equipment", text: "Rope" });
    await game.play({ type: "trade", changes: { medkit: -2, credits: 50 }, give: 0, take: "Crowbar" });
    expect([stock(game, "medkit"), stock(game, "credits")]).toEqual([8, 250]);
    expect(game.state.sheet.lists.equipment).toEqual([{ text: "Crowbar", count: 1 }]);
  });

  test("a trade that cannot be paid for does not happen at all", async () => {
    const game = await onTheRoad();
    expect(await game.refusal({ type: "trade", changes: { fuel: 1, credits: -201 } })).toBe("refusal.too-few");
    expect(await game.refusal({ type: "trade", changes: { fuel: 1 }, give: 0 })).toBe("refusal.gone");
    expect(await game.refusal({ type: "trade", changes: { fuel: 0 }, take: " " })).toBe("refusal.empty-trade");
  });

  test("a line is rewritten in place, and erased by an empty text", async () => {
    const game = await onTheRoad();
    for (const line of [{ text: "a" }, { text: "b" }, { index: 1, text: "c" }, { index: 0, text: "" }]) {
      await game.play({ type: "write", list: "notes", ...line });
    }
    expect(game.state.sheet.lists.notes).toEqual(["c"]);
    expect(await game.refusal({ type: "write", list: "notes", text: "" })).toBe("refusal.empty-text");
  });
});

describe("trials", () => {
  test("2d6 at or under LUCK is lucky, and each test costs 1 LUCK either way", async () => {
    const game = await onTheRoad({ luck: 8 });
    expect((await game.play({ type: "test-luck" }, [4, 4])).outcome.tag).toBe("road.lucky");
    expect((await game.play({ type: "test-luck" }, [4, 4])).outcome.tag).toBe("road.unlucky");
    expect(game.state.sheet.scores.luck).toEqual({ current: 6, initial: 8 });
  });

  test("LUCK stops at 0", async () => {
    const game = await onTheRoad({ luck: [0, 8] });
    await game.play({ type: "test-luck" }, [1, 1]);
    expect(score(game, "luck")).toBe(0);
  });

  test.each([
    [{ type: "test-skill" }, [4, 5], "answer.pass"],
    [{ type: "test-skill" }, [5, 5], "answer.fail"],
    [{ type: "opposed", rival: 8 }, [3, 3], "verdict.win"],
    [{ type: "opposed", rival: 8 }, [3, 4], "verdict.tie"],
    [{ type: "opposed", rival: 8 }, [3, 5], "verdict.lose"],
    [{ type: "race", goal: 7, heroFirst: true }, [6, 6, 1], "verdict.win"],
    [{ type: "race", goal: 7, heroFirst: false }, [6, 6, 1], "verdict.lose"],
  ])("with SKILL 9, %j on %j is %s, and costs nothing", async (command, faces, tag) => {
    expect(await (await onTheRoad()).play(command, faces)).toMatchObject({
      outcome: { tag },
      events: [{ type: "noted" }],
    });
  });
});

describe("the trail", () => {
  test("says when a paragraph comes round again", async () => {
    const game = await onTheRoad();
    const outcomes = [];
    for (const paragraph of [12, 40, 12, 7])
      outcomes.push((await game.play({ type: "visit", paragraph })).outcome?.tag);
    expect(outcomes).toEqual([undefined, undefined, "road.been-here", undefined]);
    expect(game.state.sheet.trail).toEqual([12, 40, 12, 7]);
  });

  test("a bookmark brings the whole sheet back, even from death, and stays in place", async () => {
    const game = await onTheRoad();
    await game.play({ type: "visit", paragraph: 12 });
    await game.play({ type: "bookmark" });
    const marked = structuredClone(game.state.sheet);
    await game.play({ type: "visit", paragraph: 40 });
    await game.play({ type: "trade", changes: { credits: -50 }, take: "Map" });
    await game.play(lose("stamina", "99"));
    expect((await game.play({ type: "go-back", index: 0 })).title.paragraph).toBe(12);
    expect([game.state.sheet, game.state.bookmarks]).toEqual([marked, [marked]]);
    await game.play({ type: "drop-bookmark", index: 0 });
    expect(await game.refusal({ type: "go-back", index: 0 })).toBe("refusal.gone");
  });

  test("the page is not turned in mid-fight", async () => {
    const game = await onTheRoad();
    await game.play(fight("hand", [[8, 10]]));
    expect(await game.refusal({ type: "visit", paragraph: 2 })).toBe("refusal.in-fight");
    await game.play({ type: "break-off" });
    await game.play({ type: "visit", paragraph: 2 });
    expect(game.state.sheet.encounter).toBeUndefined();
  });
});
