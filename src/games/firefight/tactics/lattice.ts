import FlatQueue from "flatqueue";
import type { Ground } from "../../../map/paths.ts";
import { distance, distanceTo, type Point, rounded } from "../../../map/plane.ts";
import type { Board, Token, Wall } from "../../../stored/board.ts";
import { hasRoom } from "../../room.ts";
import { buildingAt, surveyOf } from "../../survey.ts";
import { groundFor } from "../board/footing.ts";
import { SCALE } from "../board/routes.ts";

/** Cells along the map's longer side, at most. They are never under a metre wide. */
const CELLS = 90;
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const)).filter(([x, y]) => x || y);
/** How many spreads are kept. */
const KEPT = 300;

/** The cost of the way from some cells to each of the others, and the cell before it on that way. */
export interface Spread {
  readonly costs: Float32Array;
  readonly before: Int32Array;
  /** Cheapest first. */
  readonly reached: readonly number[];
}

/** The game's ground as a grid whose links are looked at once, since the computer asks for a way at every turn. */
export class Lattice {
  readonly #map: Board;
  readonly #token: Token;
  readonly #ground: Ground;
  readonly step: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #links: (readonly (readonly [cell: number, cost: number])[] | undefined)[] = [];
  readonly #posts: ("none" | "open" | "sheltered" | undefined)[] = [];
  readonly #spreads = new Map<string, Spread>();

  constructor(map: Board, token: Token) {
    this.#map = map;
    this.#token = token;
    this.#ground = groundFor(map, token);
    this.step = Math.max(1, Math.max(map.width, map.height) / CELLS);
    this.#columns = Math.max(1, Math.floor(map.width / this.step));
    this.#rows = Math.max(1, Math.floor(map.height / this.step));
  }

  pointOf(cell: number): Point {
    return rounded([((cell % this.#columns) + 0.5) * this.step, (Math.floor(cell / this.#columns) + 0.5) * this.step]);
  }

  isClear(from: Point, to: Point): boolean {
    const { walls, toll, floor } = this.#ground;
    return toll(to) < Infinity && !walls.blocks(from, to, [floor, floor]);
  }

  #around(x: number, y: number): number[] {
    return AROUND.map(([dx, dy]) => [x + dx, y + dy] as const)
      .filter(([column, row]) => column >= 0 && row >= 0 && column < this.#columns && row < this.#rows)
      .map(([column, row]) => row * this.#columns + column);
  }

  /** The nearest cell that is on the same side of the walls. */
  cellAt(at: Point): number {
    const x = Math.max(0, Math.min(this.#columns - 1, Math.floor(at[0] / this.step)));
    const y = Math.max(0, Math.min(this.#rows - 1, Math.floor(at[1] / this.step)));
    const own = y * this.#columns + x;
    const isOpen = (cell: number): boolean =>
      distance(at, this.pointOf(cell)) < 0.01 || this.isClear(at, this.pointOf(cell));
    return isOpen(own) ? own : (this.#around(x, y).find(isOpen) ?? own);
  }

  cellsWhere(holds: (at: Point) => boolean): number[] {
    return Array.from({ length: this.#columns * this.#rows }, (_, cell) => cell).filter((cell) =>
      holds(this.pointOf(cell)),
    );
  }

  /** Whether a base has room there, and then whether a wall is beside it. */
  postAt(cell: number): "none" | "open" | "sheltered" {
    const known = this.#posts[cell];
    if (known) return known;
    const at = this.pointOf(cell);
    const { bullets, parapets } = surveyOf(this.#map);
    const isBeside = [bullets, parapets].some((walls) =>
      walls.near(at, SCALE.shelter).some((wall) => distanceTo(wall, at) < SCALE.shelter - this.#token.size / 2),
    );
    const post = hasRoom(this.#map, { ...this.#token, at }, []) ? (isBeside ? "sheltered" : "open") : "none";
    this.#posts[cell] = post;
    return post;
  }

  #linksOf(cell: number): readonly (readonly [cell: number, cost: number])[] {
    const known = this.#links[cell];
    if (known) return known;
    const from = this.pointOf(cell);
    const links = this.#around(cell % this.#columns, Math.floor(cell / this.#columns)).flatMap((next) => {
      const to = this.pointOf(next);
      return this.isClear(from, to) ? [[next, distance(from, to) * this.#ground.toll(to)] as const] : [];
    });
    this.#links[cell] = links;
    return links;
  }

  /** Dijkstra's method, as far as `most`. `name` stands for the sources, which are then found only once. */
  spread(name: string, sources: () => readonly number[], most = Infinity): Spread {
    const key = `${name} ${most}`;
    const known = this.#spreads.get(key);
    if (known) return known;
    const costs = new Float32Array(this.#columns * this.#rows).fill(Infinity);
    const before = new Int32Array(costs.length).fill(-1);
    const done = new Uint8Array(costs.length);
    const reached: number[] = [];
    const queue = new FlatQueue<number>();
    for (const cell of sources()) {
      costs[cell] = 0;
      queue.push(cell, 0);
    }
    for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
      if (done[cell]) continue;
      done[cell] = 1;
      reached.push(cell);
      const spent = costs[cell] ?? 0;
      for (const link of this.#linksOf(cell)) {
        const next = link[0];
        const cost = spent + link[1];
        if (cost > most || cost >= (costs[next] ?? 0) - 1e-4) continue;
        costs[next] = cost;
        before[next] = cell;
        queue.push(next, cost);
      }
    }
    if (this.#spreads.size >= KEPT) this.#spreads.clear();
    const spread = { costs, before, reached };
    this.#spreads.set(key, spread);
    return spread;
  }

  /** The corners of the way from a point to a cell of its spread, each in a clear line from the last. */
  wayTo(end: number, { before }: Spread, start: Point): Point[] {
    const cells: Point[] = [];
    for (let cell = end; cell >= 0; cell = before[cell] ?? -1) cells.unshift(this.pointOf(cell));
    const corners: Point[] = [];
    for (let from = start, next = 0; next < cells.length; ) {
      const seen = cells.findLastIndex((at, place) => place === next || (place > next && this.isClear(from, at)));
      from = cells[seen] ?? from;
      corners.push(from);
      next = seen + 1;
    }
    return corners;
  }
}

const lattices = new WeakMap<readonly Wall[], WeakMap<Board["zones"], Map<string, Lattice>>>();

/** Kept for as long as the walls and zones stay the same. */
export function latticeFor(map: Board, token: Token): Lattice {
  const byZones = lattices.get(map.walls) ?? new WeakMap<Board["zones"], Map<string, Lattice>>();
  lattices.set(map.walls, byZones);
  const known = byZones.get(map.zones) ?? new Map<string, Lattice>();
  byZones.set(map.zones, known);
  const key = [map.width, map.height, token.size, token.floor, token.floor && buildingAt(map, token.at)?.id].join();
  const lattice = known.get(key) ?? new Lattice(map, token);
  known.set(key, lattice);
  return lattice;
}
