import fc from "fast-check";
import { expect } from "vitest";
import { Journal } from "../../src/engine/journal.ts";
import { printGame } from "../../src/formats/save/print.ts";
import { readSave } from "../../src/formats/save/read.ts";
import { Speaker } from "../../src/text/say.ts";
import { tellLine } from "../../src/text/story.ts";
import { Driver } from "./game-driver.ts";

export const oneOf = (values) => fc.constantFrom(...values);
export const upTo = (max, min = 0) => fc.integer({ min, max });
export const some = (shape, requiredKeys = []) => fc.record(shape, { requiredKeys, noNullPrototype: true });
export const kind = (type, shape = {}, required = Object.keys(shape)) =>
  some({ type: fc.constant(type), ...shape }, ["type", ...required]);

export const flag = fc.boolean();

/** Each command comes with whether to override it, and a whim that answers its questions, cancels it or undoes it. */
export const movesOf = (command) => fc.array(fc.tuple(command, flag, upTo(7)), { minLength: 15, maxLength: 40 });

export function expectReadable(details, lines = []) {
  for (const speaker of [new Speaker("en"), new Speaker("fr")]) {
    const read = [...details.map(speaker.title), ...lines.map((line) => tellLine(line, speaker))];
    expect(read.join("\n")).not.toMatch(/⟨|undefined|NaN/);
  }
}

/** What holds in every game. `check` adds what holds in this one, after each move. */
export async function expectSoundPlay(rules, { start, first, moves, seed, check, answer = (whim, _) => whim % 2 }) {
  const game = new Driver(rules, undefined, seed);
  const { session } = game;
  await game.roll(first);
  for (const [command, override, whim] of moves) {
    const before = structuredClone(game.state);
    const kept = game.state;
    const accepted = await session.run(command, "app", override);
    while (game.waiting) {
      expect(game.state).toBe(kept);
      await (whim === 2 ? session.cancel() : session.giveAnswer(answer(whim, game.waiting.need.question), "app"));
    }
    expect(kept).toEqual(before);
    if (!accepted) expect(game.state).toBe(kept);
    expectReadable([session.snapshot().refused?.reason]);
    check(game.state);
    if (accepted && whim === 7 && session.journal.entries.length > 2) await session.undo().then(() => session.redo());
  }
  const { entries } = session.journal;
  for (const { title, outcome, overrides, story } of entries) expectReadable([title, outcome, overrides], story);
  const { games } = await readSave("game.json", Buffer.from(printGame({ game: rules.id, name: "", entries })));
  expect(new Journal(rules, games[0].entries).state).toEqual(game.state);
  while (session.journal.last) await session.undo();
  expect(game.state).toEqual(start);
}
