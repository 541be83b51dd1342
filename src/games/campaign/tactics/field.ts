import { isInside } from "../../../map/areas.ts";
import { along, distance, isInFront, nearestOn, type Point } from "../../../map/plane.ts";
import type { Board } from "../../../stored/board.ts";
import { isA, type Player } from "../../../stored/campaign/kinds.ts";
import { liveMap, tokenFor } from "../board/measure.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOpen } from "../model/piece.ts";
import { findPiece, isExposed, isOnTable, isWatchful, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { minds } from "../order/provocation.ts";
import { type Errand, errandsOf, knackFor, opening, type Task } from "./errands.ts";
import { bestBy } from "./exchange.ts";
import { type Outlook, outlookOn } from "./glance.ts";
import { type Post, type Posts, postsOn } from "./posts.ts";
import { rulesNumber } from "./sandbox.ts";
import { stakesFor } from "./stakes.ts";
import { type Gait, gaitOf, type Slope, type Stop, slopeTo, stopsAround } from "./ways.ts";

/** A piece that can be shot at, or that may shoot. */
export interface Foe {
  readonly piece: Piece;
  readonly post: Post;
  readonly stake: number;
  readonly outlook: Outlook;
  /** From a few of the places that it could move to. None unless the opponent looks ahead. */
  readonly vantages: readonly Outlook[];
  hasBackTo(at: Point): boolean;
}

/** In centimetres of walking: what it costs to open a gate at the first try. */
const GATE = 12;
/** How far a foe is expected to come before it shoots, and at how many places that is looked at. */
const [ROAMING, VANTAGES] = [22, 8];

type Toll = [piece: number, cost: number];

/** The map as one side has it before it, for one decision. */
export class Field {
  readonly state: CampaignState;
  readonly player: Player;
  readonly map: Board;
  readonly posts: Posts;
  readonly stakes: ReadonlyMap<number, number>;
  readonly foes: readonly Foe[];
  readonly errands: readonly Errand[];
  /** The pieces that bar a way now. */
  readonly shut: readonly Piece[];
  readonly #slopes = new Map<number, Map<Errand, Slope | undefined>>();

  constructor(state: CampaignState, map: Board, player: Player, looksAhead = false) {
    this.state = state;
    this.player = player;
    this.map = liveMap(state) ?? map;
    this.posts = postsOn(map);
    this.stakes = stakesFor(state, player);
    this.errands = errandsOf(state, player);
    const gates = new Set(map.walls.map(({ piece }) => piece));
    this.shut = state.pieces.filter((piece) => gates.has(piece.id) && isOnTable(piece) && !isOpen(piece));
    const doors = [rulesNumber(state), ...this.shut.map(({ id }) => id)].join();
    const friend = state.pieces.find((piece) => sideOf(piece) === player && isModel(piece));
    this.foes = state.pieces.flatMap((piece) => {
      const stake = this.stakes.get(piece.id) ?? 0;
      const shoots = isWatchful(piece) && piece.weapons.length > 0 && !!friend && minds(piece, friend);
      const counts = sideOf(piece) !== player && piece.condition === "up" && (stake > 0 || shoots);
      const token = counts && isExposed(state, piece) && tokenFor(state, piece);
      if (!token) return [];
      const post = this.posts.at(token.at);
      const outlookFrom = (from: Post): Outlook =>
        outlookOn(state, this.map, this.posts, doors, { post: from, floor: token.floor });
      const roams = looksAhead && piece.kind === "trooper" && token.floor === 0;
      const vantages = roams ? this.#vantagesOf(piece, post).map(outlookFrom) : [];
      return {
        piece,
        post,
        stake,
        outlook: outlookFrom(post),
        vantages,
        hasBackTo: (at) => isWatchful(piece) && !isInFront(token.at, token.facing, at),
      };
    });
  }

  /** Each as far as can be from those before it. */
  #vantagesOf(piece: Piece, from: Post): Post[] {
    const posts = [...stopsAround(this.posts, from, this.strideOf(piece), ROAMING)].map(({ post }) => post);
    const chosen = [from];
    while (chosen.length <= Math.min(VANTAGES, posts.length - 1))
      chosen.push(bestBy(posts, ({ at }) => Math.min(...chosen.map((one) => distance(one.at, at)))) ?? from);
    return chosen.slice(1);
  }

  postOf(piece: Piece): Post | undefined {
    const token = tokenFor(this.state, piece);
    return token && this.posts.at(token.at);
  }

  #mined(): Toll[] {
    const isLive = (piece: Piece): boolean => piece.kind === "minefield" && isOnTable(piece) && !piece.disabled;
    return this.state.pieces
      .filter((piece) => isLive(piece) && sideOf(piece) !== this.player)
      .map(({ id }) => [id, Infinity]);
  }

  /** For this order, in which no gate opens. */
  strideOf(self: Piece): Gait {
    return gaitOf(
      this.state,
      this.posts,
      self,
      new Map([...this.#mined(), ...this.shut.map(({ id }): Toll => [id, Infinity])]),
    );
  }

  /** For orders to come, through the gates that it can open. */
  #journeyOf(self: Piece): Gait {
    const costOf = (gate: Piece): number => {
      const knack =
        isA(gate, "doorway") || gate.kind === "fence" ? knackFor(this.state, self, opening(gate)) : undefined;
      return knack ? Math.round((GATE * (knack.isLong ? 2 : 1)) / knack.chance) : Infinity;
    };
    return gaitOf(
      this.state,
      this.posts,
      self,
      new Map([...this.#mined(), ...this.shut.map((gate): Toll => [gate.id, costOf(gate)])]),
    );
  }

  /** Where a model that comes from `from` would touch a piece. */
  spotOn(piece: Piece, from: Point): Point | undefined {
    const spots = this.map.walls
      .filter((wall) => wall.piece === piece.id)
      .map((wall) => (wall.kind === "door" ? along(wall.from, wall.to, 0.5) : nearestOn(wall, from)));
    const nearest = spots.toSorted((a, b) => distance(a, from) - distance(b, from))[0];
    return nearest ?? (piece.floor === 0 ? tokenFor(this.state, piece)?.at : undefined);
  }

  #goalsOf(to: Errand["to"]): Stop[] {
    const { all, step } = this.posts;
    const { width, height } = this.map;
    return all.flatMap((post) => {
      const [x, y] = post.at;
      if (to !== "edge" && "area" in to) return isInside(to.area, post.at) ? { post, cost: 0 } : [];
      const brinks: Point[] = [
        [0, y],
        [width, y],
        [x, 0],
        [x, height],
      ];
      const spots = to === "edge" ? brinks : [this.spotOn(to.piece, post.at)];
      const [id, size] = to === "edge" ? [0, 0] : [to.piece.id, (tokenFor(this.state, to.piece)?.size ?? 0) / 2];
      const isClear = (at: Point): boolean =>
        to === "edge" ? this.#isWayOut(post.at, at) : this.posts.isOpenBetween(post.at, at, id);
      const near = spots.find((at) => at && distance(at, post.at) <= size + 1.5 * step && isClear(at));
      return near ? { post, cost: Math.max(0.1, distance(near, post.at) - size) } : [];
    });
  }

  #isWayOut(from: Point, brink: Point): boolean {
    const beyond = along(from, brink, 1.1);
    const doors = this.map.walls.filter(({ piece, open }) => piece && open).map(({ piece = 0 }) => piece);
    return [0, ...doors].some((door) => this.posts.isOpenBetween(from, beyond, door));
  }

  /** Nothing for an errand that this model cannot run. */
  slopeOf(self: Piece, errand: Errand): Slope | undefined {
    const slopes = this.#slopes.get(self.id) ?? this.#slopesOf(self);
    this.#slopes.set(self.id, slopes);
    return slopes.get(errand);
  }

  #slopesOf(self: Piece): Map<Errand, Slope | undefined> {
    const gait = this.errands.length > 0 && self.floor === 0 ? this.#journeyOf(self) : undefined;
    const slopeFor = ({ to, who }: Errand): Slope | undefined => {
      if (!gait || (who ? !who.includes(self.id) : self.kind !== "trooper")) return undefined;
      if (to !== "edge" && "piece" in to && !knackFor(this.state, self, to)) return undefined;
      const name =
        to === "edge" ? to : "area" in to ? to.area.join() : `${to.piece.id} ${this.spotOn(to.piece, [0, 0])}`;
      return slopeTo(this.posts, name, () => this.#goalsOf(to), gait);
    };
    return new Map(this.errands.map((errand) => [errand, slopeFor(errand)]));
  }

  /** What must be done next on the way from a stop: opening its first gate, or else the errand's own task. */
  taskAhead(from: Stop, { to }: Errand): Task | undefined {
    for (let stop: Stop | undefined = from; stop; stop = stop.before) {
      const gate = findPiece(
        this.state,
        stop.gates?.find((id) => this.shut.some((piece) => piece.id === id)),
      );
      if (gate) return opening(gate);
    }
    return to !== "edge" && "piece" in to ? to : undefined;
  }
}
