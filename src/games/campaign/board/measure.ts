import { item } from "../../../dice/fact.ts";
import { distanceToArea, isInside, nearestOnEdge } from "../../../map/areas.ts";
import { route } from "../../../map/paths.ts";
import { type Base, distance, distanceTo, gap, isInFront, legsOf, type Point, stepsAlong } from "../../../map/plane.ts";
import { beside, hiddenShare, seeEachOther } from "../../../map/sight.ts";
import { ZONE } from "../../../rules/infinity/modifiers.ts";
import { INFINITY_LIMITS } from "../../../rules/infinity/rulings.ts";
import { TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import type { Board, Token, Wall } from "../../../stored/board.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Contact } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import { baseOf, groundOf, haveCeilingBetween, isBarred, type Survey, surveyOf, terrainAcross } from "../../survey.ts";
import type { Order } from "../model/deed.ts";
import { deedsIn, isAttack, orderWith } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOpen, lineHeldBy } from "../model/piece.ts";
import {
  areFriends,
  boardingOf,
  findPiece,
  holderOf,
  isMeasurable,
  isOnTable,
  isWatchful,
  settingsOf,
  terrainOf,
} from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { contactWith } from "../order/sight.ts";
import type { Skill } from "../skills/skill.ts";
import { isHacker, specialist } from "../skills/skill.ts";
import { throughSmoke } from "./clouds.ts";
import { isInCorridor } from "./corridors.ts";
import { linksAlong } from "./links.ts";

/** In centimetres: how near counts as base contact, and as touching cover. */
export const TOUCH = 0.5;
const SHELTER = 1.5;
/** A move is looked at this often. */
const LOOK_EVERY = 1.5;

const standing = new WeakMap<readonly Wall[], { key: string; walls: Wall[] }>();

/** The map as the game has left it: a destroyed wall is gone, and a door is as open as its piece. */
export function liveMap({ map, pieces }: Pick<CampaignState, "map" | "pieces">): Board | undefined {
  if (!map) return undefined;
  const [fallen, open] = [pieces.filter((piece) => !isOnTable(piece)), pieces.filter(isOpen)].map((some) =>
    some.map(({ id }) => id),
  );
  const key = `${fallen};${open}`;
  let known = standing.get(map.walls);
  if (known?.key !== key) {
    const walls = map.walls
      .filter(({ piece = 0 }) => !fallen?.includes(piece))
      .map((wall) => (wall.piece ? { ...wall, open: open?.includes(wall.piece) } : wall));
    known = { key, walls };
    standing.set(map.walls, known);
  }
  return { ...map, walls: known.walls };
}

/** Its own token, or that of whatever holds it. */
export function tokenFor(state: CampaignState, piece: Piece | undefined): Token | undefined {
  const holder = piece && holderOf(state, piece);
  if (holder) return tokenFor(state, holder);
  const token = tokenOf(state.map, piece?.id);
  return token && piece && { ...token, floor: piece.floor };
}

const tenths = (range: number): number => (range <= TOUCH ? 0 : Math.round(range * 10) / 10);

/** From base to base. Nothing unless both are on the map. */
export function gapBetween(state: CampaignState, one: Piece, other: Piece): number | undefined {
  const [from, to] = [tokenFor(state, one), tokenFor(state, other)];
  return from && to && tenths(gap(baseOf(from), baseOf(to)));
}

/** From a model's base to another's grapple line. Nothing unless the map shows the model and both ends of the line. */
export function gapToLine(state: CampaignState, self: Piece, climber: Piece): number | undefined {
  const { building } = lineHeldBy(climber);
  const [own, held] = [tokenFor(state, self), tokenFor(state, climber)];
  if (!own || !held) return undefined;
  const zone = state.map?.zones.find(({ piece }) => piece === building);
  const hook = zone ? nearestOnEdge(zone.outline, held.at) : tokenOf(state.map, building)?.at;
  return hook && tenths(distanceTo({ from: held.at, to: hook }, own.at) - own.size / 2);
}

/** Whether a wall stands in the way. A climb or a jump clears any, but for those that reach a ceiling. */
export function meetsWall(state: CampaignState, skill: Skill, path: readonly Point[], floor: number): boolean {
  const map = liveMap(state);
  if (!map) return false;
  if (skill.moves !== "over-walls") return isBarred(map, path, floor);
  const { bullets } = surveyOf(map);
  return state.mission.indoor && legsOf(path).some(({ from, to }) => bullets.blocks(from, to, [floor, floor]));
}

export function hasCoverFrom({ bullets, parapets }: Survey, looker: Base, target: Base): boolean {
  return [bullets, parapets].some((walls) => hiddenShare(beside(walls, target, SHELTER), looker, target) >= 0.28);
}

/** Indoors, two models share a zone of control only if a path joins them inside its circle. */
function isWalledOff(map: Board, centre: Base, other: Base): boolean {
  const reach = ZONE + centre.radius + 2 * other.radius;
  const ground = groundOf(map, centre.floor, 1, (at) => (distance(at, centre.at) <= reach ? 1 : Infinity));
  return !route({ ...ground, walls: surveyOf(map).bullets }, centre.at, other.at);
}

