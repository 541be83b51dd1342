import { describe, expect, test } from "vitest";
import { contact, piece, tableOf } from "../../../../tests/support/campaign.ts";
import {
  conditions,
  does,
  order,
  ours,
  playOut,
  second,
  shoots,
  stabs,
  targetsIn,
  theirs,
} from "../../../../tests/support/campaign-core.ts";
import { tagsOf } from "../../../../tests/support/game-driver.ts";

// A rifle at 30 cm hits on 11 + 3 = 14. Its damage of 13 against ARM 1 is saved on 13 or more.
const at = (range, more = {}) => [contact(1, 2, range, more)];
const PULLS_BACK = { answer: 1 };

describe("shooting", () => {
  test("range, cover and mimetism add up, and cover adds 3 to the save", async () => {
    const game = await tableOf([ours(1), theirs(2, { traits: ["mimetism"] })]);
    const step = await playOut(game, order(shoots(1, 2), at(30, { cover: true })), [], [7, 9, 20, 10, 1]);
    expect(targetsIn(step)).toEqual([8, 13]);
    expect(game.piece(2).condition).toBe("up");
  });

  test("an impetuous model gets nothing from cover", async () => {
    const game = await tableOf([ours(1), theirs(2, { traits: ["impetuous"] })]);
    expect(targetsIn(await playOut(game, order(shoots(1, 2), at(30, { cover: true })), [], [20, 20, 20]))).toEqual([
      14,
    ]);
  });

  test("face to face, only the dice that beat the ARO's single die hit", async () => {
    const game = await tableOf([ours(1), theirs(2)]);
    await playOut(game, order(shoots(1, 2), at(30)), [shoots(2, 1)], [4, 9, 12, 9, 12]);
    expect(conditions(game, 1, 2)).toEqual(["up", "unconscious"]);
  });

  test("Total Reaction fires the whole burst in an ARO", async () => {
    const game = await tableOf([ours(1), theirs(2, { traits: ["total-reaction"] })]);
    await playOut(game, order(does(1, "move"), at(30)), [shoots(2, 1)], [1, 2, 20, 5, 5]);
    expect(game.piece(1).condition).toBe("dead");
  });

  test("a split burst and several reactions are resolved at once, each with its own modifiers", async () => {
    const game = await tableOf([ours(1), theirs(2), theirs(3), theirs(4)]);
    const split = shoots(1, 2, "rifle", {
      shots: [
        { target: 2, dice: 2 },
        { target: 3, dice: 1 },
      ],
    });
    const command = order(split, [contact(1, 2, 30), contact(1, 3, 50), contact(1, 4, 10)]);
    const step = await playOut(
      game,
      command,
      [shoots(2, 1), does(3, "dodge"), shoots(4, 1)],
      [10, 20, 5, 4, 6, 2, 1, 1],
    );
    expect(targetsIn(step)).toEqual([14, 14, 8, 11, 11]);
    expect(conditions(game, 1, 2, 3, 4)).toEqual(["unconscious", "unconscious", "up", "up"]);
  });

  test("a shot into close combat is at -6 for each friend, and a miss by that much hits the friend", async () => {
    const game = await tableOf([ours(1), theirs(2, { engaged: [3] }), ours(3, { engaged: [2] })]);
    const step = await playOut(game, order(shoots(1, 2), at(30)), [], [14, 15, 20, 1]);
    expect(targetsIn(step)).toEqual([8]);
    expect(conditions(game, 2, 3)).toEqual(["up", "unconscious"]);
  });

  test.each([
    ["Adhesive glues on a failed PH - 6", "adhesive-launcher", [5, 6], { glued: true, condition: "up" }],
    ["E/M disables without a wound", "em-grenades", [5, 13, 1], { disabled: true, left: 1 }],
    ["Viral kills a model with one wound outright", "viral-rifle", [5, 20, 20, 13, 20], { condition: "dead" }],
    ["Stun only knocks out", "stun-pistol", [5, 5, 1, 1], { condition: "unconscious", left: 1 }],
  ])("%s", async (_, weapon, said, after) => {
    const game = await tableOf([ours(1, { weapons: [weapon] }), theirs(2)]);
    await playOut(game, order(shoots(1, 2, weapon), at(15)), [], said);
    expect(game.piece(2)).toMatchObject(after);
  });
});

