import { describe, expect, test } from "vitest";
import { tagsOf } from "../../../../tests/support/game-driver.ts";
import {
  attack,
  endingOf,
  fight,
  foesOf,
  HIT,
  HURT,
  onTheRoad,
  rocket,
  score,
  stock,
} from "../../../../tests/support/road.ts";
import { downfallOf } from "../model/pieces.ts";
import { blowIn } from "./commands.ts";

const TEST = { answer: 1 };
const LEAVE = { answer: 0 };
const FINISH = { type: "finish" };

async function fighting(command, ...hero) {
  const game = await onTheRoad(...hero);
  await game.play(command);
  return game;
}

describe("hand to hand", () => {
  test("the higher attack strength takes 1 STAMINA, and a tie takes none", async () => {
    const game = await fighting(fight("hand", [[8, 10]]));
    expect((await game.play(attack(), [3, 4, 3, 3])).outcome.tag).toBe("road.no-wound");
    await game.play(attack(), [3, 3, 3, 3]);
    await game.play(attack(), [4, 4, 3, 3]);
    expect([score(game, "stamina"), foesOf(game)]).toEqual([29, [9]]);
  });

  test("a foe is out on losing 6 STAMINA", async () => {
    const game = await fighting(fight("hand", [[8, 10]]));
    for (let blow = 0; blow < 6; blow++) await game.play(attack(), HIT);
    expect([endingOf(game), foesOf(game)]).toEqual(["won", [4]]);
    expect(await game.refusal(attack(), true)).toBe("refusal.no-fight");
  });

  test.each([
    [7, "knocked-out", "road.ended-knocked-out"],
    [6, "dead", "road.dead"],
  ])("a hero who loses 6 of %i STAMINA is %s", async (stamina, ending, outcome) => {
    const game = await fighting(fight("hand", [[8, 10, { damage: "3" }]]), { stamina: [stamina, 30] });
    await game.play(attack(), HURT);
    expect((await game.play(attack(), HURT)).outcome.tag).toBe(outcome);
    expect([endingOf(game), score(game, "stamina")]).toEqual([ending, stamina - 6]);
  });

  test("to the death, nobody is knocked out", async () => {
    const game = await fighting(fight("hand", [[8, 10, { damage: "7" }]], { toTheDeath: true }));
    await game.play(attack(), HURT);
    expect([endingOf(game), score(game, "stamina")]).toEqual([undefined, 23]);
  });

  test("damage before the first round counts toward a knock-out", async () => {
    const game = await onTheRoad();
    await game.play(fight("hand", [[8, 10]], { hero: { openingDamage: "1d6" } }), [5]);
    await game.play(attack(), HURT);
    expect([endingOf(game), score(game, "stamina")]).toEqual(["knocked-out", 24]);
  });
});

describe("shooting and vehicles", () => {
  test("a shot adds SKILL and takes 1d6 STAMINA; as printed, it adds STAMINA", async () => {
    const game = await fighting(fight("shooting", [[8, 10]]));
    await game.play(attack(), [...HURT, 6]);
    expect([score(game, "stamina"), endingOf(game)]).toEqual([24, undefined]);
    const printed = await fighting(fight("shooting", [[8, 10]], { asPrinted: true }));
    await printed.play(attack(), [...HURT, 6]);
    expect([score(printed, "stamina"), foesOf(printed)]).toEqual([30, [4]]);
  });

  test("a vehicle fight adds FIREPOWER and takes ARMOUR, and the driver dies with the car", async () => {
    const game = await fighting(fight("vehicle", [[9, 10]]), { armour: [5, 32] });
    await game.play(attack(), [3, 3, 3, 3, 2]);
    expect((await game.play(attack(), [...HURT, 6])).outcome.tag).toBe("road.wrecked");
    expect([foesOf(game), score(game, "armour"), score(game, "stamina"), endingOf(game)]).toEqual([[8], 0, 30, "dead"]);
  });

  test("only the target can be hurt, and the others still attack when it falls", async () => {
    const game = await fighting(
      fight("shooting", [
        [8, 9],
        [8, 4],
        [8, 9],
      ]),
    );
    await game.play(attack(1), [...HIT, 4, ...HIT, ...HURT, 3]);
    expect([foesOf(game), score(game, "stamina")]).toEqual([[9, 0, 9], 27]);
    expect(await game.refusal(attack(1))).toBe("refusal.target");
  });

  test("foes in turn wait for theirs, and a round limit ends the fight undecided", async () => {
    const game = await fighting(
      fight(
        "shooting",
        [
          [8, 4],
          [8, 9],
        ],
        { inTurn: true, rounds: 2 },
      ),
    );
    expect(await game.refusal(attack(1))).toBe("refusal.target");
    await game.play(attack(0), [...HIT, 4]);
    await game.play(attack(1), [...HIT, 1]);
    expect([foesOf(game), endingOf(game)]).toEqual([[0, 8], "undecided"]);
  });
});

