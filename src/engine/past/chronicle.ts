import { type Detail, type Fact, isFact, item, pieceNamedBy, type Who } from "../../dice/fact.ts";
import type { Step } from "../entry.ts";
import type { Game, Identified } from "../game.ts";
import type { History } from "./history.ts";

/** One or several who act, and whom they attack, as a journal names them. */
export interface Act {
  readonly by: readonly Detail[];
  /** Nothing when it is no attack. An empty list reaches whoever the step harms. */
  readonly at?: readonly Detail[];
}

function factsIn(detail: Detail, tag: string): Fact[] {
  if (typeof detail !== "object") return [];
  return isFact(detail) && detail.tag === tag
    ? [detail]
    : Object.values(detail).flatMap((inner) => factsIn(inner, tag));
}

/** Every fact with this tag in a step's title or story, however deep. */
export const toldIn = ({ title, story }: Step<unknown>, tag: string): Fact[] =>
  factsIn([title, ...story.map(({ about }) => about)], tag);

export interface Camp<Piece> {
  readonly name: Who;
  readonly pieces: readonly Piece[];
  /** Passers-by have a fate, but no luck. */
  readonly fights: boolean;
}

/** What a game adds for its past to be told. It reads states and facts, and runs no rule. */
export interface Chronicler<State = unknown, Piece extends Identified = Identified> {
  readonly game: Pick<Game<State, never, never, Piece>, "id" | "pieces" | "standingOf" | "labelOf" | "isOver">;
  /** Whether a step that is in no battle opens one, and whether one in a battle clears the table for the next. */
  opens(step: Step<unknown>, before: State): boolean;
  clears(step: Step<unknown>, after: State): boolean;
  /** The turn that a step belongs to. */
  turnOf(before: State, after: State): Fact;
  /** `pieces` are all that took part, as each was last seen. */
  campsOf(pieces: readonly Piece[], state: State): Camp<Piece>[];
  actsIn(step: Step<unknown>, before: State, after: State): Act[];
  /** Whether an action has been begun, that a later step will end. */
  isUnderway?(state: State): boolean;
  /** What others declared within a step, which its title leaves out. */
  repliesIn?(step: Step<unknown>): Fact[];
  /** A step that the story can do without. */
  isAside(step: Step<unknown>): boolean;
  fateOf(piece: Piece, state: State): Fact[];
  /** The piece whose success a counted figure stands for. */
  rollerOf?(figure: string): number | undefined;
  /** The game as anyone may know it, for as long as it has secrets to keep. */
  openly?(state: State): State;
}

/** A journal may hold several battles: a series at a shared table, or a new fight. Each is a history of its own. */
export function battlesIn<State>(
  chronicler: Chronicler<State>,
  { steps, states, retaken }: History<State>,
): History<State>[] {
  const battles: History<State>[] = [];
  let from: number | undefined;
  const close = (to: number): void => {
    if (from !== undefined)
      battles.push({
        steps: steps.slice(from, to),
        states: states.slice(from, to + 1),
        retaken: retaken.slice(from, to),
      });
    from = undefined;
  };
  steps.forEach((step, place) => {
    const after = item(states, place + 1);
    if (chronicler.clears(step, after)) close(place);
    else if (from === undefined && chronicler.opens(step, item(states, place))) from = place;
  });
  close(steps.length);
  return battles;
}

/** The steps of a turn are those from `from`, up to but not including `to`. */
export interface Turn {
  readonly name: Fact;
  readonly from: number;
  readonly to: number;
}

export function turnsOf<State>(chronicler: Chronicler<State>, { steps, states }: History<State>): Turn[] {
  const turns: Turn[] = [];
  steps.forEach((_, place) => {
    const name = chronicler.turnOf(item(states, place), item(states, place + 1));
    const last = turns.at(-1);
    if (last && JSON.stringify(last.name) === JSON.stringify(name))
      turns[turns.length - 1] = { ...last, to: place + 1 };
    else turns.push({ name, from: place, to: place + 1 });
  });
  return turns;
}

/** The earlier steps of the action that this one belongs to. */
export function leadUpTo<State>(
  { isUnderway, isAside }: Chronicler<State>,
  { steps, states }: History<State>,
  place: number,
): Step<unknown>[] {
  let from = place;
  while (from > 0 && isUnderway?.(item(states, from))) from--;
  return steps.slice(from, place).filter((step) => !isAside(step));
}

