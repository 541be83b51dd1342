import type { Idea } from "../../../engine/opponent/tactics.ts";
import type { Player } from "../../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import { unlaid } from "../analysis/sequel.ts";
import { isAssault } from "../analysis/worth.ts";
import { completed, fitsMap } from "../board/deeds.ts";
import { ambushesOf } from "../deployment/choices.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, isAttack, orderWith } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { findPiece, isOnTable, pieceOf, sideOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { legalDeeds } from "../order/options.ts";
import { SKILLS } from "../skills/all.ts";
import { declarerIn, reactorsAwaited } from "../view/seat.ts";
import { isStandIn } from "../view/view.ts";
import { bestBy, DISCOVERY } from "./exchange.ts";
import { harmsOf, stakesFor } from "./stakes.ts";
import { lossesIn } from "./trade.ts";

/** What a marker gives up by firing, in troopers. */
const CONCEALMENT = 0.3;
/** A dodge that is won brings a short move, and a turn brings its attacker into view. */
const [SIDESTEP, TURNING] = [0.005, 0.01];

const isAnswer = (deed: Deed): boolean => !!SKILLS[deed.skill].contest || deed.skill === "change-facing";

/** The attack that the reactor must expect, when the second skill is yet to come. */
function threatTo(state: CampaignState, order: Order, reactor: Piece): Deed | undefined {
  const actor = findPiece(state, order.actors[0]);
  if (!actor || actor.marker || order.second || deedsIn(order).some(isAssault)) return undefined;
  const wants = (deed: Deed): boolean => isAttack(deed) && deed.target === reactor.id;
  const attacks = legalDeeds(state, orderWith(order, { stage: "second" }), actor, { wants, isUnsplit: true });
  return bestBy(attacks, (deed) => lossesIn(state, orderWith(order, { second: [deed] })).get(reactor.id) ?? 0);
}

/** `odds` is how likely it is to be the one that the active model turns on. */
function answerOf(state: CampaignState, whole: Order, reactor: Piece, player: Player, odds: number): Deed | undefined {
  const order = orderWith(whole, { aros: [] });
  const own = stakesFor(state, player);
  // What belongs to neither side looks after itself.
  const stakes =
    sideOf(reactor) === player
      ? own
      : new Map([[reactor.id, -1], ...order.actors.map((id): [number, number] => [id, 1])]);
  const threat = threatTo(state, order, reactor);
  const balance = (deed: Deed | undefined, second: Deed | undefined): number => {
    const aros = deed ? [completed(state, deed)] : [];
    const { dealt, taken } = harmsOf(
      lossesIn(state, orderWith(order, { aros, ...(second && { second: [second] }) })),
      stakes,
    );
    return dealt - taken;
  };
  const extra = (deed: Deed | undefined): number => {
    if (!deed) return 0;
    const { contest, dodges } = SKILLS[deed.skill];
    const gain = contest === "search" ? DISCOVERY : dodges ? SIDESTEP : contest ? -0.001 : TURNING;
    return gain - (reactor.marker ? CONCEALMENT : 0);
  };
  const deeds = legalDeeds(state, whole, reactor, { wants: isAnswer }).filter((deed) => fitsMap(state, whole, deed));
  const isBehind = order.contacts.some((contact) => contact.with === reactor.id && (contact.behind || !contact.sight));
  const sound = deeds.filter(({ skill }) => skill !== "change-facing" || isBehind);
  const worth = (deed: Deed | undefined): number =>
    extra(deed) +
    (threat ? odds * balance(deed, threat) + (1 - odds) * balance(deed, undefined) : balance(deed, undefined));
  const best = bestBy([undefined, ...sound], worth);
  return best && unlaid(best);
}

/** Every ARO that is awaited from one player, each chosen for itself. A marker that is not theirs does nothing. */
export function reactionTo(state: CampaignState, order: Order): CampaignCommand {
  const player = declarerIn(state);
  const reactors = reactorsAwaited(state, order);
  const able = reactors.filter((piece) => isOnTable(piece) && !isStandIn(piece));
  const aros = able.flatMap((piece) => answerOf(state, order, piece, player, 0.9 / able.length) ?? []);
  return { type: "react", aros, ...(reactors.length > 0 && { of: reactors.map(({ id }) => id) }) };
}

export function reactionIdeas(state: CampaignState, order: Order): Idea<CampaignCommand>[] {
  const command = reactionTo(state, order);
  const deeds = command.type === "react" ? command.aros : [];
  const fires = deeds.some(({ skill }) => SKILLS[skill].contest === "assault");
  const why = { tag: fires ? "why.returns-fire" : deeds.length > 0 ? "why.defends" : "why.keeps-still" };
  // A hidden trooper strikes at a model that has used its whole order, and so cannot answer.
  const isSpent = !!order.second && !pieceOf(state, order.actors[0] ?? 0).marker;
  const ambushes = isSpent ? reactorsAwaited(state, order).flatMap((piece) => ambushesOf(state, order, piece)) : [];
  return [
    ...ambushes.map((ambush) => ({
      terms: { urge: 10 },
      why: { tag: "why.ambushes" },
      plan: () => ({ command: ambush }),
    })),
    { terms: {}, why, plan: () => ({ command }) },
  ];
}
