import type { Account, Entry } from "../engine/entry.ts";
import type { FirefightState } from "../games/firefight/index.ts";
import { blankSheet, GUN_TOKEN, isOut, issue, whoseTurn } from "../games/firefight/index.ts";
import { tablesOf } from "../packs/tables.ts";
import type { Character, FirefightCommand, FirefightEvent } from "../stored/firefight.ts";
import type { Arrangement, Place, Veil } from "./protocol.ts";
import { GM, type Right, type Seating, type Sight, SPECTATOR, yesIf } from "./seating.ts";

/** What anyone can see of a foe whose figures are hidden. The rest is a usual character's. */
function outlineOf(character: Character, state: FirefightState): Character {
  const { id, name, side, group, nameOnly, cover, hidden, stunned, running, covering, shield, weapons } = character;
  return {
    ...blankSheet(state.standIn.usualScore),
    ...{ id, name, side, group, nameOnly, cover, hidden, stunned, running, covering, shield },
    weapons: weapons.slice(0, 1).map(({ weapon }) => issue(weapon, tablesOf(state.pack))),
    out: isOut(character, state),
    veiled: true,
  };
}

const sheetsIn = (event: FirefightEvent): readonly (Partial<Omit<Character, "id">> & { id: number })[] =>
  event.type === "joined" || event.type === "changed" ? event.characters : [];

/** Every name that these characters have had: the journal still holds those that were changed, or have left. */
function namesOf(entries: readonly Entry<FirefightEvent>[], among: (id: number) => boolean): string[] {
  const sheets = entries.flatMap((entry) => (entry.kind === "step" ? entry.events.flatMap(sheetsIn) : []));
  const names = sheets.filter(({ id }) => among(id)).flatMap(({ name, group }) => [name, group]);
  return [...new Set(names)].filter(Boolean).map((name) => JSON.stringify(name));
}

function mentions(told: unknown, names: readonly string[]): boolean {
  const text = JSON.stringify(told);
  return names.some((name) => text.includes(name));
}

function sight(
  _: Place,
  state: FirefightState,
  { seats, veils }: Arrangement,
  entries: readonly Entry<FirefightEvent>[],
): Sight<FirefightState, FirefightEvent> {
  const seated = new Set(seats.flatMap(({ characters = [] }) => characters));
  const veilOf = (id: number): Veil => (seated.has(id) ? "shown" : (veils.byId[id] ?? veils.usual));
  const isSeen = (id: number): boolean => veilOf(id) !== "hidden";
  const { base, standIn, dark, shooters, machineGun, roundSeconds, impactsWound, round, clock, pack } = state;
  const { map, loose } = state;
  const characters = state.characters
    .filter(({ id }) => isSeen(id))
    .map((one) => (veilOf(one.id) === "shown" ? one : outlineOf(one, state)));
  const turn = whoseTurn(state)?.id;
  const allShown = [veils.usual, ...Object.values(veils.byId)].every((veil) => veil === "shown");
  const hidden = allShown ? [] : namesOf(entries, (id) => !isSeen(id));
  const veiled = allShown ? [] : namesOf(entries, (id) => veilOf(id) !== "shown");
  const account = (told: Account, events: readonly FirefightEvent[]): Account => {
    const touched = events.flatMap(sheetsIn).some(({ id }) => veilOf(id) !== "shown");
    if (!touched && !mentions(told, veiled)) return told;
    const { title, rule, story } = told;
    if (mentions(title, hidden)) return { title: { tag: "table.veiled" }, story: [] };
    // Only dice that say whose they are can be known to give nothing away.
    const own = story.filter((line) => line.kind === "throw" && line.about.who && !mentions(line, veiled));
    return { title, rule, story: own };
  };
  return {
    account,
    state: {
      ...{ base, standIn, dark, shooters, machineGun, roundSeconds, impactsWound, round, clock, pack, characters },
      lastId: characters.reduce((last, { id }) => Math.max(last, id), 0),
      turn: turn && isSeen(turn) ? turn : undefined,
      loose: loose && { ...loose, tested: loose.tested.filter(isSeen) },
      map: map && { ...map, tokens: map.tokens.filter(({ id }) => id >= GUN_TOKEN || isSeen(id)) },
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
  switch (command.type) {
    case "free-roll":
      return "yes";
    case "shoot":
      return yesIf(owns(command.shooter) && sees(command.target, ...command.line, ...idsOf(command.nearby)));
    case "volley":
      return yesIf(owns(...command.shooters) && sees(...command.targets, ...command.line));
    case "take-aim":
      return yesIf(owns(command.id));
    case "cross":
      return yesIf(owns(command.id) && sees(command.shooter));
    case "reload":
      return yesIf(owns(...command.ids));
    case "explode":
      return yesIf(owns(command.thrower?.id) && sees(...idsOf(command.victims)));
    case "next-turn":
      return yesIf(owns(whoseTurn(state)?.id, ...(command.ids ?? [])));
    case "edit":
      return owns(...command.ids)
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

export const firefightSeating: Seating<FirefightState, FirefightCommand, FirefightEvent> = {
  peers: false,
  firstSeats: () => [GM, SPECTATOR],
  characters: ({ characters }) => characters.map(({ id, name }) => ({ id, name })),
  rightTo,
  isAsked({ who }, command, player, state) {
    if (who === undefined) return command.type === "free-roll";
    return state.characters.some(({ id, name }) => name === who && player.characters?.includes(id));
  },
  sight,
};
