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
  shoots,
  stabs,
  targetsIn,
  theirs,
} from "../../../../tests/support/campaign-core.ts";
import { Driver, tagsOf } from "../../../../tests/support/game-driver.ts";
import { campaign } from "../game.ts";
import { START } from "../model/state.ts";
import { legalDeeds, reactorsTo } from "./options.ts";

const END = { type: "end-turn" };

/** A game with the pool that the rules give it. */
async function begun(pieces, said = []) {
  const game = new Driver(campaign);
  await game.play({ type: "set-up", mission: START.mission, pieces: [...pieces, theirs(90), theirs(91)] });
  await game.play({ type: "start", first: "a" }, said);
  return game;
}

const skillsOf = (game, id) => [
  ...new Set(legalDeeds(game.state, game.state.order, game.piece(id)).map(({ skill }) => skill)),
];
const reactors = (game) => reactorsTo(game.state, game.state.order).map(({ id }) => id);

describe("the order pool", () => {
  test("each conscious model or marker gives its group one order; servants and synchronised models give none", async () => {
    const game = await begun([
      ...[ours(1), ours(2, { marker: 1 }), ours(3, { condition: "unconscious" }), ours(4, { group: 2 })],
      ...[ours(5, { traits: ["servant"], controller: 1 }), ours(6, { traits: ["synchronised"], controller: 1 })],
      ours(7, { glued: true }),
    ]);
    expect(game.state.pool.groups).toEqual([3, 1]);
  });

  test("one model may take all of its group's orders, and none of another group's", async () => {
    const game = await begun([ours(1), ours(2), ours(3, { group: 2 })]);
    await playOut(game, order(does(1, "move")));
    await playOut(game, order(does(1, "move")));
    expect(await game.refusal(order(does(2, "move")))).toBe("refusal.no-order");
    expect(game.state.pool.groups).toEqual([0, 1]);
  });

  test("leftover orders vanish, and a last survivor gets two", async () => {
    const game = await begun([ours(1), ours(2), ours(3)]);
    for (const id of [2, 3]) await game.play({ type: "edit", id, change: { condition: "dead" } });
    await game.play(END);
    await game.play(END);
    expect(game.state).toMatchObject({ turn: 2, active: "a", pool: { groups: [2] } });
  });

  test("an irregular order is its owner's alone, and the owner may still take pool orders", async () => {
    const game = await begun([ours(1, { traits: ["irregular"] }), ours(2)]);
    expect(game.state.pool).toMatchObject({ groups: [1], irregular: [1] });
    expect(await game.refusal(order(does(2, "move"), [], "irregular"))).toBe("refusal.no-order");
    await playOut(game, order(does(1, "move"), [], "irregular"));
    await playOut(game, order(does(1, "move")));
    expect(game.state.pool).toMatchObject({ groups: [0], irregular: [] });
  });

  test("the lieutenant has one extra order", async () => {
    const game = await begun([ours(1, { traits: ["lieutenant"] }), ours(2)]);
    expect(await game.refusal(order(does(2, "move"), [], "lieutenant"))).toBe("refusal.no-order");
    await playOut(game, order(does(1, "move"), [], "lieutenant"));
    expect(game.state.pool.groups).toEqual([2]);
    expect(await game.refusal(order(does(1, "move"), [], "lieutenant"))).toBe("refusal.no-order");
  });

  test("an impetuous order is extra, comes first, and starts with a move toward the enemy", async () => {
    const game = await begun([ours(1, { traits: ["impetuous"] }), ours(2)]);
    expect(await game.refusal(order(does(2, "move")))).toBe("refusal.impetuous-first");
    expect(await game.refusal(order(does(1, "dodge"), [], "impetuous"))).toBe("refusal.must-move");
    expect(await game.refusal(order(does(1, "move"), [], "impetuous"))).toBe("refusal.heading");
    await game.play(order(does(1, "move", 0, { way: "enemy" }), [], "impetuous"));
    expect(await game.refusal(second(does(1, "prone")))).toBe("refusal.must-move");
    await game.play(second());
    expect(game.state.pool).toMatchObject({ groups: [2], impetuous: [] });
  });

  test("skipping an impetuous order costs one order", async () => {
    const game = await begun([ours(1, { traits: ["impetuous"] }), ours(2)]);
    await game.play({ type: "skip-impetuous", id: 1 });
    expect(game.state.pool).toMatchObject({ groups: [1], impetuous: [] });
  });

  test("Booty is one d20 at deployment, whose armour or weapon takes effect", async () => {
    const game = await begun(
      [1, 2, 3].map((id) => ours(id, { traits: ["booty"] })),
      [6, 11, 16],
    );
    const [armoured, armed, noted] = game.state.pieces;
    expect(armoured.arm).toBe(5);
    expect(noted.traits).toContain("x-visor");
    expect(armed.weapons).toContain("panzerfaust");
    await game.play(order(shoots(2, 90, "panzerfaust"), [contact(2, 90, 30)]));
  });
});