/** What one piece did, and what became of it. */
export interface Career {
  readonly id: number;
  readonly name: Who;
  /** In how many steps it acted, and in how many it attacked. */
  readonly acts: number;
  readonly attacks: number;
  /** Those who went down in a step in which it attacked them. */
  readonly felled: readonly Who[];
  readonly fate: readonly Fact[];
  readonly isDown: boolean;
  /** The step in which it went down, if it has stayed down. */
  readonly fell: number | undefined;
}

export interface Roll {
  readonly camps: readonly Camp<Career>[];
  /** For each step, those who went down in it. */
  readonly falls: readonly (readonly Who[])[];
}

/** The roll call after a battle. */
export function rollOf<State>(chronicler: Chronicler<State>, { steps, states }: History<State>): Roll {
  const { game } = chronicler;
  const lastSeen = new Map(states.flatMap((state) => game.pieces(state).map((piece) => [piece.id, { piece, state }])));
  const end = item(states, steps.length);
  const camps = chronicler.campsOf(
    [...lastSeen.values()].map(({ piece }) => piece),
    end,
  );
  const names = new Map([...lastSeen].map(([id, { piece, state }]) => [id, game.labelOf(piece, state).name]));
  const nameOf = (id: number): Who => names.get(id) ?? "";
  // Older journals name a piece without its ID.
  const idOf = (who: Detail): number | undefined =>
    typeof who === "string"
      ? [...names].find(([, name]) => typeof name !== "string" && name.name === who)?.[0]
      : pieceNamedBy(who);
  const counted = new Set(camps.flatMap(({ pieces }) => pieces.map(({ id }) => id)));
  const areDown = states.map(
    (state) => new Map(game.pieces(state).map((piece) => [piece.id, game.standingOf(piece, state).down])),
  );
  const fallen = steps.map((_, place) =>
    [...counted].filter((id) => areDown[place]?.get(id) === false && areDown[place + 1]?.get(id)),
  );
  const acts = steps.map((step, place) =>
    chronicler
      .actsIn(step, item(states, place), item(states, place + 1))
      .map(({ by, at }) => ({ by: by.map(idOf), at: at?.map(idOf) })),
  );
  const careerOf = ({ id }: Identified): Career => {
    const own = acts.map((all) => all.filter(({ by }) => by.includes(id)));
    const reaches = (place: number, victim: number): boolean =>
      victim !== id && item(own, place).some(({ at }) => at?.length === 0 || at?.includes(victim));
    const { piece, state } = lastSeen.get(id) ?? { piece: { id }, state: end };
    const isDown = game.standingOf(piece, state).down;
    const fell = fallen.findLastIndex((ids) => ids.includes(id));
    return {
      id,
      name: nameOf(id),
      acts: own.filter((some) => some.length > 0).length,
      attacks: own.filter((some) => some.some(({ at }) => at)).length,
      felled: fallen.flatMap((ids, place) => ids.filter((victim) => reaches(place, victim)).map(nameOf)),
      fate: chronicler.fateOf(piece, state),
      isDown,
      fell: fell >= 0 && isDown ? fell : undefined,
    };
  };
  return {
    camps: camps.map((camp) => ({ ...camp, pieces: camp.pieces.map(careerOf) })),
    falls: fallen.map((ids) => ids.map(nameOf)),
  };
}

export interface TurningPoint {
  readonly place: number;
  /** The side whose luck it changed most, and by how much, if its dice were weighed. */
  readonly side?: number;
  readonly swing?: number;
}

const TURNING_POINTS = 5;
/** A swing of less than this turns nothing. */
const SLIGHT = 0.25;

/** The steps whose dice strayed furthest from their odds, then those in which most went down. In the order played. */
export function turningPoints({ falls }: Roll, sides: readonly { swings: readonly number[] }[]): TurningPoint[] {
  const all = falls.map((fallen, place) => {
    const swings = sides.map((one) => item(one.swings, place));
    const best = Math.max(...swings);
    const swing = best > 0 ? best : Math.min(0, ...swings);
    const isSwing = Math.abs(swing) >= SLIGHT;
    const point = isSwing ? { place, side: swings.indexOf(swing), swing } : { place };
    return { point, strayed: isSwing ? Math.abs(swing) : 0, fell: fallen.length };
  });
  return all
    .filter(({ strayed, fell }) => strayed > 0 || fell > 0)
    .sort((a, b) => b.strayed - a.strayed || b.fell - a.fell)
    .slice(0, TURNING_POINTS)
    .map(({ point }) => point)
    .sort((a, b) => a.place - b.place);
}
