import { type Detail, type Fact, isFact } from "../../../dice/fact.ts";
import type { Step } from "../../../engine/entry.ts";
import { type Act, type Chronicler, toldIn } from "../../../engine/past/chronicle.ts";
import { isA, PLAYERS } from "../../../stored/campaign/kinds.ts";
import { campaign } from "../game.ts";
import { deedsIn } from "../model/deed.ts";
import { playerName } from "../model/facts.ts";
import { isModel, type Piece } from "../model/piece.ts";
import { type CampaignState, stateWith } from "../model/state.ts";
import { statusOf } from "../model/status.ts";
import { declarationsOf } from "../order/names.ts";
import { SKILLS } from "../skills/all.ts";
import { viewOf } from "../view/view.ts";

/** What is in its magazines is no part of its fate. */
const KIT = ["status.stun", "status.uses"];

const PASSES = ["campaign.no-aro", "campaign.no-second"];

const ASSAULTS = Object.entries(SKILLS).flatMap(([id, { contest }]) => (contest === "assault" ? `skill.${id}` : []));

/** A deed as `declarationsOf` tells it. */
function actDeclared({ who, deed }: Fact): Act {
  if (!isFact(deed) || !isFact(deed.skill) || !ASSAULTS.includes(deed.skill.tag)) return { by: [who] };
  const aimed: readonly Detail[] = Array.isArray(deed.aimed) ? deed.aimed : [];
  const at = aimed.map((one) => (isFact(one) && one.tag === "campaign.shot" ? one.who : one));
  return at.length > 0 ? { by: [who], at } : { by: [who] };
}

/** An order counts once, in the step that ends it, whichever steps declared it. */
function actsIn(step: Step<unknown>, before: CampaignState, after: CampaignState): Act[] {
  if (after.order) return [];
  const earlier = before.order ? declarationsOf(before, [...deedsIn(before.order), ...before.order.aros]) : [];
  return [
    ...[...earlier, ...toldIn(step, "campaign.declares")].map(actDeclared),
    ...toldIn(step, "campaign.attack").map(({ roll, victim }) => ({ by: [isFact(roll) && roll.who], at: [victim] })),
    ...toldIn(step, "campaign.trap").map(({ trap, who }) => ({ by: [trap], at: [who] })),
  ];
}

export const campaignChronicler: Chronicler<CampaignState, Piece> = {
  game: campaign,
  // Once all is deployed: the set-up shows pieces before they go under their markers.
  opens: (_step, { phase }) => phase !== "set-up",
  clears: (_step, { phase }) => phase === "set-up",
  turnOf(state) {
    if (state.phase === "over") return { tag: "replay.afterwards" };
    return { tag: "campaign.turn-of", turn: state.turn, player: playerName(state, state.active) };
  },
  campsOf: (pieces, state) =>
    PLAYERS.map((player) => ({
      name: playerName(state, player),
      pieces: pieces.filter((piece) => piece.side === player && (isModel(piece) || isA(piece, "turret"))),
      fights: true,
    })),
  actsIn,
  repliesIn: ({ story }) => story.map(({ about }) => about).filter(({ tag }) => tag === "campaign.aros"),
  isUnderway: ({ order }) => !!order,
  isAside: ({ title, story, outcome }) =>
    PASSES.includes(title.tag) && story.length === 0 && (!outcome || outcome.tag === "campaign.order-done"),
  fateOf(piece, state) {
    const status = statusOf(state, piece).filter(({ tag }) => !KIT.includes(tag));
    return status.length > 0 ? status : [{ tag: `condition.${piece.condition}` }];
  },
  // See `successOf`.
  rollerOf: (figure) => Number.parseInt(figure, 10) || undefined,
  openly: (state) => stateWith(viewOf(state, {}), { picture: state.picture }),
};
