import type { Step } from "../engine/entry.ts";
import type { History } from "../engine/past/history.ts";
import type { Sight } from "./seating.ts";
import { entrySeen, pictureOf } from "./view.ts";

/** What turns one value into the next: a new value, or the parts of it that change and the keys that go. */
export type Delta = { readonly is?: unknown } | { readonly parts: Record<string, Delta>; readonly gone?: string[] };

/** A battle as a seat is sent it: its steps without their events, and how its view changes with each. */
export interface SeenPast {
  readonly steps: readonly Step<unknown>[];
  readonly retaken: readonly number[];
  readonly views: readonly (Delta | null)[];
}

const hasParts = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

const lengthOf = (value: unknown): number | undefined => (Array.isArray(value) ? value.length : undefined);

/** Nothing when they are equal. */
export function deltaBetween(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (!hasParts(before) || !hasParts(after) || lengthOf(before) !== lengthOf(after)) return { is: after };
  const parts = Object.keys(after).flatMap((key) => {
    const delta = deltaBetween(before[key], after[key]);
    return delta ? [[key, delta] as const] : [];
  });
  const gone = Object.keys(before).filter((key) => !(key in after));
  if (parts.length + gone.length === 0) return undefined;
  return { parts: Object.fromEntries(parts), ...(gone.length > 0 && { gone }) };
}

/** What has not changed stays the same object, so a map's walls are drawn once. */
function changed(before: unknown, delta: Delta | null | undefined): unknown {
  if (!delta) return before;
  if (!("parts" in delta)) return delta.is;
  const { parts, gone = [] } = delta;
  if (Array.isArray(before)) return before.map((value, place) => changed(value, parts[place]));
  const was = hasParts(before) ? before : {};
  const kept = Object.entries(was).filter(([key]) => !gone.includes(key));
  return Object.fromEntries([...kept, ...Object.entries(parts).map(([key, part]) => [key, changed(was[key], part)])]);
}

/** What a seat may know of each state. It gives way between two, so that a long battle holds up no table. */
export async function pastSeen(
  { steps, states, retaken }: History,
  today: { readonly sight: Sight<unknown, unknown>; readonly picture: string | undefined },
  viewOf: (state: unknown) => unknown,
  giveWay: () => Promise<void>,
): Promise<SeenPast> {
  const views: (Delta | null)[] = [];
  let last: unknown;
  for (const state of states) {
    const view = { ...(viewOf(state) as object), picture: undefined, isPictured: pictureOf(state) === today.picture };
    views.push(deltaBetween(last, view) ?? null);
    last = view;
    await giveWay();
  }
  return { steps: steps.map((step) => entrySeen(step, today.sight) as Step<unknown>), retaken, views };
}

/** The only picture that a seat has is that of today's map. */
export function historySeen({ steps, retaken, views }: SeenPast, picture: string | undefined): History {
  let view: unknown;
  const states = views.map((delta) => {
    view = changed(view, delta);
    const { isPictured, ...state } = view as { isPictured: boolean };
    return isPictured ? { ...state, picture } : state;
  });
  return { steps, retaken, states };
}
