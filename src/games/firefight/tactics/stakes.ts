import { warringIn } from "../model/parties.ts";
import type { FirefightState } from "../model/state.ts";

/** Harming a passer-by is worse than losing a soldier. */
const BYSTANDER = -1.5;

const stakes = new WeakMap<FirefightState, Map<string, ReadonlyMap<number, number>>>();

function stakesOf(view: FirefightState, side: string): Map<number, number> {
  const atWar = warringIn(view);
  return new Map(view.characters.map((one) => [one.id, one.side === side ? -1 : atWar.has(one.side) ? 1 : BYSTANDER]));
}

export function stakeIn(view: FirefightState, side: string, id: number): number {
  const bySide = stakes.get(view) ?? new Map<string, ReadonlyMap<number, number>>();
  stakes.set(view, bySide);
  const known = bySide.get(side) ?? stakesOf(view, side);
  bySide.set(side, known);
  return known.get(id) ?? 0;
}
