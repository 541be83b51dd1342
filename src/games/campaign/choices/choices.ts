import { item } from "../../../dice/fact.ts";
import type { Point } from "../../../map/plane.ts";
import { bearing, distance, rounded, toward } from "../../../map/plane.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { fitsMap } from "../board/deeds.ts";
import { contactsAlong, tokenFor } from "../board/measure.ts";
import { asFarAsAllowed, forcedPath, pathTo } from "../board/paths.ts";
import { isSteered, measured, worthWalking } from "../board/route.ts";
import type { Sidestep } from "../board/sidestep.ts";
import { sidestepDue, sidestepToward } from "../board/sidestep.ts";
import { ambushesOf, arrivalsOf, deployments } from "../deployment/choices.ts";
import { incomingIn, isInReserve } from "../deployment/reserves.ts";
import type { Deed, Order, PointDeed, TravelDeed } from "../model/deed.ts";
import { isPointed, newOrder, pathOf, withContacts } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { carriedBy, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isSpent } from "../model/status.ts";
import { sheetOf } from "../model/stored.ts";
import { isInUnison } from "../order/commands.ts";
import { legalDeeds, nextReactor } from "../order/options.ts";
import { SKILLS, travels } from "../skills/all.ts";
import { laysTemplate } from "../skills/arming.ts";
import { dutiesOf } from "../turn/duties.ts";
import { canRally, heirsIn } from "../turn/morale.ts";
import { actorsWith, candidatesIn, rushing, sourcesFor } from "../turn/pool.ts";
import type { CampaignSeat } from "../view/seat.ts";
import { awaitsLanding, deciderIn } from "../view/seat.ts";
import { viewOf } from "../view/view.ts";
import { usualContacts, usualGoals } from "./candidates.ts";

/** What the players apply by hand has no effect to choose. */
const isListed = (deed: Deed): boolean => deed.skill !== "other";

function goingAlong(
  state: CampaignState,
  order: Order,
  deed: TravelDeed,
  wanted: readonly Point[] | undefined,
): Deed[] {
  const path = worthWalking(wanted, deed);
  const going = { ...deed, path };
  return path && fitsMap(state, order, going) ? [going] : [];
}

/** In centimetres: a grenade's second band. */
const USUAL_THROW = 20;

/** At its usual place, and some way toward the nearest foe. */
function pointed(state: CampaignState, order: Order, deed: PointDeed): Deed[] {
  const self = pieceOf(state, deed.by);
  const [from, [goal]] = [tokenFor(state, self)?.at, usualGoals(state, self)];
  if (!from || !goal) return [deed];
  const aimed = {
    ...deed,
    at: rounded(toward(from, bearing(from, goal), Math.min(USUAL_THROW, distance(from, goal)))),
  };
  return fitsMap(state, order, aimed) ? [deed, aimed] : [deed];
}

/** A deed as the map allows it: along each usual path if it is a move, and never with a friend under its template. */
function placed(state: CampaignState, order: Order, deed: Deed): Deed[] {
  if (isPointed(deed)) return pointed(state, order, deed);
  if (!travels(deed)) return !laysTemplate(state, deed) || fitsMap(state, order, deed) ? [deed] : [];
  if (isSteered(state, order, deed)) {
    const forced = goingAlong(state, order, deed, forcedPath(state, order, deed));
    return forced.length > 0 ? forced : [deed];
  }
  if (SKILLS[deed.skill].moves !== "path") return [deed];
  const self = pieceOf(state, deed.by);
  const ways = usualGoals(state, self).flatMap((goal) => {
    const way = pathTo(state, self, goal, false);
    return way ? goingAlong(state, order, deed, asFarAsAllowed(state, order, deed, way)) : [];
  });
  return [deed, ...new Map(ways.map((way) => [String(pathOf(way)), way])).values()];
}

/** One model's next deeds, in an order that holds what it meets. */
function deedsOf(state: CampaignState, order: Order, self: Piece, shares: boolean): Deed[] {
  const deeds = legalDeeds(state, order, self, { wants: isListed, isUnsplit: !shares });
  return state.map && tokenFor(state, self) ? deeds.flatMap((deed) => placed(state, order, deed)) : deeds;
}

/** Each deed of the first actor that can act, with the like of it for those that can follow. */
function inUnison(state: CampaignState, order: Order, shares = true): Deed[][] {
  const all = order.actors
    .map((id) => deedsOf(state, order, pieceOf(state, id), shares))
    .filter((deeds) => deeds.length > 0);
  const [leads = [], ...others] = all;
  if (others.length === 0) return leads.map((deed) => [deed]);
  const endOf = (deed: Deed): Point => pathOf(deed)?.at(-1) ?? tokenFor(state, pieceOf(state, deed.by))?.at ?? [0, 0];
  return leads.map((lead) => {
    const nearest = (a: Deed, b: Deed): number => distance(endOf(a), endOf(lead)) - distance(endOf(b), endOf(lead));
    const followers = others.map((deeds) => deeds.filter((deed) => isInUnison(state, deed, lead)).sort(nearest)[0]);
    return [lead, ...followers.filter((deed) => deed !== undefined)];
  });
}

