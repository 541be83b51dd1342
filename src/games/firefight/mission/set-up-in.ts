import type { Entry } from "../../../engine/entry.ts";
import { Journal } from "../../../engine/journal.ts";
import type { FirefightEvent, Scenario } from "../../../stored/firefight.ts";
import { firefightChronicler } from "../analysis/chronicler.ts";
import { apply, START } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import { scenarioOf } from "./commands.ts";

/** A game's scenario, with the table as it was before the first deed that followed it. */
export function scenarioIn(entries: readonly Entry<FirefightEvent>[]): Scenario | undefined {
  const journal = new Journal(firefightRules, entries);
  const { mission } = journal.state;
  let [state, table, isOpen] = [START, START, false];
  for (const [index, step] of entries.entries()) {
    if (step.kind !== "step" || journal.isUndone(index)) continue;
    isOpen =
      !!state.mission && (isOpen || firefightChronicler.opens(step, state) || step.title.tag === "firefight.next-turn");
    state = step.events.reduce(apply, state);
    if (!isOpen) table = state;
  }
  return mission && scenarioOf(table, mission);
}
