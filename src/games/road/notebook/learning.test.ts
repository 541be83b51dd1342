import { describe, expect, test } from "vitest";
import { attack, fight, HIT, HURT, onTheRoad, turnTo } from "../../../../tests/support/road.ts";
import { printNotebook } from "../../../formats/notebook/print.ts";
import { parseNotebook } from "../../../formats/notebook/read.ts";
import { dueIn, notebookOf } from "./notebook.ts";

const pagesOf = (game) => notebookOf(game.state).pages;
const written = (paragraphs) => parseNotebook(`paragraphs: { ${paragraphs} }`, "en").pages;

const lose = (amount, score = "stamina") => ({ type: "change-score", score, amount: String(amount), gain: false });
const gain = (amount, score = "stamina") => ({ ...lose(amount, score), gain: true });
const die = { type: "free-roll", notation: "1d6" };
const luck = { type: "test-luck" };
const [LOW, HIGH] = [
  [1, 1],
  [6, 6],
];

async function anew(game) {
  const { scores } = (await onTheRoad()).state.sheet;
  await game.play({ type: "give-up" });
  await game.play({ type: "begin", book: "freeway", scores });
}

async function win(game, skill = 8) {
  await game.play(fight("shooting", [[skill, 4]]));
  await game.play(attack(), [...HIT, 6]);
}

describe("ways", () => {
  test("are those taken, in any attempt, each once", async () => {
    const game = await onTheRoad();
    await turnTo(game, 20, 31);
    await anew(game);
    await turnTo(game, 20, 45, 1, 7);
    expect(pagesOf(game)).toEqual(written("1: { to: [20, 7] }, 20: { to: [31, 45] }, 45: { to: 1 }"));
  });

  test("do not come of typing the present number again", async () => {
    const game = await onTheRoad();
    await turnTo(game, 1, 20, 20, 31);
    expect(pagesOf(game)).toEqual(written("1: { to: 20 }, 20: { to: 31 }"));
  });

  test("do not come of taking up an adventure under way", async () => {
    const game = await onTheRoad({ stamina: [14, 30] });
    await turnTo(game, 212, 31);
    expect(pagesOf(game)).toEqual(written("212: { to: 31 }"));
  });

  test("do not come of going back to a bookmark, which forgets nothing", async () => {
    const game = await onTheRoad();
    await turnTo(game, 20);
    await game.play(lose(2));
    await game.play({ type: "bookmark" });
    await turnTo(game, 31);
    await game.play(lose(1, "luck"));
    await game.play({ type: "go-back", index: 0 });
    await turnTo(game, 45);
    expect(pagesOf(game)).toEqual(
      written("1: { to: 20 }, 20: { change: { stamina: -2 }, to: [31, 45] }, 31: { change: { luck: -1 } }"),
    );
  });
});

describe("finds and losses", () => {
  test("several taps are one change, and a tap taken back is none", async () => {
    const game = await onTheRoad();
    for (const tap of [lose(1), lose(1, "armour"), lose(1), gain(1, "armour"), lose(1)]) await game.play(tap);
    expect(pagesOf(game)).toEqual(written("1: { change: { stamina: -3 } }"));
  });

  test("dice stay dice, whether typed as a loss or rolled first", async () => {
    const game = await onTheRoad();
    await game.play(lose("2d6", "armour"), [3, 4]);
    await game.play(die, [3]);
    for (const tap of [lose(1), lose(1), lose(1)]) await game.play(tap);
    await turnTo(game, 2);
    expect(pagesOf(game)).toEqual(written("1: { change: { armour: -2d6, stamina: -1d6 }, to: 2 }"));
  });

  test("items are kept with their count and their effect, and so is a barter", async () => {
    const game = await onTheRoad();
    await game.play({ type: "write", list: "equipment", text: "Knife", count: 2, effect: { damage: "3" } });
    await turnTo(game, 2);
    await game.play({ type: "trade", changes: { credits: -50 }, give: 0, take: "Rope" });
    expect(pagesOf(game)).toEqual(
      written(
        "1: { find: { item: Knife, count: 2 }, to: 2 }, 2: { change: { credits: -50 }, lose: Knife, find: Rope }",
      ),
    );
    expect(notebookOf(game.state).items).toEqual({ Knife: { damage: "3" } });
  });

  test("an item whose spelling is corrected is found under its new name", async () => {
    const game = await onTheRoad();
    await game.play({ type: "write", list: "equipment", text: "Rpoe" });
    await game.play({ type: "write", list: "equipment", index: 0, text: "Rope" });
    expect(pagesOf(game)).toEqual(written("1: { find: Rope }"));
  });

  test("remedies, corrections, notes and what is lost in mid-fight are not the paragraph's", async () => {
    const game = await onTheRoad({ stamina: [10, 30] });
    await game.play({ type: "dose" });
    await game.play({ type: "set-score", score: "skill", current: 8, initial: 9 });
    await game.play({ type: "write", list: "notes", text: "Hm" });
    await game.play(fight("shooting", [[8, 4]]));
    await game.play(lose(1, "luck"));
    await game.play(attack(), [...HURT, 2]);
    await game.play(attack(), [...HIT, 6]);
    expect(pagesOf(game)).toEqual(written("1: { fight: { kind: shooting, foes: 8/4 } }"));
  });

  test("made again by hand, in any order, they are not written twice", async () => {
    const game = await onTheRoad();
    for (const tap of [lose(2), lose(1, "luck")]) await game.play(tap);
    await turnTo(game, 2);
    await anew(game);
    for (const tap of [lose(1, "luck"), lose(1), lose(1)]) await game.play(tap);
    await turnTo(game, 2);
    expect(pagesOf(game)).toEqual(written("1: { change: { stamina: -2, luck: -1 }, to: 2 }"));
  });
});

