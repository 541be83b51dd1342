import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Journal } from "../src/engine/journal.ts";
import { readScenario } from "../src/formats/scenario/read.ts";
import { campaign } from "../src/games/campaign/game.ts";
import { shippedFor } from "./support/shipped.ts";
import "../src/text/words/campaign.ts";
import "../src/text/words/firefight.ts";
import "../src/text/words/road.ts";
import { Driver } from "./support/game-driver.ts";
import { Seats, Tabs } from "./support/hosts.ts";
import { CELL, faultsAfter } from "./support/invariants.ts";
import { expectReadable } from "./support/random-play.ts";
import { RANDOM_TABLES, whims } from "./support/random-tables.ts";
import { fight } from "./support/road.ts";

/** `EVENINGS=50 npx vitest run tests/evening` looks further. */
const EVENINGS = Number(process.env.EVENINGS ?? 2);
const STEPS = 70;

const FOLDER = new URL("../scenarios/", import.meta.url);

const scenario = (file) => async () => {
  const game = new Driver(campaign);
  await game.roll({ type: "set-up", ...(await readScenario(file, readFileSync(new URL(file, FOLDER)), "en")) });
  await game.roll({ type: "start" });
  return game;
};

const TABLES = {
  ...RANDOM_TABLES,
  ...Object.fromEntries(shippedFor("campaign").map((file) => [file, scenario(file)])),
};

const carrying = ({ map }, { id, floor = 0 }, { below }) => {
  const token = map?.tokens.find((one) => one.id === id);
  const near = (axis, most) => Math.max(2, Math.min(most - 2, token.at[axis] - 12 + below(25)));
  return (
    token &&
    floor === 0 && { type: "map-drawn", tokens: [{ ...token, floor, at: [near(0, map.width), near(1, map.height)] }] }
  );
};

/** What a table corrects by hand, or takes from its book. Any of it may be refused. */
const EDITS = {
  campaign(state, whim) {
    const piece = whim.pick(state.pieces.filter((one) => one.mov && !one.inside && one.condition !== "away"));
    const change = whim.pick([
      { left: whim.below(piece.wounds + 1) },
      { condition: whim.pick(["up", "unconscious", "dead"]) },
      { glued: !piece.glued },
      { arm: whim.below(5) },
    ]);
    return (!state.order && whim.oneIn(2) && carrying(state, piece, whim)) || { type: "edit", id: piece.id, change };
  },
  firefight(state, whim) {
    const { id } = whim.pick(state.characters);
    const change = whim.pick([
      { wounds: whim.below(7) },
      { wounds: 0, pain: 0 },
      { out: whim.oneIn(2) },
      { running: true },
    ]);
    const shooters = {
      name: "",
      count: 6,
      automatic: true,
      untrained: false,
      magazineEvery: 3,
      losses: 0,
      weapon: "assault-rifle",
    };
    const run = { type: "start-run", shooters, names: [], ids: [id] };
    return (
      (whim.oneIn(2) && carrying(state, { id }, whim)) || (whim.oneIn(5) ? run : { type: "edit", ids: [id], change })
    );
  },
  road: ({ sheet }, { below, pick }) =>
    pick([
      { type: "set-score", score: "stamina", current: 1 + below(20), initial: 30 },
      { type: "set-supply", supply: sheet.book === "classic" ? "provisions" : "rockets", count: below(3) },
      { type: "set-foe", foe: 0, points: below(15) },
      { type: "visit", paragraph: 1 + below(380) },
      ...Array(3).fill(
        fight(sheet.book === "classic" ? "classic" : pick(["shooting", "vehicle", "hand"]), [
          [7, 9],
          [8, 6],
        ]),
      ),
    ]),
};

const PLAYERS = {
  campaign: [..."ab"].map((side) => ({ name: side, role: "player", side })),
  firefight: [[1], [2, 3]].map((characters) => ({ name: "", role: "player", characters })),
};

