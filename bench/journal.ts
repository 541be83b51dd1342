import { GeneratorDice } from "../src/dice/generator.ts";
import { adjudicate } from "../src/engine/command.ts";
import { Journal } from "../src/engine/journal.ts";
import { road } from "../src/games/road/game.ts";
import type { RoadState } from "../src/games/road/model/state.ts";
import type { RoadCommand, RoadEvent } from "../src/stored/road.ts";
import type { Subject } from "./figure.ts";
import { sideBySide } from "./timing.ts";

type RoadJournal = Journal<RoadState, RoadEvent>;

const generator = new GeneratorDice(1);

/** A paragraph of an adventure that never ends. */
const paragraph = (count: number): RoadCommand[] => [
  { type: "visit", paragraph: 1 + (count % 380) },
  { type: "test-skill" },
  { type: "trade", changes: { credits: 1 } },
  { type: "fight", terms: { kind: "shooting", foes: [{ skill: 0, points: 20, damage: "0" }] } },
  { type: "round", target: 0, rocket: false },
  { type: "break-off" },
];

function play(journal: RoadJournal, command: RoadCommand): void {
  const verdict = adjudicate(road, journal.state, { command, override: false, faces: [], answers: [] }, generator);
  if (verdict.status !== "done") throw new Error(`${command.type} did not go through`);
  journal.add({ kind: "step", at: 0, ...verdict.account, events: verdict.events });
}

function journalOf(length: number): RoadJournal {
  const journal = new Journal(road);
  play(journal, { type: "begin", book: "freeway" });
  while (journal.entries.length < length)
    for (const command of paragraph(journal.entries.length)) play(journal, command);
  return journal;
}

/** The best time of a command over short runs, each on a journal freshly opened, so that its length stays as stated. */
function commandTime({ entries }: RoadJournal): number {
  const journal = new Journal(road, entries);
  const commands = Array.from({ length: 20 }, (_, count) => paragraph(count)).flat();
  const start = performance.now();
  for (const command of commands) play(journal, command);
  return (performance.now() - start) / commands.length;
}

export const subject: Subject = {
  title: "A journal of 10,000 entries",
  against: "1,000 entries",
  *measure() {
    const [long, short] = [journalOf(10_000), journalOf(1000)];
    const turns = Array.from({ length: 60 }, () => ({ ours: commandTime(long), theirs: commandTime(short) }));
    const best = (side: "ours" | "theirs"): number => Math.min(...turns.map((turn) => turn[side]));
    yield { name: "a command", unit: "ms", ours: best("ours"), theirs: best("theirs"), target: { within: 1.5 } };
    // Ten different short journals, so that both sides read as much memory and keep as much.
    const shorts = Array.from({ length: 10 }, () => journalOf(1000));
    const opening = sideBySide(
      () => new Journal(road, long.entries),
      () => shorts.map(({ entries }) => new Journal(road, entries)),
    );
    yield { name: "opening it, against ten short ones", unit: "ms", ...opening, target: { within: 1.1 } };
  },
};
