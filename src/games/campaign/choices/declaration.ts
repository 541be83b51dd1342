import { item } from "../../../dice/fact.ts";
import type { Point } from "../../../map/plane.ts";
import { D20 } from "../../../rules/infinity/rolls.ts";
import type { SkillId } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand, StoredDeed } from "../../../stored/campaign/schema.ts";
import { isAssault, isContest, isSound } from "../analysis/worth.ts";
import { fitsMap } from "../board/deeds.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, targetsOf } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { attacksOf, friendsInTheWay } from "../order/attacks.ts";
import { isInUnison } from "../order/commands.ts";
import { legalDeeds } from "../order/options.ts";
import { SKILLS, skillOf, travels } from "../skills/all.ts";
import { laysTemplate } from "../skills/arming.ts";
import { moveOf, openingOf } from "../skills/skill.ts";
import { orderRefusalOf } from "../turn/pool.ts";
import { declarerIn } from "../view/seat.ts";
import { viewOf } from "../view/view.ts";

// One step of an order as a player puts it together: what each model may do, and what stands chosen.

/** What the player has tapped for one model. What is left open follows the advice. */
export interface Tapped {
  readonly skill?: SkillId | "none";
  /** The key of the chosen offer. */
  readonly option?: string;
  /** Whom the order was begun against. */
  readonly target?: number;
  readonly details?: Partial<StoredDeed>;
  /** A deed that the rules do not offer. */
  readonly forced?: StoredDeed;
}

export interface Draft {
  /** With what has been measured. */
  readonly order: Order;
  /** The players have measured, and the map does not. */
  readonly isTyped: boolean;
  readonly rows: readonly { readonly id: number; readonly tapped: Tapped; readonly path?: readonly Point[] }[];
}

export interface Offer {
  readonly key: string;
  readonly deed: Deed;
}

/** How an offer ranks. */
export interface Rank {
  readonly worth: number;
  readonly best: boolean;
}

/** By piece, then by the key of the offer. */
export type Ranks = Readonly<Record<number, Readonly<Record<string, Rank>>>>;

/** The key of the choice to do nothing. */
export const PASS = "none";

export interface Row {
  readonly piece: Piece;
  readonly tapped: Tapped;
  /** Of every skill, the advised one first. */
  readonly offers: readonly Offer[];
  /** In the order to show them: what the measures have just made possible comes first. */
  readonly skills: readonly SkillId[];
  readonly bestSkill?: SkillId;
  readonly skill?: SkillId;
  readonly chosen?: Offer;
  /** As it goes in the command. */
  readonly deed?: Deed;
}

function offersTo(
  state: CampaignState,
  order: Order,
  piece: Piece,
  path: readonly Point[] | undefined,
  lead: Row | undefined,
): Offer[] {
  const follows = (deed: Deed): boolean => !lead || (!!lead.deed && isInUnison(state, deed, lead.deed));
  const actors = order.actors.map((id) => pieceOf(state, id));
  if (!state.order && orderRefusalOf(state, order.source, actors)) return [];
  return legalDeeds(state, order, piece)
    .filter(follows)
    .filter((deed) => (path ? travels(deed) && fitsMap(state, order, { ...deed, path }) : fitsMap(state, order, deed)))
    .map((deed) => ({ key: JSON.stringify(deed), deed }));
}

/** Until the odds are in: the most dice that would hit an opponent. */
function promiseOf(state: CampaignState, order: Order, deed: Deed): number {
  if (!isContest(state, deed) || "shots" in deed) return 0;
  const [attack] = attacksOf(moveOf(state, order, deed));
  if (attack && friendsInTheWay(attack).length > 0) return 0;
  if (attack) return attack.roll ? attack.roll.burst * attack.roll.target : D20;
  const isAtRisk = [...deedsIn(order), ...order.aros].some((other) => targetsOf(other).includes(deed.by));
  return !SKILLS[deed.skill].dodges || isAtRisk ? 0.5 : 0;
}

function guessedRanks(state: CampaignState, order: Order, offers: readonly Offer[]): Ranks[number] {
  const promises = offers.map(({ deed }) => promiseOf(state, order, deed));
  const best = promises.findIndex((promise) => promise > 0 && promise === Math.max(...promises));
  return Object.fromEntries(
    offers.map(({ key }, place) => [key, { worth: item(promises, place), best: place === best }]),
  );
}

/** The second skill that a move into contact plainly leads to. */
function errandAmong(state: CampaignState, order: Order, offers: readonly Offer[]): Offer | undefined {
  return offers.find(({ deed }) => {
    const move = moveOf(state, order, deed);
    const opening = openingOf(move);
    const walked = !!opening && travels(opening) && !SKILLS[opening.skill].drives;
    return walked && !!move.view?.touching && !!skillOf(move).isErrand?.(move.target, move.self, state);
  });
}

