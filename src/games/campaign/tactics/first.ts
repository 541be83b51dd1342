import type { Fact } from "../../../dice/fact.ts";
import type { Brief, Plan, Terms } from "../../../engine/opponent/tactics.ts";
import { distance, lengthOf, type Point } from "../../../map/plane.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { declare } from "../analysis/declare.ts";
import { unlaid } from "../analysis/sequel.ts";
import { fitsMap } from "../board/deeds.ts";
import { contactsAlong, tokenFor } from "../board/measure.ts";
import { pathTo } from "../board/paths.ts";
import { measured } from "../board/route.ts";
import type { OrderCommand } from "../choices/quiet-order.ts";
import type { Deed, Order } from "../model/deed.ts";
import { orderWith, pathOf, withContacts } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith, isProne } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { legalDeeds } from "../order/options.ts";
import { choresOf, leavingOf } from "./chores.ts";
import { type Exchange, exchangesOf } from "./exchange.ts";
import type { Field } from "./field.ts";
import { glanceOf } from "./glance.ts";
import type { Post } from "./posts.ts";
import { Prospects, surviving } from "./prospects.ts";
import { reactionTo } from "./reactions.ts";
import { type CampaignIdea, ordersLeft, whyAttack, whyMove } from "./second.ts";
import { paceOf, walkOf, walksAlong, withFollowers } from "./walking.ts";
import { pathOfStop, type Stop, stopsAround } from "./ways.ts";

/** A good place to shoot from serves about this many orders. */
const FOLLOW_UPS = 1.5;

/** The second skill that an order is begun for. */
type Intent = (state: CampaignState, order: Order) => Deed[] | undefined;

const likeOf = (state: CampaignState, order: Order, wanted: Deed): Deed | undefined => {
  const wants = (deed: Deed): boolean => deed.skill === wanted.skill && deed.target === wanted.target;
  const deeds = legalDeeds(state, order, pieceOf(state, wanted.by), { wants, isUnsplit: true });
  const fitting = deeds.filter((deed) => fitsMap(state, order, deed));
  return fitting.find((deed) => JSON.stringify(deed) === JSON.stringify(wanted)) ?? fitting[0];
};

const doing =
  (wanted: Deed): Intent =>
  (state, order) => {
    const deed = likeOf(state, order, wanted);
    return deed && withFollowers(state, order, unlaid(deed));
  };

/** The AROs that the rival would likely give, and the second skill. Nothing if that skill turns out not to be legal. */
function sequelOf(
  view: CampaignState,
  command: CampaignCommand,
  intent: Intent | undefined,
): CampaignCommand[] | undefined {
  const sequel: CampaignCommand[] = [];
  for (let step = declare(view, command); step.order && !step.resolves; ) {
    const { state, order } = step;
    const isSecond = order.stage === "second";
    const deeds =
      isSecond && intent ? intent(state, withContacts(order, measured(state, order, { deeds: [] }).contacts)) : [];
    if (!deeds) return undefined;
    const next: CampaignCommand = isSecond ? { type: "second", deeds } : reactionTo(state, order);
    sequel.push(next);
    step = declare(state, next);
  }
  return sequel;
}

/** The orders that one model might begin, on a map. */
export class Openings {
  readonly #field: Field;
  readonly #order: Order;
  readonly #self: Piece;
  readonly #here: Post;
  readonly #brief: Brief;
  readonly #prospects: Prospects;
  readonly #exchanges: ReturnType<typeof exchangesOf>[];
  readonly #stake: number;
  /** An order that is this model's alone is lost if it is not used. */
  readonly #idle: number;
  /** The orders that its side has left after this one. */
  readonly #spare: number;
  readonly #fire = new Map<Post, (Exchange | undefined)[]>();

