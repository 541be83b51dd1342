import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Driver } from "../../tests/support/game-driver.ts";
import { adjudicate } from "./command.ts";
import { Journal } from "./journal.ts";
import { MemoryLedger } from "./memory-ledger.ts";
import { Session } from "./session.ts";

/** The state is a running total. `gamble` rolls 2d6, then asks whether to add a third die. */
const tally = {
  id: "tally",
  start: 0,
  commands: z.union([z.int(), z.enum(["roll", "gamble"])]),
  events: z.int(),
  apply: (total, added) => total + added,
  play(command, referee) {
    const about = { tag: "journal.step" };
    referee.emit(typeof command === "number" ? command : referee.dice.sum(2, 6, about));
    if (command === "gamble" && referee.dice.decide({ about, max: 1 })) referee.emit(referee.dice.sum(1, 6, about));
    referee.insist(referee.state >= 0, { tag: "refusal.too-few" });
  },
};

async function open(ledger = new MemoryLedger(), seed = 1) {
  const game = new Driver(tally, ledger, seed);
  await game.session.refresh();
  return game;
}

const kinds = ({ session }) => session.journal.entries.map(({ kind }) => kind);
const refusalOf = ({ session }) => session.snapshot().refused?.reason.tag;

describe("real dice", () => {
  test("come one at a time, and nothing happens before the last", async () => {
    const game = await open();
    await game.start("roll", [3]);
    expect([game.state, game.waiting.need]).toMatchObject([0, { count: 2, sides: 6, faces: [3] }]);
    expect(await game.refusal(1)).toBe("refusal.busy");
    await game.say([4]);
    expect([game.state, game.session.journal.last.story]).toMatchObject([7, [{ faces: [3, 4], by: "table" }]]);
  });

  test("an impossible face is refused, a wrong one is taken back, and the app can roll the rest", async () => {
    const game = await open();
    await game.start("roll", [3]);
    expect([await game.session.giveFace(7), refusalOf(game)]).toEqual([false, "error.face"]);
    expect(game.waiting.need.faces).toEqual([3]);
    await game.session.takeBackFace();
    await game.say([5]);
    await game.session.rollTheRest();
    expect(game.session.journal.last.story).toMatchObject([{ faces: [5, expect.any(Number)], by: "both" }]);
  });

  test("giving up leaves no trace, unless the app had rolled", async () => {
    const game = await open();
    await game.start("roll", [3]);
    await game.session.cancel();
    expect(kinds(game)).toEqual([]);
    await game.session.run("gamble", "app");
    await game.session.takeBackFace();
    expect(game.session.pending.faces).toHaveLength(2);
    await game.session.undo();
    expect([kinds(game), game.state, game.waiting]).toEqual([["dropped"], 0, undefined]);
  });
});

test("a rule's refusal applies nothing, and can be overridden; nonsense cannot", async () => {
  const game = await open();
  expect(await game.refusal(-1)).toBe("refusal.too-few");
  expect(game.session.snapshot().refused).toMatchObject({ overridable: true, command: -1 });
  expect((await game.override(-1)).overrides).toEqual([{ tag: "refusal.too-few" }]);
  expect(await game.refusal("fly", true)).toBe("error.command");
  expect([game.state, game.session.snapshot().refused.overridable]).toEqual([-1, false]);
});

test("a remark waits for the dice of its command, and opens that story alone", async () => {
  const game = await open();
  const about = { tag: "why.weakens" };
  await game.session.run("roll", "table", false, about);
  await game.say([3, 4]);
  expect(game.session.journal.last.story).toMatchObject([{ kind: "fact", about }, { faces: [3, 4] }]);
  await game.session.run(1, "table");
  expect(game.session.journal.last.story).toEqual([]);
});

