import { hasMission, namedFor } from "../mission/goals.ts";
import { warringIn } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";
import { wishesOf } from "./wishes.ts";

/** Harming a passer-by is worse than losing a soldier. */
const BYSTANDER = -1.5;

const stakes = new WeakMap<FirefightState, Map<string, ReadonlyMap<number, number>>>();

function stakesOf(view: FirefightState, side: string): Map<number, number> {
  const atWar = warringIn(view);
  const known = new Map(
    view.characters.map((one) => [one.id, one.side === side ? -1 : atWar.has(one.side) ? 1 : BYSTANDER]),
  );
  if (!hasMission(view)) return known;
  for (const { objective, goal, doer, worth } of wishesOf(view, side)) {
    if (!("pieces" in goal)) continue;
    const named = namedFor(view, objective, doer);
    const count = Math.min(goal.count, named.length);
    // Each fall is a share of those that it takes to decide the goal.
    const share = goal.type === "destroy" ? worth / count : -worth / (named.length - count + 1);
    for (const id of named) known.set(id, (known.get(id) ?? 0) + share);
  }
  return known;
}

export function stakeIn(view: FirefightState, side: string, id: number): number {
  const bySide = stakes.get(view) ?? new Map<string, ReadonlyMap<number, number>>();
  stakes.set(view, bySide);
  const known = bySide.get(side) ?? stakesOf(view, side);
  bySide.set(side, known);
  return known.get(id) ?? 0;
}
