import { describe, expect, test } from "vitest";
import { Driver } from "../../../tests/support/game-driver.ts";
import { MemoryLedger } from "../../engine/memory-ledger.ts";
import { campaign, nextInSeries, START, sheetOf } from "../../games/campaign/index.ts";
import { league, standingsOf, veteransOf } from "../../games/league/index.ts";
import { Speaker } from "../../text/say.ts";
import "../../text/words/league.ts";
import { printGame } from "../save/print.ts";
import { readSave } from "../save/read.ts";
import { fixtureOf } from "./fixture.ts";
import { entrantsByName, joining, updating } from "./joining.ts";
import { reportOf } from "./report.ts";

const [ANA, BEN, ZOE, RED, BLUE] = [1, 2, 3, 4, 5];
const trooper = (name, cost) => ({ ...sheetOf("trooper", name, "a"), cost });
const objectives = [3, 2].map((points) => ({ text: `Worth ${points}`, points, side: "none" }));
const SCENARIO = { mission: { ...START.mission, title: "The Quay", objectives }, pieces: [] };

async function club(lasts = "losses") {
  const one = new Driver(league);
  await one.play({ type: "enrol", names: ["Ana", "Ben", "Zoé"] });
  const reds = [trooper("Scout", 10), trooper("Gunner", 30), trooper("Medic", 20)];
  await one.play({ type: "add-force", player: ANA, name: "Reds", sheets: reds });
  await one.play({
    type: "add-force",
    player: BEN,
    name: "Blues",
    sheets: [trooper("Guard", 15), trooper("Chief", 25)],
  });
  await one.play({ type: "terms", terms: { lasts, win: 3, draw: 1, loss: 0 } });
  return one;
}

const showing = (player, points, more = {}) => ({ player, points, casualties: [], carriedOff: [], ...more });
const paper = (a, b, id) => ({ type: "record", results: [{ id, title: "", isOver: true, a, b }] });
const table = ({ state }) =>
  standingsOf(state).map((one) => `${one.rank} ${one.player.name} ${one.points} ${one.scored}`);
const report = (game) => reportOf(game.session.journal);
const reds = ({ state }) => veteransOf(state, state.forces[0]);

async function begun(one, at = 1000) {
  const chosen = { a: { player: ANA, force: RED }, b: { player: BEN, force: BLUE } };
  const { entries, entrants } = fixtureOf(one.state, SCENARIO, chosen, at);
  const game = new Driver(campaign, new MemoryLedger({ entries }));
  await game.session.refresh();
  await one.play(joining(one.state, report(game), entrants));
  return game;
}

/** Ana scores 3, and loses the troopers named. */
async function finish(game, ...dead) {
  await game.override({ type: "start", first: "a" });
  await game.play({ type: "score", player: "a", objective: 0, done: true });
  for (const name of dead) {
    const { id } = game.state.pieces.find((piece) => piece.name === name);
    await game.play({ type: "edit", id, change: { condition: "dead" } });
  }
  if (game.state.phase !== "over") await game.play({ type: "end-game" });
}

describe("standings", () => {
  test("count wins and draws, break ties by objectives, and follow a correction", async () => {
    const one = await club();
    expect(table(one)).toEqual(["1 Ana 0 0", "1 Ben 0 0", "1 Zoé 0 0"]);
    await one.play(paper(showing(ANA, 5), showing(BEN, 2)));
    await one.play(paper(showing(BEN, 1), showing(ZOE, 7)));
    await one.play(paper(showing(ZOE, 4), showing(ANA, 4)));
    expect(table(one)).toEqual(["1 Zoé 4 11", "2 Ana 4 9", "3 Ben 0 3"]);
    await one.play(paper(showing(BEN, 8), showing(ZOE, 7), one.state.results[1].id));
    expect(table(one)).toEqual(["1 Ana 4 9", "2 Ben 3 10", "3 Zoé 1 11"]);
  });

  test.each([
    ["nothing", { cost: 60, lost: [], items: [] }],
    ["losses", { cost: 30, lost: ["Gunner"], items: [] }],
    ["items", { cost: 30, lost: ["Gunner"], items: ["Disc"] }],
  ])("a force keeps %s", async (lasts, kept) => {
    const one = await club(lasts);
    const casualties = [
      { name: "Gunner", cost: 30, isDead: true, place: 1 },
      { name: "Medic", cost: 20, isDead: false, place: 2 },
    ];
    await one.play(paper(showing(BEN, 0), showing(ANA, 1, { force: RED, casualties, carriedOff: ["Disc"] })));
    expect(reds(one)).toMatchObject(kept);
  });
});

