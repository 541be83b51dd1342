import type { Fact } from "../../../dice/fact.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { InputError } from "../../../dice/input-error.ts";
import { Playing } from "../../../engine/playing.ts";
import { isInside } from "../../../map/areas.ts";
import { distance, type Point } from "../../../map/plane.ts";
import type { FirefightCommand, FirefightEvent } from "../../../stored/firefight.ts";
import { tokenName } from "../board/commands.ts";
import { nearbyOf, sightingOf, victimsOf } from "../board/sighting.ts";
import { areaOf } from "../mission/goals.ts";
import { Cast, idsOf } from "../model/cast.ts";
import { shellOf } from "../model/charges.ts";
import { namesOf, toldManner } from "../model/facts.ts";
import type { FirefightState } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import { CEASE_FIRE } from "../run/start.ts";
import { runnersOf } from "../run/under-fire.ts";
import { marksOf } from "../shot/volley-plan.ts";

/** Keeps a command's title, and leaves its stages unplayed. */
class Naming extends Playing<FirefightState, FirefightEvent> {
  title: Fact = { tag: "journal.step" };

  override announce(title: Fact): void {
    this.title = title;
  }

  override insist(): void {}
  override resolve(): void {}
}

/** Goes as far as a command's dice, and no farther. */
class Trying extends Playing<FirefightState, FirefightEvent> {
  override resolve(): void {}
}

/** Why a command would be refused, so that a screen need not offer it. */
export function refusalOf(state: FirefightState, command: FirefightCommand): Fact | undefined {
  try {
    new Trying(firefightRules, state, new GeneratorDice(1, () => 0)).run(firefightRules, command);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.fact;
    throw error;
  }
}

/** A point by the zone or the character that is there. */
function placeAt(state: FirefightState, at: Point): Fact {
  const zone = state.mission?.objectives.find(({ goal, zone }) => zone && isInside(areaOf(goal) ?? [], at))?.zone;
  const token = state.map?.tokens.find((one) => distance(one.at, at) < one.size / 2);
  const what = token ? tokenName(state, token.id) : zone;
  return what ? { tag: "firefight.toward", what } : { tag: "firefight.toward-point", x: at[0], y: at[1] };
}

/** A command's title in the journal, with what tells it from the other choices. */
export function nameOf(state: FirefightState, command: FirefightCommand): Fact {
  if (command.type === "set" && JSON.stringify(command) === JSON.stringify(CEASE_FIRE))
    return { tag: "firefight.cease-fire" };
  const naming = new Naming(firefightRules, state, new GeneratorDice(1, () => 0));
  naming.run(firefightRules, command);
  const what = naming.title;
  if (command.type === "volley") return { tag: "firefight.choice", what, how: toldManner(command.mode, command.aim) };
  if (command.type === "advance")
    return {
      tag: "firefight.choice",
      what,
      how: command.moves.flatMap(({ waypoints }) => waypoints.slice(-1).map((end) => placeAt(state, end))),
    };
  const victims = command.type === "explode" ? idsOf(victimsOf(state, command)).map(new Cast(state).get) : [];
  if (victims.length === 0) return what;
  return { tag: "firefight.choice", what, how: { tag: "firefight.reaching", who: namesOf(victims) } };
}

/** Every character that a command can touch, or that plays it. */
export function involvedIn(state: FirefightState, command: FirefightCommand): number[] {
  switch (command.type) {
    case "shoot": {
      const charge = shellOf(new Cast(state).get(command.shooter), command.mode);
      const nearby = charge ? idsOf(nearbyOf(state, charge, command)) : [];
      return [command.shooter, command.target ?? command.shooter, ...sightingOf(state, command).line, ...nearby];
    }
    case "volley":
      return [
        ...command.shooters,
        ...marksOf(command, new Cast(state)).flatMap(({ target, line }) => idsOf([target, ...line])),
      ];
    case "explode":
      return idsOf([...(command.thrower ? [command.thrower] : []), ...victimsOf(state, command)]);
    case "cross":
      return [command.id];
    case "advance":
      return idsOf(command.moves);
    case "run-round":
      return idsOf(runnersOf(state));
    default:
      return [];
  }
}
