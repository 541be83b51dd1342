import { describe, expect, it } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import {
  act,
  deed,
  deedsFor,
  endTurn,
  order,
  reach,
  second,
  shot,
  skillsFor,
} from "../../../../tests/support/campaign-orders.ts";

const ACROSS = [contact(1, 3, 40)];
const FOE = [contact(1, 4, 10)];
const fire = (floor) => deed(1, "grapple", 3, { floor });
const slide = (more = {}) => deed(1, "slide", 0, more);
const roof = (own = {}) =>
  tableOf([
    piece(1, "trooper", "a", { traits: ["grapple"], mov: [10, 5], building: 2, floor: 2, ...own }),
    piece(2, "building", "none"),
    piece(3, "building", "none"),
    piece(4, "trooper", "b"),
  ]);
async function roped(floor, own = {}) {
  const game = await roof(own);
  await act(game, fire(floor), ACROSS);
  return game;
}
async function hanging(own = {}) {
  const game = await roped(2, own);
  await act(game, slide());
  return game;
}

describe("a grapple", () => {
  it("is for those who are equipped with one", async () => {
    expect(await (await roof({ traits: [] })).refusal(order(fire(2), ACROSS))).toBe("refusal.no-skill");
  });

  it("is fired by a short skill, at another building in sight", async () => {
    const game = await roof();
    expect(await game.refusal(order(deed(1, "grapple", 2, { floor: 3 }), [contact(1, 2, 5)]))).toBe(
      "refusal.wrong-target",
    );
    expect(await game.refusal(order(fire(2), [contact(1, 3, 40, { sight: false })]))).toBe("refusal.no-sight");
    await game.play(order(fire(2), ACROSS));
    expect(await game.refusal(second(deed(1, "dodge")))).toBe("refusal.two-skills");
  });

  it("reaches a higher floor, the same one, or the one just below", async () => {
    const game = await roof();
    expect(await game.refusal(order(fire(0), ACROSS))).toBe("refusal.too-low");
    expect(deedsFor(game, 1, ACROSS)).toEqual(expect.arrayContaining([1, 2, 3].map(fire)));
  });

  it.each([
    [1, 20, 10],
    [2, 10, 5],
    [3, 10, 5],
  ])("doubles MOV only downward: from floor 2 to %i, MOV 10-5 goes %i then %i", async (floor, first, then) => {
    const game = await roped(floor);
    expect(await reach(game, slide())).toBe(first);
    await game.play(order(slide()));
    expect(await reach(game, slide())).toBe(then);
  });

  it("can be fired and followed in one order, to the floor aimed at", async () => {
    const game = await roof();
    expect(await game.refusal(order(slide()))).toBe("refusal.no-line");
    await act(game, fire(1), ACROSS, { next: slide() });
    expect(game.piece(1).line.travelled).toBe(20);
    await act(game, slide());
    expect(game.piece(1)).toMatchObject({ building: 3, floor: 1, line: { length: 0 } });
  });

  it("rewinds as soon as its owner moves, in that order or a later one", async () => {
    const later = await roped(2);
    await act(later, deed(1, "move"));
    const same = await roof();
    await act(same, fire(2), ACROSS, { next: deed(1, "move") });
    for (const game of [later, same]) expect(skillsFor(game, 1)).not.toContain("slide");
  });

  it("drops a model that is knocked unconscious on the line at the end of its move", async () => {
    const game = await roped(2);
    const { tags } = await act(game, slide(), FOE, { aros: [shot(4, 1)], dice: [5, 1, 1] });
    expect(tags).toContain("campaign.falls");
    expect(game.piece(1)).toMatchObject({ condition: "dead", floor: 0 });
  });

  it("does not drop one that had reached the far end", async () => {
    const game = await roof();
    await act(game, fire(2), [contact(1, 3, 10)]);
    await act(game, slide(), FOE, { aros: [shot(4, 1)], dice: [5, 1] });
    expect(game.piece(1)).toMatchObject({ condition: "unconscious", building: 3, floor: 2 });
  });

  it.each([
    ["rifle", 2],
    ["panzerfaust", 1],
  ])("costs -3 and one die, down to one, to shoot from: a %s rolls %i", async (weapon, burst) => {
    const game = await hanging({ weapons: [weapon] });
    expect((await act(game, shot(1, 4, weapon), FOE, { dice: Array(burst).fill(20) })).targets).toEqual([8]);
  });

  it("leads through a window, except from a lower floor", async () => {
    expect(await (await roped(3)).refusal(order(slide({ way: "window" })))).toBe("refusal.window-from-below");
    const game = await roped(1);
    await act(game, slide());
    expect((await act(game, slide({ way: "window" }))).tags).toContain("campaign.through-window");
  });

  it("is cut by an enemy's short skill, which drops whoever is on it", async () => {
    const game = await hanging();
    await endTurn(game);
    const { tags } = await act(game, deed(4, "cut-line", 1), [contact(4, 1, 10)], {
      next: deed(4, "move"),
      dice: [20],
    });
    expect(tags).toContain("campaign.falls");
    expect(game.piece(1)).toMatchObject({ floor: 0, line: { length: 0 } });
  });
});

describe("passive software", () => {
  const backUp = deed(1, "back-up", 2);
  const team = (own = {}, traits = ["passive-software"]) =>
    tableOf([
      piece(1, "trooper", "a", { traits: ["hacker"], data: true, ...own }),
      piece(2, "trooper", "a", { traits }),
      piece(3, "trooper", "b", { traits: ["hacker"] }),
    ]);

  it("takes a copy within 20 cm, for a short skill", async () => {
    const game = await team();
    expect(await game.refusal(order(backUp, [contact(1, 2, 21)]))).toBe("refusal.out-of-range");
    await act(game, backUp, [contact(1, 2, 20, { sight: false })], { next: deed(1, "move") });
    expect([1, 2].map((id) => game.piece(id).data)).toEqual([true, true]);
  });

  it("needs a hacker who holds data, and a friend who has the software", async () => {
    const command = order(backUp, [contact(1, 2, 10)]);
    expect(await (await team({ data: false })).refusal(command)).toBe("refusal.no-skill");
    expect(await (await team({ traits: [] })).refusal(command)).toBe("refusal.no-skill");
    expect(await (await team({}, [])).refusal(command)).toBe("refusal.wrong-target");
  });

  it("cannot be countered by an enemy hacker", async () => {
    const game = await team();
    await act(game, backUp, [contact(1, 2, 10), contact(1, 3, 10)], { aros: [deed(3, "hack-defence", 1)], dice: [13] });
    expect(game.piece(2).data).toBe(true);
  });
});
