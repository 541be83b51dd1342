import { adventureIn } from "../api/adventure.ts";
import type { Typed } from "../api/subjects/flags.ts";
import { item } from "../dice/fact.ts";
import { InputError, refuse } from "../dice/input-error.ts";
import { fromFile } from "../formats/decode.ts";
import { readNotebook } from "../formats/notebook/read.ts";
import { type Prospects, prospectsOf } from "../games/road/index.ts";
import type { Chart } from "../questions/question.ts";
import "../text/words/adventure.ts";
import { bytesOf } from "./bytes.ts";
import { printReport } from "./report.ts";
import { printRows } from "./sweep.ts";
import type { Terminal } from "./terminal.ts";

const WORST = 10;

function chartsOf({ deadliest }: Prospects): Chart[] {
  const bars = deadliest.slice(0, WORST).map(({ paragraph, chance }) => ({ value: String(paragraph), chance }));
  return bars.length > 0 ? [{ title: { tag: "adventure.deadliest" }, bars }] : [];
}

function solved(...[quest, sheets, solving]: Parameters<typeof prospectsOf>): Prospects {
  try {
    return prospectsOf(quest, sheets, solving);
  } catch (error) {
    if (!(error instanceof InputError) || error.fact.tag !== "plan.too-large") throw error;
    return refuse({ tag: "adventure.too-large", why: error.fact, drop: error.fact.drop });
  }
}

export async function adventureOdds(path: string, typed: Typed, terminal: Terminal): Promise<void> {
  if (typed.has("csv") && typed.has("json")) refuse({ tag: "error.csv-and-json" });
  const notebook = await readNotebook(path, await fromFile(path, () => bytesOf(path)), terminal.speaker.language);
  const { quest, columns, rows } = adventureIn(notebook, typed);
  const isTable =
    typed.has("csv") ||
    ["hero", "car", "luck", "rockets", "med-kits", "set"].some((flag) => typed.all(flag).join().includes(".."));
  const isBare = isTable && (typed.has("csv") || typed.has("json"));
  const sheets = rows.map(({ sheet }) => sheet);
  const prospects = terminal.withProgress((onProgress) => solved(quest, sheets, { tracksPerils: !isBare, onProgress }));
  const { chances, deadliest, unexplored, assumes } = prospects;
  const win = chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
  if (isTable)
    printRows({ columns, rows: rows.map(({ cells }, row) => [...cells, item(chances, row)]) }, typed, terminal);
  if (isBare) return;
  if (typed.has("json"))
    return terminal.json({ win, unexplored, deadliest, assumes: assumes.map(terminal.speaker.title) });
  const answer = [
    { tag: isTable ? "adventure.mean" : "adventure.win", win },
    ...(unexplored > 0 ? [{ tag: "adventure.unexplored", chance: unexplored }] : []),
  ];
  printReport({ answer, reasons: assumes, charts: chartsOf(prospects) }, terminal);
}