describe("legal skills", () => {
  test("an order buys movement and one short skill, never two short skills", async () => {
    const game = await tableOf([ours(1), theirs(2)]);
    await game.play(order(shoots(1, 2), [contact(1, 2, 30, { behind: true })]));
    expect(skillsOf(game, 1)).toContain("move");
    expect(await game.refusal(second(shoots(1, 2)))).toBe("refusal.two-skills");
    expect(await game.refusal(second(does(1, "cautious")))).toBe("refusal.two-skills");
  });

  test("a long skill takes the whole order", async () => {
    const game = await tableOf([ours(1)]);
    await game.play(order(does(1, "cautious")));
    expect(game.state.order).toBeUndefined();
  });

  test.each([
    ["an enemy's model", "not-yours", does(2, "move")],
    ["an unconscious model", "cannot-act", does(3, "move")],
    ["a glued model's move", "immobile", does(4, "move")],
    ["a skill that the model lacks", "no-skill", does(1, "doctor", 3)],
    ["a weapon that it lacks", "no-weapon", shoots(1, 2, "hmg")],
    ["a shot at a friend", "wrong-target", shoots(1, 4)],
    ["a shot past the last band", "out-of-range", shoots(1, 2, "pistol")],
    ["a shot with no line of fire", "no-sight", shoots(1, 5)],
    ["a shot at what was not measured", "not-measured", shoots(1, 902)],
    ["a blow from afar", "no-contact", stabs(1, 2)],
    ["a move beyond MOV", "too-far", does(1, "move", 0, { distance: 11 })],
    ["more dice than the burst", "split", shoots(1, 2, "rifle", { shots: [{ target: 2, dice: 4 }] })],
    ["a burst in close combat", "split", { ...stabs(1, 6), shots: [{ target: 6, dice: 3 }] }],
    ["a template from a rifle", "no-template", shoots(1, 2, "rifle", { splash: [5] })],
    ["a template from a knife", "no-template", { ...stabs(1, 6), splash: [5] }],
  ])("%s is refused with its rule, and changes nothing", async (_, rule, deed) => {
    const game = await tableOf([
      ours(1),
      theirs(2),
      ours(3, { condition: "unconscious" }),
      ours(4, { glued: true }),
      theirs(5),
      theirs(6),
    ]);
    const contacts = [contact(1, 2, 61), contact(1, 4, 5), contact(1, 5, 10, { sight: false }), contact(1, 6, 0)];
    expect(await game.refusal(order(deed, contacts))).toBe(`refusal.${rule}`);
  });

  test("an attack that could never be rolled is refused at once, even when overridden", async () => {
    const game = await tableOf([ours(1), theirs(2)]);
    expect(await game.refusal(order(stabs(1, 2, "rifle"), [contact(1, 2, 0)]), true)).toBe("error.not-for-melee");
    expect(await game.refusal(order(shoots(1, 2, "hmg", { splash: [77] }), [contact(1, 2, 9)]), true)).toBe(
      "refusal.gone",
    );
  });

  test("airborne deployment spends the order and draws its AROs", async () => {
    const game = await tableOf([ours(1, { traits: ["airborne"], condition: "away" }), theirs(2)]);
    await playOut(game, order(does(1, "other", 0, { way: "airborne" }), [contact(1, 2, 30)]), [shoots(2, 1)], [14]);
    expect(game.piece(1).condition).toBe("unconscious");
    expect(game.state.pool.groups).toEqual([19]);
  });
});

