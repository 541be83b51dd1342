import { describe, expect, test } from "vitest";
import { contact, tableOf } from "../../../../tests/support/campaign.ts";
import {
  conditions,
  does,
  order,
  ours,
  playOut,
  react,
  second,
  targetsIn,
  theirs,
} from "../../../../tests/support/campaign-core.ts";
import { legalDeeds } from "../order/options.ts";

const at = (range, more = {}) => [contact(1, 2, range, more)];
const hacker = { traits: ["hacker"] };
const tag = { traits: ["tag"], body: "machine", bts: -3, wounds: 3 };

describe("hacking", () => {
  test("immobilising is WIP plus BTS within 20 cm, needs no sight and allows no save", async () => {
    const game = await tableOf([ours(1, hacker), theirs(2, tag)]);
    expect(await game.refusal(order(does(1, "immobilise", 2), at(21)))).toBe("refusal.out-of-range");
    expect(targetsIn(await playOut(game, order(does(1, "immobilise", 2), at(20, { sight: false })), [], [10]))).toEqual(
      [10],
    );
    expect(game.piece(2).hacked).toBe(true);
  });

  test("a repeater extends the reach, and dodging does nothing", async () => {
    const game = await tableOf([ours(1, hacker), theirs(2, tag)]);
    await playOut(game, order(does(1, "immobilise", 2), at(60, { linked: true })), [does(2, "dodge")], [1, 5]);
    expect(game.piece(2).hacked).toBe(true);
  });

  test.each([
    ["light infantry", {}, "immobilise", "wrong-target"],
    ["Ariadna's heavy infantry", { traits: ["heavy-infantry"], faction: "ariadna" }, "immobilise", "wrong-target"],
    ["what is not a TAG", { traits: ["remote"] }, "possess", "wrong-target"],
    ["an alien TAG", { ...tag, faction: "combined-army" }, "possess", "alien"],
    ["what is not a hacker", tag, "anti-hacker", "wrong-target"],
  ])("%s is beyond its reach", async (_, sheet, skill, rule) => {
    const game = await tableOf([ours(1, hacker), theirs(2, sheet)]);
    expect(await game.refusal(order(does(1, skill, 2), at(10)))).toBe(`refusal.${rule}`);
  });

  test("possession takes two successes, and the TAG then runs on its captor's orders", async () => {
    const game = await tableOf([ours(1, hacker), theirs(2, tag)]);
    await playOut(game, order(does(1, "possess", 2), at(10)), [], [10, 11]);
    expect(game.piece(2).possessedBy).toBe("none");
    await playOut(game, order(does(1, "possess", 2), at(10)), [], [3, 9]);
    await playOut(game, order(does(2, "move")));
    expect(game.state.pool.groups).toEqual([17]);
  });

  test("a possessed TAG can answer its captor only with a reset", async () => {
    const game = await tableOf([ours(1, hacker), theirs(2, { ...tag, possessedBy: "a" })]);
    await game.play(order(does(1, "move"), at(10)));
    expect(legalDeeds(game.state, game.state.order, game.piece(2))).toEqual([does(2, "reset")]);
    await game.play(react(does(2, "reset")));
    await game.play(second(), [13]);
    expect(game.piece(2).possessedBy).toBe("none");
  });

  test("its owner can spend an order on a reset, and on nothing else", async () => {
    const game = await tableOf([ours(1, { ...tag, possessedBy: "b" }), theirs(2, hacker)]);
    expect(await game.refusal(order(does(1, "move")))).toBe("refusal.possessed");
    await playOut(game, order(does(1, "reset"), at(10)), [], [14]);
    expect(game.piece(1).possessedBy).toBe("b");
    await playOut(game, order(does(1, "reset")), [], [13]);
    expect([game.piece(1).possessedBy, game.state.pool.groups]).toEqual(["none", [18]]);
  });

  test("an immobilised model cannot move until it resets on WIP", async () => {
    const game = await tableOf([ours(1, { ...tag, hacked: true })]);
    await playOut(game, order(does(1, "reset")), [], [14]);
    expect(await game.refusal(order(does(1, "move")))).toBe("refusal.immobile");
    await playOut(game, order(does(1, "reset")), [], [13]);
    await playOut(game, order(does(1, "move")));
  });

  test("anti-hacker protocols knock a hacker out, and kill one who is down", async () => {
    const game = await tableOf([ours(1, hacker), theirs(2, hacker)]);
    const attack = order(does(1, "anti-hacker", 2), at(10));
    await playOut(game, attack, [does(2, "anti-hacker", 1)], [9, 4]);
    expect(conditions(game, 1, 2)).toEqual(["up", "unconscious"]);
    await playOut(game, attack, [], [9]);
    expect(game.piece(2).condition).toBe("dead");
  });

  test("defensive hacking is face to face, and only cancels", async () => {
    const game = await tableOf([ours(1, hacker), theirs(2, tag), theirs(3, hacker)]);
    await playOut(
      game,
      order(does(1, "immobilise", 2), [...at(10), contact(1, 3, 10)]),
      [does(3, "hack-defence", 1)],
      [4, 9],
    );
    expect([game.piece(2).hacked, game.piece(1).condition]).toEqual([false, "up"]);
  });
});

