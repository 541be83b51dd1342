import type { Line } from "../../dice/table.ts";
import type { Dropped, SavedGame, Step } from "../../engine/entry.ts";
import { Journal } from "../../engine/journal.ts";
import { readSave } from "../../formats/save/read.ts";
import { isJournalId, type JournalId } from "../../games/catalogue.ts";
import type { Speaker } from "../../text/say.ts";
import { tellLine } from "../../text/story.ts";
import type { Terminal } from "../terminal.ts";
import { oneLine, type Shown } from "./shown.ts";

const WORDS: Readonly<Record<JournalId, () => Promise<unknown>>> = {
  road: () => import("../../text/words/road.ts"),
  firefight: () => import("../../text/words/firefight.ts"),
  league: () => import("../../text/words/league.ts"),
  campaign: () => import("../../text/words/campaign.ts"),
};

function storyLine(line: Line, speaker: Speaker): string {
  const text = tellLine(line, speaker);
  return line.kind === "throw" ? `${text} (${speaker.say({ tag: `by.${line.by}` })})` : text;
}

function stepLines(step: Step<unknown> | Dropped, number: string, undone: boolean, terminal: Terminal): string[] {
  const { speaker, bold, dim } = terminal;
  const struck = step.kind === "dropped" ? "journal.dropped" : undone && "journal.undone";
  const mark = struck ? `[${speaker.say({ tag: struck })}] ` : "";
  const details = [
    ...(step.overrides ?? []).map((refusal) => speaker.title({ tag: "journal.overridden", refusal })),
    ...step.story.map((line) => storyLine(line, speaker)),
    ...(step.outcome ? [`→ ${speaker.title(step.outcome)}`] : []),
  ].map((text) => `${" ".repeat(number.length)}  ${oneLine(text)}`);
  const head = `${number}. ${mark}${oneLine(speaker.title(step.title))}`;
  return struck ? [head, ...details].map(dim) : [bold(head), ...details];
}

async function journalLines({ game, name, entries, pending }: SavedGame, terminal: Terminal): Promise<string[]> {
  if (isJournalId(game)) await WORDS[game]();
  const { say, title } = terminal.speaker;
  // Which steps are undone does not depend on the state.
  const journal = new Journal({ start: undefined, apply: () => undefined });
  const lines = entries
    .map((entry) => {
      journal.add(entry);
      return { entry, turned: entry.kind === "undo" ? journal.next : journal.last };
    })
    .flatMap(({ entry, turned }, index) => {
      const number = String(index + 1).padStart(String(entries.length).length);
      if ("title" in entry) return stepLines(entry, number, journal.isUndone(index), terminal);
      return [`${number}. ${oneLine(title({ tag: `journal.${entry.kind}-of`, step: turned?.title }))}`];
    });
  const heading = say({ tag: "journal.heading", name, game: { tag: `game.${game}` }, count: entries.length });
  return [terminal.bold(oneLine(heading)), "", ...lines, ...(pending ? ["", say({ tag: "journal.pending" })] : [])];
}

/** One game, or all the games of an export. */
export async function showSave(path: string, bytes: Uint8Array): Promise<Shown> {
  const { many, games } = await readSave(path, bytes);
  const summaries = games.map(({ game, name, entries }) => ({ kind: "game", game, name, entries: entries.length }));
  return {
    json: (!many && summaries[0]) || { kind: "games", games: summaries },
    async lines(terminal) {
      if (games.length === 0) return [terminal.speaker.say({ tag: "journal.no-games" })];
      const journals = await Promise.all(games.map((saved) => journalLines(saved, terminal)));
      return journals.flatMap((lines, place) => (place > 0 ? ["", ...lines] : lines));
    },
  };
}