describe("bad input", () => {
  test("a name that is taken, a game against oneself and another's force are refused", async () => {
    const one = await club();
    expect(await one.refusal({ type: "enrol", names: ["Max", " ZOE "] })).toBe("league.name-taken");
    expect(await one.refusal({ type: "rename-player", id: ANA, name: " " })).toBe("league.no-name");
    expect(await one.refusal(paper(showing(ANA, 1), showing(ANA, 2)))).toBe("league.same-player");
    expect(await one.refusal(paper(showing(ZOE, 1, { force: RED }), showing(BEN, 2)))).toBe("league.gone");
  });

  test.each([
    ["remove-player", ANA, /1 force \(Reds\), 1 result.*Ana 5 – 2 Ben/, 0],
    ["remove-force", RED, /“Reds” is in 1 game \(Ana 5 – 2 Ben\)/, 1],
  ])("%s says what depends on it, and can be undone", async (type, id, warning, left) => {
    const one = await club();
    await one.play(paper(showing(ANA, 5, { force: RED }), showing(BEN, 2)));
    const before = one.state;
    await one.refusal({ type, id });
    expect(new Speaker("en").say(one.session.snapshot().refused.reason)).toMatch(warning);
    await one.override({ type, id });
    expect([one.state.forces.length, one.state.results.length]).toEqual([1, left]);
    await one.session.undo();
    expect(one.state).toEqual(before);
  });

  test("its file reads back, and one whose result names nobody is refused", async () => {
    const one = await club();
    await one.play(paper(showing(ANA, 5), showing(ZOE, 2)));
    const text = printGame({ game: "league", name: "Winter", entries: one.session.journal.entries });
    const read = (file) => readSave("club.json", new TextEncoder().encode(file));
    expect((await read(text)).games[0].entries).toEqual(one.session.journal.entries);
    await expect(read(text.replace('"player":3,', '"player":9,'))).rejects.toMatchObject({
      fact: { cause: { where: "entries.4" } },
    });
  });
});

describe("a game", () => {
  test("counts once it is over, and hands its survivors on", async () => {
    const one = await club();
    const first = await begun(one);
    expect(updating(one.state, report(first))).toBeUndefined();
    await finish(first, "Scout");
    await one.play(updating(one.state, report(first)));
    expect(table(one)[0]).toBe("1 Ana 3 3");
    const second = await begun(one, 2000);
    expect(second.state.pieces.map(({ name }) => name)).toEqual(["Gunner", "Medic", "Guard", "Chief"]);
    await finish(second, "Medic");
    await one.play(updating(one.state, report(second)));
    expect(reds(one)).toMatchObject({ lost: ["Scout", "Medic"], cost: 30 });
  });

  test("is known again in its file, and neither it nor an older copy undoes a correction", async () => {
    const one = await club();
    const game = await begun(one);
    const early = report(game);
    await finish(game);
    await one.play(updating(one.state, report(game)));
    const [result] = one.state.results;
    await one.play({ type: "record", results: [{ ...result, b: { ...result.b, points: 9 } }] });
    const text = printGame({ game: "campaign", name: "", entries: game.session.journal.entries });
    const [saved] = (await readSave("game.json", new TextEncoder().encode(text))).games;
    const copy = new Driver(campaign, new MemoryLedger(saved));
    await copy.session.refresh();
    expect([updating(one.state, report(copy)), updating(one.state, early)]).toEqual([undefined, undefined]);
    expect(await one.refusal(joining(one.state, report(copy), result))).toBe("league.counted");
    await copy.play({ type: "score", player: "a", objective: 1, done: true });
    await one.play(updating(one.state, report(copy)));
    expect(one.state.results.map(({ a, b }) => [a.points, b.points])).toEqual([[5, 0]]);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("of a series brings the earlier ones, once each: %i then %i", async (...order) => {
    const first = await begun(await club());
    await finish(first, "Scout");
    const second = new Driver(campaign);
    await second.play(nextInSeries(first.state, SCENARIO));
    await finish(second);
    const one = await club();
    for (const place of order) {
      const read = report([first, second][place]);
      await one.play(joining(one.state, read, entrantsByName(one.state, read)));
    }
    expect(table(one)[0]).toBe("1 Ana 6 6");
    expect(reds(one).lost).toEqual(["Scout"]);
  });
});
