import type { Fact } from "../../../dice/fact.ts";
import type { Brief, Idea, Terms } from "../../../engine/opponent/tactics.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { unlaid } from "../analysis/sequel.ts";
import { isAssault } from "../analysis/worth.ts";
import { completed, fitsMap } from "../board/deeds.ts";
import { isSteered, measured } from "../board/route.ts";
import { NO_SECOND } from "../choices/choices.ts";
import type { Deed, Order } from "../model/deed.ts";
import { orderWith, pathOf, withContacts } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isProne } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { legalDeeds } from "../order/options.ts";
import { SKILLS } from "../skills/all.ts";
import { choresOf, leavingOf } from "./chores.ts";
import { errandsOf, knackFor } from "./errands.ts";
import { DISCOVERY, exchangesOf } from "./exchange.ts";
import { Field } from "./field.ts";
import { Prospects, surviving } from "./prospects.ts";
import { harmsOf, stakesFor } from "./stakes.ts";
import { lossesIn } from "./trade.ts";
import { paceOf, walkOf, walksAlong, withFollowers } from "./walking.ts";
import { pathOfStop, stopsAround } from "./ways.ts";

export type CampaignIdea = Idea<CampaignCommand>;

/** In this turn, after the order under way. */
export const ordersLeft = ({ pool }: CampaignState): number => pool.groups.reduce((sum, orders) => sum + orders, 0);

export const whyAttack = (target: Piece): Fact => ({
  tag: target.marker ? "why.unmasks" : "why.attacks",
  who: whoIs(target),
});

export function whyMove({ exposed = 0, flanked = 0, urge = 0 }: Terms, errand: Fact | undefined): Fact {
  return errand ?? { tag: exposed + flanked < -0.05 || urge <= 0 ? "why.takes-cover" : "why.closes-in" };
}

const ideaOf = (terms: Terms, why: Fact, deeds: () => Deed[] | undefined): CampaignIdea => ({
  terms,
  why,
  plan() {
    const declared = deeds();
    return declared && { command: { type: "second", deeds: declared } };
  },
});

/** Going on to each post in reach, under the fire that is declared and of those who then see it. */
function movesOn(field: Field, order: Order, self: Piece, prospects: Prospects, taken: number): CampaignIdea[] {
  const { state } = field;
  const [walk, here] = [walkOf(state, order, self), field.postOf(self)];
  if (!walk || !here) return [];
  const going = (way: Parameters<typeof walksAlong>[3]): Deed[] | undefined => {
    const deeds = walksAlong(field, state, order, way);
    return deeds?.[0] && pathOf(deeds[0]) ? deeds : undefined;
  };
  if (isSteered(state, order, walk)) return [ideaOf({ taken, urge: 1 }, { tag: "why.must" }, () => going([]))];
  const fresh = field.foes.filter(({ piece }) => !order.passed.includes(piece.id));
  const exchanges = fresh.map(({ piece }) => exchangesOf(state, self, piece));
  const stake = -(field.stakes.get(self.id) ?? 0);
  const stops =
    self.floor === 0 ? stopsAround(field.posts, here, field.strideOf(self), paceOf(state, order, walk)) : [];
  return [...stops].flatMap((stop) => {
    const { post } = stop;
    if (post === here) return [];
    const spared = fresh.reduce((share, foe, place) => {
      const glance = foe.outlook({ post, floor: 0 });
      return share * (1 - ((glance && exchanges[place]?.(glance, foe.hasBackTo(post.at)).unopposed) ?? 0));
    }, 1);
    const { terms, why } = prospects.at(post);
    const risk = taken + Math.max(0, stake - taken) * (1 - spared);
    return ideaOf({ ...surviving(terms, risk / (stake || 1)), taken: risk, idle: 0.1 }, whyMove(terms, why), () =>
      going(pathOfStop(stop)),
    );
  });
}

/** What the lead of an order might do with its second skill, now that the AROs are known. */
export function secondIdeas(state: CampaignState, waiting: Order, player: Player, { isExact }: Brief): CampaignIdea[] {
  const order = withContacts(waiting, measured(state, waiting, { deeds: [] }).contacts);
  const self = pieceOf(state, order.actors[0] ?? 0);
  const own = stakesFor(state, player);
  // What the rules move goes for whoever is before it.
  const stakes = order.source === "free" ? new Map(state.pieces.map(({ id }) => [id, id === self.id ? -1 : 1])) : own;
  const harmsWith = (deed?: Deed): { dealt: number; taken: number } =>
    harmsOf(lossesIn(state, orderWith(order, { second: deed ? [completed(state, deed)] : [] })), stakes);
  const idle = harmsWith();
  const legal = legalDeeds(state, order, self, { isUnsplit: true });
  const doing = (deed: Deed, terms: Terms, why: Fact): CampaignIdea =>
    ideaOf(terms, why, () => (fitsMap(state, order, deed) ? withFollowers(state, order, unlaid(deed)) : undefined));
  const contests = legal.flatMap((deed) => {
    const { contest, dodges } = SKILLS[deed.skill];
    const target = pieceOf(state, deed.target ?? self.id);
    if (contest === "search") return target.marker ? doing(deed, { ...idle, found: DISCOVERY }, whyAttack(target)) : [];
    if (dodges) return idle.taken > 0 ? doing(deed, harmsWith(deed), { tag: "why.defends" }) : [];
    const isWanted = isAssault(deed) && (stakes.get(target.id) ?? 0) > 0;
    return isWanted && target.condition === "up"
      ? doing(deed, { ...harmsWith(deed), idle: 0.2 }, whyAttack(target))
      : [];
  });
  const field = state.map && new Field(state, state.map, player, isExact);
  const here = field?.postOf(self);
  const prospects = field && here && new Prospects(field, self, here, ordersLeft(state));
  const chores =
    field && here && prospects
      ? choresOf(field, self, here, prospects)
      : errandsOf(state, player).flatMap(({ to, worth, why }) => {
          const knack = to !== "edge" && "piece" in to && knackFor(state, self, to);
          return knack ? { knack, why, progress: worth * knack.chance, haste: 0 } : [];
        });
  const isLike = (one: Deed, other: Deed): boolean => one.skill === other.skill && one.target === other.target;
  const errands = [...chores, ...(field ? leavingOf(field, self) : [])].flatMap(({ knack, progress, haste, why }) => {
    const deed =
      legal.find((one) => JSON.stringify(one) === JSON.stringify(knack.deed)) ??
      legal.find((one) => isLike(one, knack.deed));
    return deed ? doing(deed, { ...idle, progress, haste }, why) : [];
  });
  const rise = isProne(self) && idle.taken === 0 ? legal.filter(({ skill }) => skill === "stand") : [];
  return [
    ...contests,
    ...errands,
    ...rise.map((deed) => doing(deed, { urge: 0.5 }, { tag: "why.stands" })),
    ...(field && prospects ? movesOn(field, order, self, prospects, idle.taken) : []),
    { terms: idle, why: { tag: "why.keeps-still" }, plan: () => ({ command: NO_SECOND }) },
  ];
}
