import { centreOf, nearestOnEdge, rectangle } from "../../../map/areas.ts";
import { type Ground, route } from "../../../map/paths.ts";
import type { Point } from "../../../map/plane.ts";
import { bearing, cutAt, distance, distanceTo, lengthOf, rounded, toward } from "../../../map/plane.ts";
import type { Board, Token } from "../../../stored/board.ts";
import { tokenOf } from "../../board.ts";
import { groundOf, isBarred, surveyOf, terrainAlong, terrainAt } from "../../survey.ts";
import { against, doorsteps, LEEWAY, withLeeway } from "../../ways.ts";
import type { Order, TravelDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, lineHeldBy } from "../model/piece.ts";
import { areFriends, findPiece, goingOver, holderOf, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { skillOf } from "../skills/all.ts";
import { allowance, floorOf } from "../skills/allowance.ts";
import { moveOf, varied } from "../skills/skill.ts";
import { nearestExit } from "./exits.ts";
import { footingOf, lengthOnFloor, roomNear } from "./footing.ts";
import { liveMap, TOUCH, tokenFor } from "./measure.ts";

// The way that a model takes over the map, and how far along it it gets.

const STEP = 1;

const AROUND = Array.from({ length: 24 }, (_, place) => 15 * place);

/** A model takes the shortest way over any ground that it can stand on. */
export function tollFor(state: CampaignState, map: Board, self: Piece, token: Token): Ground["toll"] {
  const body = holderOf(state, self) ?? self;
  const footing = footingOf(state, token.at, token.floor);
  return (at) =>
    footing?.(at) === false || goingOver(state, body, terrainAt(map, at)) === "impassable" ? Infinity : 1;
}

/** Looks for the ways of one model, as the map stands. */
class Wayfinder {
  readonly #state: CampaignState;
  readonly #map: Board;
  readonly #token: Token;
  readonly #toll: Ground["toll"];
  /** Whether it looks for a way around what is in the way. */
  readonly #around: boolean;

  constructor(state: CampaignState, map: Board, self: Piece, token: Token, around: boolean) {
    this.#state = state;
    this.#map = map;
    this.#token = token;
    this.#around = around;
    this.#toll = tollFor(state, map, self, token);
  }

  #route(end: Point, map = this.#map): Point[] | undefined {
    const { at, floor } = this.#token;
    const ground = withLeeway(groundOf(map, floor, STEP, this.#toll), surveyOf(map).steps);
    return route(ground, at, end, this.#around ? 3 * distance(at, end) + 40 : 0);
  }

  #shortest(ends: readonly Point[]): Point[] | undefined {
    const ways = ends.map((end) => this.#route(end)).filter((way) => way !== undefined);
    return ways.toSorted((a, b) => lengthOf(a) - lengthOf(b))[0];
  }

  /** Into base contact, on the nearest side that has room. */
  toToken(other: Token): Point[] | undefined {
    const apart = (other.size + this.#token.size) / 2 + TOUCH / 5;
    const way = this.#route(other.at);
    const direct = way && cutAt(way, lengthOf(way) - apart);
    const end = direct?.at(-1);
    const isFree = (at: Point): boolean => roomNear(this.#state, { ...this.#token, at }) === at;
    if (!direct || !end || direct.length < 2 || isFree(end)) return direct;
    const [side] = AROUND.map((degrees) => toward(other.at, degrees, apart))
      .filter((at) => isFree(at) && !isBarred(this.#map, [at, other.at], this.#token.floor))
      .sort((a, b) => distance(end, a) - distance(end, b));
    return (side && this.#route(side)) ?? direct;
  }

  /** A point on a shut door or a fence stands for that piece. */
  toPoint(goal: Point): Point[] | undefined {
    const { floor } = this.#token;
    const wall = this.#map.walls.find(
      (one) => one.piece && !one.open && (one.floor ?? floor) === floor && distanceTo(one, goal) <= TOUCH,
    );
    return this.#shortest(wall ? against(wall, this.#token, goal, TOUCH / 5) : [goal]);
  }

  /** Up to the first shut door on the way to a place that only doors keep it from. */
  toDoor(goal: Point): Point[] | undefined {
    if (!this.#around) return undefined;
    return this.#shortest(doorsteps(this.#map, this.#token, TOUCH / 5, (map) => this.#route(goal, map)));
  }

  /** Straight on, as far as the first wall. */
  toWall(goal: Point, short: number): Point[] {
    const { at, size, floor } = this.#token;
    const length = distance(at, goal);
    const barrier = surveyOf(this.#map).steps.first(at, goal, [floor, floor]);
    const clear = barrier ? Math.max(0, barrier.share * length - size / 2) : Infinity;
    return cutAt([at, goal], Math.min(clear, length - short));
  }
}

/**
 * Around walls and forbidden ground; or else to the door that is in the way; or else straight on as far as the first
 * wall. Aimed at another token, a door or a fence, it stops in base contact.
 */
export function pathTo(state: CampaignState, self: Piece, goal: Point, around = true): Point[] | undefined {
  const map = liveMap(state);
  const token = tokenFor(state, self);
  if (!map || !token) return undefined;
  const met = map.tokens.find(({ id, at, size }) => {
    const piece = id !== token.id && distance(at, goal) <= size / 2 && findPiece(state, id);
    return (
      piece && piece.condition !== "away" && piece.condition !== "gone" && !piece.inside && piece.id !== self.building
    );
  });
  const finder = new Wayfinder(state, map, self, token, around);
  const end = met?.at ?? goal;
  const short = met ? (met.size + token.size) / 2 + TOUCH / 5 : 0;
  const path = (met ? finder.toToken(met) : finder.toPoint(goal)) ?? finder.toDoor(end) ?? finder.toWall(end, short);
  return path.map(rounded);
}

/** What a path tells a deed. */
export function travelOf(
  state: CampaignState,
  path: readonly Point[] | undefined,
): Pick<TravelDeed, "path" | "through" | "distance"> {
  if (!state.map || !path || path.length < 2) return {};
  const tenths = Math.floor((lengthOf(path) + LEEWAY) * 10);
  return { path, through: terrainAlong(state.map, path, STEP / 2), distance: tenths / 10 };
}

/** The path with its end moved to where the base has room, if there is such a place near. */
function endingWithRoom(state: CampaignState, self: Piece, path: readonly Point[]): readonly Point[] | undefined {
  const [map, token] = [liveMap(state), tokenFor(state, self)];
  const [from, end] = path.slice(-2);
  if (!map || !token || !from || !end) return path;
  const spot = roomNear(state, { ...token, at: end }, { from });
  if (!spot || spot === end) return spot && path;
  const isBent = isBarred(map, [from, spot], token.floor) && !isBarred(map, [from, end], token.floor);
  return [...(isBent ? path : path.slice(0, -1)), spot];
}

/** The longest start of a path that ends where there is room, and is no longer than `mostFor` it. */
export function shortened(
  state: CampaignState,
  self: Piece,
  path: readonly Point[],
  mostFor: (part: readonly Point[]) => number,
): Point[] {
  for (let length = Math.min(lengthOf(path), mostFor([])); length > 0; ) {
    const part = endingWithRoom(state, self, cutAt(path, length));
    const most = part ? mostFor(part) : length;
    if (part && lengthOf(part) <= most + 1e-9) return part.map(rounded);
    // Stopping short of hard ground may go farther than entering it.
    length = most < length ? Math.max(most, length - STEP / 2) : length - STEP / 4;
  }
  return path.slice(0, 1).map(rounded);
}

/** The path as far as this deed may take it, through whatever that part of it crosses. */
export function asFarAsAllowed(state: CampaignState, order: Order, deed: TravelDeed, path: readonly Point[]): Point[] {
  const move = moveOf(state, order, deed);
  const walked = skillOf(move).moves === "path" ? cutAt(path, lengthOnFloor(state, path, floorOf(move))) : path;
  const mostFor = (part: readonly Point[]): number =>
    allowance(varied(move, { ...deed, through: undefined, ...travelOf(state, part) }));
  return shortened(state, move.self, walked, mostFor);
}

function nearest(from: Token, points: readonly Point[]): Point | undefined {
  return points.toSorted((a, b) => distance(from.at, a) - distance(from.at, b))[0];
}

export function anchorOf(map: Board, piece: Piece, from: Point): Point | undefined {
  const line = lineHeldBy(piece);
  const building = map.zones.find((zone) => zone.piece === line.building);
  if (!building) return map.tokens.find(({ id }) => id === line.building)?.at;
  const edge = nearestOnEdge(building.outline, from);
  return toward(edge, bearing(edge, centreOf(building.outline)), 2);
}

/** Where the rules send a model that its player does not steer: a hunter, a prisoner, the impetuous, or one on a line. */
export function forcedPath(state: CampaignState, order: Order, deed: TravelDeed): Point[] | undefined {
  const self = pieceOf(state, deed.by);
  const [map, token] = [liveMap(state), tokenFor(state, self)];
  if (!map || !token) return undefined;
  const models = (fits: (piece: Piece) => boolean): Point[] =>
    state.pieces
      .filter((piece) => piece !== self && isModel(piece) && piece.condition === "up" && fits(piece))
      .flatMap((piece) => (tokenFor(state, piece) ? [tokenFor(state, piece)?.at ?? token.at] : []));
  const goals: Record<string, () => Point | undefined> = {
    hunt: () => tokenFor(state, findPiece(state, deed.target))?.at,
    slide: () => anchorOf(map, self, token.at),
    edge: () => nearestExit(map, token) ?? nearestOnEdge(rectangle([0, 0], [map.width, map.height]), token.at),
    // Their camp is where they deployed, and not wherever they have got to.
    allies: () =>
      nearest(
        token,
        state.pieces
          .filter((piece) => piece.kind === "trooper" && areFriends(piece, self))
          .map(({ id }) => tokenOf(state.deployedMap ?? map, id)?.at)
          .filter((at) => at !== undefined),
      ),
    enemy: () =>
      nearest(
        token,
        models((piece) => piece.side !== "none" && !areFriends(piece, self)),
      ),
  };
  const goal = (goals[deed.skill] ?? goals[deed.way ?? ""])?.();
  const path = goal && (deed.skill === "slide" ? [token.at, goal] : pathTo(state, self, goal));
  if (!path) return undefined;
  const allowed = asFarAsAllowed(state, order, deed, path);
  // A move of no length is still a measured one: without a path, a hunter would pounce through the wall.
  return allowed.length > 1 ? allowed : [token.at, token.at];
}
