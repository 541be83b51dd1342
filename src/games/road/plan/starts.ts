import { type Fact, item } from "../../../dice/fact.ts";
import type { Sheet } from "../model/state.ts";
import { shown } from "./guidance.ts";
import { Ledger } from "./ledger.ts";
import type { Perils } from "./perils.ts";
import { Plan, type Quest, type Solving } from "./plan.ts";

export interface Prospects extends Perils {
  /** Of the goal, for each sheet. The perils, if they were asked for, take the sheets as equally likely. */
  readonly chances: readonly number[];
  readonly assumes: readonly Fact[];
}

/** Sheets that differ only in what runs down share a plan. Any other difference would only make it wider. */
function batchesOf({ notebook, dropped = [] }: Quest, sheets: readonly Sheet[]): Sheet[][] {
  const ledger = new Ledger(notebook, [item(sheets, 0), ...sheets], dropped);
  const isRestored = (score: string): boolean =>
    ledger.of("score", score).gains > 0 || ledger.doses.some(({ remedy }) => remedy.restores.includes(score));
  const apart = Object.keys(ledger.sheet.scores).filter(
    (score) => isRestored(score) || score === "skill" || score === "firepower",
  );
  const batches = new Map<string, Sheet[]>();
  for (const sheet of sheets) {
    const key = apart.map((score) => sheet.scores[score]?.initial).join();
    const batch = batches.get(key) ?? [];
    batch.push(sheet);
    batches.set(key, batch);
  }
  return [...batches.values()];
}

/** How an adventure goes for each of these starting sheets. */
export function prospectsOf(quest: Quest, sheets: readonly Sheet[], { tracksPerils, onProgress }: Solving): Prospects {
  const place = { paragraph: quest.notebook.start };
  const batches = batchesOf(quest, sheets);
  const chances = new Map<Sheet, number>();
  const lost = new Map<number, number>();
  const assumes = new Map<string, Fact>();
  let unexplored = 0;
  batches.forEach((batch, done) => {
    const starts = batch.map((sheet) => ({ place, sheet }));
    const solving = { tracksPerils, onProgress: (share: number) => onProgress?.((done + share) / batches.length) };
    const plan = new Plan(quest, [item(starts, 0), ...starts.slice(1)], solving);
    for (const start of starts) chances.set(start.sheet, shown(plan.chanceAt(start) ?? 0));
    for (const fact of plan.assumes) assumes.set(JSON.stringify(fact), fact);
    if (!tracksPerils) return;
    const perils = plan.perils();
    const weight = batch.length / sheets.length;
    for (const { paragraph, chance } of perils.deadliest)
      lost.set(paragraph, (lost.get(paragraph) ?? 0) + weight * chance);
    unexplored += weight * perils.unexplored;
  });
  return {
    chances: sheets.map((sheet) => chances.get(sheet) ?? 0),
    deadliest: [...lost].map(([paragraph, chance]) => ({ paragraph, chance })).sort((a, b) => b.chance - a.chance),
    unexplored,
    assumes: [...assumes.values()],
  };
}
