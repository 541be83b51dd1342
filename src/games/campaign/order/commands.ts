import { refuse } from "../../../dice/input-error.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { SkillId } from "../../../stored/campaign/kinds.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, Contact } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import { union } from "../../common.ts";
import { endDoggedness, offerDoggedness } from "../abilities/dogged.ts";
import { leaveFoxholes } from "../abilities/foxholes.ts";
import { releaseCorridors } from "../abilities/suppression.ts";
import { moveTokens, placeNewcomers } from "../board/commands.ts";
import { completed } from "../board/deeds.ts";
import { withGuards } from "../board/measure.ts";
import { measured } from "../board/route.ts";
import { dropSidesteps } from "../board/sidestep.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, progress, reveal } from "../model/changes.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, isAttack, isPointed, namedIn, newOrder, orderWith, withContacts } from "../model/deed.ts";
import type { CampaignFact } from "../model/facts.ts";
import { playerName, whoIs } from "../model/facts.ts";
import { isModel } from "../model/piece.ts";
import { findPiece, isOnTable, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { newsOf } from "../model/status.ts";
import { deedFrom } from "../model/stored.ts";
import { costsLong, SKILLS, skillOf, staysHidden } from "../skills/all.ts";
import { moveOf } from "../skills/skill.ts";
import { afterOrder } from "../turn/commands.ts";
import { orderRefusalOf, payers, rushing, spend } from "../turn/pool.ts";
import { TRIGGER } from "./attacks.ts";
import { fall, setDown } from "./harm.ts";
import { refusalOf } from "./legality.ts";
import { tellMeasures } from "./measures-told.ts";
import { declarationsOf } from "./names.ts";
import { canAct, nextReactor, reactorsTo } from "./options.ts";
import { planOf } from "./plan.ts";
import { openOrder, resolveOrder } from "./resolution.ts";

/** Checks deeds, and reveals any marker that does more than move. Returns those who attack out of one. */
function admit(referee: CampaignReferee, order: Order, deeds: readonly Deed[]): number[] {
  const { state } = referee;
  if (deeds.some(({ by }, place) => deeds.findIndex((deed) => deed.by === by) < place))
    refuse({ tag: "refusal.one-each" });
  for (const id of namedIn(order)) pieceOf(state, id);
  const moves = deeds.map((deed) => moveOf(state, order, deed));
  const refusals = moves.map(refusalOf).filter((refusal) => refusal !== undefined);
  for (const refusal of refusals) referee.insist(false, refusal);
  // An overridden attack that cannot be rolled is refused now, or the order could never be finished.
  if (refusals.length > 0) planOf(state, order);
  moveTokens(referee, order, deeds);
  releaseCorridors(referee, moves);
  leaveFoxholes(referee, moves);
  const unmasked = moves.filter((move) => move.self.marker && !staysHidden(move));
  for (const { self } of unmasked) reveal(referee, self.id);
  return unmasked
    .filter((move) => !move.reacting && (isAttack(move.deed) || !!skillOf(move).onHit))
    .map(({ self }) => self.id);
}

/** A synchronised model runs beside the jeep that its controller drives. */
const gistOf = ({ skill }: Deed): SkillId => (SKILLS[skill].drives ? "move" : skill);

/** Whether a model may declare this deed in the same order as the lead's. */
export const isInUnison = (state: CampaignState, deed: Deed, lead: Deed): boolean =>
  gistOf(deed) === gistOf(lead) && (deed.target === lead.target || hasAny(pieceOf(state, deed.by), "synchronised"));

function insistOnUnison(referee: CampaignReferee, deeds: readonly Deed[]): void {
  const { state } = referee;
  const lead = deeds.find(({ by }) => !hasAny(pieceOf(state, by), "synchronised")) ?? deeds[0];
  referee.insist(!lead || deeds.every((deed) => isInUnison(state, deed, lead)), { tag: "refusal.unison" });
}

function concludeSince(referee: CampaignReferee, before: CampaignState, otherwise: CampaignFact): void {
  if (!referee.isHeard) return;
  const news = newsOf(before, referee.state);
  referee.conclude(news.length > 0 ? { tag: "campaign.all-news", news } : otherwise);
}

function finish(referee: CampaignReferee, order: Order, before: CampaignState): void {
  // What an order brings onto the table is a mine, unless it has a controller to appear beside.
  const laysMine = (deed: Deed): boolean => "weapon" in deed && !isAttack(deed) && !isPointed(deed);
  const miner = before.map && (order.aros.find(laysMine) ?? deedsIn(order).find(laysMine));
  resolveOrder(referee, order, (gist) => {
    referee.emit({ type: "order" });
    offerDoggedness(referee, before, order.actors);
    placeNewcomers(referee, before, miner?.by ?? order.actors[0]);
    if (order.source === "free") progress(referee, { played: [...referee.state.played, ...order.actors] });
    concludeSince(referee, before, gist);
    afterOrder(referee, before);
  });
}

/** Whether the order can still take a second skill. */
function hasSecond(state: CampaignState, order: Order): boolean {
  if (order.second || order.first.some((deed) => costsLong(moveOf(state, order, deed)))) return false;
  return order.actors.some((id) => canAct(state, order, pieceOf(state, id)));
}

/** Waits for AROs if any are still to come, else for the second skill if there can be one, else resolves. */
function goOn(referee: CampaignReferee, order: Order, before: CampaignState, awaitsAros: boolean): Order {
  if (!awaitsAros && !hasSecond(referee.state, order)) {
    finish(referee, order, before);
    return order;
  }
  const waiting: Order = orderWith(order, awaitsAros ? { stage: "aros" } : { stage: "second", answered: [] });
  referee.emit({ type: "order", order: waiting });
  return waiting;
}

type Title = Extract<CampaignFact, { deeds: unknown }>["tag"];

function announce(referee: CampaignReferee, tag: Title, deeds: readonly Deed[]): void {
  const [lead] = deeds;
  if (referee.isHeard)
    referee.announce({ tag, deeds: declarationsOf(referee.state, deeds) }, lead ? SKILLS[lead.skill].rule : "orders");
}

function giveOrder(command: Of<CampaignCommand, "order">, referee: CampaignReferee): Order {
  const { source, aros, rest } = command;
  const before = referee.state;
  if (before.order) refuse({ tag: "refusal.mid-order" });
  if (before.phase === "set-up" || before.phase === "over") refuse({ tag: "refusal.not-playing" });
  const actors = command.deeds.map(({ by }) => pieceOf(before, by));
  const refusal = orderRefusalOf(before, source, actors);
  if (refusal) referee.insist(false, refusal);
  const blank = newOrder(
    source,
    actors.map(({ id }) => id),
  );
  const { deeds, contacts } = measured(before, blank, command);
  insistOnUnison(referee, deeds);
  const declared = withGuards(before, orderWith(withContacts(blank, contacts), { first: deeds }));
  const order = orderWith(declared, { ambushers: admit(referee, declared, deeds) });
  const title = payers(actors).length > 1 ? "campaign.coordinated" : "campaign.order";
  announce(referee, title, deeds);
  tellMeasures(referee, before, command.contacts);
  progress(referee, { pool: spend(before, source, actors) });
  dropSidesteps(referee);
  endDoggedness(referee, order.actors);
  if (openOrder(referee, order)) {
    placeNewcomers(referee, before, undefined);
    concludeSince(referee, before, { tag: "campaign.order-open" });
  }
  const opened = goOn(referee, order, before, !!nextReactor(referee.state, order));
  const isAnswered = aros && referee.state.order?.stage === "aros";
  if (isAnswered && referee.isHeard && aros.length > 0)
    referee.tell({ tag: "campaign.aros", deeds: declarationsOf(referee.state, aros.map(deedFrom)) });
  const answered = isAnswered ? react({ type: "react", aros }, referee) : opened;
  const goesOn = rest && referee.state.order?.stage === "second";
  const whole = goesOn ? second({ type: "second", ...rest }, referee) : answered;
  if (whole !== opened) announce(referee, title, deedsIn(whole));
  return whole;
}

const orderAt = ({ state }: CampaignReferee, stage: Order["stage"]): Order =>
  state.order?.stage === stage ? state.order : refuse({ tag: "refusal.not-that-stage" });

function react(command: Of<CampaignCommand, "react">, referee: CampaignReferee): Order {
  const before = referee.state;
  const waiting = orderAt(referee, "aros");
  const aros = command.aros.map((deed) => completed(before, deedFrom(deed)));
  const earned = reactorsTo(before, waiting).map(({ id }) => id);
  const reacting = aros.map(({ by }) => by);
  const answering = union(command.of ?? earned, reacting);
  for (const id of answering) {
    if (waiting.actors.includes(id) || waiting.aros.some(({ by }) => by === id)) refuse({ tag: "refusal.one-each" });
    if (!earned.includes(id)) referee.insist(false, { tag: "refusal.no-aro-earned", who: whoIs(pieceOf(before, id)) });
  }
  // An ARO that is not taken at once is lost, unless it is held for a marker's second skill.
  const held = !waiting.second && waiting.actors.some((id) => pieceOf(before, id).marker);
  const order = orderWith(waiting, {
    aros: [...waiting.aros, ...aros],
    passed: union(waiting.passed, held ? reacting : answering),
    answered: union(waiting.answered, answering),
  });
  admit(referee, order, aros);
  announce(referee, aros.length > 0 ? "campaign.aros" : "campaign.no-aro", aros);
  return goOn(
    referee,
    order,
    before,
    earned.some((id) => !answering.includes(id)),
  );
}

/** Walking on does not take back having come too near a trap. */
const flees = (state: CampaignState, { contacts }: Order, later: Contact): boolean =>
  contacts.some(
    ({ by, with: id, range }) =>
      by === later.by &&
      id === later.with &&
      range <= TRIGGER &&
      range < later.range &&
      isA(pieceOf(state, id), "trap"),
  );

function second(command: Of<CampaignCommand, "second">, referee: CampaignReferee): Order {
  const before = referee.state;
  const waiting = orderAt(referee, "second");
  if (command.deeds.some(({ by }) => !waiting.actors.includes(by))) refuse({ tag: "refusal.one-each" });
  const { deeds, contacts } = measured(before, waiting, command);
  const kept = contacts.filter((contact) => !flees(before, waiting, contact));
  const declared = withGuards(before, orderWith(withContacts(waiting, kept), { second: deeds }));
  insistOnUnison(referee, deeds);
  const order = orderWith(declared, { ambushers: [...declared.ambushers, ...admit(referee, declared, deeds)] });
  announce(referee, deeds.length > 0 ? "campaign.second" : "campaign.no-second", deeds);
  tellMeasures(referee, before, command.contacts);
  return goOn(referee, order, before, !!nextReactor(referee.state, order));
}

export type DeclarationCommand = Of<CampaignCommand, "order" | "react" | "second">;

/** Takes an order one step further. Returns all that has been declared in it. */
export function advance(command: DeclarationCommand, referee: CampaignReferee): Order {
  if (command.type === "order") return giveOrder(command, referee);
  return command.type === "react" ? react(command, referee) : second(command, referee);
}

/** Holding an impetuous model back costs an order: its own irregular one, or one of its group's. */
export function skipImpetuous({ id }: Of<CampaignCommand, "skip-impetuous">, referee: CampaignReferee): void {
  const { state } = referee;
  const piece = pieceOf(state, id);
  // Naming a marker would tell that it is impetuous.
  const player = playerName(state, state.active);
  referee.announce(
    piece.marker ? { tag: "campaign.gives-up-order", player } : { tag: "campaign.held-back", who: whoIs(piece) },
    "orders",
  );
  if (state.order || !rushing(state).includes(piece)) refuse({ tag: "refusal.no-order", who: whoIs(piece) });
  const pool = spend(state, state.pool.irregular.includes(id) ? "irregular" : "pool", [piece]);
  progress(referee, { pool: spend({ ...state, pool }, "impetuous", [piece]) });
}

/** Free, and so possible in an ARO as well as another skill. */
export function drop({ id }: Of<CampaignCommand, "drop">, referee: CampaignReferee): void {
  const before = referee.state;
  const held = pieceOf(before, id);
  const bearer = findPiece(referee.state, held.inside);
  if (!bearer || !isModel(bearer) || isModel(held) || !isOnTable(held))
    refuse({ tag: "refusal.not-carried", who: whoIs(held) });
  referee.announce({ tag: "campaign.drops", who: whoIs(bearer), what: whoIs(held) }, "special-actions");
  if (bearer.inside) change(referee, held, { inside: bearer.inside });
  else setDown(referee, held, bearer);
  placeNewcomers(referee, before, bearer.id);
}

export function plummet({ id, height }: Of<CampaignCommand, "fall">, referee: CampaignReferee): void {
  const before = referee.state;
  const piece = pieceOf(before, id);
  referee.announce({ tag: "campaign.falls", who: whoIs(piece), height }, "movement");
  if (!isModel(piece) || !isOnTable(piece) || piece.inside) refuse({ tag: "refusal.wrong-target", who: whoIs(piece) });
  fall(referee, id, height);
  concludeSince(referee, before, { tag: "campaign.no-news" });
  if (before.phase === "play" && !before.order) afterOrder(referee, before);
}
