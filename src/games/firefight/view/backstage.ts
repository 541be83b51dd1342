import type { Account, Entry } from "../../../engine/entry.ts";
import type { FirefightEvent } from "../../../stored/firefight.ts";
import { idsOf } from "../model/cast.ts";
import { offstageIn } from "../model/shelf.ts";
import type { FirefightState } from "../model/state.ts";

/** What the GM keeps from every seat, whatever the veils. */
export interface Backstage {
  /** Late foes, and those of the other scenes. */
  readonly characters: ReadonlySet<number>;
  hides(account: Account, events: readonly FirefightEvent[]): boolean;
}

/** Before there are scenes, the table is what will be the first. */
const FIRST_SCENE = 1;

interface Staged {
  readonly events: readonly FirefightEvent[];
  /** The scene that it left on the table. */
  readonly scene: number;
}

/** A scene is prepared on the table, so a seat's journal keeps to the steps of the scene that is there now. */
export function backstageOf(state: FirefightState, entries: readonly Entry<FirefightEvent>[]): Backstage {
  const all: Staged[] = [];
  const done: Staged[] = [];
  const undone: Staged[] = [];
  const characters = new Set(idsOf(offstageIn(state)));
  for (const entry of entries) {
    if (entry.kind === "undo") undone.push(...done.splice(-1));
    if (entry.kind === "redo") done.push(...undone.splice(-1));
    if (entry.kind !== "step") continue;
    const { events } = entry;
    let scene = done.at(-1)?.scene ?? FIRST_SCENE;
    for (const event of events) {
      if (event.type === "scene-opened") scene = event.id;
      // One who was deleted before coming is no less a secret.
      if (event.type === "delayed") for (const id of event.ids) characters.add(id);
    }
    const step = { events, scene };
    all.push(step);
    done.push(step);
  }
  for (const { id } of state.characters) characters.delete(id);
  const open = state.evening?.open ?? FIRST_SCENE;
  const standing = new Set(done);
  // A scene that was undone gives its ID to the next.
  const isElsewhere = (step: Staged): boolean => step.scene !== open || (open !== FIRST_SCENE && !standing.has(step));
  const elsewhere = new Set(all.filter(isElsewhere).map(({ events }) => events));
  return { characters, hides: ({ title }, events) => title.tag.startsWith("evening.") || elsewhere.has(events) };
}