describe("doctors, engineers and servants", () => {
  const down = { condition: "unconscious", left: 0, prone: true };

  test("a doctor in base contact restores a wound on WIP, and kills on a failure", async () => {
    const game = await tableOf([ours(1, { traits: ["doctor"] }), ours(2, down), ours(3, down)]);
    expect(await game.refusal(order(does(1, "doctor", 2), at(1)))).toBe("refusal.no-contact");
    await playOut(game, order(does(1, "doctor", 2), at(0)), [], [13]);
    await playOut(game, order(does(1, "doctor", 3), [contact(1, 3, 0)]), [], [14]);
    expect(game.piece(2)).toMatchObject({ condition: "up", left: 1 });
    expect(game.piece(3).condition).toBe("dead");
  });

  test("STR is an engineer's work, and wounds a doctor's", async () => {
    const game = await tableOf([
      ours(1, { traits: ["doctor", "engineer"] }),
      ours(2, { ...tag, ...down }),
      ours(3, down),
    ]);
    expect(await game.refusal(order(does(1, "doctor", 2), at(0)))).toBe("refusal.wrong-target");
    expect(await game.refusal(order(does(1, "engineer", 3), [contact(1, 3, 0)]))).toBe("refusal.wrong-target");
    await playOut(game, order(does(1, "engineer", 2), at(0)), [], [14]);
    expect(game.piece(2).condition).toBe("unconscious");
    await playOut(game, order(does(1, "engineer", 2), at(0)), [], [13]);
    expect(game.piece(2)).toMatchObject({ condition: "up", left: 1 });
  });

  test("an engineer undoes E/M and Adhesive", async () => {
    const game = await tableOf([ours(1, { traits: ["engineer"] }), ours(2, { glued: true, disabled: true })]);
    await playOut(game, order(does(1, "engineer", 2), at(0)), [], [1]);
    expect(game.piece(2)).toMatchObject({ glued: false, disabled: false });
  });

  test("a servant works on its doctor's WIP at any distance, while the doctor is conscious", async () => {
    const servant = ours(1, { traits: ["servant"], controller: 3, wip: 5 });
    const game = await tableOf([servant, ours(2, { ...down, wounds: 2 }), ours(3, { traits: ["doctor"], wip: 15 })]);
    const treat = order(does(1, "doctor", 2), at(0));
    await playOut(game, treat, [], [15]);
    expect(game.piece(2)).toMatchObject({ condition: "up", left: 1 });
    await game.play({ type: "edit", id: 3, change: { condition: "unconscious" } });
    expect(await game.refusal(treat)).toBe("refusal.no-skill");
  });
});
