import { type Fact, isFact, pieceNamedBy } from "../../dice/fact.ts";
import type { Throw } from "../../dice/table.ts";
import type { Account } from "../../engine/entry.ts";
import { groundOf, isBarred } from "../../games/survey.ts";
import { route } from "../../map/paths.ts";
import { distance, type Point } from "../../map/plane.ts";
import type { Board } from "../../stored/board.ts";
import type { Look, Scene } from "./look.ts";

export interface Shot {
  readonly by: number;
  readonly at: number;
}

export interface Trail {
  readonly id: number;
  readonly path: readonly Point[];
}

/** What has just happened, for the board to play out once. */
export interface Result {
  readonly slides: readonly Trail[];
  readonly shots: readonly Shot[];
  readonly rolls: readonly { readonly id: number; readonly throws: readonly Throw[] }[];
  /** `was` is how it looked until then. */
  readonly hurts: readonly { readonly was: Look; readonly wounds: number; readonly falls: boolean }[];
}

/** What only a game can read in its own facts and states. */
export interface Clues {
  readonly shots: readonly Shot[];
  /** Ways that pieces may have taken, in order. */
  readonly trails: readonly Trail[];
  /** Whoever moved went around walls, and was not lifted over them. */
  readonly walked: boolean;
}

/** More dice than this would bury the board. The journal has them all. */
const [MOST_ROLLERS, MOST_THROWS] = [6, 2];

/** These move tokens, though no piece has moved. */
const RELAID = ["map.laid", "map.scaled", "campaign.set-up"];

/** An attack's fact wraps that of its roll. */
export const rollerOf = (about: Fact): number | undefined =>
  pieceNamedBy((isFact(about.roll) ? about.roll : about).who);

export const factsIn = (steps: readonly Account[]): Fact[] =>
  steps.flatMap(({ title, story }) => [title, ...story.map(({ about }) => about)]);

/** The trails that follow on from where it stood. A base may be put down a little off the end of one. */
function pathOf(from: Point, to: Point, slack: number, trails: readonly Trail[]): Point[] {
  const path = [from];
  for (const {
    path: [start, ...onward],
  } of trails) {
    const last = path.at(-1) ?? from;
    if (start && distance(last, start) <= slack && distance(last, to) > 0) path.push(...onward);
  }
  const last = path.at(-1) ?? from;
  return distance(last, to) > 0 ? [...path, to] : path;
}

/** The steps of a search for the way, along the straight line; and how many times longer the way may be. */
const [STEPS, DETOUR] = [20, 4];

/** A move that is over leaves no path in the game, so the shortest way stands for it. */
function aroundWalls(board: Board, floor: number, path: Point[]): Point[] {
  const [from, to, more] = path;
  if (!from || !to || more || !isBarred(board, path, floor)) return path;
  const length = distance(from, to);
  return route(groundOf(board, floor, length / STEPS), from, to, DETOUR * length) ?? path;
}

function slidesOf(before: Scene, after: Scene, { trails, walked }: Clues): Trail[] {
  const stood = new Map(before.board.tokens.map(({ id, at }) => [id, at]));
  return after.board.tokens.flatMap(({ id, at, size, floor }) => {
    const from = stood.get(id);
    if (!from || distance(from, at) === 0) return [];
    const own = trails.filter((trail) => trail.id === id);
    const path = pathOf(from, at, size, own);
    return { id, path: walked ? aroundWalls(after.board, floor, path) : path };
  });
}

function rollsOf(steps: readonly Account[], looks: readonly Look[]): Result["rolls"] {
  const throws = steps
    .flatMap(({ story }) => story.filter((line) => line.kind === "throw"))
    .filter(({ typed }) => !typed);
  // A piece that shows no health keeps its figures to itself, and its dice would give them away.
  const rollers = [...new Set(throws.map(({ about }) => rollerOf(about)))].flatMap(
    (id) => looks.find((look) => look.id === id && look.health) ?? [],
  );
  return rollers.slice(0, MOST_ROLLERS).map(({ id }) => ({
    id,
    throws: throws.filter(({ about }) => rollerOf(about) === id).slice(0, MOST_THROWS),
  }));
}

function hurtsOf(before: readonly Look[], after: readonly Look[]): Result["hurts"] {
  const earlier = new Map(before.map((look) => [look.id, look]));
  return after.flatMap(({ id, health, fallen }) => {
    const was = earlier.get(id);
    if (!was) return [];
    const wounds = health && was.health ? Math.max(0, health.lost - was.health.lost) : 0;
    const falls = fallen && !was.fallen;
    return wounds > 0 || falls ? { was, wounds, falls } : [];
  });
}

const placedIn = ({ board, looks }: Scene): Look[] => {
  const placed = new Set(board.tokens.map(({ id }) => id));
  return looks.filter(({ id }) => placed.has(id));
};

/** What these steps did between two scenes. It tells only of what both show, so it keeps the secrets that they keep. */
export function resultBetween(
  before: Scene | undefined,
  after: Scene | undefined,
  steps: readonly Account[],
  clues: Clues,
): Result | undefined {
  if (!before || !after || steps.some(({ title }) => RELAID.includes(title.tag))) return undefined;
  const [earlier, looks] = [placedIn(before), placedIn(after)];
  const isIn = (among: readonly Look[], id: number): boolean => among.some((look) => look.id === id);
  const lines = new Map(clues.shots.map((shot) => [`${shot.by} ${shot.at}`, shot]));
  const result = {
    slides: slidesOf(before, after, clues).filter(({ id }) => isIn(earlier, id) && isIn(looks, id)),
    shots: [...lines.values()].filter(({ by, at }) => by !== at && isIn(looks, by) && isIn(looks, at)),
    rolls: rollsOf(steps, looks),
    hurts: hurtsOf(earlier, looks),
  };
  return Object.values(result).some((list) => list.length > 0) ? result : undefined;
}