interface Setting {
  readonly state: CampaignState;
  readonly map: Board;
  readonly survey: Survey;
  readonly self: Piece;
  /** The active model at each look along its move. */
  readonly looks: readonly Base[];
  readonly isLinked: (other: Piece, there: Base) => boolean;
}

/** The nearest and the farthest range over each unbroken run of the `chosen` looks. */
function stretchesOf(
  looks: readonly Base[],
  chosen: readonly Base[],
  rangeFrom: (look: Base) => number,
): [number, number][] {
  const stretches: [number, number][] = [];
  looks.forEach((look, place) => {
    if (!chosen.includes(look)) return;
    const range = Math.min(INFINITY_LIMITS.range, rangeFrom(look));
    const goesOn = place > 0 && chosen.includes(item(looks, place - 1));
    const [near, far] = (goesOn && stretches.pop()) || [range, range];
    stretches.push([Math.min(near, range), Math.max(far, range)]);
  });
  return stretches;
}

function contactWithToken(
  { state, map, survey, self, looks, isLinked }: Setting,
  other: Piece,
  token: Token,
): Contact | undefined {
  const there = baseOf(token);
  const [first, last] = [looks[0], looks.at(-1)];
  if (!first || !last) return undefined;
  const rangeFrom = (look: Base): number =>
    tenths(Math.hypot(gap(look, there), (look.floor - there.floor) * settingsOf(state).storeyHeight));
  const open = looks.filter((look) => seeEachOther(survey.sight, look, there) && !haveCeilingBetween(map, look, there));
  const { seen, smoke } = throughSmoke(state, open, there, (look) => look === last && rangeFrom(look) === 0);
  const linked = isLinked(other, there);
  const nearest = looks.reduce((best, look) => (gap(look, there) < gap(best, there) ? look : best));
  const isClose = (look: Base | undefined): boolean => !!look && rangeFrom(look) <= ZONE;
  // Subject 28 hunts the nearest model, seen or not.
  const scented = self.kind === "subject-28" && isModel(other);
  if (seen.length === 0 && !isClose(nearest) && !scented && !linked) return undefined;
  const faced = seen.filter((look) => isInFront(token.at, token.facing, look.at));
  // The range is taken where the move ends if the two see each other there; a mine goes by the nearest point.
  const lastSeen = seen.at(-1) ?? nearest;
  // So does a model that is passed from behind, and notices only by its zone of control.
  const brushed = faced.length === 0 && isClose(nearest) && !isClose(lastSeen);
  const look = isA(other, "trap") || brushed ? nearest : lastSeen;
  const touches =
    isA(other, "trap") || (look === last && rangeFrom(look) === 0 && seeEachOther(survey.bullets, look, there));
  const isCutOff = (one: Base): boolean => state.mission.indoor && isWalledOff(map, there, one);
  // Looks that follow one another inside the zone are joined by the move itself, so the first speaks for them all.
  const entries = looks.filter((one, place) => isClose(one) && !isClose(looks[place - 1]));
  const zones = terrainAcross(map, look.at, there.at).filter((id) => terrainOf(state, id).visibility !== "normal");
  const noticed = (end: Base): boolean =>
    faced.includes(end) || (isClose(end) && (seen.includes(end) || !isCutOff(end)));
  const friends = (): Token[] =>
    state.pieces
      .filter((one) => isModel(one) && isOnTable(one) && areFriends(one, other))
      .flatMap((one) => tokenFor(state, one) ?? []);
  // The reactive model fires when the active one is most exposed, and at the range that suits it.
  const watched = faced.length > 0 ? faced : seen;
  const exposed = watched.filter((one) => !hasCoverFrom(survey, there, one));
  const swept = stretchesOf(looks, exposed.length > 0 ? exposed : watched, rangeFrom);
  return {
    ...(looks.length > 1 && swept.length > 0 && isWatchful(other) && { swept }),
    ...contactWith(self.id, other.id, touches ? rangeFrom(look) : Math.max(0.1, rangeFrom(look))),
    sight: seen.length > 0,
    ...smoke,
    ...(isInCorridor(state, map, other, token, seen) && { suppressed: true }),
    linked,
    behind: seen.length > 0 && faced.length === 0 && isWatchful(other),
    cover: seen.length > 0 && hasCoverFrom(survey, look, there),
    covered: seen.length > 0 && exposed.length === 0,
    across: zones.find((id) => terrainOf(state, id).visibility === "zero") ?? zones[0] ?? "open",
    walled: seen.length === 0 && entries.length > 0 && entries.every(isCutOff),
    passing: looks.length > 1 && !noticed(first) && !noticed(last),
    friendCaught:
      other.kind === "mine" &&
      friends().some(
        (friend) =>
          distanceTo({ from: there.at, to: look.at }, friend.at) <= friend.size / 2 + TEMPLATE_SIZES.circular / 8,
      ),
  };
}

