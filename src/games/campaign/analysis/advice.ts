import type { Fact } from "../../../dice/fact.ts";
import { item } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import type { Prospect } from "../../../engine/advice.ts";
import { prospectOf } from "../../../engine/advice.ts";
import type { Effort, Toll } from "../../../engine/forecast.ts";
import { toldToll } from "../../../engine/forecast.ts";
import { bestAmong } from "../../../engine/worth.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { completed } from "../board/deeds.ts";
import type { Draft, Offer, Rank, Tapped } from "../choices/declaration.ts";
import { commandOf, deedOf, PASS, rowsOf } from "../choices/declaration.ts";
import { campaign } from "../game.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, isAttack, targetsOf } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { attacksOf, trapsIn } from "../order/attacks.ts";
import { dodgeRoll, testRoll } from "../order/plan.ts";
import { successOf } from "../order/resolution.ts";
import { skillOf } from "../skills/all.ts";
import { moveOf } from "../skills/skill.ts";
import { chooserOf } from "../view/seat.ts";
import { viewOf } from "../view/view.ts";
import { deedsDeclaredBy, isRanked, worthTo } from "./worth.ts";

/** The odds of a whole order, in words and figures, as its chooser may know them. */
export interface Stakes {
  /** By ID, for the pieces that are known. */
  readonly tolls: ReadonlyMap<number, Toll>;
  /** One for each piece that the order can touch: those that it is aimed at, its own models, then the others. */
  readonly told: readonly Fact[];
  /** That it is an estimate, or rests on a guess. */
  readonly caveats: readonly Fact[];
  /** What the figures take the others, and a second skill, to be. */
  readonly assumed: readonly Deed[];
}

/** An offer with the odds of the whole order that it leads to. */
export interface Advised extends Stakes, Rank {
  /** The chance that it harms its first target, or that its test, its dodge or its roll against a marker succeeds. */
  readonly chance?: number;
  /** Each roll with its modifiers. */
  readonly rolls: readonly Fact[];
  /** Why it is the best, if it is. */
  readonly why?: Fact;
}

/** By piece, then by the key of the offer. */
export type Advice = Record<number, Record<string, Advised>>;

/** A list of offers must not wait long for any one of them. */
const EFFORT: Effort = { branches: 20_000, plays: 1000 };

function stakesIn(state: CampaignState, prospect: Prospect<CampaignCommand>): Stakes {
  const { choice, assumes, guessed, margin } = prospect;
  const who = (id: number): Fact => whoIs(pieceOf(state, id));
  const own = deedsDeclaredBy(choice);
  const tolls = new Map([...prospect.tolls].filter(([id]) => !guessed.includes(id)));
  const ids = new Set([...own.flatMap(targetsOf), ...own.map(({ by }) => by), ...tolls.keys()]);
  const told = [...ids].flatMap((id) => {
    const toll = tolls.get(id);
    return toll ? toldToll(who(id), toll) : [];
  });
  const caveats = [
    ...(margin === undefined ? [] : [{ tag: "toll.estimate", margin }]),
    ...(guessed.length > 0 && told.length > 0 ? [{ tag: "toll.guessed", who: guessed.map(who) }] : []),
  ];
  return { tolls, told, caveats, assumed: assumes.flatMap(deedsDeclaredBy) };
}

/** Nothing for a command that the rules refuse. */
function prospectOfLegal(
  state: CampaignState,
  command: CampaignCommand,
  effort?: Effort,
): Prospect<CampaignCommand> | undefined {
  try {
    return prospectOf(campaign, state, command, effort);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** What a declaration puts at stake. */
export function stakesOf(state: CampaignState, command: CampaignCommand): Stakes | undefined {
  const prospect = prospectOfLegal(state, command);
  return prospect && stakesIn(state, prospect);
}

function rollsFor(view: CampaignState, order: Order, deed: Deed): Fact[] {
  const move = moveOf(view, order, completed(view, deed));
  const others = [...deedsIn(order), ...order.aros].flatMap((other) => attacksOf(moveOf(view, order, other)));
  const incoming = [...others, ...trapsIn(view, order)].find(({ victim }) => victim === move.self);
  const dodge = skillOf(move).dodges ? dodgeRoll(move, incoming?.template) : undefined;
  const rolls = new Set([...attacksOf(move).map(({ roll }) => roll), testRoll(move), dodge]);
  return [...rolls].flatMap((roll) => roll?.about ?? []);
}

function chanceFor(
  deed: Deed,
  rolls: readonly Fact[],
  { tolls, means, guessed }: Prospect<CampaignCommand>,
): number | undefined {
  const succeeds = means[successOf(deed)];
  const aimsAtKnown = isAttack(deed) && !!deed.target && !guessed.includes(deed.target);
  if (aimsAtKnown) return tolls.get(deed.target ?? 0)?.hurt ?? 0;
  return succeeds ?? (rolls.length > 0 ? 0 : undefined);
}

/** The declaration if this row took this offer. Reactors that are not chosen for yet are left to the assumptions. */
function commandWith(
  state: CampaignState,
  draft: Draft,
  place: number,
  offer: Offer | undefined,
  advice: Advice,
): CampaignCommand {
  const asked = item(draft.rows, place);
  const tapped: Tapped = offer
    ? { skill: offer.deed.skill, option: offer.key, details: asked.tapped.details }
    : { skill: PASS };
  const isReacting = !draft.order.actors.includes(asked.id);
  const isChosenFor = (row: Draft["rows"][number], other: number): boolean =>
    !isReacting || other <= place || !!row.tapped.skill;
  const rows = draft.rows.with(place, { ...asked, tapped }).filter(isChosenFor);
  const own = offer ? [deedOf(state, offer, asked)] : [];
  const deeds = rows.length === 1 ? own : rowsOf(state, { ...draft, rows }, advice).flatMap(({ deed }) => deed ?? []);
  return commandOf(state, { ...draft, rows }, deeds);
}

function adviseRow(state: CampaignState, draft: Draft, place: number, advice: Advice): Advice[number] {
  const asked = item(draft.rows, place);
  const { offers, piece } = item(rowsOf(state, draft, advice), place);
  const options = [...offers, ...(state.order ? [undefined] : [])].flatMap((offer) => {
    const command = commandWith(state, draft, place, offer, advice);
    const prospect = prospectOfLegal(state, command, EFFORT);
    if (!prospect) return [];
    const view = viewOf(state, chooserOf(state, command));
    const deed = offer && deedOf(state, offer, asked);
    const own = deed ? [completed(view, deed)] : [];
    const rolls = deed ? rollsFor(view, draft.order, deed) : [];
    const worth = worthTo(view, pieceOf(view, piece.id), own, prospect);
    const ranked = isRanked(view, own, prospect) ? worth : undefined;
    const advised = {
      ...stakesIn(state, prospect),
      rolls,
      worth: worth.value,
      chance: deed && chanceFor(deed, rolls, prospect),
    };
    return [{ key: offer?.key ?? PASS, advised, ranked }];
  });
  const best = options[bestAmong(options.map(({ ranked }) => ranked))];
  const entries = options.map(({ key, advised }) => [
    key,
    { ...advised, best: key === best?.key, why: key === best?.key ? best.ranked?.why : undefined },
  ]);
  return Object.fromEntries(entries);
}

/** Every offer of a step with the odds of the whole order. Each model's follow from the best of those before it. */
export function adviceOn(state: CampaignState, draft: Draft): Advice {
  const advice: Advice = {};
  draft.rows.forEach(({ id }, place) => {
    advice[id] = adviseRow(state, draft, place, advice);
  });
  return advice;
}
