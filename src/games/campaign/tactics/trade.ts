import { forecastOf } from "../../../engine/forecast.ts";
import { enumerate } from "../../../odds/enumerate.ts";
import { faceToFace, normalRoll, type Roll } from "../../../rules/infinity/rolls.ts";
import { RESOLUTION } from "../analysis/resolution-game.ts";
import { isAssault } from "../analysis/worth.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, newOrder, orderWith } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { standingOf } from "../model/status.ts";
import { type Attack, attacksOf } from "../order/attacks.ts";
import { dodgeRoll, isAnswerable } from "../order/plan.ts";
import { SKILLS } from "../skills/all.ts";
import { moveOf } from "../skills/skill.ts";
import { likenessOf, Memory } from "./memory.ts";

// An order's losses at a glance. The rolls and what a hit does are the rules' own; only putting them together is rough.

/** The chance of each count of hits, from none. */
type Hits = readonly number[];

const rollKey = (roll: Roll | undefined): string => (roll ? `${roll.burst} ${roll.target} ${roll.fixed}` : "");
const hitOdds = new Memory<string, Hits>();

function hitsOf(roll: Roll, against: Roll | undefined): Hits {
  return hitOdds.of(`${rollKey(roll)}/${rollKey(against)}`, () => {
    const counts = enumerate((dice) => {
      const score = against ? faceToFace(roll, against, dice) : { ...normalRoll(roll, dice), winner: 0 };
      return score.winner === 0 ? score.hits + score.criticals : 0;
    });
    return Array.from({ length: roll.burst + 1 }, (_, hits) => counts.find(({ value }) => value === hits)?.chance ?? 0);
  });
}

/** What needs no roll lands unless it is dodged. */
function landingsOf({ roll, hits = 1 }: Attack, answer: Roll | undefined, isDodged: boolean): Hits {
  if (roll) return hitsOf(roll, answer);
  const missed = answer && isDodged ? (hitsOf(answer, undefined)[1] ?? 0) : 0;
  return Array.from({ length: hits + 1 }, (_, count) => (count === 0 ? missed : count === hits ? 1 - missed : 0));
}

const shareLost = (hits: Hits, sting: number): number =>
  hits.reduce((lost, chance, count) => lost + chance * (1 - (1 - sting) ** count), 0);

const EFFORT = { branches: 3000, plays: 100 };

/** What one deed, unanswered, does to one piece. */
function lossFrom(state: CampaignState, order: Order, deed: Deed, victim: Piece): number {
  const isActive = order.actors.includes(deed.by);
  const contacts = order.contacts.filter((one) => [deed.by, deed.target, victim.id].includes(one.with));
  const alone = orderWith(
    newOrder(order.source, order.actors, contacts),
    isActive ? { first: [deed] } : { aros: [deed] },
  );
  return forecastOf(RESOLUTION, state, [alone], EFFORT).tolls.get(victim.id)?.weakened ?? 0;
}

const LONG_SHOT = 5;

const stings = new Memory<string, number>();

/** The share of its strength that each hit takes from the victim, to give the exact loss from the attack alone. */
function stingOf(state: CampaignState, order: Order, deed: Deed, attack: Attack): number {
  const { victim, strike, cover, glancing } = attack;
  const hits = landingsOf(attack, undefined, false);
  if (hits[0] === 1) return 0;
  // The roll matters only by its share of criticals, which is large when little else hits.
  const roll = attack.roll && (attack.roll.target > LONG_SHOT ? "usual" : attack.roll.target);
  return stings.of(`${likenessOf(victim)} ${cover} ${glancing} ${roll} ${JSON.stringify(strike)}`, () => {
    const lost = lossFrom(state, order, deed, victim) / (standingOf(victim).strength || 1);
    let [low, high] = [0, 1];
    while (high - low > 0.002) {
      const middle = (low + high) / 2;
      [low, high] = shareLost(hits, middle) < lost ? [middle, high] : [low, middle];
    }
    return low;
  });
}

/** By piece, the strength that it may expect to lose. */
export function lossesIn(state: CampaignState, order: Order): Map<number, number> {
  const moves = [...deedsIn(order), ...order.aros].map((deed) => moveOf(state, order, deed));
  const attacks = moves.flatMap((move) => attacksOf(move).map((attack) => ({ deed: move.deed, attack })));
  const spared = new Map<number, number>();
  const lose = ({ id }: Piece, share: number): void => void spared.set(id, (spared.get(id) ?? 1) * (1 - share));
  for (const { deed, attack } of attacks) {
    const { by, victim, template } = attack;
    const dodge = moves.find((move) => move.self === victim && SKILLS[move.deed.skill].dodges);
    const reply = attacks.find((other) => other.attack.by === victim && other.attack.victim === by)?.attack.roll;
    const answer = isAnswerable(attack) ? (dodge ? dodgeRoll(dodge, template) : reply) : undefined;
    lose(victim, shareLost(landingsOf(attack, answer, !!dodge), stingOf(state, order, deed, attack)));
  }
  for (const { deed, target } of moves) {
    const isHack = isAssault(deed) && !attacks.some((one) => one.deed === deed);
    if (isHack) lose(target, lossFrom(state, order, deed, target) / (standingOf(target).strength || 1));
  }
  return new Map([...spared].map(([id, share]) => [id, (1 - share) * standingOf(pieceOf(state, id)).strength]));
}
