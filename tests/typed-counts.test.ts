import { expect, test } from "vitest";
import { Journal } from "../src/engine/journal.ts";
import { fortunesOf } from "../src/engine/past/fortune.ts";
import { historyOf } from "../src/engine/past/history.ts";
import { luckAlong } from "../src/engine/past/luck.ts";
import { printGame } from "../src/formats/save/print.ts";
import { readSave } from "../src/formats/save/read.ts";
import { firefight } from "../src/games/firefight/game.ts";
import { road } from "../src/games/road/game.ts";
import { Speaker } from "../src/text/say.ts";
import { tellLine } from "../src/text/story.ts";
import "./support/command.ts";
import { armed, atTheTable, eachOf, shot, unseen } from "./support/firefight.ts";
import { Driver } from "./support/game-driver.ts";
import { playerOf, run, share } from "./support/table.ts";

const duel = () => atTheTable([{ side: "a", ...armed("light-pistol") }, { side: "b" }]);
const rolling = async (notation) => {
  const game = new Driver(road);
  await game.start({ type: "free-roll", notation });
  return game;
};
const refusalIn = ({ session }) => session.snapshot().refused?.reason.tag;

async function reopened({ session: { game, journal, pending } }) {
  const printed = printGame({ game: game.id, name: "", entries: journal.entries, pending });
  return (await readSave("game.json", Buffer.from(printed))).games[0];
}

test("a count does what the same faces would, and weighs the same in a report's luck", async () => {
  const [byFaces, byCount] = [await duel(), await duel()];
  await byFaces.play(shot(), unseen(3, 2));
  await byCount.start(shot());
  await byCount.session.giveCount(2);
  await byCount.session.giveCount(0);
  expect(eachOf(byCount, "wounds")).toEqual([0, 3]);
  expect(byCount.state).toEqual(byFaces.state);
  const luckOf = async (game) => {
    const { steps } = historyOf(firefight, new Journal(firefight, (await reopened(game)).entries));
    return fortunesOf(luckAlong(firefight, firefight.start, steps, [[1], [2]]), 2);
  };
  const luck = await luckOf(byCount);
  expect(luck.steps.weighed).toBe(1);
  expect(luck).toEqual(await luckOf(byFaces));
});

test("the journal says that a count was typed, and has no faces", async () => {
  const game = await rolling("5d6cs>=4");
  await game.session.giveCount(3);
  const [line] = game.session.journal.last.story;
  expect(line).toMatchObject({ faces: [], by: "table", typed: { successes: 3, dice: 5 } });
  expect(tellLine(line, new Speaker("en"))).toMatch(/: 3 successes on 5d6, typed as a count$/);
});

test("a count is saved in mid-roll, and can be taken back", async () => {
  const game = await duel();
  await game.start(shot());
  await game.session.giveCount(2);
  expect((await reopened(game)).pending.faces).toEqual([{ successes: 2, by: "table" }]);
  await game.session.takeBackFace();
  expect(game.waiting.need).toMatchObject({ count: 3, faces: [], counts: [4, 6] });
});

test.each([
  ["5d6cs>=4", [], 6, "error.count"],
  ["5d6cs>=4", [], -1, "error.count"],
  ["5d6cs>=4", [], 1.5, "error.count"],
  ["5d6cs>=1", [], 4, "error.count"],
  ["5d6cs>=4", [6], 2, "error.faces-needed"],
  ["2d6", [], 1, "error.faces-needed"],
])("%s after faces %j refuses a count of %d, and still waits", async (notation, faces, successes, tag) => {
  const game = await rolling(notation);
  await game.say(faces);
  expect(await game.session.giveCount(successes)).toBe(false);
  expect(refusalIn(game)).toBe(tag);
  expect(game.waiting.need.faces).toEqual(faces);
});

test("at a shared table, a count is given by whoever's dice are awaited", async () => {
  const served = await share(await duel(), [playerOf(1), playerOf(2)]);
  const [gm, , one, two] = served.phones;
  await served.arrange({ realDice: true });
  const count = (successes) => ({ type: "count", successes });
  expect(await one.act(run(shot(), { roller: "table" }))).toBe("done");
  expect(await two.act(count(2))).not.toBe("done");
  expect([await one.act(count(2)), await two.act(count(0))]).toEqual(["done", "done"]);
  expect((await gm.settle()).state.characters[1].wounds).toBe(3);
});
