import type { Fact } from "../../../dice/fact.ts";
import { isInside } from "../../../map/areas.ts";
import { distance } from "../../../map/plane.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import type { Errand } from "./errands.ts";
import { exchangesOf } from "./exchange.ts";
import type { Field } from "./field.ts";
import { type Glance, glanceOf, type Outlook } from "./glance.ts";
import type { Post } from "./posts.ts";
import type { Slope } from "./ways.ts";

// What a model gains by standing somewhere else, shots aside.

export type Standing = {
  /** Objectives brought nearer, in troopers. */
  readonly progress: number;
  /** The part of that for which time is running out. */
  readonly haste: number;
  /** How much more the enemy could make of it in their turn. */
  readonly exposed: number;
  /** The same, if they move first. */
  readonly flanked: number;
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
  /** From 0 to 1: the share of the orders left that it would take. */
  readonly haste: number;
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
    const haste = Math.min(1, ((far + 2) * errand.hands) / orders);
    return {
      errand,
      slope,
      far,
      haste,
      worth: ((ahead < errand.hands ? 1 : SUPPORT) * errand.worth) / Math.sqrt(errand.hands),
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
  readonly #exposure: { still: number; roaming: number };
  readonly #nearness: number;
  /** Closing in is for those with an order to follow it, and not for a lieutenant with troopers to send. */
  readonly #boldness: number;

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
    const leads = hasAny(self, "lieutenant") && force.length > 1;
    this.#boldness = spare > 0 ? (leads ? 0.3 : 1) : turnsLeft(state) > 0 && !leads ? 0.3 : 0;
    this.#nearness = this.#nearnessOf(here);
  }

  /** What a foe would gain by attacking it there, from a place with this outlook. */
  #threatTo(post: Post, place: number, outlook: Outlook): number {
    const { foes, stakes } = this.#field;
    const glance = outlook({ post, floor: this.#self.floor });
    const exchange = glance && this.#threats[place]?.(reversed(glance), false);
    if (!exchange) return 0;
    return Math.max(0, -exchange.dealt * (stakes.get(this.#self.id) ?? 0) - exchange.taken * (foes[place]?.stake ?? 0));
  }

  /** To foes where they stand, and to foes that move first. */
  #exposureAt(post: Post): { still: number; roaming: number } {
    let [worst, all, roaming] = [0, 0, 0];
    if (this.#stays === 0) return { still: 0, roaming };
    this.#field.foes.forEach(({ piece, outlook, vantages }, place) => {
      const threat = isModel(piece) ? this.#threatTo(post, place, outlook) : 0;
      worst = Math.max(worst, threat);
      all += threat;
      let [best, sum] = [threat, 0];
      for (const vantage of vantages) {
        const later = this.#threatTo(post, place, vantage);
        best = Math.max(best, later);
        sum += later;
      }
      if (vantages.length > 0) roaming += (best + sum / vantages.length) / 2;
    });
    return {
      still: this.#stays * (worst + (all - worst) / 4),
      roaming: (this.#stays * roaming) / Math.sqrt(this.#field.foes.length || 1),
    };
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
    let [progress, haste, most] = [0, 0, 0.02];
    let why: Fact | undefined;
    for (const part of this.parts) {
      const gain = this.#gainFrom(part, post);
      progress += gain;
      haste += gain * part.haste;
      if (gain > most) [most, why] = [gain, part.errand.why];
    }
    const { still, roaming } = this.#exposureAt(post);
    const terms = {
      progress,
      haste,
      exposed: still - this.#exposure.still,
      flanked: roaming - this.#exposure.roaming,
      sheltered: this.#stays * (Number(post.isSheltered) - Number(this.#here.isSheltered)),
      urge: this.#boldness * (this.#nearnessOf(post) - this.#nearness),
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

/** Ground is gained only by a model that gets there. */
export function surviving(terms: Standing, loss: number): Standing {
  const { progress, haste } = terms;
  return progress > 0 ? { ...terms, progress: progress * (1 - loss), haste: haste * (1 - loss) } : terms;
}