test("a heavy command is heard aside", async () => {
  const heard = [];
  const adjudicateAside = async (state, pending) => {
    heard.push(pending.command);
    return adjudicate(tally, state, pending);
  };
  const session = new Session({ ...tally, isHeavy: (command) => command > 9 }, new MemoryLedger(), { adjudicateAside });
  await Promise.all([session.run(10, "app"), session.run(1, "app")]);
  expect([heard, session.snapshot().state]).toEqual([[10], 11]);
});

describe("undo and redo", () => {
  test("add entries, survive a reload, and stop at either end", async () => {
    const ledger = new MemoryLedger();
    const first = await open(ledger);
    await first.play(1);
    await first.play(10);
    for (let times = 0; times < 3; times++) await first.session.undo();
    const game = await open(ledger);
    expect([game.state, kinds(game)]).toEqual([0, ["step", "step", "undo", "undo"]]);
    await game.session.redo();
    expect([game.state, game.session.journal.isUndone(0), game.session.journal.isUndone(1)]).toEqual([1, false, true]);
    await game.play(100);
    await game.session.redo();
    expect([game.state, game.session.journal.isUndone(1), kinds(game).length]).toEqual([101, true, 6]);
  });

  test("a journal takes no entry that cannot follow the others", () => {
    const journal = new Journal(tally);
    expect(() => journal.add({ kind: "undo", at: 0 })).toThrow();
    expect(journal.entries).toEqual([]);
  });
});

describe("one ledger", () => {
  test("a new session resumes a waiting command without rolling again", async () => {
    const ledger = new MemoryLedger();
    const first = await open(ledger, 1);
    await first.session.run("gamble", "app");
    const [{ faces }] = first.waiting.account.story;
    const game = await open(ledger, 2);
    await game.say([{ answer: 1 }, 6]);
    expect(game.session.journal.last.story[0]).toMatchObject({ faces, by: "app" });
    expect(game.state).toBe(faces[0] + faces[1] + 6);
  });

  test("a stored command that no longer makes sense does not block the game", async () => {
    const game = await open(
      new MemoryLedger({ entries: [], pending: { command: "fly", override: false, faces: [], answers: [] } }),
    );
    await game.play(1);
    expect(game.state).toBe(1);
  });

  test("of two sessions that write at once, one wins and the other is told", async () => {
    const ledger = new MemoryLedger();
    const games = [await open(ledger), await open(ledger)];
    expect(await Promise.all(games.map(({ session }, place) => session.run(10 ** place, "app")))).toEqual([
      true,
      false,
    ]);
    expect([refusalOf(games[1]), games[1].state]).toEqual(["refusal.stale", 1]);
    await games[1].play(10);
    await games[0].session.refresh();
    expect(games.map(({ state }) => state)).toEqual([11, 11]);
  });

  test("a tap on a screen that is out of date does nothing but bring it up to date", async () => {
    const ledger = new MemoryLedger();
    const [ahead, behind] = [await open(ledger), await open(ledger)];
    await ahead.play(1);
    await behind.session.undo();
    expect([refusalOf(behind), behind.state, kinds(behind)]).toEqual(["refusal.stale", 1, ["step"]]);
    await behind.start("roll", [2]);
    await ahead.session.cancel();
    expect([refusalOf(ahead), ahead.waiting.need.faces]).toEqual(["refusal.stale", [2]]);
  });

  test("when it fails the game goes on in memory, says so, and is all stored once it works again", async () => {
    const stored = new MemoryLedger();
    let full = false;
    const append = (from, tail) => (full ? Promise.reject(new Error("full")) : stored.append(from, tail));
    const game = await open({ read: (from) => stored.read(from), append });
    await game.play(1);
    full = true;
    await game.play("roll", [4, 6]);
    expect([game.state, game.session.snapshot().unsaved, (await open(stored)).state]).toEqual([11, true, 1]);
    full = false;
    await game.play(100);
    expect([game.session.snapshot().unsaved, (await open(stored)).state]).toEqual([false, 111]);
  });
});