  constructor(field: Field, order: Order, self: Piece, here: Post, brief: Brief) {
    const { state } = field;
    this.#field = field;
    this.#order = order;
    this.#self = self;
    this.#here = here;
    this.#brief = brief;
    this.#spare = ordersLeft(state) - Number(order.source === "pool");
    this.#prospects = new Prospects(field, self, here, this.#spare);
    this.#exchanges = field.foes.map(({ piece }) => exchangesOf(state, self, piece));
    this.#stake = -(field.stakes.get(self.id) ?? 0);
    this.#idle = order.source === "pool" ? 1 : 0.5;
  }

  /** With each foe that sees a post. */
  #exchangesAt(post: Post): (Exchange | undefined)[] {
    const known =
      this.#fire.get(post) ??
      this.#field.foes.map((foe, place) => {
        const glance = foe.outlook({ post, floor: this.#self.floor });
        return glance && this.#exchanges[place]?.(glance, foe.hasBackTo(post.at));
      });
    this.#fire.set(post, known);
    return known;
  }

  /** What each foe would do to it unopposed, from its best place on the way. */
  #fireAlong(stop: Stop): number[] {
    const harms = this.#field.foes.map(() => 0);
    for (let on: Stop | undefined = stop; on; on = on.before)
      this.#exchangesAt(on.post).forEach((exchange, place) => {
        if (exchange) harms[place] = Math.max(harms[place] ?? 0, exchange.unopposed);
      });
    return harms;
  }

  #lossTo(harms: readonly number[]): number {
    return 1 - harms.reduce((spared, harm) => spared * (1 - harm), 1);
  }

  #idea(terms: Terms, why: Fact, first: () => Deed[] | undefined, intent?: Intent): CampaignIdea {
    const { state } = this.#field;
    const plan = (): Plan<CampaignCommand> | undefined => {
      const deeds = first();
      if (!deeds) return undefined;
      const command: OrderCommand = { type: "order", source: this.#order.source, deeds };
      const isAnswered = declare(state, command).order?.stage === "aros";
      const moves = !!deeds[0] && !!pathOf(deeds[0]);
      if (isAnswered && moves && !this.#brief.isExact && !terms.chore) return { command };
      // An order with no move in it would be given again and again, if its second skill could not follow.
      const sequel = sequelOf(state, command, intent);
      const [next, ...later] = sequel ?? [];
      // With nobody to answer, it keeps to what it set out to do.
      if (next?.type === "second") return { command: { ...command, rest: { deeds: next.deeds } }, sequel: later };
      return sequel && { command, sequel };
    };
    return { terms: { ...terms, idle: this.#idle }, why, plan };
  }

  #walking(way: () => readonly Point[] | undefined, mustMove: boolean): () => Deed[] | undefined {
    return () => {
      const path = way();
      const deeds = path && walksAlong(this.#field, this.#field.state, this.#order, path);
      return deeds?.[0] && (!mustMove || pathOf(deeds[0])) ? deeds : undefined;
    };
  }

  /** A first skill that goes nowhere: getting up, if it is prone. */
  #inPlace(): Deed[] | undefined {
    const { state } = this.#field;
    const [rise] =
      isProne(this.#self) && this.#order.actors.length === 1
        ? legalDeeds(state, this.#order, this.#self, { wants: ({ skill }) => skill === "stand" })
        : [];
    return rise ? [rise] : this.#walking(() => [this.#here.at], false)();
  }

  #alone(wanted: Deed): () => Deed[] | undefined {
    const { state } = this.#field;
    return () => doing(wanted)(state, withContacts(this.#order, contactsAlong(state, this.#self) ?? []));
  }

  #attacksFrom(stop: Stop): CampaignIdea[] {
    const exchanges = this.#exchangesAt(stop.post);
    if (!exchanges.some((exchange) => exchange?.deed)) return [];
    const fire = this.#fireAlong(stop);
    const { terms } = this.#prospects.at(stop.post);
    const first = stop.before ? this.#walking(() => pathOfStop(stop), true) : () => this.#inPlace();
    return this.#field.foes.flatMap(({ piece, stake }, place) => {
      const { deed, dealt = 0, taken = 0, unopposed = 0 } = exchanges[place] ?? {};
      if (!deed || stake <= 0 || dealt === 0) return [];
      // Being seen worse on the way costs it as much in the exchange.
      const loss = this.#lossTo(
        fire.with(
          place,
          unopposed > 0 ? Math.min(1, (taken * (fire[place] ?? 0)) / unopposed) : (fire[place] ?? 0) / 2,
        ),
      );
      const harms = { [piece.marker ? "found" : "dealt"]: dealt * stake, taken: loss * this.#stake };
      const standing = { ...surviving(terms, loss), exposed: terms.exposed * (1 - dealt) };
      return this.#idea({ ...standing, ...harms }, whyAttack(piece), first, doing(deed));
    });
  }

  /** What the best exchange from a post would bring, under the fire of all the others who see it. */
  #tradeAt(post: Post): number {
    const exchanges = this.#exchangesAt(post);
    const fire = exchanges.map((exchange) => exchange?.unopposed ?? 0);
    const trades = this.#field.foes.map(({ stake }, place) => {
      const exchange = exchanges[place];
      return exchange?.deed ? exchange.dealt * stake - this.#lossTo(fire.with(place, exchange.taken)) * this.#stake : 0;
    });
    return Math.max(0, ...trades);
  }

  /** By post: the best exchange that the next order could begin from there, a move further on. */
  #followUps(pace: number, again: number): Map<Post, number> {
    const best = new Map<Post, number>();
    if (!this.#brief.isExact || this.#spare < 1) return best;
    const { posts } = this.#field;
    for (const end of stopsAround(posts, this.#here, this.#field.strideOf(this.#self), 2 * pace + again)) {
      const trade = end.cost > pace ? this.#tradeAt(end.post) * Math.min(this.#spare, FOLLOW_UPS) : 0;
      for (let on: Stop | undefined = end; trade > 0 && on && end.cost - on.cost <= pace; on = on.before)
        best.set(on.post, Math.max(best.get(on.post) ?? 0, trade));
    }
    return best;
  }

  #moveTo(stop: Stop, pace: number, again: number, followUp: number): CampaignIdea {
    let half = stop;
    while (half.before?.before && half.cost > pace) half = half.before;
    const loss = this.#lossTo(this.#fireAlong(stop));
    const { terms, why } = this.#prospects.at(stop.post);
    const way = pathOfStop(stop);
    const onward: Intent = (state, order) => {
      const from = tokenFor(state, pieceOf(state, this.#self.id))?.at ?? half.post.at;
      const halted = stop.cost - half.cost > again || distance(from, half.post.at) < 0.5;
      const rest = way.slice(pathOfStop(half).length - Number(!halted));
      return rest.length > 0 ? walksAlong(this.#field, state, order, [from, ...rest]) : [];
    };
    const standing = surviving(terms, loss);
    // It halts at a post, unless that would leave too far to go.
    const first = this.#walking(() => (stop.cost - half.cost > again ? way : pathOfStop(half)), true);
    const risks = { taken: loss * this.#stake, followUp: followUp * (1 - loss) };
    return this.#idea({ ...standing, ...risks }, whyMove(terms, why), first, onward);
  }

  /** A move into base contact with a piece, if one move gets there. */
  #reaching(
    piece: Piece,
    stops: readonly Stop[],
    pace: number,
  ): { stop: Stop; first(): Deed[] | undefined; isThere: boolean } | undefined {
    const { state } = this.#field;
    const spot = this.#field.spotOn(piece, this.#here.at);
    const [own, other] = [this.#self, piece].map((one) => (tokenFor(state, one)?.size ?? 0) / 2);
    const gap = spot ? distance(spot, this.#here.at) - (own ?? 0) - (other ?? 0) : Infinity;
    const stop =
      spot && gap <= pace && stops.toSorted((a, b) => distance(a.post.at, spot) - distance(b.post.at, spot))[0];
    if (!stop) return undefined;
    const isThere = gap <= 0.5;
    const way = (): Point[] | undefined => {
      const path = pathTo(state, this.#self, spot);
      return path && lengthOf(path) <= pace ? path : undefined;
    };
    return { stop, isThere, first: isThere ? () => this.#inPlace() : this.#walking(way, true) };
  }

  #chores(stops: readonly Stop[], pace: number): CampaignIdea[] {
    const field = this.#field;
    const leaving = leavingOf(field, this.#self).map(({ knack, progress, haste, why }) =>
      this.#idea({ progress, haste }, why, this.#alone(knack.deed)),
    );
    const chores = choresOf(field, this.#self, this.#here, this.#prospects).flatMap(
      ({ piece, knack, progress, haste, why }) => {
        const reach = this.#reaching(piece, stops, pace);
        if (!reach) return [];
        const loss = this.#lossTo(this.#fireAlong(reach.stop));
        const share = (1 - loss) * (reach.isThere || !knack.isLong ? 1 : 0.5);
        const terms = {
          ...this.#prospects.at(reach.stop.post).terms,
          taken: loss * this.#stake,
          progress: progress * share,
          haste: haste * share,
          chore: 1,
        };
        if (!knack.isLong) return this.#idea(terms, why, reach.first, doing(knack.deed));
        return this.#idea(terms, why, reach.isThere ? this.#alone(knack.deed) : reach.first);
      },
    );
    return [...leaving, ...chores];
  }

  /** Close combat: going on with it, or charging into it. */
  #blows(stops: readonly Stop[], pace: number): CampaignIdea[] {
    const engaged = engagedWith(this.#self);
    return this.#field.foes.flatMap(({ piece, post, stake }, place) => {
      const isLocked = engaged.includes(piece.id);
      const reach =
        stake > 0 && !piece.marker && (isLocked || engaged.length === 0) && this.#reaching(piece, stops, pace);
      const touch = { range: 0, cover: false, covered: false, across: "open" };
      const exchange = reach
        ? this.#exchanges[place]?.(glanceOf(touch, [post.terrain, post.terrain]), false)
        : undefined;
      if (!reach || !exchange?.deed) return [];
      const fire = isLocked ? [exchange.taken] : this.#fireAlong(reach.stop).with(place, exchange.taken);
      const terms = { dealt: exchange.dealt * stake, taken: this.#lossTo(fire) * this.#stake, chore: 1 };
      if (isLocked) return this.#idea({ ...terms, urge: 3 }, whyAttack(piece), this.#alone(exchange.deed));
      return this.#idea(terms, whyAttack(piece), reach.first, doing(exchange.deed));
    });
  }

  ideas(): CampaignIdea[] {
    const { state, posts } = this.#field;
    const self = this.#self;
    const still: Stop = { post: this.#here, cost: 0 };
    const walk = engagedWith(self).length === 0 ? walkOf(state, this.#order, self) : undefined;
    if (!walk) return this.#blows([still], 1);
    const pace = self.floor === 0 ? paceOf(state, this.#order, walk) : 0;
    const again = pace > 0 ? paceOf(state, orderWith(this.#order, { first: [{ ...walk }] }), walk) : 0;
    const stops = [...stopsAround(posts, this.#here, this.#field.strideOf(self), pace + again)];
    const near = stops.filter(({ cost }) => cost <= pace);
    const rising = isProne(self) && this.#prospects.parts.length > 0 && this.#lossTo(this.#fireAlong(still)) === 0;
    const followUps = this.#followUps(pace, again);
    return [
      ...near.flatMap((stop) => this.#attacksFrom(stop)),
      ...stops
        .filter(({ before }) => before)
        .map((stop) => this.#moveTo(stop, pace, again, followUps.get(stop.post) ?? 0)),
      ...this.#chores(near, pace),
      ...this.#blows(near, pace),
      ...(rising
        ? [
            this.#idea(
              { progress: 0.4 * Math.max(...this.#prospects.parts.map(({ worth, far }) => worth / (far + 1))) },
              { tag: "why.stands" },
              () => this.#inPlace(),
            ),
          ]
        : []),
    ];
  }
}