describe("rockets", () => {
  test("one destroys its target without a roll and is crossed off, while the others fire", async () => {
    const game = await fighting(
      fight("vehicle", [
        [9, 20],
        [9, 20],
      ]),
    );
    await game.play(rocket(1), [...HURT, 4]);
    expect([foesOf(game), stock(game, "rockets"), score(game, "armour")]).toEqual([[20, 0], 3, 28]);
    await game.play(rocket(0));
    expect([endingOf(game), stock(game, "rockets")]).toEqual(["won", 2]);
  });

  test("none is fired from an empty rack, except by override", async () => {
    const game = await fighting(fight("vehicle", [[9, 20]]), {}, { rockets: 0 });
    expect(await game.refusal(rocket())).toBe("refusal.no-rocket");
    await game.override(rocket());
    expect([endingOf(game), stock(game, "rockets")]).toEqual(["won", 0]);
  });

  test.each([fight("shooting", [[9, 20]]), fight("vehicle", [[9, 20]], { rocketsForbidden: true })])(
    "one fired by override in a $terms.kind fight that forbids it is still crossed off",
    async (command) => {
      const game = await fighting(command);
      expect(await game.refusal(rocket())).toBe("refusal.rockets-forbidden");
      expect((await game.override(rocket())).overrides).toEqual([{ tag: "refusal.rockets-forbidden" }]);
      expect([endingOf(game), stock(game, "rockets")]).toEqual(["won", 3]);
    },
  );

  test.each([
    [2, "won", 2],
    // One spare rocket cannot win this fight, and best play spends least on a tie.
    [3, "dead", 4],
    [4, "dead", 4],
  ])(
    "with %i in reserve, best play against two unbeatable cars ends %s, with %i left",
    async (rockets, ending, left) => {
      const game = await fighting(
        fight("vehicle", [
          [30, 20],
          [30, 20],
        ]),
      );
      await game.play({ type: "keep", rockets, luck: 0 });
      await game.roll(FINISH);
      expect([endingOf(game), stock(game, "rockets")]).toEqual([ending, left]);
    },
  );
});

describe("Luck in a fight", () => {
  const classic = (foes = [[8, 12]]) => fighting(fight("classic", foes), { stamina: 20 }, {}, "classic");

  test.each([
    ["dealt and left alone is 2", [...HIT, LEAVE], [20, 10, 8]],
    ["dealt and lucky is 4", [...HIT, TEST, 4, 4], [20, 8, 7]],
    ["dealt and unlucky is 1", [...HIT, TEST, 4, 5], [20, 11, 7]],
    ["taken and left alone is 2", [...HURT, LEAVE], [18, 12, 8]],
    ["taken and lucky is 1", [...HURT, TEST, 4, 4], [19, 12, 7]],
    ["taken and unlucky is 3", [...HURT, TEST, 4, 5], [17, 12, 7]],
  ])("a blow %s", async (_, said, after) => {
    const game = await classic();
    await game.play(attack(), said);
    expect([score(game, "stamina"), ...foesOf(game), score(game, "luck")]).toEqual(after);
  });

  test("the question carries the blow, and the journal keeps it as it was asked", async () => {
    const game = await classic([
      [8, 12],
      [7, 6],
    ]);
    await game.start(attack(), HIT);
    const position = { round: 0, hero: 20, foes: [12, 6], luck: 8, rockets: 0, wounds: 0 };
    const blow = { foe: 0, dealt: true, damage: 2, waiting: [1], position };
    expect(blowIn(game.waiting.need.question.about)).toEqual(blow);
    await game.say([LEAVE, ...HIT]);
    expect(blowIn(game.session.journal.last.story.find(({ kind }) => kind === "answer").about)).toEqual(blow);
  });

  test("LUCK in reserve is neither asked about nor spent by best play", async () => {
    const game = await classic([[10, 24]]);
    await game.play({ type: "keep", rockets: 0, luck: 7 });
    await game.play(attack(), [...HIT, TEST, 1, 1]);
    await game.play(attack(), HIT);
    await game.roll(FINISH);
    expect(score(game, "luck")).toBe(7);
  });
});

