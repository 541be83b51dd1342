import type { Character } from "../../../stored/firefight.ts";
import { fightersIn } from "./cast.ts";
import { weaponOf } from "./kit.ts";
import type { FirefightState } from "./state.ts";

/** One character, a group of extras, or a whole side. */
export interface Party {
  readonly key: string;
  readonly name: string;
  readonly members: readonly Character[];
}

/** Each side or group comes just before its first member. A side that is only one group is not listed twice. */
export function partiesOf(characters: readonly Character[], kinds: readonly ("side" | "group")[]): Party[] {
  return characters.flatMap((character) => {
    const crowds = kinds.flatMap((kind) => {
      const name = character[kind];
      if (!name || characters.find((one) => one[kind] === name) !== character) return [];
      const members = characters.filter((one) => one[kind] === name);
      const oneGroup = kind === "side" && members.every(({ group }) => group && group === character.group);
      return members.length > 1 && !oneGroup
        ? [{ key: `${kind} ${name}`, name: `${name} ×${members.length}`, members }]
        : [];
    });
    return [...crowds, { key: String(character.id), name: character.name, members: [character] }];
  });
}

/** Those of another side. A side that has no weapon at all is only passing by. */
export function foesOf({ side }: Character, characters: readonly Character[]): Character[] {
  const armed = new Set(characters.filter(({ weapons }) => weapons.length > 0).map((one) => one.side));
  return characters.filter((one) => one.side !== side && armed.has(one.side));
}

/** Who acts on this character's turn: their group, if they lead it and it can fire a volley. */
export function partyOn(turn: Character | undefined, parties: readonly Party[]): Party | undefined {
  const [main] = turn?.weapons ?? [];
  const led = parties.filter(({ members }) => members[0] === turn);
  return main && !weaponOf(main).explosive ? led[0] : led.at(-1);
}

/** The sides that fight. Unarmed ones only pass by, unless there would be no fight without them. */
export function sidesAtWar(characters: readonly Character[]): Set<string> {
  const sidesOf = (among: readonly Character[]): Set<string> => new Set(among.map(({ side }) => side));
  const armed = sidesOf(characters.filter(({ weapons }) => weapons.length > 0));
  return armed.size > 1 ? armed : sidesOf(characters.filter(({ nameOnly }) => !nameOnly));
}

export function warringIn({ mission, atWar, characters }: FirefightState): Set<string> {
  if (mission) return new Set([mission.players.a, mission.players.b]);
  return atWar ? new Set(atWar) : sidesAtWar(characters);
}

/** Whether two sides or more still stand. */
export function isFought(state: FirefightState): boolean {
  const atWar = warringIn(state);
  const standing = fightersIn(state).filter(({ side }) => atWar.has(side));
  return standing.some(({ side }) => side !== standing[0]?.side);
}

/** The standing characters whom this one is out to fell. */
export function opponentsOf({ side }: Character, state: FirefightState): Character[] {
  const atWar = warringIn(state);
  return atWar.has(side) ? fightersIn(state).filter((one) => one.side !== side && atWar.has(one.side)) : [];
}
