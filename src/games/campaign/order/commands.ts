import type { Fact } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, Contact, Deed, Order, Source } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import { moveTokens, placeNewcomers } from "../board/commands.ts";
import { withGuards } from "../board/measure.ts";
import {
  type CampaignReferee,
  change,
  findPiece,
  isModel,
  isOnTable,
  pieceOf,
  progress,
  reveal,
  weaponOf,
  whoIs,
} from "../model/pieces.ts";
import { type CampaignState, namedIn } from "../model/state.ts";
import { newsOf } from "../model/status.ts";
import { costOf, isPlainMovement, SKILLS, skillOf } from "../skills/all.ts";
import { fireModeOf } from "../skills/combat.ts";
import { moveOf } from "../skills/skill.ts";
import { afterOrder } from "../turn/commands.ts";
import { orderBarTo, payers, rushing, spend } from "../turn/pool.ts";
import { clashOf, TRIGGER } from "./attacks.ts";
import { fall, setDown } from "./harm.ts";
import { barTo } from "./legality.ts";
import { canAct, reactorsTo } from "./options.ts";
import { openOrder, resolveOrder } from "./resolve.ts";

/** A deed in words, without its model. */
export function deedName(state: CampaignState, deed: Deed): Fact {
  const { skill, target, weapon, shots, way, floor, text } = deed;
  // Ammunition is named only where the weapon's name does not settle it.
  const chosen = !!weapon && (!!deed.mode || weaponOf(state, weapon).modes.length > 1);
  const ammo = chosen && skill !== "swap-magazine" ? fireModeOf(state, deed)?.ammo.filter((kind) => kind !== "N") : [];
  const aimed =
    shots?.map((shot) => ({ tag: "campaign.shot", who: whoIs(pieceOf(state, shot.target)), dice: shot.dice })) ??
    (target ? [whoIs(pieceOf(state, target))] : []);
  const how = [
    // A marker may change a magazine without showing what it carries.
    !!weapon && !(skill === "swap-magazine" && findPiece(state, deed.by)?.marker) && { tag: `arms.${weapon}` },
    ...(ammo ?? []).map((kind) => ({ tag: `round.${kind}` })),
    way && { tag: `way.${way}` },
    floor !== undefined && { tag: "campaign.floor", floor },
    text,
  ];
  return {
    tag: aimed.length > 0 ? "campaign.deed-on" : "campaign.deed",
    skill: { tag: `skill.${skill}` },
    aimed,
    how: how.filter(Boolean),
  };
}

const declared = (state: CampaignState, deeds: readonly Deed[]): Fact[] =>
  deeds.map((deed) => ({ tag: "campaign.declares", who: whoIs(pieceOf(state, deed.by)), deed: deedName(state, deed) }));

/** A later measure replaces an earlier one. */
export function withContacts(order: Order, contacts: readonly Contact[]): Order {
  const own = contacts.filter((contact) => order.actors.includes(contact.by) && contact.by !== contact.with);
  return {
    ...order,
    contacts: [
      ...new Map([...order.contacts, ...own].map((contact) => [`${contact.by} ${contact.with}`, contact])).values(),
    ],
  };
}

export function newOrder(source: Source, actors: number[], contacts: readonly Contact[]): Order {
  return withContacts(
    { source, actors, stage: "aros", first: [], aros: [], contacts: [], passed: [], ambushers: [] },
    contacts,
  );
}

/** Checks deeds, and reveals any marker that does more than move. Returns those who attack out of one. */
function admit(referee: CampaignReferee, order: Order, deeds: readonly Deed[]): number[] {
  if (new Set(deeds.map(({ by }) => by)).size < deeds.length) refuse({ tag: "refusal.one-each" });
  for (const id of namedIn(order)) pieceOf(referee.state, id);
  const moves = deeds.map((deed) => moveOf(referee.state, order, deed));
  for (const move of moves) {
    const bar = barTo(move);
    if (bar) referee.insist(false, bar);
  }
  // An overridden attack that cannot be rolled is refused now, or the order could never be finished.
  clashOf(referee.state, order);
  moveTokens(referee, deeds);
  const unmasked = moves.filter((move) => move.self.marker && !isPlainMovement(move) && move.deed.skill !== "cautious");
  for (const { self } of unmasked) reveal(referee, self.id);
  return unmasked.filter((move) => !move.reacting && skillOf(move).fights).map(({ self }) => self.id);
}

/** A synchronised model runs beside the jeep that its controller drives. */
const gistOf = ({ skill }: Deed): Deed["skill"] => (skill === "drive" ? "move" : skill);

function insistOnUnison(referee: CampaignReferee, deeds: readonly Deed[]): void {
  const [lead] = deeds;
  const paying = deeds.filter(({ by }) => !hasAny(pieceOf(referee.state, by), "synchronised"));
  referee.insist(
    deeds.every((deed) => gistOf(deed) === (lead && gistOf(lead))) &&
      paying.every(({ target }) => target === paying[0]?.target),
    { tag: "refusal.unison" },
  );
}

function concludeSince(referee: CampaignReferee, before: CampaignState, otherwise: Fact): void {
  const news = newsOf(before, referee.state);
  referee.conclude(news.length > 0 ? { tag: "campaign.all-news", news } : otherwise);
}

