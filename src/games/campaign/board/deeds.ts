import {
  centreOf,
  disc,
  distanceToArea,
  edgesOf,
  nearestOnEdge,
  type Outline,
  rectangle,
  teardrop,
} from "../../../map/areas.ts";
import { type Ground, route } from "../../../map/paths.ts";
import {
  bearing,
  cutAt,
  distance,
  distanceTo,
  lengthOf,
  meeting,
  nearestOn,
  type Point,
  rounded,
  toward,
} from "../../../map/plane.ts";
import { reachOf } from "../../../map/sight.ts";
import { TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import type { Board, Token } from "../../../stored/board.ts";
import { tokenOf } from "../../board.ts";
import { defined } from "../../common.ts";
import { groundOf, isOnMap, surveyOf, terrainAlong, terrainAt } from "../../survey.ts";
import type { AttackDeed, Deed, Order, TravelDeed } from "../model/deed.ts";
import { isAttack, isTravel } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, lineHeldBy } from "../model/piece.ts";
import { areFriends, findPiece, goingOver, holderOf, isExposed, pieceOf, weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { allowance } from "../skills/allowance.ts";
import { fireModeOf, laysTemplate } from "../skills/arming.ts";
import { moveOf } from "../skills/skill.ts";
import { nearestExit } from "./exits.ts";
import { liveMap, TOUCH, tokenFor } from "./measure.ts";

const STEP = 1;

/** In centimetres. A path is cut and rounded, which must not swing it into a corner that it only grazed. */
const LEEWAY = 0.02;

function withLeeway(ground: Ground, walls: Ground["walls"]): Ground {
  const blocks: Ground["walls"]["blocks"] = (from, to, floors) =>
    ground.walls.blocks(from, to, floors) ||
    [90, 270].some((turn) => {
      const aside = (at: Point): Point => toward(at, bearing(from, to) + turn, LEEWAY);
      return walls.blocks(aside(from), aside(to), floors);
    });
  return { ...ground, walls: { blocks } };
}

/** Where a base touches the shut door or the fence that lies at this point, on either side of it. */
function againstWall(map: Board, { size, floor }: Token, goal: Point): Point[] {
  const wall = map.walls.find(
    (one) => one.piece && !one.open && (one.floor ?? floor) === floor && distanceTo(one, goal) <= TOUCH,
  );
  if (!wall) return [];
  return [90, 270].map((turn) =>
    toward(nearestOn(wall, goal), bearing(wall.from, wall.to) + turn, size / 2 + TOUCH / 5),
  );
}

/**
 * Around walls and forbidden ground, or else straight on as far as the first wall. Aimed at another token, a door or a
 * fence, it stops in base contact.
 */
export function pathTo(state: CampaignState, self: Piece, goal: Point, around = true): Point[] | undefined {
  const map = liveMap(state);
  const token = tokenFor(state, self);
  if (!map || !token) return undefined;
  const body = holderOf(state, self) ?? self;
  const toll = (at: Point): number => (goingOver(state, body, terrainAt(map, at)) === "impassable" ? Infinity : 1);
  const met = map.tokens.find(({ id, at, size }) => {
    const piece = id !== token.id && distance(at, goal) <= size / 2 && findPiece(state, id);
    return piece && piece.condition !== "away" && piece.condition !== "gone" && !piece.inside;
  });
  const ground = withLeeway(groundOf(map, token.floor, STEP, toll), surveyOf(map).steps);
  const end = met?.at ?? goal;
  const sides = met ? [] : againstWall(map, token, goal);
  const most = around ? 3 * distance(token.at, end) + 40 : 0;
  const [found] = (sides.length > 0 ? sides : [end])
    .map((at) => route(ground, token.at, at, most))
    .filter((way) => way !== undefined)
    .toSorted((a, b) => lengthOf(a) - lengthOf(b));
  const path = found ?? [token.at, end];
  const short = met ? (met.size + token.size) / 2 + TOUCH / 5 : 0;
  // With no way round, it goes as far as the wall.
  const barrier = found ? undefined : surveyOf(map).steps.first(token.at, end, [token.floor, token.floor]);
  const clear = barrier ? Math.max(0, barrier.share * lengthOf(path) - token.size / 2) : Infinity;
  return cutAt(path, Math.min(clear, lengthOf(path) - short)).map(rounded);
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

/** The path as far as this deed may take it, through whatever that part of it crosses. */
export function asFarAsAllowed(state: CampaignState, order: Order, deed: TravelDeed, path: readonly Point[]): Point[] {
  let length = Math.min(lengthOf(path), allowance(moveOf(state, order, { ...deed, through: undefined })));
  for (;;) {
    const cut = cutAt(path, length);
    const most = allowance(moveOf(state, order, { ...deed, ...travelOf(state, cut) }));
    if (length <= most) return cut.map(rounded);
    // Stopping short of hard ground may go farther than entering it.
    length = Math.max(most, length - STEP / 2);
  }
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

/** The template that a deed lays: a direct one from the shooter's base, any other from its target. */
export function templateOf(state: CampaignState, deed: Deed): Outline | undefined {
  if (!laysTemplate(state, deed)) return undefined;
  const shape = fireModeOf(state, deed)?.templates?.[0];
  const [from, to] = [deed.by, deed.target].map((id) => tokenFor(state, findPiece(state, id)));
  if (!shape || !from || !to || !deed.weapon) return undefined;
  if (shape === "circular") return disc(to.at, TEMPLATE_SIZES[shape] / 2);
  const degrees = bearing(from.at, to.at);
  return teardrop(
    weaponOf(state, deed.weapon).reach === "direct" ? toward(from.at, degrees, from.size / 2) : to.at,
    degrees,
    TEMPLATE_SIZES[shape],
  );
}

/** Who else is under the template, and how much of its length is clear of walls and edges. */
export function underTemplate(state: CampaignState, deed: AttackDeed): Pick<AttackDeed, "splash" | "clearance"> {
  const outline = templateOf(state, deed);
  const map = outline && liveMap(state);
  const [from, to] = [deed.by, deed.target].map((id) => tokenFor(state, findPiece(state, id)));
  const [tip] = outline ?? [];
  if (!map || !outline || !from || !to || !tip || !deed.weapon) return {};
  const { bullets } = surveyOf(map);
  const source = fireModeOf(state, deed)?.templates?.[0] === "circular" ? to.at : tip;
  const direct = weaponOf(state, deed.weapon).reach === "direct";
  const caught = state.pieces.filter((piece) => {
    const token =
      piece.id !== deed.target &&
      !(direct && piece.id === deed.by) &&
      (piece.wounds > 0 || !!piece.marker) &&
      isExposed(state, piece) &&
      tokenFor(state, piece);
    return (
      token &&
      token.floor === to.floor &&
      distanceToArea(outline, token.at) < token.size / 2 &&
      !bullets.blocks(source, token.at, [to.floor, to.floor])
    );
  });
  const degrees = bearing(from.at, to.at);
  const end = reachOf(bullets, tip, degrees, TEMPLATE_SIZES["large-teardrop"], from.floor);
  const edges = isOnMap(map, end) ? [] : edgesOf(rectangle([0, 0], [map.width, map.height]));
  const clearance = isOnMap(map, tip)
    ? distance(tip, end) * Math.min(1, ...edges.map((edge) => meeting(tip, end, edge) ?? 1))
    : 0;
  return {
    ...(caught.length > 0 && { splash: caught.map(({ id }) => id) }),
    ...(direct && { clearance: Math.max(0, Math.round(clearance * 10) / 10) }),
  };
}

/** A deed with what the map knows of it. What the players have said stands, since they have the last word. */
export function completed(state: CampaignState, deed: Deed): Deed {
  if (!state.map) return deed;
  if (isAttack(deed)) return { ...deed, ...underTemplate(state, deed), ...defined(deed) };
  return isTravel(deed) ? { ...deed, ...travelOf(state, deed.path), ...defined(deed) } : deed;
}