/** An offer with its path and with what the player has added. */
export function deedOf(state: CampaignState, { deed }: Offer, { tapped, path }: Draft["rows"][number]): Deed {
  const { splash, ...added } = deed.skill === tapped.details?.skill ? tapped.details : {};
  return deedFrom({ ...deed, path, ...added, splash: laysTemplate(state, deed) ? splash : undefined });
}

/** An order opens with a move, and a marker does nothing unless its owner says so. */
const isOpening = (order: Order, { id, path }: Draft["rows"][number]): boolean =>
  order.actors.includes(id) && (order.first.length === 0 || !!path);

function rowOf(
  state: CampaignState,
  order: Order,
  asked: Draft["rows"][number],
  lead: Row | undefined,
  advised?: Ranks[number],
): Row {
  const { tapped, path } = asked;
  const piece = pieceOf(state, asked.id);
  const legal = offersTo(state, order, piece, path, lead);
  const ranks = advised ?? guessedRanks(state, order, legal);
  const rank = ({ key }: Offer): number =>
    ranks[key]?.best ? Number.MAX_VALUE : (ranks[key]?.worth ?? -Number.MAX_VALUE);
  const offers = legal.toSorted((a, b) => rank(b) - rank(a));
  const sound = offers.filter(({ deed }) => isSound(state, deed));
  const skills = [...new Set(legal.map(({ deed }) => deed.skill))];
  const best = offers.find(({ key }) => ranks[key]?.best)?.deed.skill;
  const errand = errandAmong(state, order, legal);
  const meant = sound.find(({ deed }) => isAssault(deed) && !!deed.target && deed.target === tapped.target);
  const usual = (): SkillId | undefined => {
    if (lead) return (legal.find(({ deed }) => deed.target === lead.deed?.target) ?? sound[0])?.deed.skill;
    if (isOpening(order, asked)) return skills.find((one) => SKILLS[one].opens) ?? best ?? skills[0];
    if (meant) return meant.deed.skill;
    if (piece.marker) return undefined;
    return order.aros.length === 0 ? (errand?.deed.skill ?? best) : (best ?? errand?.deed.skill);
  };
  const skill = tapped.skill === PASS && !path ? undefined : (skills.find((one) => one === tapped.skill) ?? usual());
  const wanted = [offers.find(({ key }) => key === tapped.option), meant, errand, ...sound, ...offers];
  const chosen = wanted.find((offer) => offer && offer.deed.skill === skill);
  const isAimed = (one: SkillId): number => Number(!!SKILLS[one].opens || !!SKILLS[one].aims);
  return {
    piece,
    tapped,
    offers,
    skills: skills.toSorted((a, b) => isAimed(b) - isAimed(a)),
    bestSkill: advised && best,
    skill,
    chosen,
    deed: tapped.forced ? deedFrom(tapped.forced) : chosen && deedOf(state, chosen, asked),
  };
}

/** Each model's choices. In a coordinated order, the others follow the first. */
export function rowsOf(state: CampaignState, { order, rows: asked }: Draft, ranks?: Ranks): Row[] {
  const view = viewOf(state, { side: declarerIn(state) });
  const rows: Row[] = [];
  for (const one of asked) {
    const lead = order.actors.includes(one.id) ? rows[0] : undefined;
    rows.push(rowOf(view, order, one, lead, ranks?.[one.id]));
  }
  return rows;
}

/** The command that declares these deeds, at the step where the game stands. */
export function commandOf(state: CampaignState, { order, isTyped, rows }: Draft, deeds: Deed[]): CampaignCommand {
  const measures = isTyped ? { contacts: order.contacts } : {};
  if (!state.order) return { type: "order", source: order.source, deeds, ...measures };
  if (state.order.stage === "aros")
    return { type: "react", aros: deeds, ...(rows.length > 0 && { of: rows.map(({ id }) => id) }) };
  // What was measured along a move that is not made must not draw AROs.
  const stays = deeds.length === 0 && rows.some(({ path }) => path);
  return { type: "second", deeds, ...(!stays && measures) };
}

/** A model's best deed on a piece. An order seldom opens with an attack, and scenery is more often walked to than shot at. */
export function offerAimedAt(
  state: CampaignState,
  { order, rows }: Draft,
  row: Row,
  target: number,
): Offer | undefined {
  const opens = rows.some((asked) => asked.id === row.piece.id && isOpening(order, asked));
  const fits = (deed: Deed): boolean =>
    deed.target === target &&
    !!SKILLS[deed.skill].aims &&
    !("shots" in deed) &&
    (opens ? !isAssault(deed) || deed.skill === row.tapped.skill : isSound(state, deed));
  const fitting = row.offers.filter(({ deed }) => fits(deed));
  return fitting.find(({ deed }) => deed.skill === row.tapped.skill) ?? fitting[0];
}