describe("templates", () => {
  const gunner = ours(1, { weapons: ["chain-rifle", "grenades"] });

  test("a direct template hits all under it with no roll, and return fire is rolled apart", async () => {
    const game = await tableOf([gunner, theirs(2), theirs(3)]);
    await playOut(game, order(shoots(1, 2, "chain-rifle", { splash: [3] }), at(15)), [shoots(2, 1)], [5, 1, 1, 1]);
    expect(conditions(game, 1, 2, 3)).toEqual(["unconscious", "unconscious", "unconscious"]);
  });

  test("a direct template is dodged on PH - 6", async () => {
    const game = await tableOf([gunner, theirs(2)]);
    const command = order(shoots(1, 2, "chain-rifle"), at(15));
    expect(targetsIn(await playOut(game, command, [does(2, "dodge")], [5]))).toEqual([5]);
    await playOut(game, command, [does(2, "dodge")], [6, 1]);
    expect(game.piece(2).condition).toBe("unconscious");
  });

  test("a direct template has a length, and may not cover a friend", async () => {
    const game = await tableOf([gunner, theirs(2), ours(3)]);
    expect(await game.refusal(order(shoots(1, 2, "chain-rifle"), at(27)))).toBe("refusal.out-of-range");
    expect(await game.refusal(order(shoots(1, 2, "chain-rifle", { splash: [3] }), at(9)))).toBe("refusal.friend-under");
  });

  test("an impact template takes one roll, whose critical counts on the main target only", async () => {
    const game = await tableOf([gunner, theirs(2), theirs(3)]);
    await playOut(game, order(shoots(1, 2, "grenades", { splash: [3] }), at(15)), [], [11, 13, 1]);
    expect(conditions(game, 2, 3)).toEqual(["unconscious", "up"]);
  });

  test("an impact template that its target beats catches nobody", async () => {
    const game = await tableOf([gunner, theirs(2), theirs(3)]);
    await playOut(game, order(shoots(1, 2, "grenades", { splash: [3] }), at(15)), [shoots(2, 1)], [4, 9, 1]);
    expect(conditions(game, 1, 2, 3)).toEqual(["unconscious", "up", "up"]);
  });

  test("a bystander who fires back at an impact template does so face to face", async () => {
    const game = await tableOf([gunner, theirs(2), theirs(3)]);
    const command = order(shoots(1, 2, "grenades", { splash: [3] }), [...at(15), contact(1, 3, 15)]);
    await playOut(game, command, [shoots(3, 1)], [9, 4, 1, 1]);
    expect(conditions(game, 1, 2, 3)).toEqual(["up", "unconscious", "unconscious"]);
  });
});

describe("speculative and intuitive attacks", () => {
  const lob = order(does(1, "speculative", 2, { weapon: "grenades" }), at(8, { sight: false, cover: true }));

  test("a speculative shot needs no sight and is at -6; cover helps only the save", async () => {
    const game = await tableOf([ours(1, { weapons: ["grenades"] }), theirs(2, { traits: ["odd"] })]);
    expect(targetsIn(await playOut(game, lob, [], [7, 10, 1]))).toEqual([8, 13]);
    expect(game.piece(2).condition).toBe("up");
  });

  test("a missed speculative shot scatters 6 cm for each point of failure", async () => {
    const game = await tableOf([ours(1, { weapons: ["grenades"] }), theirs(2)]);
    const { story } = await playOut(game, lob, [], [11]);
    expect(story.at(-1).about).toMatchObject({ tag: "campaign.scatters", distance: 18 });
  });

  test("an intuitive attack is a WIP roll, with no critical, to lay a template on a marker", async () => {
    const game = await tableOf([ours(1, { weapons: ["chain-rifle"] }), theirs(2, { marker: 1 })]);
    const hunch = does(1, "intuitive", 2, { weapon: "chain-rifle" });
    expect(await game.refusal(order(hunch, at(9, { sight: false })))).toBe("refusal.no-sight");
    await playOut(game, order(hunch, at(9)), [], [14]);
    expect(game.piece(2).marker).toBe(1);
    await playOut(game, order(hunch, at(9)), [], [13, 13, 1]);
    expect(game.piece(2)).toMatchObject({ marker: 0, condition: "up" });
    expect(await game.refusal(order(hunch, at(9)))).toBe("refusal.wrong-target");
  });
});

describe("close combat", () => {
  test("it is CC face to face; a knife does PH - 2, and a beaten success gives +3 ARM", async () => {
    const game = await tableOf([ours(1), theirs(2)]);
    const command = order(stabs(1, 2), at(0, { cover: true }));
    expect(targetsIn(await playOut(game, command, [stabs(2, 1)], [10, 4, 6]))).toEqual([13, 13]);
    expect(game.piece(2)).toMatchObject({ condition: "up", engaged: [1] });
    await playOut(game, command, [stabs(2, 1)], [10, 14, 8]);
    expect(game.piece(2).condition).toBe("unconscious");
    expect(game.piece(1).engaged).toEqual([]);
  });

  test("Martial Arts denies the +3 ARM", async () => {
    const game = await tableOf([ours(1, { traits: ["martial-arts"] }), theirs(2)]);
    await playOut(game, order(stabs(1, 2), at(0)), [stabs(2, 1)], [10, 4, 6]);
    expect(game.piece(2).condition).toBe("unconscious");
  });

  test("each friend in the fight gives +3 CC", async () => {
    const game = await tableOf([ours(1), theirs(2, { engaged: [3] }), ours(3, { engaged: [2] })]);
    expect(targetsIn(await playOut(game, order(stabs(1, 2), at(0)), [], [20]))).toEqual([16]);
  });

  test("to leave close combat, PH must win against the CC of all opponents", async () => {
    const game = await tableOf([
      ours(1, { engaged: [2, 3] }),
      theirs(2, { engaged: [1] }),
      theirs(3, { engaged: [1] }),
    ]);
    const command = order(does(1, "dodge"), [...at(0), contact(1, 3, 0)]);
    expect(await game.refusal(order(does(1, "move")))).toBe("refusal.engaged");
    await playOut(game, command, [stabs(2, 1), stabs(3, 1)], [8, 3, 9, 20]);
    expect(game.piece(1).engaged).toEqual([2, 3]);
    await playOut(game, command, [stabs(2, 1), stabs(3, 1)], [8, 3, 7]);
    expect(game.piece(1).engaged).toEqual([]);
  });
});

