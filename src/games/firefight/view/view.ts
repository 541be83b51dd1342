import { tablesOf } from "../../../packs/tables.ts";
import type { Character, ShooterGroup } from "../../../stored/firefight.ts";
import { portraitsOf } from "../../portraits.ts";
import { GUN_TOKEN } from "../board/routes.ts";
import { isOut } from "../model/base.ts";
import { idsOf } from "../model/cast.ts";
import { blankSheet, issue } from "../model/kit.ts";
import { isPinpointed, isRevealed } from "../model/revealed.ts";
import type { FirefightState } from "../model/state.ts";
import { isBarrageTurn, whoseTurn } from "../turn/turns.ts";
import type { Clearing } from "./fog.ts";

/** What a seat sees of a character: all of it, the character without its figures, or nothing. */
export type Veiling = "shown" | "figures" | "hidden";

export interface FirefightSeat {
  /** The characters that it plays. The GM, who has no list, plays all and runs the table. */
  readonly characters?: readonly number[];
  /** Of those that it does not play. Without it, all are shown. */
  readonly veilOf?: (id: number) => Veiling;
  /** In fog, whatever is outside this is hidden too. */
  readonly clearing?: Clearing;
  /** For the computer, which knows what sides fight, and keeps to the turn order. */
  readonly atWar?: readonly string[];
}

/** Someone who has attacked is seen, though not their figures. The fog takes them back once they move. */
export function veilFor(state: FirefightState, { characters, veilOf, clearing }: FirefightSeat, id: number): Veiling {
  if (!characters || characters.includes(id)) return "shown";
  if (clearing && !clearing.seen.has(id) && !isPinpointed(state, id)) return "hidden";
  const veil = veilOf?.(id) ?? "shown";
  return veil === "hidden" && isRevealed(state, id) ? "figures" : veil;
}

/** "gm", each side by its name, and each character by its ID. The earlier keeps a name that two would share. */
export function seatsAt({ characters }: FirefightState): Map<string, FirefightSeat> {
  const seats = new Map<string, FirefightSeat>([["gm", {}]]);
  const offer = (name: string, members: readonly Character[]): void => {
    if (name && !seats.has(name)) seats.set(name, { characters: idsOf(members) });
  };
  for (const side of new Set(characters.map((one) => one.side)))
    offer(
      side,
      characters.filter((one) => one.side === side),
    );
  for (const one of characters) offer(String(one.id), [one]);
  return seats;
}

/** What anyone can see of a foe whose figures are hidden. The rest is a usual character's. */
function outlineOf(character: Character, state: FirefightState): Character {
  const { id, name, side, group, nameOnly, cover, hidden, stunned, running, covering, shield, weapons } = character;
  return {
    ...blankSheet(state.standIn.usualScore),
    ...{ id, name, side, group, nameOnly, cover, hidden, stunned, running, covering, shield },
    ...(character.feminine && { feminine: true }),
    weapons: weapons.slice(0, 1).map(({ weapon }) => issue(weapon, tablesOf(state.pack))),
    out: isOut(character, state),
    veiled: true,
  };
}

/** A barrage's strength is heard by all, but not who the hidden among its shooters are. */
function seenOf(group: ShooterGroup, isSeen: (id: number) => boolean): ShooterGroup {
  const ids = group.ids?.filter(isSeen);
  return ids ? { ...group, ids, name: group.ids?.every(isSeen) && ids.length > 0 ? group.name : "" } : group;
}

export function viewFrom(state: FirefightState, seat: FirefightSeat): FirefightState {
  if (!seat.characters) return state;
  const isSeen = (id: number): boolean => veilFor(state, seat, id) !== "hidden";
  const { base, rules, standIn, dark, machineGun, roundSeconds, impactsWound, round, clock, pack } = state;
  const { map, loose, players, fog } = state;
  const { clearing } = seat;
  const shooters = state.shooters.map((group) => seenOf(group, isSeen));
  const gaps = state.distances?.map(({ from, to, metres }) => ({
    from: from.filter(isSeen),
    to: to.filter(isSeen),
    metres,
  }));
  const isDrawn = (id: number): boolean => (id < GUN_TOKEN ? isSeen(id) : !clearing || clearing.seen.has(id));
  const characters = state.characters
    .filter(({ id }) => isSeen(id))
    .map((one) => (veilFor(state, seat, one.id) === "shown" ? one : outlineOf(one, state)));
  const turn = whoseTurn(state)?.id;
  return {
    ...(rules && { rules }),
    ...{ base, standIn, dark, shooters, machineGun, roundSeconds, impactsWound, round, clock, pack, characters },
    ...{ players, fog, lookers: clearing?.lookers },
    ...(seat.atWar && { atWar: seat.atWar, shared: state.shared, foesAt: state.foesAt }),
    ...(state.revealed && { revealed: state.revealed.filter(({ id }) => isSeen(id)) }),
    ...(state.mission && { mission: state.mission, score: state.score }),
    lastId: characters.reduce((last, { id }) => Math.max(last, id), 0),
    turn: turn && isSeen(turn) ? turn : undefined,
    ...(turn && !isSeen(turn) ? { turnIsHidden: true } : {}),
    ...(isBarrageTurn(state) && { turnIsBarrage: true }),
    ...(state.dashes && { dashes: state.dashes.filter(({ id }) => isSeen(id)) }),
    ...(gaps && { distances: gaps.filter(({ from, to }) => from.length > 0 && to.length > 0) }),
    loose: loose && { ...loose, tested: loose.tested.filter(isSeen), fled: loose.fled?.filter(({ id }) => isSeen(id)) },
    ...(state.routes && { routes: state.routes.filter(({ id }) => seat.characters?.includes(id)) }),
    portraits: portraitsOf(state.portraits, (id) => characters.some((one) => one.id === id)),
    map: map && { ...map, tokens: map.tokens.filter(({ id }) => isDrawn(id)) },
  };
}
