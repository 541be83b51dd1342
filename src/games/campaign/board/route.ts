import { refuse } from "../../../dice/input-error.ts";
import { distance, lengthOf, type Point } from "../../../map/plane.ts";
import type { Token } from "../../../stored/board.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Contact, StoredDeed } from "../../../stored/campaign/schema.ts";
import { isLed } from "../abilities/link-team.ts";
import type { Deed, Order, TravelDeed } from "../model/deed.ts";
import { isTravel, pathOf, wayOf, withContacts } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOnLine } from "../model/piece.ts";
import { areFriends, pieceOf } from "../model/pieces.ts";
import { type CampaignState, stateWith } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { legalDeeds } from "../order/options.ts";
import { SKILLS, travels } from "../skills/all.ts";
import { completed } from "./deeds.ts";
import { contactsAlong, tokenFor } from "./measure.ts";
import { asFarAsAllowed, forcedPath, pathTo } from "./paths.ts";

/** Where the player has pointed: a place, to be reached around walls or straight over them; or nowhere. */
export type Goal = { readonly at: Point; readonly straight: boolean } | "stay";

export interface Route {
  readonly path?: readonly Point[];
  readonly contacts: readonly Contact[];
}

/** A hunter keeps the prey that it chose before moving, even if the way there takes it nearer to another model. */
function behindPrey(state: CampaignState, contacts: Contact[], prey: number | undefined): Contact[] {
  if (prey === undefined) return contacts;
  const range = contacts.find((contact) => contact.with === prey)?.range ?? -1;
  return contacts.map((contact) => {
    const other = pieceOf(state, contact.with);
    const distracts = other.id !== prey && isModel(other) && other.kind !== "subject-28" && contact.range <= range;
    return distracts ? { ...contact, range: Math.round(range * 10 + 1) / 10 } : contact;
  });
}

/** In centimetres: any less is no move. */
const SHORTEST = 0.2;

const isArmed = (piece: Piece): boolean =>
  !!piece.marker || isA(piece, "turret") || (isModel(piece) && piece.side !== "none");

export const seesEnemy = (state: CampaignState, { contacts }: Order, self: Piece): boolean =>
  contacts.some(({ by, with: id, sight }) => {
    const other = pieceOf(state, id);
    return by === self.id && sight && isArmed(other) && other.condition === "up" && !areFriends(self, other);
  });

const sweptIn = ({ swept, range }: Contact): NonNullable<Contact["swept"]> => swept ?? [[range, range]];

/** An ARO may be taken anywhere in an order: going on into cover does not take back having been in the open. */
function overBoth(earlier: Contact | undefined, later: Contact): Contact {
  if (!earlier?.sight || earlier.behind || !later.swept) return later;
  const isEarlierBetter = later.behind || (later.covered && !earlier.covered);
  if (isEarlierBetter) return { ...later, behind: false, covered: earlier.covered, swept: sweptIn(earlier) };
  return earlier.covered === later.covered ? { ...later, swept: [...sweptIn(earlier), ...later.swept] } : later;
}

/** What a model meets with its next skill, on a path or where it stands. Nothing if it is not on the map. */
function contactsOn(
  state: CampaignState,
  order: Order,
  self: Piece,
  path: readonly Point[] | undefined,
  prey?: number,
): Contact[] | undefined {
  const along = contactsAlong(state, self, path);
  if (!along) return undefined;
  const met = behindPrey(state, along, prey);
  const sees = (id: number): boolean => met.some((later) => later.with === id && later.sight);
  // What was in sight for the first skill can still be shot at, and still shoots.
  const isKept = (earlier: Contact): boolean =>
    path ? earlier.sight && !sees(earlier.with) : earlier.sight || !sees(earlier.with);
  const kept = order.contacts.filter((earlier) => earlier.by === self.id && isKept(earlier));
  const earlierThan = (later: Contact): Contact | undefined =>
    order.contacts.find((earlier) => earlier.by === self.id && earlier.with === later.with);
  const fresh = met.filter((later) => !kept.some((earlier) => earlier.with === later.with));
  return [
    ...kept,
    ...fresh.map((later) => (path && order.first.length > 0 ? overBoth(earlierThan(later), later) : later)),
  ];
}

/** The prey of a hunter: the one travel that has a target. */
const preyIn = (deed: Deed | undefined): number | undefined => (deed && isTravel(deed) ? deed.target : undefined);

/** A path starts where the model stands. */
export function checkStart(state: CampaignState, self: Piece, path: readonly Point[] | undefined): void {
  const start = path?.[0];
  if (start && distance(start, tokenFor(state, self)?.at ?? start) > SHORTEST)
    refuse({ tag: "refusal.moved", who: whoIs(self) });
}

