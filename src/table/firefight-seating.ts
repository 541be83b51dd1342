import { type Fact, pieceNamedBy } from "../dice/fact.ts";
import type { Account, Entry } from "../engine/entry.ts";
import type { FirefightState } from "../games/firefight/index.ts";
import {
  accountSeen,
  backstageOf,
  clearingIn,
  firefight,
  firefightChronicler,
  idsByName,
  playersIn,
  veilFor,
  whoseTurn,
  withBystanders,
  withIds,
} from "../games/firefight/index.ts";
import type { FirefightCommand, FirefightEvent, Held } from "../stored/firefight.ts";
import { favoursIn } from "./firefight-favours.ts";
import type { Arrangement, Place, Veil } from "./protocol.ts";
import { GM, type Right, type Seating, type Sight, SPECTATOR, yesIf } from "./seating.ts";

function sight(
  { characters = [] }: Place,
  state: FirefightState,
  { seats, veils }: Arrangement,
  entries: readonly Entry<FirefightEvent>[],
): Sight<FirefightState, FirefightEvent> {
  const seated = seats.flatMap((seat) => seat.characters ?? []);
  const players = new Set(playersIn(state, seated));
  const chosenFor = (id: number): Veil =>
    seated.includes(id) ? "shown" : (veils.byId[id] ?? (players.has(id) ? "shown" : veils.usual));
  // An ally whom the GM hides would give itself away by what it sees.
  const clearing = clearingIn(state, seated, (id) => chosenFor(id) !== "hidden");
  const seat = { characters, veilOf: chosenFor, clearing };
  const backstage = backstageOf(state, entries);
  const veilOf = (id: number): Veil => (backstage.characters.has(id) ? "hidden" : veilFor(state, seat, id));
  const isUnveiled = [veils.usual, ...Object.values(veils.byId)].every((veil) => veil === "shown");
  const allShown = isUnveiled && !clearing && backstage.characters.size === 0;
  const ids = allShown ? undefined : idsByName(entries, veilOf);
  return {
    state: firefight.view(state, seat),
    account(told, events) {
      if (backstage.hides(told, events)) return { title: { tag: "table.veiled" }, story: [] };
      return ids ? accountSeen(withIds(told, ids), events, veilOf) : told;
    },
  };
}

/** What a player sets on their own sheet without asking. */
const STANCE = ["cover", "hidden", "running", "aiming"];

function rightTo(
  command: FirefightCommand,
  { characters = [] }: Place,
  seen: FirefightState,
  state: FirefightState,
): Right {
  const owns = (...ids: (number | undefined)[]): boolean => ids.every((id) => !!id && characters.includes(id));
  const sees = (...ids: (number | undefined)[]): boolean =>
    ids.every((id) => !id || seen.characters.some((one) => one.id === id));
  const idsOf = (victims: readonly { id: number }[] = []): number[] => victims.map(({ id }) => id);
  // Judged on what the seat sees, or having to ask would tell of someone hidden.
  const attacks = (holds: boolean): Right => (holds ? yesIf(favoursIn(command, seen).length === 0, "ask") : "no");
  switch (command.type) {
    case "free-roll":
      return "yes";
    case "shoot":
      return attacks(owns(command.shooter) && sees(command.target, ...(command.line ?? []), ...idsOf(command.nearby)));
    case "volley":
      return attacks(owns(...command.shooters) && sees(...command.targets, ...(command.line ?? [])));
    case "portrait":
    case "take-aim":
      return yesIf(owns(command.id));
    case "test":
      return owns(command.id) ? yesIf(!command.gmBonus, "ask") : "no";
    case "first-aid":
      return owns(command.by) && sees(command.patient) ? yesIf(!command.gmBonus, "ask") : "no";
    case "cross":
      return yesIf(owns(command.id) && sees(command.shooter));
    case "advance":
      return yesIf(owns(...idsOf(command.moves)));
    case "route":
      return yesIf(owns(...idsOf(command.routes)));
    case "dash":
      return owns(...command.ids) ? "ask" : "no";
    case "reload":
    case "draw":
      return yesIf(owns(...command.ids));
    case "explode":
      return attacks(owns(command.thrower?.id) && sees(...idsOf(command.victims)));
    case "next-turn":
      return yesIf(owns(whoseTurn(state)?.id, ...(command.ids ?? [])));
    case "edit":
      return owns(...command.ids) && command.note === undefined
        ? yesIf(
            Object.keys(command.change).every((key) => STANCE.includes(key)),
            "ask",
          )
        : "no";
    case "map-drawn":
      return yesIf(!command.walls && !command.zones && owns(...idsOf(command.tokens)));
    default:
      return "no";
  }
}

/** What the journal leaves out of a weapon. */
const fittingsOf = ({ weapon, capacity, ammo, accessories }: Held): Fact => ({
  tag: "change.weapon",
  ...{ weapon: { tag: `weapon.${weapon}` }, capacity },
  fittings: [{ tag: `ammo.${ammo}` }, ...accessories.map((id) => ({ tag: `accessory.${id}` }))],
});

/** Only the GM is asked, from whom nothing is secret. */
function changes(command: FirefightCommand, state: FirefightState, _after: unknown, { outcome }: Account): Fact[] {
  if (command.type !== "edit") return favoursIn(command, state);
  return [...(outcome ? [outcome] : []), ...(command.change.weapons ?? []).map(fittingsOf)];
}

export const firefightSeating: Seating<FirefightState, FirefightCommand, FirefightEvent> = {
  peers: false,
  chronicler: firefightChronicler,
  firstSeats: () => [GM, SPECTATOR],
  characters: ({ characters }) => characters.map(({ id, name }) => ({ id, name })),
  rightTo,
  completed: (command, seen, state) =>
    withBystanders(command, state, (id) => !seen.characters.some((one) => one.id === id)),
  changes,
  isAsked({ who }, command, player) {
    if (who === undefined) return command.type === "free-roll";
    return !!player.characters?.some((id) => id === pieceNamedBy(who));
  },
  sight,
};
