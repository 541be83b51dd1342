import {
  type FirefightState,
  firefightTactics,
  idsOf,
  playerOf,
  scorersOf,
  scoresItself,
} from "../games/firefight/index.ts";
import type { FirefightCommand } from "../stored/firefight.ts";
import type { Attack, Steward } from "./steward.ts";

function attacksIn({ characters }: FirefightState, command: FirefightCommand): Attack[] {
  switch (command.type) {
    case "shoot":
      return [{ by: command.shooter, at: command.target ? [command.target] : [] }];
    case "volley":
      return command.shooters.map((by) => ({ by, at: command.targets }));
    case "explode":
      return command.thrower ? [{ by: command.thrower.id, at: [] }] : [];
    case "cross":
      return [{ by: command.shooter, at: [command.id] }];
    default:
      // Whoever is hit on the move has walked into covering fire.
      return characters.filter(({ covering }) => covering !== false).map(({ id }) => ({ by: id, at: [] }));
  }
}

export const firefightSteward: Steward<FirefightState, FirefightCommand> = {
  tactics: firefightTactics,
  unit: "rounds",
  lengthOf: ({ round, mission }) => Math.min(round, mission?.rounds ?? round),
  // The computer gives up a fight that drags on.
  isBounded: () => true,
  nameOf: (_, side) => side || { tag: "playtest.no-side" },
  idOf: ({ mission }, side) => (mission ? (playerOf(mission, side) ?? "none") : side),
  castOf: ({ characters }) => idsOf(characters),
  aimsIn: (state) =>
    (state.mission?.objectives ?? []).map((objective) => ({
      text: objective.text,
      points: objective.points,
      sides: scorersOf(objective),
      isByHand: !scoresItself(state, objective),
    })),
  otherwise: { tag: "playtest.last-standing" },
  metBy: ({ score }, id) => score?.scored[id === "a" ? "a" : "b"] ?? [],
  attacksIn,
  mapOf: ({ map }) => map,
  pictureOf: ({ picture }) => picture,
  scale: "m",
};