describe("a lasting wound", () => {
  test.each([
    [1, 9],
    [2, 8],
    [3, 8],
  ])("after %i hits leaves SKILL at %i for good", async (hits, skill) => {
    const game = await fighting(fight("shooting", [[8, 3]], { lastingWound: true }));
    for (let hit = 0; hit < hits; hit++) await game.play(attack(), [...HURT, 1]);
    expect(score(game, "skill")).toBe(9);
    expect(tagsOf(await game.play(attack(), [...HIT, 3])).includes("freeway.skill-lost")).toBe(skill < 9);
    expect(game.state.sheet.scores.skill).toEqual({ current: skill, initial: skill });
  });

  test("is not escaped by breaking off", async () => {
    const game = await fighting(fight("shooting", [[8, 3]], { lastingWound: true }));
    for (let hit = 0; hit < 2; hit++) await game.play(attack(), [...HURT, 1]);
    await game.play({ type: "break-off" });
    expect([endingOf(game), score(game, "skill")]).toEqual(["broken-off", 8]);
  });
});

describe("edits in mid-fight", () => {
  test("the next round uses the edited sheet and the edited foe", async () => {
    const game = await fighting(fight("shooting", [[8, 10]]));
    await game.play({ type: "set-score", score: "skill", current: 7, initial: 9 });
    await game.play({ type: "set-score", score: "stamina", current: 12, initial: 30 });
    await game.play({ type: "set-foe", foe: 0, points: 15 });
    await game.play(attack(), [3, 3, 3, 3, 2]);
    expect([score(game, "stamina"), foesOf(game)]).toEqual([10, [15]]);
    await game.play({ type: "set-foe", foe: 0, points: 0 });
    expect(endingOf(game)).toBe("won");
  });

  test("a loss that knocks the hero out says so", async () => {
    const game = await fighting(fight("hand", [[8, 10]]));
    const step = await game.play({ type: "change-score", score: "stamina", amount: "6", gain: false });
    expect([endingOf(game), step.outcome.tag]).toEqual(["knocked-out", "road.ended-knocked-out"]);
  });

  test("a driver who dies at the wheel fights no more", async () => {
    const game = await fighting(fight("vehicle", [[8, 10]]));
    const step = await game.play({ type: "change-score", score: "stamina", amount: "30", gain: false });
    expect([endingOf(game), step.outcome.tag]).toEqual(["dead", "road.dead"]);
  });

  test("a second fight must wait for the first", async () => {
    const game = await fighting(fight("hand", [[8, 10]]));
    expect(await game.refusal(fight("hand", [[5, 5]]))).toBe("refusal.in-fight");
  });
});

test("correcting a score in a hand fight is no blow: it still takes 6 points lost to knock out", async () => {
  const game = await fighting(fight("hand", [[8, 18]]));
  await game.play(attack(), HIT);
  await game.play({ type: "set-foe", foe: 0, points: 11 });
  await game.play({ type: "set-score", score: "stamina", current: 20, initial: 30 });
  for (let blow = 0; blow < 4; blow++) await game.play(attack(), HIT);
  expect([endingOf(game), foesOf(game)]).toEqual([undefined, [7]]);
  await game.play(attack(), HIT);
  expect(endingOf(game)).toBe("won");
});

test.each([
  ["hand", 4, "ending.knocked-out"],
  ["hand", 0, "ending.dead"],
  ["shooting", 0, "ending.dead"],
  ["vehicle", 0, "road.destroyed"],
])("in a %s fight, a foe who is out with %i points reads as %s", (kind, points, tag) => {
  expect(downfallOf(kind, points)).toEqual({ tag });
});

describe("giving up “to the end”", () => {
  test.each(["cancel", "undo"])("by %s keeps the finished rounds, and drops the one under way", async (how) => {
    const game = await fighting(fight("shooting", [[8, 14]]));
    await game.start(FINISH, [...HIT, 5, ...HURT, 3, ...HIT]);
    await game.session[how]();
    expect([game.waiting, endingOf(game)]).toEqual([undefined, undefined]);
    expect([score(game, "stamina"), foesOf(game)]).toEqual([27, [9]]);
    const { outcome, story } = game.session.journal.last;
    expect(outcome).toMatchObject({ tag: "road.stopped", round: 2 });
    expect(story.flatMap(({ faces = [] }) => faces)).toEqual([...HIT, 5, ...HURT, 3]);
    expect((await game.play(attack(), [...HIT, 1])).title).toEqual({ tag: "road.round", round: 3 });
    await game.session.undo();
    await game.session.undo();
    expect([score(game, "stamina"), foesOf(game)]).toEqual([30, [14]]);
  });

  test("in its first round leaves no trace", async () => {
    const game = await fighting(fight("shooting", [[8, 14]]));
    await game.start(FINISH, HIT);
    await game.session.cancel();
    expect(game.session.snapshot().length).toBe(2);
  });
});
