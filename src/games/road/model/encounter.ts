import { parseNotation } from "../../../dice/parse-notation.ts";
import type { Position } from "../../../rules/freeway/fight.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import { type Of, present } from "../../common.ts";

export interface Encounter {
  readonly terms: Terms;
  /** The hero's points when it began, from which a knock-out is counted. */
  readonly points: number;
  /** After the opening damage, then after each round. */
  readonly positions: readonly Position[];
  /** How many foes were fought just before these, in the same paragraph. It keeps the IDs of the two lots apart. */
  readonly earlierFoes?: number;
  readonly ending?: Of<RoadEvent, "fight-ended">["ending"];
}

type FightEvent = Of<RoadEvent, `fight-${string}`>;

function begun(last: Encounter | undefined, { terms, points }: Of<RoadEvent, "fight-began">): Encounter {
  for (const { damage, openingDamage } of [terms.hero ?? {}, ...terms.foes]) {
    // A damaged file is refused now, rather than when the fight is shown.
    for (const amount of [damage, openingDamage]) if (amount !== undefined) parseNotation(amount);
  }
  const encounter = { terms, points, positions: [] };
  return last ? { ...encounter, earlierFoes: (last.earlierFoes ?? 0) + last.terms.foes.length } : encounter;
}

/** As if the foe, or else the hero, had begun with these points and lost as many since. */
function corrected(encounter: Encounter, { foe, points }: Of<RoadEvent, "fight-corrected">): Partial<Encounter> {
  const { terms, positions } = encounter;
  if (foe === undefined) {
    const shift = points - encounter.points;
    return { points, positions: positions.map((one) => ({ ...one, hero: Math.max(0, one.hero + shift) })) };
  }
  const before = present(terms.foes[foe]);
  const shifted = (left: number, place: number): number =>
    place === foe ? Math.max(0, left + points - before.points) : left;
  return {
    terms: { ...terms, foes: terms.foes.with(foe, { ...before, points }) },
    positions: positions.map((one) => ({ ...one, foes: one.foes.map(shifted) })),
  };
}

export function encounterAfter(last: Encounter | undefined, event: FightEvent): Encounter {
  if (event.type === "fight-began") return begun(last, event);
  const encounter = present(last?.ending ? undefined : last);
  if (event.type === "fight-ended") return { ...encounter, ending: event.ending };
  if (event.type === "fight-corrected") return { ...encounter, ...corrected(encounter, event) };
  const { position } = event;
  if (position.foes.length !== encounter.terms.foes.length) throw new Error("A position has other foes than its fight");
  return { ...encounter, positions: [...encounter.positions.filter(({ round }) => round < position.round), position] };
}
