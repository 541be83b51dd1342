import type { Fact } from "../../../dice/fact.ts";
import { heldOf } from "../model/hero.ts";
import { isOpen, stopsOf } from "../notebook/stops.ts";
import type { Quest, Solving, Standing } from "./plan.ts";
import { planFor } from "./plans.ts";
import { bestOf } from "./policy.ts";

/** What the plan says to a hero between fights. */
export interface Guidance {
  /** Of the goal, with best play. */
  readonly chance: number;
  /** The ways that are due and open. */
  readonly ways: readonly { readonly to: number; readonly chance: number }[];
  /** Nothing where the goal is out of reach. */
  readonly best?: number;
  /** The remedy to take before going on, and the chance without it. */
  readonly dose?: { readonly what: string; readonly without: number };
  readonly assumes: readonly Fact[];
}

/** A loop's toll is no risk. */
export const shown = (chance: number): number => (chance > 1 - 1e-9 ? 1 : chance);

export function guidanceFor(quest: Quest, standing: Standing, solving?: Solving): Guidance {
  const { place, sheet } = standing;
  const { stops, first } = stopsOf(quest.notebook.pages[place.paragraph]);
  const due = stops[place.stop ?? first];
  const open = due?.type === "ways" ? due.ways.filter((way) => isOpen(way, (what) => heldOf(sheet, what))) : [];
  const onward = open.map(({ to }) => ({ place: { paragraph: to }, sheet }));
  const plan = planFor(quest, [standing, ...onward], solving);
  const ways = onward.map((next) => ({ to: next.place.paragraph, worth: plan.chanceAt(next) ?? 0 }));
  const best = bestOf(ways.filter(({ worth }) => worth > 0));
  return {
    chance: shown(plan.chanceAt(standing) ?? 0),
    ways: ways.map(({ to, worth }) => ({ to, chance: shown(worth) })),
    best: best?.to,
    dose: plan.doseAt(standing),
    assumes: plan.assumes,
  };
}
