import { z } from "zod";
import type { Dice, Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { forecastOf } from "../../../engine/forecast.ts";
import type { Solvable } from "../../../engine/game.ts";
import { enumerate } from "../../../odds/enumerate.ts";
import { faceToFace, NO_SCORE, normalRoll, type Roll, type Score, succeeds } from "../../../rules/infinity/rolls.ts";
import type { CampaignEvent } from "../../../stored/campaign/schema.ts";
import { RESOLUTION } from "../analysis/resolution-game.ts";
import { isAssault } from "../analysis/worth.ts";
import type { Deed, Order } from "../model/deed.ts";
import { deedsIn, newOrder, orderWith } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { standingOf } from "../model/status.ts";
import { strike } from "../order/apply.ts";
import { type Attack, attacksOf } from "../order/attacks.ts";
import { ONE_HIT } from "../order/harm.ts";
import { dodgeRoll, isAnswerable } from "../order/plan.ts";
import { campaignRules } from "../rules.ts";
import { SKILLS } from "../skills/all.ts";
import { moveOf } from "../skills/skill.ts";
import { likenessOf, Memory } from "./memory.ts";
import { rulesNumber, sandbox } from "./sandbox.ts";

// An order's losses at a glance. The rolls and what a hit does are the rules' own; only putting them together is rough.

type Hits = readonly Outcome<Score>[];

const rollKey = (roll: Roll | undefined): string => (roll ? `${roll.burst} ${roll.target} ${roll.fixed}` : "");
const hitOdds = new Memory<string, Hits>();

function hitsOf(roll: Roll, against: Roll | undefined): Hits {
  const scoreOn = (dice: Dice): Score => {
    const { winner, hits, criticals } = against
      ? faceToFace(roll, against, dice)
      : { ...normalRoll(roll, dice), winner: 0 };
    return winner === 0 ? { hits, criticals } : NO_SCORE;
  };
  return hitOdds.of(`${rollKey(roll)}/${rollKey(against)}`, () =>
    enumerate(scoreOn).filter(({ value }) => succeeds(value)),
  );
}

/** What needs no roll lands unless it is dodged. */
function landingsOf({ roll, hits = 1 }: Attack, answer: Roll | undefined, isDodged: boolean): Hits {
  if (roll) return hitsOf(roll, answer);
  const missed = answer && isDodged ? hitsOf(answer, undefined).reduce((sum, { chance }) => sum + chance, 0) : 0;
  return [{ value: { hits, criticals: 0 }, chance: 1 - missed }];
}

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

/** One blow that has landed, as a game of one command. */
const BLOW: Solvable<CampaignState, { attack: Attack; score: Score }, CampaignEvent, Piece> = {
  ...campaignRules,
  commands: z.never(),
  isHeavy: undefined,
  play: ({ attack, score }, referee) =>
    strike(referee, attack, { ...score, place: 0, parried: false, onJeep: 0, onFriend: 0 }),
};

/** The share of its strength that the victim loses to one hit, and to one critical. */
type Sting = readonly [hit: number, critical: number];

const stings = new Memory<string, Sting>();

function stingOf(game: CampaignState, attack: Attack): Sting {
  const { cover, glancing, manner } = attack;
  const key = `${rulesNumber(game)} ${likenessOf(attack.victim)} ${cover} ${glancing} ${manner} ${JSON.stringify(attack.strike)}`;
  return stings.of(key, () => {
    const state = sandbox(game, [attack.victim]);
    const victim = item(state.pieces, 0);
    const blow = { ...attack, by: victim, victim, move: undefined };
    const lostTo = (score: Score): number =>
      (forecastOf(BLOW, state, [{ attack: blow, score }], EFFORT).tolls.get(victim.id)?.weakened ?? 0) /
      (standingOf(victim).strength || 1);
    return [lostTo(ONE_HIT), lostTo(glancing ? ONE_HIT : { hits: 0, criticals: 1 })];
  });
}

const shareLost = (landings: Hits, [hit, critical]: Sting): number =>
  landings.reduce(
    (lost, { value, chance }) => lost + chance * (1 - (1 - hit) ** value.hits * (1 - critical) ** value.criticals),
    0,
  );

/** By piece, the strength that it may expect to lose. */
export function lossesIn(state: CampaignState, order: Order): Map<number, number> {
  const moves = [...deedsIn(order), ...order.aros].map((deed) => moveOf(state, order, deed));
  const attacks = moves.flatMap((move) => attacksOf(move).map((attack) => ({ deed: move.deed, attack })));
  const spared = new Map<number, number>();
  const lose = ({ id }: Piece, share: number): void => void spared.set(id, (spared.get(id) ?? 1) * (1 - share));
  for (const { attack } of attacks) {
    if (attack.manner === "spot") continue;
    const { by, victim, template } = attack;
    const dodge = moves.find((move) => move.self === victim && SKILLS[move.deed.skill].dodges);
    const reply = attacks.find((other) => other.attack.by === victim && other.attack.victim === by)?.attack.roll;
    const answer = isAnswerable(attack) ? (dodge ? dodgeRoll(dodge, template) : reply) : undefined;
    lose(victim, shareLost(landingsOf(attack, answer, !!dodge), stingOf(state, attack)));
  }
  for (const { deed, target } of moves) {
    const isHack = isAssault(deed) && !attacks.some((one) => one.deed === deed);
    if (isHack) lose(target, lossFrom(state, order, deed, target) / (standingOf(target).strength || 1));
  }
  return new Map([...spared].map(([id, share]) => [id, (1 - share) * standingOf(pieceOf(state, id)).strength]));
}