/** A wall, a door, a building or a minefield: what is drawn, and has no token. */
function contactWithDrawing({ state, map, survey, self, looks }: Setting, other: Piece): Contact | undefined {
  const last = looks.at(-1);
  const zone = map.zones.find(({ piece }) => piece === other.id);
  const walls = zone ? [] : map.walls.filter(({ piece }) => piece === other.id);
  if (!last || (!zone && walls.length === 0)) return undefined;
  if (zone) {
    const from = isA(other, "trap") ? looks : [last];
    const range = Math.min(
      ...from.map(({ at, radius }) => distanceToArea(zone.outline, at) - (isA(other, "trap") ? radius : 0)),
    );
    const inside = isA(other, "trap") || isInside(zone.outline, last.at);
    const edge = { ...last, at: nearestOnEdge(zone.outline, last.at) };
    const walled =
      state.mission.indoor && isA(other, "trap") && range > 0 && range <= ZONE && isWalledOff(map, last, edge);
    return { ...contactWith(self.id, other.id, inside ? tenths(range) : Math.max(1, tenths(range))), walled };
  }
  const range = tenths(Math.min(...walls.map((wall) => distanceTo(wall, last.at))) - last.radius);
  const isSeen = ({ from, to, floor = last.floor }: Wall): boolean =>
    stepsAlong([from, to], distance(from, to) / 4 || 1)
      .slice(1, -1)
      .some((at) => (survey.sight.first(last.at, at, [last.floor, floor])?.share ?? 1) > 0.999);
  const sight = walls.some(isSeen);
  return sight || range <= ZONE ? { ...contactWith(self.id, other.id, range), sight } : undefined;
}

/** What a model meets where it stands, or along the whole of a path. Nothing if it is not on the map. */
export function measureAlong(
  state: CampaignState,
  self: Piece,
  path?: readonly Point[],
  survey?: Survey,
): Contact[] | undefined {
  const map = liveMap(state);
  const token = tokenFor(state, self);
  if (!map || !token) return undefined;
  const looks = stepsAlong(path ?? [token.at], LOOK_EVERY).map((at) => ({ ...baseOf(token), at }));
  const setting = {
    state,
    map,
    survey: survey ?? surveyOf(map),
    self,
    looks,
    isLinked: linksAlong(state, self, looks, tokenFor),
  };
  const tokens = new Map(map.tokens.map((one) => [one.id, one]));
  return state.pieces.flatMap((other) => {
    if (other === self || other.inside === self.id || !isMeasurable(other)) return [];
    const own = tokens.get(other.id);
    const placed = other.inside ? tokenFor(state, other) : own && { ...own, floor: other.floor };
    return (placed ? contactWithToken(setting, other, placed) : contactWithDrawing(setting, other)) ?? [];
  });
}

interface Kept {
  readonly basis: readonly unknown[];
  readonly known: Map<string, Contact[] | undefined>;
}

/** By the map, then by the pieces: weighing a move goes back and forth between the map before it and the map after. */
const measures = new WeakMap<Board, WeakMap<readonly Piece[], Kept>>();

/** The same, kept while nothing moves: listing a choice, weighing it and playing it all ask. */
export function contactsAlong(state: CampaignState, self: Piece, path?: readonly Point[]): Contact[] | undefined {
  if (!state.map) return undefined;
  const onMap = measures.get(state.map) ?? new WeakMap<readonly Piece[], Kept>();
  measures.set(state.map, onMap);
  const basis = [
    state.mission,
    state.pack,
    state.clouds,
    state.corridors,
    state.pieces.map((piece) => boardingOf(state, piece)?.target).join(),
  ];
  const kept = onMap.get(state.pieces);
  const known = kept?.basis.every((part, place) => part === basis[place])
    ? kept.known
    : new Map<string, Contact[] | undefined>();
  onMap.set(state.pieces, { basis, known });
  const key = `${self.id} ${path}`;
  if (!known.has(key)) known.set(key, measureAlong(state, self, path));
  return known.get(key);
}

/** With those who may defend a server that the order is after: a hacker within its reach, an engineer in contact. */
export function withGuards(state: CampaignState, order: Order): Order {
  if (!state.map) return order;
  const between = (one: Piece, other: Piece): number => gapBetween(state, one, other) ?? Infinity;
  const links = deedsIn(order).flatMap((deed) => {
    const { by, target } = deed;
    const [self, server] = [findPiece(state, by), findPiece(state, target)];
    if (!self || server?.kind !== "data-server" || isAttack(deed)) return [];
    const guards = (one: Piece): boolean =>
      isHacker(one) ? between(one, server) <= ZONE : !!specialist(state, one, "engineer") && between(one, server) === 0;
    return state.pieces
      .filter((one) => !areFriends(self, one) && !one.marker && guards(one) && between(self, one) < Infinity)
      .map((one) => ({
        ...contactWith(by, one.id, between(self, one)),
        sight: false,
        ...order.contacts.find((known) => known.by === by && known.with === one.id),
        linked: true,
      }));
  });
  const others = order.contacts.filter(
    (known) => !links.some((link) => link.by === known.by && link.with === known.with),
  );
  return links.length > 0 ? orderWith(order, { contacts: [...others, ...links] }) : order;
}