export function ordersOf(state: CampaignState, lead: Piece): CampaignCommand[] {
  if (isInReserve(lead) && lead !== incomingIn(state)) return arrivalsOf(state, lead);
  const actors = actorsWith(state, [lead.id]);
  const sources = sourcesFor(state, actors);
  if (sources.length === 0) return [];
  const ids = actors.map(({ id }) => id);
  const isMapped = !!state.map && !!tokenFor(state, lead);
  const contacts = actors.flatMap((self) =>
    isMapped ? (contactsAlong(state, self) ?? []) : usualContacts(state, self),
  );
  // A burst is shared only among foes whose ranges are known.
  const isMeasured = isMapped || contacts.every((contact) => state.measures.includes(contact));
  const commands: CampaignCommand[] = [];
  for (const source of sources) {
    for (const deeds of inUnison(state, newOrder(source, ids, contacts), isMeasured)) {
      if (item(deeds, 0).by !== lead.id) continue;
      commands.push(isMapped ? { type: "order", source, deeds } : { type: "order", source, deeds, contacts });
    }
  }
  return commands;
}

function turnChoices(state: CampaignState): CampaignCommand[] {
  const own = candidatesIn(state);
  const impatient = state.phase === "play" ? rushing(state) : [];
  const isDue = dutiesOf(state).length > 0 || !!incomingIn(state);
  const carried = state.pieces.filter((held) => held.inside && own.some((one) => carriedBy(state, one).includes(held)));
  return [
    ...own.flatMap((lead) => ordersOf(state, lead)),
    ...heirsIn(state).map(({ id }): CampaignCommand => ({ type: "appoint", id })),
    ...(canRally(state) ? [{ type: "rally" } as const] : []),
    ...carried.map(({ id }): CampaignCommand => ({ type: "drop", id })),
    ...(isDue ? [] : impatient.map(({ id }): CampaignCommand => ({ type: "skip-impetuous", id }))),
    ...(isDue || impatient.length > 0 ? [] : [{ type: "end-turn" } as const]),
  ];
}

/** One reactor answers at a time, so that the list is whole without being every mix of AROs. */
export const aroCommand = (by: number, deed: Deed | undefined): CampaignCommand => ({
  type: "react",
  aros: deed ? [deed] : [],
  of: [by],
});

export const NO_SECOND: CampaignCommand = { type: "second", deeds: [] };

function orderChoices(state: CampaignState, order: Order): CampaignCommand[] {
  if (order.stage === "second") {
    const standing = withContacts(order, measured(state, order, { deeds: [] }).contacts);
    return [...inUnison(state, standing).map((deeds): CampaignCommand => ({ type: "second", deeds })), NO_SECOND];
  }
  const reactor = nextReactor(state, order);
  // An edit may have taken away the last of those who could react.
  if (!reactor) return [{ type: "react", aros: [] }];
  if (reactor.condition === "away") return [...ambushesOf(state, order, reactor), aroCommand(reactor.id, undefined)];
  const deeds = legalDeeds(state, order, reactor, { wants: isListed });
  const sound = deeds.filter((deed) => fitsMap(state, order, deed));
  return [...sound, undefined].map((deed) => aroCommand(reactor.id, deed));
}

function setUpChoices(state: CampaignState, players: readonly Player[]): CampaignCommand[] {
  if (!state.laid) return [{ type: "set-up", mission: state.mission, pieces: [] }];
  const lacking = PLAYERS.filter((player) => isSpent(state, player));
  if (lacking.length > 0)
    return lacking.map((side) => ({
      type: "add",
      sheets: [sheetOf("trooper", `${state.mission.players[side]} 1`.slice(-80), side)],
    }));
  return [
    ...deployments(state, players),
    { type: "start" },
    ...PLAYERS.map((first): CampaignCommand => ({ type: "start", first })),
  ];
}

/** The same word in both languages. */
const CENTRE = "centre";

const usualLanding = ({ map }: CampaignState): CampaignCommand => ({
  type: "landing",
  place: CENTRE,
  ...(map && { point: [map.width / 2, map.height / 2] }),
});

function sidesteps(state: CampaignState, dodge: Sidestep): CampaignCommand[] {
  const { id } = dodge.piece;
  const paths = usualGoals(state, dodge.piece)
    .map((goal) => sidestepToward(state, dodge, goal))
    .filter((path) => path !== undefined);
  const distinct = [...new Map(paths.map((path) => [String(path), path])).values()];
  return [{ type: "sidestep", id }, ...distinct.map((path): CampaignCommand => ({ type: "sidestep", id, path }))];
}

/** Each is listed from its chooser's view. Coordinated orders are not listed, nor the table's edits; both are accepted. */
export function choicesIn(state: CampaignState, seat?: CampaignSeat): CampaignCommand[] {
  if (state.phase === "set-up")
    return !seat || seat.side ? setUpChoices(state, seat?.side ? [seat.side] : PLAYERS) : [];
  const side = deciderIn(state);
  if (!side || (seat && seat.side !== side)) return [];
  const view = state.pieces.some(({ marker }) => marker) ? viewOf(state, { side }) : state;
  if (view.order) return orderChoices(view, view.order);
  const dodge = sidestepDue(view);
  if (dodge) return sidesteps(view, dodge);
  return awaitsLanding(state) ? [usualLanding(state)] : turnChoices(view);
}