describe("dodging", () => {
  test("a dodge cancels the hits that it beats", async () => {
    const game = await tableOf([ours(1), theirs(2)]);
    const step = await playOut(game, order(shoots(1, 2), at(30)), [does(2, "dodge")], [3, 7, 9, 8, 1]);
    expect(game.piece(2).condition).toBe("unconscious");
    expect(tagsOf(step)).not.toContain("campaign.dodges-away");
  });

  test("a winning dodge in an ARO moves half the first MOV; a remote dodges at -6", async () => {
    const game = await tableOf([ours(1), theirs(2, { traits: ["remote"], mov: [15, 10] })]);
    const step = await playOut(game, order(shoots(1, 2), at(30)), [does(2, "dodge")], [1, 2, 20, 4]);
    expect(targetsIn(step)).toEqual([14, 5]);
    expect(step.story.at(-1).about).toMatchObject({ tag: "campaign.dodges-away", distance: 7.5 });
  });
});

describe("guts", () => {
  const graze = async (traits, said) => {
    const game = await tableOf([ours(1), theirs(2, { traits })]);
    const step = await playOut(game, order(shoots(1, 2), at(30)), [], [5, 20, 20, 20, ...said]);
    return { prone: game.piece(2).prone, tags: tagsOf(step), step };
  };

  test("a survivor of a hit rolls WIP, and on a failure goes prone or pulls back", async () => {
    expect((await graze([], [13])).prone).toBe(false);
    expect((await graze([], [14, { answer: 0 }])).prone).toBe(true);
    expect((await graze([], [14, PULLS_BACK])).prone).toBe(false);
  });

  test("Courage chooses without a roll", async () => {
    expect((await graze(["courage"], [{ answer: 2 }])).step.story.at(-1).label.tag).toBe("campaign.stands-firm");
  });

  test("what cannot go prone pulls back instead", async () => {
    expect(await graze(["tag"], [14])).toMatchObject({
      prone: false,
      tags: expect.arrayContaining(["campaign.gives-ground"]),
    });
    expect((await graze(["remote"], [{ answer: 0 }])).prone).toBe(false);
  });
});

describe("mines", () => {
  const mine = piece(2, "mine", "b", { marker: 1 });

  test("a short skill places a mine as a marker", async () => {
    const game = await tableOf([ours(1, { weapons: ["antipersonnel-mines"] })]);
    await playOut(game, order(does(1, "place-mine", 0, { weapon: "antipersonnel-mines" })));
    expect(game.state.pieces.at(-1)).toMatchObject({ kind: "mine", side: "a", marker: 1 });
  });

  test("an enemy who acts within its circle sets it off, at damage 13 with Shock, and it is spent", async () => {
    const game = await tableOf([ours(1), mine]);
    await playOut(game, order(does(1, "move"), at(7)));
    await playOut(game, order(does(1, "move"), at(6)), [], [12]);
    expect(conditions(game, 1, 2)).toEqual(["dead", "dead"]);
  });

  test("it spares its own side, and holds its fire when a friend would be caught", async () => {
    const game = await tableOf([ours(1), mine, piece(3, "mine", "a")]);
    await playOut(game, order(does(1, "move"), [...at(3, { friendCaught: true }), contact(1, 3, 1)]));
    expect(conditions(game, 1, 2, 3)).toEqual(["up", "up", "up"]);
  });

  test("it is dodged on PH - 6", async () => {
    const game = await tableOf([ours(1), mine]);
    expect(targetsIn(await playOut(game, order(does(1, "dodge"), at(3)), [], [5]))).toEqual([5]);
    expect(conditions(game, 1, 2)).toEqual(["up", "dead"]);
  });

  test("cover helps against it, as against any template", async () => {
    const game = await tableOf([ours(1), mine]);
    await playOut(game, order(does(1, "move"), at(3, { covered: true })), [], [10, 1]);
    expect(game.piece(1).condition).toBe("up");
  });

  test("walking on with the second move does not escape it", async () => {
    const game = await tableOf([ours(1), piece(2, "mine", "b")]);
    await game.play(order(does(1, "move"), at(3)));
    await game.play(second(does(1, "move"), at(12)), [1]);
    expect(game.piece(1).condition).toBe("dead");
  });
});