/** Each sort of choice is as likely as another, and a turn seldom ends early. */
function choiceAmong(choices, whim) {
  const sortOf = ({ type, deeds, aros }) => `${type} ${(deeds ?? aros)?.[0]?.skill}`;
  const isRare = (choice) => /end-turn|leave|break-off/.test(sortOf(choice));
  const usual = choices.filter((choice) => !isRare(choice) || whim.oneIn(8));
  const moves = usual.filter((choice) => /move|shoot|dodge/.test(sortOf(choice)));
  const among = moves.length > 0 && whim.oneIn(2) ? moves : usual.length > 0 ? usual : choices;
  const sort = whim.pick([...new Set(among.map(sortOf))]);
  return whim.pick(among.filter((choice) => sortOf(choice) === sort));
}

/** Types the faces in, with slips: one is taken back, the page is reloaded, or the whole roll is given up. */
async function seeThrough(host, whim, roller) {
  for (let waiting = await host.waiting(); waiting; waiting = await host.waiting()) {
    const { need } = waiting;
    if (whim.oneIn(40)) await host.reload();
    const usual =
      need.kind === "roll"
        ? { type: "face", face: 1 + whim.below(need.sides) }
        : {
            type: "answer",
            answer: whim.below(need.question.max + 1),
            roller,
          };
    const slips = need.kind === "roll" ? ["cancel", "roll-rest", "roll-rest", "roll-rest", "take-back"] : ["cancel"];
    expect(await host.act(whim.oneIn(12) ? { type: whim.pick(slips) } : usual)).toBeUndefined();
  }
}

async function playEvening(makeTable, seed) {
  const whim = whims(seed);
  const driver = await makeTable(whim);
  const { game } = driver.session;
  if (game.id === "firefight" && driver.state.map) {
    const walls = CELL.map((from, side) => ({ id: 100 + side, kind: "wall", from, to: CELL[(side + 1) % 4] }));
    await driver.play({ type: "map-drawn", walls });
  }
  const { entries } = driver.session.journal;
  const isShared = seed % 2 === 0 && PLAYERS[game.id];
  const host = isShared ? new Seats(game, entries, PLAYERS[game.id], seed) : new Tabs(game, entries, whim, seed);
  const journal = new Journal(game, entries);
  const follow = async () => {
    for (const entry of (await host.saved()).entries.slice(journal.entries.length)) journal.add(entry);
  };
  // Kept apart from the journal, whose undoing is under test.
  const [past, future] = [[], []];
  const remembered = () => structuredClone(journal.state);
  const first = remembered();
  let played = 0;

  async function turnBack(type, from, to) {
    if (from.length === 0) return;
    to.push(remembered());
    expect(await host.act({ type })).toBeUndefined();
    await follow();
    expect(journal.state).toEqual(from.pop());
  }

  async function play(command, mayBeRefused) {
    const [before, last] = [remembered(), journal.last];
    const roller = whim.pick(["app", "table"]);
    const refusal = await host.act({ type: "run", command, roller, override: false });
    const label = `seed ${seed}, ${JSON.stringify(command)}`;
    expect(mayBeRefused ? undefined : refusal, label).toBeUndefined();
    await seeThrough(host, whim, roller);
    await follow();
    const step = journal.last;
    if (step === last) return expect(journal.state).toEqual(before);
    expectReadable([step.title, step.outcome], step.story);
    expect(faultsAfter(game, before, journal.state, command, step), label).toEqual([]);
    past.push(before);
    future.length = 0;
    played++;
  }

  for (let step = 0; step < STEPS; step++) {
    const { state } = journal;
    const choices = game.choices(state);
    expect(choices.length > 0 || game.isOver(state), `seed ${seed} is stuck`).toBe(true);
    const whimsy = whim.below(20);
    if (whimsy < 2) await turnBack("undo", past, future);
    else if (whimsy < 4) await turnBack("redo", future, past);
    else if (whimsy < 5) await host.reload();
    else if (whimsy < 8 || choices.length === 0) await play(EDITS[game.id](state, whim), true);
    else await play(choiceAmong(choices, whim), false);
    await host.expectShown(journal.state);
  }
  while (past.length > 0) await turnBack("undo", past, future);
  expect(journal.state).toEqual(first);
  return played;
}

test.each(Object.keys(TABLES))(
  "an evening of choices, edits, undoing, reloads and two screens leaves no wrong state: %s",
  async (name) => {
    let played = 0;
    for (let seed = 1; seed <= EVENINGS; seed++) played += await playEvening(TABLES[name], seed);
    expect(played).toBeGreaterThan((EVENINGS * STEPS) / 4);
  },
  EVENINGS * 60_000,
);
