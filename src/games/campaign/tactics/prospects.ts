import type { Fact } from "../../../dice/fact.ts";
import { isInside } from "../../../map/areas.ts";
import { distance } from "../../../map/plane.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import type { Errand } from "./errands.ts";
import { exchangesOf } from "./exchange.ts";
import type { Field } from "./field.ts";
import { type Glance, glanceOf } from "./glance.ts";
import type { Post } from "./posts.ts";
import type { Slope } from "./ways.ts";

// What a model gains by standing somewhere else, shots aside.

export type Standing = {
  /** Objectives brought nearer, in troopers. */
  readonly progress: number;
  /** How much more the enemy could make of it in their turn. */
  readonly exposed: number;
  readonly sheltered: number;
  /** Orders' worth of walking toward the nearest foe. */
  readonly urge: number;
};

/** A game with no limit is played as if this many turns were left. */
const FAR_OFF = 3;
/** What a model that only follows the one in front brings to an errand. */
const SUPPORT = 0.2;

export const turnsLeft = ({ mission, turn }: CampaignState): number =>
  mission.turns > 0 ? mission.turns - turn : FAR_OFF;

export const strideOf = ({ mov }: Piece): number => Math.max(5, (mov?.[0] ?? 0) + (mov?.[1] ?? 0));

/** One model's part in an errand. */
interface Part {
  readonly errand: Errand;
  readonly slope: Slope;
  /** In orders, from where it stands. */
  readonly far: number;
  readonly worth: number;
}

function partsOf(field: Field, self: Piece, here: Post, orders: number): Part[] {
  const { state, player } = field;
  const own = state.pieces.filter((one) => sideOf(one) === player && isModel(one) && one.condition === "up");
  return field.errands.flatMap((errand) => {
    const farFor = (piece: Piece): number => {
      const post = piece === self ? here : field.postOf(piece);
      const { to } = errand;
      const isThere = post && to !== "edge" && "area" in to && isInside(to.area, post.at);
      if (isThere) return 0;
      return ((post && field.slopeOf(piece, errand)?.(post)?.cost) ?? Infinity) / strideOf(piece);
    };
    const [slope, far] = [field.slopeOf(self, errand), farFor(self)];
    if (!slope || far > orders) return [];
    const ahead = own.filter((one) => one !== self && (farFor(one) - far || one.id - self.id) < 0).length;
    // What there is barely time for comes first.
    const haste = 1 + Math.min(1, ((far + 1) * errand.hands) / orders);
    return {
      errand,
      slope,
      far,
      worth: ((ahead < errand.hands ? 1 : SUPPORT) * errand.worth * haste) / Math.sqrt(errand.hands),
    };
  });
}

/** The ends of one model's order, against where it stands now. */
export class Prospects {
  readonly parts: readonly Part[];
  readonly #field: Field;
  readonly #self: Piece;
  readonly #here: Post;
  readonly #threats: ReturnType<typeof exchangesOf>[];
  /** How likely it is that the model is still there when the enemy plays. */
  readonly #stays: number;
  readonly #exposure: number;
  readonly #nearness: number;

  /** `spare` is the orders that its side has left in this turn, after this one. */
  constructor(field: Field, self: Piece, here: Post, spare: number) {
    const { state, player } = field;
    const force = state.pieces.filter(
      (one) => sideOf(one) === player && one.kind === "trooper" && one.condition === "up",
    );
    const isLast = turnsLeft(state) === 0 && state.active !== state.first;
    this.#field = field;
    this.#self = self;
    this.#here = here;
    this.#threats = field.foes.map(({ piece }) => exchangesOf(state, piece, self));
    this.#stays = isLast ? 0 : spare > 0 ? 0.6 : 1;
    this.parts = partsOf(field, self, here, spare + 1 + turnsLeft(state) * force.length);
    this.#exposure = this.#exposureAt(here);
    this.#nearness = this.#nearnessOf(here);
  }

  #exposureAt(post: Post): number {
    if (this.#stays === 0) return 0;
    const stake = -(this.#field.stakes.get(this.#self.id) ?? 0);
    let [worst, all] = [0, 0];
    this.#field.foes.forEach((foe, place) => {
      const glance = isModel(foe.piece) && foe.outlook({ post, floor: this.#self.floor });
      const exchange = glance && this.#threats[place]?.(reversed(glance), false);
      const threat = exchange ? Math.max(0, exchange.dealt * stake - exchange.taken * foe.stake) : 0;
      worst = Math.max(worst, threat);
      all += threat;
    });
    return this.#stays * (worst + (all - worst) / 4);
  }

  #nearnessOf({ at }: Post): number {
    if (this.#self.weapons.length === 0 || this.#self.kind !== "trooper") return 0;
    let nearest = Infinity;
    for (const { post, stake } of this.#field.foes) if (stake > 0) nearest = Math.min(nearest, distance(post.at, at));
    return nearest === Infinity ? 0 : -nearest / strideOf(this.#self);
  }

  #gainFrom({ errand: { to }, slope, far, worth }: Part, post: Post): number {
    const then = post === this.#here ? far : Math.min(far + 2, (slope(post)?.cost ?? Infinity) / strideOf(this.#self));
    const gain = (worth * (far - then)) / (Math.min(far, then) + 2);
    if (to === "edge" || !("area" in to)) return gain;
    // Ground counts when the game ends.
    const arrives = Number(then === 0) - Number(far === 0);
    return (gain + worth * arrives * 0.5) / (1 + turnsLeft(this.#field.state));
  }

  /** With the errand that gains most, if any does. */
  at(post: Post): { terms: Standing; why: Fact | undefined } {
    let [progress, most] = [0, 0.02];
    let why: Fact | undefined;
    for (const part of this.parts) {
      const gain = this.#gainFrom(part, post);
      progress += gain;
      if (gain > most) [most, why] = [gain, part.errand.why];
    }
    const terms = {
      progress,
      exposed: this.#exposureAt(post) - this.#exposure,
      sheltered: this.#stays * (Number(post.isSheltered) - Number(this.#here.isSheltered)),
      urge: this.#nearnessOf(post) - this.#nearness,
    };
    return { terms, why };
  }
}

const reversals = new WeakMap<Glance, Glance>();

function reversed(glance: Glance): Glance {
  const { range, cover, covered, across, terrains } = glance;
  const known =
    reversals.get(glance) ?? glanceOf({ range, across, cover: covered, covered: cover }, [terrains[1], terrains[0]]);
  reversals.set(glance, known);
  return known;
}