describe("tests", () => {
  test("each outcome has its own sequel, and one not seen is unexplored", async () => {
    const game = await onTheRoad();
    await game.play(luck, LOW);
    await turnTo(game, 10);
    await anew(game);
    await game.play({ type: "follow" }, HIGH);
    expect(dueIn(game.state).type).toBe("unexplored");
    await game.play(lose(2));
    await turnTo(game, 11);
    expect(pagesOf(game)).toEqual(
      written("1: { test: { of: luck, pass: 10, fail: { change: { stamina: -2 }, to: 11 } } }"),
    );
  });

  test("a die that picks the way is kept by its total", async () => {
    const game = await onTheRoad();
    await game.play(die, [2]);
    await turnTo(game, 15);
    await anew(game);
    await game.play(die, [5]);
    await turnTo(game, 22);
    expect(pagesOf(game)).toEqual(written("1: { roll: { dice: 1d6, 2: 15, 5: 22 } }"));
  });

  test("a tied opposed roll that is made again is one test", async () => {
    const game = await onTheRoad();
    const opposed = { type: "opposed", rival: 9 };
    await game.play(opposed, [3, 3]);
    await game.play(opposed, [4, 3]);
    await turnTo(game, 10);
    expect(pagesOf(game)).toEqual(written("1: { test: { of: opposed, rival: 9, pass: 10 } }"));
  });

  test("a test thrown on the table and not told to the app adds no second way", async () => {
    const game = await onTheRoad();
    await game.play(luck, LOW);
    await turnTo(game, 10);
    await anew(game);
    await turnTo(game, 10);
    expect(pagesOf(game)).toEqual(written("1: { test: { of: luck, pass: 10 } }"));
  });

  test("a die thrown idly in a known paragraph is not written", async () => {
    const game = await onTheRoad();
    await turnTo(game, 2, 1);
    await game.play(die, [4]);
    await turnTo(game, 2);
    expect(pagesOf(game)[1]).toEqual({ ways: [{ to: 2 }] });
  });
});

describe("fights", () => {
  test("what follows a win comes after the fight", async () => {
    const game = await onTheRoad();
    await win(game);
    await game.play({ type: "trade", changes: { credits: 30 } });
    await turnTo(game, 4);
    expect(pagesOf(game)).toEqual(
      written("1: { fight: { kind: shooting, foes: 8/4 }, change: { credits: +30 }, to: 4 }"),
    );
  });

  test("the latest typing is kept", async () => {
    const game = await onTheRoad();
    await win(game);
    await turnTo(game, 4);
    await anew(game);
    await win(game, 7);
    expect(pagesOf(game)).toEqual(written("1: { fight: { kind: shooting, foes: 7/4 }, to: 4 }"));
  });

  test("so are conditions that were forgotten the first time", async () => {
    const game = await onTheRoad();
    await win(game);
    await turnTo(game, 4);
    await anew(game);
    await game.play(fight("shooting", [[8, 4]], { hero: { modifier: -2 } }));
    expect(pagesOf(game)).toEqual(written("1: { fight: { kind: shooting, foes: 8/4, heroModifier: -2 }, to: 4 }"));
  });

  test("one broken off before any round was a slip", async () => {
    const game = await onTheRoad();
    await game.play(fight("shooting", [[80, 4]]));
    await game.play({ type: "break-off" });
    await turnTo(game, 4);
    expect(pagesOf(game)).toEqual(written("1: { to: 4 }"));
  });

  test("one broken off later, with the page turned, is an escape apart from the win", async () => {
    const game = await onTheRoad();
    await game.play(fight("shooting", [[8, 4]]));
    await game.play(attack(), [...HURT, 2]);
    await game.play({ type: "break-off" });
    await turnTo(game, 5);
    await anew(game);
    await win(game);
    await turnTo(game, 4);
    expect(pagesOf(game)).toEqual(
      written("1: { fight: { kind: shooting, foes: 8/4, escape: { after: 1 }, escaped: 5 }, to: 4 }"),
    );
  });

  test("a knock-out has its own sequel", async () => {
    const game = await onTheRoad();
    await game.play(fight("hand", [[8, 12, { damage: "6" }]]));
    await game.play(attack(), HURT);
    await game.play({ type: "trade", changes: { credits: -200 } });
    await turnTo(game, 7);
    expect(pagesOf(game)[1].steps).toMatchObject([
      { sequels: { "knocked-out": written("1: { change: { credits: -200 }, to: 7 }")[1] } },
    ]);
    expect(pagesOf(game)[1].ways).toBeUndefined();
  });

  test("two in one paragraph stay two", async () => {
    const game = await onTheRoad();
    for (const _ of [1, 2]) {
      await anew(game);
      await win(game, 8);
      await win(game, 7);
      await turnTo(game, 4);
    }
    expect(pagesOf(game)[1].steps.map(({ terms }) => terms.foes[0].skill)).toEqual([8, 7]);
  });
});

