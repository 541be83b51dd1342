import type { Detail, Fact } from "../dice/fact.ts";
import { tokenOf } from "../games/board.ts";
import type { Of } from "../games/common.ts";
import type { FirefightState, Sighting } from "../games/firefight/index.ts";
import {
  nearbyOf,
  seenThrough,
  shellOf,
  sightingOf,
  USUAL_THROW,
  victimsOf,
  volleySighting,
} from "../games/firefight/index.ts";
import type { FirefightCommand, Placed } from "../stored/firefight.ts";

// What is the GM's to grant in a shot or a throw: a bonus, or a measure that is not the map's.

function bonusesIn(command: FirefightCommand): Fact[] {
  const thrower = command.type === "explode" ? command.thrower : undefined;
  const { gmBonus = 0 } = "gmBonus" in command ? command : (thrower ?? {});
  const { difficulty } = thrower ?? USUAL_THROW;
  return [
    ...(gmBonus === 0 ? [] : [{ tag: "change.gm-bonus", gmBonus }]),
    ...(difficulty < USUAL_THROW.difficulty ? [{ tag: "change.difficulty", difficulty }] : []),
  ];
}

const differing = (what: string, from: Detail, to: Detail): Fact[] =>
  JSON.stringify(from) === JSON.stringify(to) ? [] : [{ tag: "table.change", what: { tag: what }, from, to }];

const nameOf = ({ characters }: FirefightState, id: number): string =>
  characters.find((one) => one.id === id)?.name ?? "?";

const orNobody = (all: readonly Detail[]): Detail => (all.length > 0 ? all : "—");

function sightingCorrections(state: FirefightState, found: Sighting, given: Sighting): Fact[] {
  if (!found.measured) return [];
  const names = ({ line }: Sighting): Detail => orNobody(line.map((id) => nameOf(state, id)));
  return [
    ...(found.measured.distance === undefined ? [] : differing("change.metres", found.distance, given.distance)),
    ...differing("change.in-line", names(found), names(given)),
  ];
}

function blastCorrections(state: FirefightState, found: Placed, given: Placed): Fact[] {
  const told = (victims: Placed): Detail =>
    orNobody(
      victims
        .toSorted((a, b) => a.id - b.id)
        .map(({ id, distance }) => ({ tag: "change.at-metres", who: nameOf(state, id), distance })),
    );
  return differing("change.in-blast", told(found), told(given));
}

function shotCorrections(command: Of<FirefightCommand, "shoot">, state: FirefightState): Fact[] {
  const { shooter, target, mode, nearby } = command;
  const [by, at] = [shooter, target].map((id) => state.characters.find((one) => one.id === id));
  const [found, given] = [sightingOf(state, { shooter, target }), sightingOf(state, command)];
  // With no map, a target's cover is the one that the GM has put on its sheet.
  const coverIn = (sighting: Sighting): Detail => at && { tag: `cover.${seenThrough(at, sighting).cover}` };
  const charge = by && found.measured && nearby && shellOf(by, mode);
  return [
    ...sightingCorrections(state, found, given),
    ...differing("kind.cover", coverIn(found), coverIn(given)),
    ...(charge ? blastCorrections(state, nearbyOf(state, charge, { target }), nearbyOf(state, charge, command)) : []),
  ];
}

function correctionsIn(command: FirefightCommand, state: FirefightState): Fact[] {
  if (command.type === "shoot") return shotCorrections(command, state);
  if (command.type === "volley") {
    const { shooters, targets } = command;
    return targets.flatMap((id) =>
      sightingCorrections(state, volleySighting(state, { shooters }, id), volleySighting(state, command, id)),
    );
  }
  if (command.type !== "explode" || !command.victims || !tokenOf(state.map, command.thrower?.id)) return [];
  return blastCorrections(state, victimsOf(state, { ...command, victims: undefined }), victimsOf(state, command));
}

export const favoursIn = (command: FirefightCommand, state: FirefightState): Fact[] => [
  ...bonusesIn(command),
  ...correctionsIn(command, state),
];
