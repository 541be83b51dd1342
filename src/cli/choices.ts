import { choiceOf, oddsOf, seatIn, seenFrom, viewOf } from "../api/choices.ts";
import { type Match, played } from "../api/match.ts";
import { readMatch } from "../api/read-match.ts";
import type { Typed } from "../api/subjects/flags.ts";
import type { Fact } from "../dice/fact.ts";
import { MAX_SEED } from "../dice/generator.ts";
import { checkWhole } from "../dice/input-error.ts";
import { type Prospect, prospectOf } from "../engine/advice.ts";
import { bestAmong } from "../engine/worth.ts";
import { decode, fromFile } from "../formats/decode.ts";
import { bytesOf } from "./bytes.ts";
import { choiceLines, type Weighed } from "./choice-lines.ts";
import { oneLine } from "./shown/shown.ts";
import type { Terminal } from "./terminal.ts";

const USUAL_SEED = 1;

/** The commands that take a game out of its set-up. */
const BEGINNINGS = ["begin", "start"];

function beginningOf({ game, state }: Match): unknown {
  return game.choices(state).find((command) => BEGINNINGS.includes(choiceOf(command, "").type));
}

/** The star first, then by worth; what odds cannot rank keeps the game's order. */
function ranked(prospects: readonly Prospect<unknown>[]): Weighed[] {
  const best = bestAmong(prospects.map(({ worth }) => worth));
  const rank = ({ worth }: Weighed): number => worth?.value ?? -Number.MAX_VALUE;
  return prospects
    .map((prospect, place) => ({ ...prospect, best: place === best }))
    .sort((one, other) => Number(other.best) - Number(one.best) || rank(other) - rank(one));
}

function weigh({ game, state }: Match, seat: unknown, terminal: Terminal): Weighed[] {
  const choices = game.choices(state, seat);
  return terminal.withProgress((onProgress) =>
    ranked(
      choices.map((choice, place) => {
        onProgress?.(place / choices.length);
        return prospectOf(game, state, choice);
      }),
    ),
  );
}

function jsonOf(match: Match, seat: unknown, choices: readonly Weighed[], { speaker }: Terminal): object {
  const { game, state } = match;
  const view = seenFrom(match, seat);
  return {
    ...viewOf(match, seat, speaker),
    choices: choices.map((one) => ({
      choice: choiceOf(one.choice, game.momentOf(state)),
      name: speaker.title(game.nameOf(view, one.choice)),
      best: one.best,
      ...(one.worth && { worth: one.worth.value }),
      ...(one.best && { why: speaker.title(one.worth?.why) }),
      ...oddsOf(match, one),
    })),
  };
}

function notesOn({ game, state, pending }: Match, count: number): Fact[] {
  const idle = game.isOver(state) ? "choices.over" : "choices.none";
  return [...(pending ? [{ tag: "choices.pending" }] : []), ...(count === 0 ? [{ tag: idle }] : [])];
}

/** The choices of a saved game or of a scenario, with their odds. */
export async function printChoices(path: string, typed: Typed, terminal: Terminal): Promise<void> {
  const { title, language } = terminal.speaker;
  const seed = checkWhole("seed", typed.number("seed") ?? USUAL_SEED, 0, MAX_SEED);
  const found = await fromFile(path, async () => readMatch(await decode(await bytesOf(path)), language));
  const { game } = found;
  const beginning = beginningOf(found);
  const match = beginning ? played(found, beginning, seed) : found;
  const seat = seatIn(match, typed.text("seat"));
  const choices = weigh(match, seat, terminal);
  if (typed.has("json")) {
    terminal.json({ game: game.id, begun: !!beginning, ...jsonOf(match, seat, choices, terminal) });
    return;
  }
  const heading = { tag: "choices.heading", name: match.name, game: { tag: `game.${game.id}` }, count: choices.length };
  const begun = beginning
    ? [{ tag: "choices.begun", seed: String(seed), how: game.nameOf(found.state, beginning) }]
    : [];
  terminal.print([
    terminal.bold(oneLine(terminal.speaker.say(heading))),
    ...[...begun, ...notesOn(match, choices.length)].map((note) => oneLine(title(note))),
    ...choiceLines(match, seat, choices, terminal),
  ]);
}
