import { distanceToArea } from "../../../map/areas.ts";
import { along, bearing, distance, distanceTo, type Point, rounded, stepsAlong, toward } from "../../../map/plane.ts";
import { meetingOn, Walls } from "../../../map/walls.ts";
import type { Board, Wall, Zone } from "../../../stored/board.ts";
import { isOnMap, isTerrain, terrainAlong, terrainAt } from "../../survey.ts";
import { Memory } from "./memory.ts";

// The places that the opponent considers, on the ground floor, and the straight walks between them.

export interface Post {
  readonly id: number;
  readonly at: Point;
  readonly terrain: string;
  /** It is against a wall. */
  readonly isSheltered: boolean;
}

export interface Walk {
  readonly to: Post;
  readonly length: number;
  readonly terrains: readonly string[];
  /** The pieces that bar it, for as long as they stand and are shut, and the minefields that it enters. */
  readonly gates: readonly number[];
}

/** In centimetres: a usual move, a small base with a little room, and the least between two posts. */
const [STRIDE, ELBOW, APART] = [10, 1.5, 2.4];
/** About how many posts a map has in the open, and along its walls. */
const [IN_THE_OPEN, BY_WALLS] = [420, 700];

const BARRIERS: readonly Wall["kind"][] = ["wall", "door", "window", "fence"];

function besideWall({ from, to }: Wall): Point[] {
  const length = distance(from, to);
  const degrees = bearing(from, to);
  const inset = Math.min(0.5, 0.6 / length);
  const spots = stepsAlong([along(from, to, inset), along(from, to, 1 - inset)], 6);
  return [along(from, to, 0.5), ...spots].flatMap((at) => [90, -90].map((turn) => toward(at, degrees + turn, ELBOW)));
}

const pastEnds = ({ from, to }: Wall): Point[] => [
  toward(to, bearing(from, to), ELBOW + 0.3),
  toward(from, bearing(to, from), ELBOW + 0.3),
];

export class Posts {
  readonly all: readonly Post[];
  readonly step: number;
  readonly terrains: readonly string[];
  readonly #map: Board;
  readonly #solid: Walls<Wall>;
  readonly #gates: Walls<Wall>;
  readonly #minefields: readonly Zone[];
  readonly #walks = new Memory<number, readonly Walk[]>(20_000);
  readonly #spots = new Memory<string, Post>(5000);
  #lastId = 0;

  constructor(map: Board) {
    const walls = map.walls.filter(({ floor = 0, from, to }) => floor === 0 && distance(from, to) > 0);
    const barriers = walls.filter(({ kind }) => BARRIERS.includes(kind));
    this.#map = map;
    this.terrains = [...new Set(["open", ...map.zones.filter(isTerrain).map(({ kind }) => kind)])];
    this.#minefields = map.zones.filter(({ kind, piece }) => kind === "minefield" && piece);
    this.#solid = new Walls(barriers.filter(({ piece, open }) => !piece && !open));
    this.#gates = new Walls(barriers.filter(({ piece }) => piece));
    this.step = Math.max(4, Math.sqrt((map.width * map.height) / IN_THE_OPEN));
    const everyWall = new Walls(walls);
    const all: Post[] = [];
    const add = (spot: Point, isSheltered: boolean): void => {
      const at = rounded(spot);
      const isCramped = everyWall.near(at, ELBOW).some((wall) => distanceTo(wall, at) < ELBOW - 0.2);
      if (!isOnMap(map, at) || isCramped || all.some((post) => distance(post.at, at) < APART)) return;
      all.push({ id: all.length, at, terrain: terrainAt(map, at), isSheltered });
    };
    // Doors first: one with no post on each side would be no way through.
    const byUse = walls.toSorted((a, b) => Number(b.kind === "door") - Number(a.kind === "door"));
    for (const wall of byUse.slice(0, BY_WALLS / 6)) {
      for (const at of besideWall(wall)) add(at, wall.kind !== "fence");
      for (const at of pastEnds(wall)) add(at, false);
    }
    for (const [x] of stepsAlong(
      [
        [ELBOW, 0],
        [map.width - ELBOW, 0],
      ],
      this.step,
    ))
      for (const [, y] of stepsAlong(
        [
          [0, ELBOW],
          [0, map.height - ELBOW],
        ],
        this.step,
      ))
        add([x, y], false);
    this.all = all;
    this.#lastId = all.length;
  }

  /** Wherever a model happens to stand. Walks lead away from it, and none back unless it is one of `all`. */
  at(at: Point): Post {
    return this.#spots.of(
      at.join(),
      () =>
        this.all.find((post) => distance(post.at, at) < 0.02) ?? {
          id: this.#lastId++,
          at,
          terrain: terrainAt(this.#map, at),
          isSheltered: false,
        },
    );
  }

  walksFrom({ id, at }: Post): readonly Walk[] {
    const most = Math.max(STRIDE, 1.5 * this.step);
    return this.#walks.of(id, () =>
      this.all.flatMap((to) => {
        const length = distance(at, to.at);
        if (to.id === id || length > most || this.#solid.blocks(at, to.at)) return [];
        const met = this.#gates.near(at, most).filter((gate) => meetingOn(at, to.at, gate, [0, 0]) !== undefined);
        const terrains = this.#map.zones.length > 0 ? terrainAlong(this.#map, [at, to.at], 2) : ["open"];
        const mined = this.#minefields.filter(({ outline }) =>
          [along(at, to.at, 0.5), to.at].some((spot) => distanceToArea(outline, spot) < ELBOW),
        );
        return { to, length, terrains, gates: [...met, ...mined].map(({ piece = 0 }) => piece) };
      }),
    );
  }

  /** Whether only a piece, which may be the one that is meant, stands between two places. */
  isOpenBetween(from: Point, to: Point, but: number): boolean {
    const gate = this.#gates.first(from, to)?.wall.piece;
    return !this.#solid.blocks(from, to) && (!gate || gate === but);
  }
}

const byWalls = new WeakMap<Board["walls"], { zones: Board["zones"]; posts: Posts }>();
/** A worker is sent a copy of the map at each step. */
const byPlan = new Memory<string, Posts>(4);

export function postsOn(map: Board): Posts {
  const { width, height, walls, zones } = map;
  const known = byWalls.get(walls);
  if (known?.zones === zones) return known.posts;
  const posts = byPlan.of(JSON.stringify([width, height, walls, zones]), () => new Posts(map));
  byWalls.set(walls, { zones, posts });
  return posts;
}