describe("AROs", () => {
  test("an ARO is earned by sight, or by being 20 cm away at most", async () => {
    const game = await tableOf([
      ours(1),
      ...[2, 3, 4, 5].map((id) => theirs(id)),
      theirs(6, { traits: ["visor-360"] }),
      ours(7),
    ]);
    const unseen = [contact(1, 3, 20, { sight: false }), contact(1, 4, 21, { sight: false })];
    const behind = [5, 6].map((id) => contact(1, id, 30, { behind: true }));
    await game.play(order(does(1, "move"), [contact(1, 2, 100), ...unseen, ...behind, contact(1, 7, 5)]));
    expect(reactors(game)).toEqual([2, 3, 6]);
    expect(await game.refusal(react(does(4, "change-facing")))).toBe("refusal.no-aro-earned");
    expect(await game.refusal(react(shoots(3, 1)))).toBe("refusal.no-sight");
    expect(await game.refusal(react(does(3, "dodge")))).toBe("refusal.blind-dodge");
    expect(skillsOf(game, 3)).toContain("change-facing");
  });

  test("an ARO is one short skill, aimed at the active model", async () => {
    const game = await tableOf([ours(1), theirs(2), ours(3)]);
    await game.play(order(does(1, "move"), [contact(1, 2, 30)]));
    expect(await game.refusal(react(shoots(2, 3)))).toBe("refusal.aro-target");
    expect(await game.refusal(react(does(2, "cautious")))).toBe("refusal.no-aro");
    expect(await game.refusal(react(shoots(2, 1), does(2, "dodge")))).toBe("refusal.one-each");
  });

  test("an ARO not taken at once is lost, and the second skill draws only newcomers", async () => {
    const game = await tableOf([ours(1), theirs(2), theirs(3)]);
    await game.play(order(does(1, "move"), [contact(1, 2, 30)]));
    await game.play(react());
    await game.play(second(does(1, "move"), [contact(1, 3, 30)]));
    expect(reactors(game)).toEqual([3]);
  });

  test("changing facing in an ARO is a PH roll", async () => {
    const game = await tableOf([ours(1), theirs(2)]);
    const step = await playOut(
      game,
      order(does(1, "move"), [contact(1, 2, 9, { behind: true })]),
      [does(2, "change-facing")],
      [12],
    );
    expect(targetsIn(step)).toEqual([11]);
    expect(tagsOf(step)).toContain("campaign.failed");
  });
});

describe("coordinated orders", () => {
  const squad = [1, 2, 3, 4, 5].map((id) => ours(id));

  test("each model pays one order and fires half its burst, rounded up; each enemy has one ARO", async () => {
    const game = await tableOf([...squad, theirs(6)]);
    const command = order([shoots(1, 6), shoots(2, 6)], [contact(1, 6, 30), contact(2, 6, 30)]);
    // The enemy's 10 beats the first shooter, and does nothing against the second's 3.
    await playOut(game, command, [shoots(6, 1)], [5, 6, 10, 3, 20, 1, 1]);
    expect(conditions(game, 1, 2, 6)).toEqual(["unconscious", "up", "unconscious"]);
    expect(game.state.pool.groups).toEqual([18]);
  });

  test("four models at most share one skill and one target", async () => {
    const game = await tableOf([...squad, theirs(6), theirs(7)]);
    expect(await game.refusal(order(squad.map(({ id }) => does(id, "move"))))).toBe("refusal.too-many");
    expect(await game.refusal(order([does(1, "move"), does(2, "prone")]))).toBe("refusal.unison");
    expect(await game.refusal(order([shoots(1, 6), shoots(2, 7)], [contact(1, 6, 9), contact(2, 7, 9)]))).toBe(
      "refusal.unison",
    );
  });
});

describe("synchronised models", () => {
  const pair = [ours(1), ours(2, { traits: ["synchronised"], controller: 1 })];

  test("one acts only on its controller's order, at no cost and at full burst", async () => {
    const game = await tableOf([...pair, theirs(3)]);
    expect(await game.refusal(order(does(2, "move")))).toBe("refusal.synchronised");
    await playOut(
      game,
      order([shoots(1, 3), shoots(2, 3)], [contact(1, 3, 30), contact(2, 3, 30)]),
      [],
      Array(6).fill(20),
    );
    expect(game.state.pool.groups).toEqual([19]);
  });

  test("beyond 20 cm it stops, until the link returns", async () => {
    const game = await tableOf(pair);
    const both = order([does(1, "move"), does(2, "move")]);
    await playOut(game, order(does(1, "move"), [contact(1, 2, 21)]));
    expect(await game.refusal(both)).toBe("refusal.immobile");
    await playOut(game, order(does(1, "move"), [contact(1, 2, 20)]));
    await playOut(game, both);
  });
});

describe("retreat", () => {
  test("the warning comes once more than 60% of the points are lost", async () => {
    const game = await tableOf([ours(1), theirs(2, { cost: 60 }), theirs(3, { cost: 1 }), theirs(4, { cost: 39 })]);
    const fell = async (id) =>
      tagsOf(await playOut(game, order(shoots(1, id), [contact(1, id, 30)]), [], [14, 20, 20]));
    expect(await fell(2)).not.toContain("campaign.retreat");
    expect(await fell(3)).toContain("campaign.retreat");
    expect(await fell(4)).not.toContain("campaign.retreat");
  });

  test("losses from a fall count too", async () => {
    const game = await tableOf([ours(1, { cost: 10 })]);
    expect(tagsOf(await game.play({ type: "fall", id: 1, height: 10 }, [1]))).toContain("campaign.retreat");
  });
});

test("Booty does not tell which marker found it", async () => {
  const game = await begun([ours(1, { traits: ["booty"], marker: 1 }), ours(2)], [11]);
  expect(JSON.stringify(game.session.journal.last.story)).not.toMatch(/who\.marker|trooper 1/);
});
