import type { Fact } from "../../../dice/fact.ts";
import type { Brief, Terms } from "../../../engine/opponent/tactics.ts";
import { distance, type Point, rounded, toward } from "../../../map/plane.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, Contact } from "../../../stored/campaign/schema.ts";
import { isOnMap } from "../../survey.ts";
import { declare } from "../analysis/declare.ts";
import { contactsAlong, tokenFor } from "../board/measure.ts";
import { worthWalking } from "../board/route.ts";
import { type Sidestep, sidestepToward } from "../board/sidestep.ts";
import { activationOf } from "../choices/activation.ts";
import { usualContacts } from "../choices/candidates.ts";
import { choicesIn, ordersOf } from "../choices/choices.ts";
import { arrivalsOf } from "../deployment/choices.ts";
import { incomingIn, isInReserve } from "../deployment/reserves.ts";
import { pathOf, withContacts } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith } from "../model/piece.ts";
import { pieceOf, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { legalDeeds } from "../order/options.ts";
import { SKILLS } from "../skills/all.ts";
import { dutiesOf } from "../turn/duties.ts";
import { canRally, heirsIn } from "../turn/morale.ts";
import { candidatesIn, rushing } from "../turn/pool.ts";
import { errandsOf, knackFor } from "./errands.ts";
import { exchangesOf } from "./exchange.ts";
import { Field } from "./field.ts";
import { Openings } from "./first.ts";
import { glanceOf } from "./glance.ts";
import { Prospects, turnsLeft } from "./prospects.ts";
import { type CampaignIdea, whyAttack, whyMove } from "./second.ts";
import { stakesFor } from "./stakes.ts";
import { facingFrom, walkOf } from "./walking.ts";
import { stopsAround } from "./ways.ts";

const plain = (command: CampaignCommand, why: Fact, terms: Terms = {}): CampaignIdea => ({
  terms,
  why,
  plan: () => ({ command }),
});

/** From measures, and with no regard for the map: each attack with its exchange, and the fire of all who see it. */
function tradesOn(
  state: CampaignState,
  player: Player,
  self: Piece,
  contacts: readonly Contact[],
): { fire: number; attacks: { target: Piece; terms: Terms }[] } {
  const stakes = stakesFor(state, player);
  const stake = -(stakes.get(self.id) ?? 0);
  const met = contacts.flatMap((contact) => {
    const other = pieceOf(state, contact.with);
    if (contact.by !== self.id || !contact.sight || other.condition !== "up" || sideOf(other) === sideOf(self))
      return [];
    return {
      other,
      ...exchangesOf(state, self, other)(glanceOf(contact, [self.terrain, other.terrain]), contact.behind),
    };
  });
  const loss = (harms: readonly number[]): number =>
    stake * (1 - harms.reduce((spared, harm) => spared * (1 - harm), 1));
  const fire = met.map(({ unopposed }) => unopposed);
  const attacks = met.flatMap(({ other, deed, dealt, taken }, place) => {
    const worth = stakes.get(other.id) ?? 0;
    const terms = { [other.marker ? "found" : "dealt"]: dealt * worth, taken: loss(fire.with(place, taken)) };
    return deed && worth > 0 ? { target: other, terms } : [];
  });
  return { fire: loss(fire), attacks };
}

/** What the rules impose: a duty, an impetuous order or an arrival. It can only choose to hold a model back. */
function forcedIdeas(state: CampaignState, player: Player): CampaignIdea[] {
  const [first] = candidatesIn(state);
  if (!first) return [];
  const isImpatient = state.phase === "play" && dutiesOf(state).length === 0 && !incomingIn(state);
  const holdBack = plain({ type: "skip-impetuous", id: first.id }, { tag: "why.holds-back" }, { taken: 0.3 });
  const orders = ordersOf(state, first).flatMap((command) => {
    const [lead] = command.type === "order" ? command.deeds.map(deedFrom) : [];
    if (!lead) return [];
    const { opens, scripted, arrives } = SKILLS[lead.skill];
    const self = pieceOf(state, lead.by);
    if (!opens && !scripted && !arrives)
      return plain(command, { tag: "why.must" }, { urge: lead.skill === "melee" ? 0 : -50 });
    const contacts = (command.type === "order" && command.contacts) || (contactsAlong(state, self, pathOf(lead)) ?? []);
    const { fire, attacks } = tradesOn(state, player, self, contacts);
    const ways = [{ taken: fire }, ...attacks.map(({ terms }) => terms)];
    return ways.map((terms) => plain(command, { tag: "why.must" }, { ...terms, urge: pathOf(lead) ? 1 : 0 }));
  });
  return isImpatient ? [...orders, holdBack] : orders;
}

/** With no map, it goes by the last measures. The players correct them, and it thinks again. */
function measuredIdeas(state: CampaignState, player: Player, self: Piece, brief: Brief): CampaignIdea[] {
  const { actors, order: blank } = activationOf(state, [self.id], undefined);
  const contacts = actors.flatMap((actor) => usualContacts(state, actor));
  const order = withContacts(blank, contacts);
  const blow = legalDeeds(state, order, self, { wants: ({ skill }) => skill === "melee" }).slice(0, 1);
  const deeds = engagedWith(self).length > 0 ? blow : actors.flatMap((actor) => walkOf(state, order, actor) ?? []);
  if (deeds[0]?.by !== self.id) return [];
  const command: CampaignCommand = { type: "order", source: order.source, deeds, contacts };
  const idea = (terms: Terms, why: Fact): CampaignIdea => ({
    terms: { ...terms, idle: 1 },
    why,
    plan: () => declare(state, command) && { command },
  });
  const { fire, attacks } = tradesOn(state, player, self, contacts);
  const errands = errandsOf(state, player).flatMap(({ to, who, worth, why }) => {
    const task = to !== "edge" && "piece" in to ? to : undefined;
    const knack = task && knackFor(state, self, task);
    if (who ? !who.includes(self.id) : task && !knack) return [];
    const isThere = !!knack && contacts.some((contact) => contact.with === task.piece.id && contact.range === 0);
    return idea({ progress: worth * (isThere ? knack.chance : 0.1), taken: fire }, why);
  });
  const advance = idea({ urge: brief.only || attacks.length === 0 ? 1 : 0, taken: fire }, { tag: "why.closes-in" });
  return [...attacks.map(({ target, terms }) => idea(terms, whyAttack(target))), ...errands, advance];
}

/** A reserve comes in where the fewest see it, or else as near to the enemy as it can. */
function arrivalIdeas(state: CampaignState, piece: Piece, field: Field | undefined): CampaignIdea[] {
  return arrivalsOf(state, piece).map((command) => {
    const spot = command.type === "descend" ? command.spot : undefined;
    const post = spot && field?.posts.at(spot);
    const watchers = post ? (field?.foes.filter((foe) => foe.outlook({ post, floor: 0 })).length ?? 0) : 0;
    return plain(
      command,
      { tag: "why.arrives" },
      { found: 0.25 * state.turn, exposed: 0.3 * watchers + (spot ? 0.2 : 0) },
    );
  });
}

export function turnIdeas(state: CampaignState, player: Player, brief: Brief): CampaignIdea[] {
  const isForced =
    dutiesOf(state).length > 0 || !!incomingIn(state) || (state.phase === "play" && rushing(state).length > 0);
  const endTurn: CampaignCommand = { type: "end-turn" };
  const rally = canRally(state) ? [plain({ type: "rally" }, { tag: "why.rallies" }, { found: 5 })] : [];
  if (isForced) return [...rally, ...forcedIdeas(state, player)];
  const field = state.map && new Field(state, state.map, player, brief.isExact);
  const orders = candidatesIn(state).flatMap((self) => {
    if (brief.only && !brief.only.includes(self.id)) return [];
    if (isInReserve(self)) return arrivalIdeas(state, self, field);
    const { sources, order } = activationOf(state, [self.id], undefined);
    const here = field?.postOf(self);
    if (sources.length === 0 || self.condition !== "up" || self.inside) return [];
    return field && here
      ? new Openings(field, order, self, here, brief).ideas()
      : measuredIdeas(state, player, self, brief);
  });
  const heirs = turnsLeft(state) > 0 ? heirsIn(state) : [];
  return [
    ...heirs.map(({ id, wip = 0 }) => plain({ type: "appoint", id }, { tag: "why.leads" }, { found: 2 + wip / 100 })),
    ...orders,
    ...(brief.only && orders.length > 0 ? [] : [plain(endTurn, { tag: "why.waits" })]),
  ];
}

/** The short move after a dodge. */
export function sidestepIdeas(state: CampaignState, player: Player, dodge: Sidestep): CampaignIdea[] {
  const { piece, most } = dodge;
  const field = state.map && new Field(state, state.map, player);
  const here = field?.postOf(piece);
  const stay = { type: "sidestep", id: piece.id } as const;
  if (!field || !here || sideOf(piece) !== player) return [plain(stay, { tag: "why.keeps-still" })];
  const prospects = new Prospects(field, piece, here, 0);
  const stops = piece.floor === 0 ? [...stopsAround(field.posts, here, field.strideOf(piece), most)] : [];
  const moves = stops
    .filter(({ before }) => before)
    .map(({ post }): CampaignIdea => {
      const { terms, why } = prospects.at(post);
      const plan = (): { command: CampaignCommand } | undefined => {
        const path = worthWalking(sidestepToward(state, dodge, post.at), undefined);
        return path && { command: { ...stay, path, facing: facingFrom(field, post.at) } };
      };
      return { terms: { ...terms, idle: 0.3 }, why: whyMove(terms, why), plan };
    });
  return [...moves, plain({ ...stay, facing: facingFrom(field, here.at) }, { tag: "why.keeps-still" })];
}

/** In centimetres: clear of the model that waits for it. */
const BESIDE = 12;

/** The shuttle comes down by whoever has the data, on the side away from the enemy. */
export function landingIdeas(state: CampaignState, player: Player): CampaignIdea[] {
  const own = state.pieces.filter(
    (piece) => sideOf(piece) === player && piece.condition === "up" && piece.kind === "trooper",
  );
  const at = tokenFor(state, own.find(({ data }) => data) ?? own[0])?.at;
  const { map } = state;
  const usual = choicesIn(state, { side: player }).map((command) => plain(command, { tag: "why.lands" }));
  if (!map || !at) return usual;
  const field = new Field(state, map, player);
  const spots = [0, 45, 90, 135, 180, 225, 270, 315].map((degrees): Point => rounded(toward(at, degrees, BESIDE)));
  const landings = spots
    .filter((point) => isOnMap(map, point) && field.posts.isOpenBetween(at, point, 0))
    .map((point) => {
      const room = Math.min(100, ...field.foes.map(({ post }) => distance(post.at, point)));
      return plain(
        { type: "landing", place: `${point.map(Math.round).join(", ")} cm`, point },
        { tag: "why.lands" },
        { found: 1 + room / 100 },
      );
    });
  return [...landings, ...usual];
}