function finish(referee: CampaignReferee, order: Order, before: CampaignState): void {
  const gist = resolveOrder(referee, order);
  referee.emit({ type: "order" });
  const miner = [...order.aros, ...order.first, ...(order.second ?? [])].find(({ skill }) => skill === "place-mine");
  placeNewcomers(referee, before, miner?.by ?? order.actors[0]);
  if (order.source === "free") progress(referee, { played: [...referee.state.played, ...order.actors] });
  concludeSince(referee, before, gist);
  afterOrder(referee, before);
}

/** Whether the order can still take a second skill. */
function hasSecond(state: CampaignState, order: Order): boolean {
  const long = order.first.some((deed) => costOf(moveOf(state, order, deed)) === "long");
  return !order.second && !long && order.actors.some((id) => canAct(state, order, pieceOf(state, id)));
}

/** Waits for AROs if any are earned, else for the second skill if there can be one, else resolves. */
function goOn(referee: CampaignReferee, order: Order, before: CampaignState, answered: boolean): void {
  const { state } = referee;
  if (!answered && reactorsTo(state, order).length > 0)
    referee.emit({ type: "order", order: { ...order, stage: "aros" } });
  else if (hasSecond(state, order)) referee.emit({ type: "order", order: { ...order, stage: "second" } });
  else finish(referee, order, before);
}

function announce(referee: CampaignReferee, tag: string, deeds: readonly Deed[]): void {
  const [lead] = deeds;
  referee.announce({ tag, deeds: declared(referee.state, deeds) }, lead ? SKILLS[lead.skill].rule : "orders");
}

export function giveOrder(
  { source, deeds, contacts, rest }: Of<CampaignCommand, "order">,
  referee: CampaignReferee,
): void {
  const before = referee.state;
  if (before.order) refuse({ tag: "refusal.mid-order" });
  if (before.phase === "set-up" || before.phase === "over") refuse({ tag: "refusal.not-playing" });
  const actors = deeds.map(({ by }) => pieceOf(before, by));
  const bar = orderBarTo(before, source, actors);
  if (bar) referee.insist(false, bar);
  insistOnUnison(referee, deeds);
  const ids = actors.map(({ id }) => id);
  const order = withGuards(before, { ...newOrder(source, ids, contacts), first: deeds });
  const ambushers = admit(referee, order, deeds);
  const title = payers(actors).length > 1 ? "campaign.coordinated" : "campaign.order";
  announce(referee, title, deeds);
  progress(referee, { pool: spend(before, source, actors) });
  for (const { by: id } of deeds.filter(({ skill }) => skill === "land")) {
    referee.reveal({ tag: "campaign.lands", place: before.landing });
    change(referee, { id }, { condition: "up" });
    progress(referee, { rescue: "landed" });
  }
  // It has to be on the table to draw fire.
  for (const { by: id, way } of deeds) {
    if (way === "airborne" && pieceOf(before, id).condition === "away") change(referee, { id }, { condition: "up" });
  }
  if (openOrder(referee, order)) {
    placeNewcomers(referee, before, undefined);
    concludeSince(referee, before, { tag: "campaign.order-open" });
  }
  goOn(referee, { ...order, ambushers }, before, false);
  if (!rest || referee.state.order?.stage !== "second") return;
  second({ type: "second", ...rest }, referee);
  announce(referee, title, [...deeds, ...rest.deeds]);
}

const orderAt = ({ state }: CampaignReferee, stage: Order["stage"]): Order =>
  state.order?.stage === stage ? state.order : refuse({ tag: "refusal.not-that-stage" });

export function react({ aros }: Of<CampaignCommand, "react">, referee: CampaignReferee): void {
  const before = referee.state;
  const waiting = orderAt(referee, "aros");
  const earned = reactorsTo(before, waiting).map(({ id }) => id);
  for (const { by } of aros) {
    if (waiting.actors.includes(by) || waiting.aros.some((aro) => aro.by === by)) refuse({ tag: "refusal.one-each" });
    referee.insist(earned.includes(by), { tag: "refusal.no-aro-earned", who: whoIs(pieceOf(before, by)) });
  }
  // An ARO that is not taken at once is lost, unless it is held for a marker's second skill.
  const held = !waiting.second && waiting.actors.some((id) => pieceOf(before, id).marker);
  const order = {
    ...waiting,
    aros: [...waiting.aros, ...aros],
    passed: [...new Set([...waiting.passed, ...aros.map(({ by }) => by), ...(held ? [] : earned)])],
  };
  admit(referee, order, aros);
  announce(referee, aros.length > 0 ? "campaign.aros" : "campaign.no-aro", aros);
  goOn(referee, order, before, true);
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

export function second({ deeds, contacts }: Of<CampaignCommand, "second">, referee: CampaignReferee): void {
  const before = referee.state;
  const waiting = orderAt(referee, "second");
  const measured = contacts.filter((contact) => !flees(before, waiting, contact));
  const order = withGuards(before, { ...withContacts(waiting, measured), second: deeds });
  if (deeds.some(({ by }) => !order.actors.includes(by))) refuse({ tag: "refusal.one-each" });
  insistOnUnison(referee, deeds);
  const ambushers = [...order.ambushers, ...admit(referee, order, deeds)];
  announce(referee, deeds.length > 0 ? "campaign.second" : "campaign.no-second", deeds);
  goOn(referee, { ...order, ambushers }, before, false);
}

/** Holding an impetuous model back costs an order: its own irregular one, or one of its group's. */
export function skipImpetuous({ id }: Of<CampaignCommand, "skip-impetuous">, referee: CampaignReferee): void {
  const { state } = referee;
  const piece = pieceOf(state, id);
  referee.announce({ tag: "campaign.held-back", who: whoIs(piece) }, "orders");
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