/** A step of an order with its measures: those that the players give, or else the map's. */
export function measured(
  state: CampaignState,
  order: Order,
  step: { readonly deeds: readonly StoredDeed[]; readonly contacts?: readonly Contact[] },
): { deeds: Deed[]; contacts: readonly Contact[] } {
  const deeds = step.deeds.map((deed) => completed(state, deedFrom(deed)));
  if (step.contacts || !state.map) return { deeds, contacts: step.contacts ?? [] };
  const contacts = order.actors.flatMap((id) => {
    const self = pieceOf(state, id);
    const deed = deeds.find(({ by }) => by === id);
    const path = deed && pathOf(deed);
    checkStart(state, self, path);
    return contactsOn(state, order, self, path, preyIn(deed)) ?? [];
  });
  return { deeds, contacts };
}

/** Whether the rules choose where this move goes. An impetuous model that has found an enemy may stop there. */
export function isSteered(state: CampaignState, order: Order, deed: TravelDeed): boolean {
  const self = pieceOf(state, deed.by);
  if (deed.skill === "slide") return isOnLine(self);
  if (deed.way === "enemy") return order.first.length === 0 || !seesEnemy(state, order, self);
  return !!deed.way || !!SKILLS[deed.skill].scripted;
}

/** Nothing for a move too short to count. A hunter's counts even so, as what it can bite is measured from its end. */
export function worthWalking(path: readonly Point[] | undefined, deed: Deed | undefined): readonly Point[] | undefined {
  return path && path.length > 1 && (preyIn(deed) !== undefined || lengthOf(path) >= SHORTEST) ? path : undefined;
}

/** A model's next skill on the map: its path, and what it meets on the way. Nothing if it is not on the map. */
export function routeOf(state: CampaignState, order: Order, self: Piece, goal: Goal | undefined): Route | undefined {
  const here = contactsAlong(state, self);
  const token = tokenFor(state, self);
  if (!here || !token) return undefined;
  const standing = withContacts(order, here);
  const moves = goal === "stay" ? [] : legalDeeds(state, standing, self).filter(travels);
  const steered = moves.find((deed) => isSteered(state, standing, deed));
  const usual = steered ?? moves[0];
  let wanted: readonly Point[] | undefined = steered && forcedPath(state, standing, steered);
  if (usual && typeof goal === "object") {
    const slide = goal.straight ? moves.find(({ skill }) => skill === "slide") : undefined;
    const leap = goal.straight ? moves.find(({ skill }) => skill === "jump") : undefined;
    const way = goal.straight ? [token.at, goal.at] : pathTo(state, self, goal.at);
    wanted = slide ? forcedPath(state, standing, slide) : way && asFarAsAllowed(state, standing, leap ?? usual, way);
  }
  const path = worthWalking(wanted, steered);
  return { path, contacts: contactsOn(state, order, self, path, preyIn(steered)) ?? [] };
}

export type Goals = Readonly<Record<number, Goal>>;

/** For each active model that is on the map. */
export function routesOf(state: CampaignState, order: Order, goals: Goals): Map<number, Route> {
  const routes = new Map<number, Route>();
  for (const id of order.actors) {
    const route = routeOf(state, order, pieceOf(state, id), goals[id]);
    if (route) routes.set(id, route);
  }
  return routes;
}

/** The game with its tokens at the ends of these routes, to draw what would follow from there. */
export function withMoves(state: CampaignState, routes: ReadonlyMap<number, Route>): CampaignState {
  const { map } = state;
  const moved = (token: Token): Token => ({ ...token, at: routes.get(token.id)?.path?.at(-1) ?? token.at });
  return map ? stateWith(state, { map: { ...map, tokens: map.tokens.map(moved) } }) : state;
}

/** A move that nothing has answered goes on toward the same place, unless there is now an enemy to deal with. */
export function goalsKept(state: CampaignState, order: Order, goals: Goals): Goals {
  const walksOn = (deed: Deed): boolean =>
    !!pathOf(deed) && !wayOf(deed) && order.aros.length === 0 && !seesEnemy(state, order, pieceOf(state, deed.by));
  const walkers = order.first.filter(walksOn).map(({ by }) => by);
  return Object.fromEntries(Object.entries(goals).filter(([id]) => walkers.includes(Number(id))));
}

/** A synchronised model or a link team goes along, until it is sent elsewhere. */
export function goalsWith(state: CampaignState, { actors }: Order, goals: Goals, id: number, goal: Goal): Goals {
  const follows = (piece: Piece): boolean =>
    piece.controller === id || (id === actors[0] && isLed(state, actors, piece));
  const going = actors.filter((one) => one === id || follows(pieceOf(state, one)));
  return { ...goals, ...Object.fromEntries(going.map((one) => [one, goal])) };
}