describe("endings", () => {
  test("each death is counted once, and the fight that dealt it is due in the next attempt", async () => {
    const game = await onTheRoad();
    for (const deaths of [1, 2]) {
      await turnTo(game, 31);
      await game.play(fight("shooting", [[12, 9, { damage: "40" }]]));
      await game.play(attack(), HURT);
      expect(pagesOf(game)[31].died).toBe(deaths);
      await game.roll({ type: "begin", book: "freeway" });
      expect(pagesOf(game)[31].died).toBe(deaths);
    }
    await turnTo(game, 31);
    expect(dueIn(game.state).step.terms.foes).toEqual([{ skill: 12, points: 9, damage: "40" }]);
  });

  test("a note written over the hero's body does not count the death again", async () => {
    const game = await onTheRoad();
    await game.play(lose(30));
    await game.play({ type: "set-page", paragraph: 1, page: { ...pagesOf(game)[1], note: "Ouch" } });
    await anew(game);
    expect(pagesOf(game)).toEqual(written("1: { note: Ouch, died: 1, change: { stamina: -30 } }"));
  });

  test("a lost adventure is a death, and a won one is not", async () => {
    const game = await onTheRoad();
    await turnTo(game, 13);
    await game.play({ type: "end", end: "lose" });
    await anew(game);
    await turnTo(game, 400);
    await game.play({ type: "end", end: "win" });
    expect(pagesOf(game)).toEqual(written("1: { to: [13, 400] }, 13: { died: 1, end: lose }, 400: { end: win }"));
    expect(await game.refusal({ type: "visit", paragraph: 2 })).toBeDefined();
  });
});

test("a notebook takes the sheet of the latest hero, unless its file could no longer be read", async () => {
  const game = await onTheRoad();
  const bookAfter = async (book) => {
    await game.play({ type: "give-up" });
    await game.roll({ type: "begin", book });
    return parseNotebook(printNotebook(notebookOf(game.state)), "en").book;
  };
  await game.play(lose(2));
  expect([await bookAfter("sorcery-warrior"), await bookAfter("sorcery-wizard")]).toEqual([
    "sorcery-warrior",
    "sorcery-wizard",
  ]);
  expect(await bookAfter("freeway")).toBe("freeway");
  await game.play(lose(2, "armour"));
  expect(await bookAfter("classic")).toBe("freeway");
});

test("undo takes back what each step taught, and redo teaches it again", async () => {
  const game = await onTheRoad();
  const steps = [
    [{ type: "visit", paragraph: 20 }],
    [luck, HIGH],
    [{ type: "visit", paragraph: 31 }],
    [lose(30)],
    [{ type: "notebook", notebook: { start: 1, pages: {} } }],
  ];
  const known = [];
  for (const [command, faces] of steps) {
    known.push(pagesOf(game));
    await game.play(command, faces);
    expect(pagesOf(game)).not.toEqual(known.at(-1));
  }
  for (const before of known.toReversed()) {
    await game.session.undo();
    expect(pagesOf(game)).toEqual(before);
  }
  for (const after of known.slice(1)) {
    await game.session.redo();
    expect(pagesOf(game)).toEqual(after);
  }
});

describe("the reader has the last word on the paragraph that they stand in", () => {
  test("forgotten, it learns only what comes next", async () => {
    const game = await onTheRoad();
    await game.play(lose(3));
    await game.play({ type: "set-page", paragraph: 1 });
    expect(pagesOf(game)).toEqual({});
    await turnTo(game, 2);
    expect(pagesOf(game)).toEqual(written("1: { to: 2 }"));
  });

  test("a fight corrected in the file stays corrected, and stays fought", async () => {
    const game = await onTheRoad();
    await win(game);
    const pages = written("1: { fight: { kind: shooting, foes: Raider 9/4 }, to: 2 }");
    await game.play({ type: "notebook", notebook: { start: 1, pages } });
    expect(dueIn(game.state).type).toBe("ways");
    await turnTo(game, 2);
    expect(pagesOf(game)).toEqual(pages);
  });

  test("an ending can be struck out", async () => {
    const game = await onTheRoad();
    await game.play({ type: "end", end: "win" });
    await game.play({ type: "set-page", paragraph: 1, page: { note: "Not yet" } });
    await anew(game);
    expect(pagesOf(game)).toEqual({ 1: { note: "Not yet" } });
  });
});
