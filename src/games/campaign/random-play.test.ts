import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { adviceFor } from "../../../tests/support/campaign-advice.ts";
import { impossibilitiesIn, RandomPlayer } from "../../../tests/support/campaign-player.ts";
import { Driver } from "../../../tests/support/game-driver.ts";
import { expectReadable } from "../../../tests/support/random-play.ts";
import { shippedFor } from "../../../tests/support/shipped.ts";
import { Journal } from "../../engine/journal.ts";
import { printGame } from "../../formats/save/print.ts";
import { readSave } from "../../formats/save/read.ts";
import { readScenario } from "../../formats/scenario/read.ts";
import { WEAPON_IDS } from "../../rules/infinity/weapons.ts";
import { deedName } from "./order/names.ts";
import "../../text/words/campaign.ts";
import "../../text/words/odds.ts";
import { SKILL_IDS, WAYS } from "../../stored/campaign/kinds.ts";
import { SOURCES } from "../../stored/campaign/schema.ts";
import { campaign } from "./game.ts";
import { START } from "./model/state.ts";

const FOLDER = new URL("../../../scenarios/", import.meta.url);
const FILES = shippedFor("campaign");
const ORDERS = 700;
const ADVISED = 40;

async function run(game, player, command, override = false) {
  const accepted = await game.session.run(command, "app", override);
  while (game.waiting) await game.session.giveAnswer(player.below(game.waiting.need.question.max + 1), "app");
  const refusal = game.session.snapshot().refused?.reason;
  return { accepted: accepted && !refusal, refusal };
}

async function begin(file, seed) {
  const game = new Driver(campaign, undefined, seed);
  await game.roll({ type: "set-up", ...(await readScenario(file, readFileSync(new URL(file, FOLDER)), "en")) });
  await game.roll({ type: "start" });
  return game;
}

async function expectSoundJournal({ session, state }) {
  const { entries } = session.journal;
  for (const { title, outcome, overrides, story } of entries) expectReadable([title, outcome, overrides], story);
  const { games } = await readSave("game.json", Buffer.from(printGame({ game: campaign.id, name: "", entries })));
  expect(new Journal(campaign, games[0].entries).state).toEqual(state);
  while (session.journal.last) await session.undo();
  expect(session.snapshot().state).toEqual(START);
}

function expectSoundAdvice(state, order, id) {
  const advice = adviceFor(state, order, id);
  expect(advice.filter(({ best }) => best).length).toBeLessThan(2);
  for (const { deed, chance = 0, tolls = new Map(), told = [], rolls = [], worth = 0, why } of advice) {
    const chances = [chance, ...[...tolls.values()].flatMap(({ hurt, down }) => [hurt, down])];
    expect(chances.every((one) => one >= 0 && one <= 1 + 1e-12)).toBe(true);
    expect([...tolls.values()].every(({ hurt, falls }) => falls <= hurt + 1e-12) && Number.isFinite(worth)).toBe(true);
    expectReadable([deedName(state, deed), ...rolls, ...told, why]);
  }
}

function arbitrary(state, player) {
  const { pick, oneIn, below } = player;
  const id = () => (oneIn(30) ? 9999 : pick(state.pieces).id);
  const choices = {
    target: id,
    weapon: () => pick(WEAPON_IDS),
    way: () => pick(WAYS),
  };
  const rare = {
    mode: () => below(5),
    shots: () => Array.from({ length: below(3) }, () => ({ target: id(), dice: 1 + below(3) })),
    splash: () => [id(), id()],
    through: () => [pick(["open", ...state.mission.terrain])],
    distance: () => below(40),
    height: () => below(20),
    clearance: () => below(20),
    floor: () => below(4),
    attribute: () => pick(["cc", "wip"]),
  };
  const some = (makers, odds) =>
    Object.fromEntries(
      Object.entries(makers)
        .filter(() => oneIn(odds))
        .map(([key, make]) => [key, make()]),
    );
  const deed = (by) => ({
    by,
    skill: pick(oneIn(3) ? ["shoot", "melee"] : SKILL_IDS),
    ...some(choices, 2),
    ...some(rare, 6),
  });
  const by = state.order?.actors[0] ?? id();
  const contacts = player.contacts(state, [by]);
  const inTurn = {
    aros: { type: "react", aros: [deed(id())] },
    second: { type: "second", deeds: [deed(by)], contacts },
    none: { type: "order", source: pick(SOURCES), deeds: oneIn(5) ? [deed(by), deed(id())] : [deed(by)], contacts },
  };
  if (!oneIn(4)) return inTurn[state.order?.stage ?? "none"];
  return pick([
    ...Object.values(inTurn),
    ...["skip-impetuous", "drop", "remove"].map((type) => ({ type, id: id() })),
    { type: "fall", id: id(), height: below(20) },
    {
      type: "edit",
      id: id(),
      change: pick([{ condition: pick(["up", "unconscious", "dead", "gone"]) }, { inside: id() }, { marker: 1 }]),
    },
    { type: "end-turn" },
  ]);
}

test("there are scenarios to play", () => {
  expect(FILES.length).toBeGreaterThanOrEqual(3);
});

describe.each(FILES)("%s", (file) => {
  test("random legal play is never refused, stuck or impossible, and undoes back to the start", async () => {
    for (let seed = 1, orders = 0, choices = 0; orders < ORDERS; seed++) {
      const player = new RandomPlayer(seed, (...choice) => ++choices % ADVISED === 0 && expectSoundAdvice(...choice));
      const game = await begin(file, seed);
      for (let commands = 0; game.state.phase !== "over" && game.state.turn < 10; commands++) {
        const command = player.next(game.state);
        const { refusal } = await run(game, player, command);
        const faults = [refusal ?? [], commands > 3000 ? "stuck" : [], impossibilitiesIn(game.state)].flat();
        if (faults.length > 0)
          expect(faults, `seed ${seed}: ${JSON.stringify([command, game.session.journal.last.title])}`).toEqual([]);
        if (command.type === "order") orders++;
      }
      await expectSoundJournal(game);
    }
  }, 60_000);

  test("arbitrary overridden commands never throw, and the order under way can always be finished", async () => {
    for (let seed = 1; seed <= 4; seed++) {
      const player = new RandomPlayer(seed);
      const game = await begin(file, seed);
      for (let commands = 0; commands < 150 && game.state.phase !== "over"; commands++) {
        const before = game.state;
        const { accepted, refusal } = await run(game, player, arbitrary(before, player), true);
        expectReadable([refusal]);
        if (!accepted) expect(game.state).toBe(before);
        const stage = game.state.order?.stage;
        if (!stage || !player.oneIn(2)) continue;
        const pass = stage === "aros" ? { type: "react", aros: [] } : { type: "second", deeds: [], contacts: [] };
        expect((await run(game, player, pass)).refusal).toBeUndefined();
      }
      await expectSoundJournal(game);
    }
  }, 60_000);
});
