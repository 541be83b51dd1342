import type { Fact, Who } from "../../../dice/fact.ts";
import { probability } from "../../../odds/distribution.ts";
import { chanceOf, walk } from "../../../odds/enumerate.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { normalRoll } from "../../../rules/infinity/rolls.ts";
import { rollSaves } from "../../../rules/infinity/saves.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Deed, Order, Piece } from "../../../stored/campaign/schema.ts";
import { completed } from "../board/deeds.ts";
import { withGuards } from "../board/measure.ts";
import { areFriends, isModel, pieceOf, whoIs } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import {
  type Attack,
  type Clash,
  clashOf,
  dodgeHolds,
  dodgeRoll,
  land,
  testHolds,
  testRoll,
} from "../order/attacks.ts";
import { stateOf, threatTo } from "../order/harm.ts";
import { stanceOf } from "../order/legality.ts";
import { legalDeeds, reactorsTo } from "../order/options.ts";
import { deedsIn, targetsOf } from "../order/sight.ts";
import { isPlainMovement, skillOf } from "../skills/all.ts";
import { moveOf } from "../skills/skill.ts";

/** The exact odds of one attack. Attacks are given one by one, since one die can decide several. */
export interface Blow {
  readonly by: Who;
  readonly victim: Who;
  /** At least one failed save. */
  readonly harm: number;
  /** Unconscious, dead, destroyed or glued. */
  readonly down: number;
}

export interface Choice {
  readonly deed: Deed;
  /** The chance that it harms its first target, or that its test, its dodge or its roll against a marker succeeds. Absent when it cannot fail. */
  readonly chance?: number;
  readonly dealt: readonly Blow[];
  readonly taken: readonly Blow[];
  /** Each roll with its modifiers. */
  readonly rolls: readonly Fact[];
  /** What the other side was taken to do, having declared nothing yet. */
  readonly assumed: readonly Deed[];
  readonly worth: number;
  readonly best: boolean;
}

const DOWN = ["immobilised", "unconscious", "dead", "destroyed"];

function blowOf(state: CampaignState, attack: Attack, clash: Clash): Blow {
  const { victim, strike, cover, tiptoe } = attack;
  const odds = { harm: 0, down: 0 };
  const threats = [false, true].map((parried) => threatTo(state, victim, strike, cover, parried));
  walk(
    (dice) => {
      if (tiptoe && dice.step((inner) => Object.values(normalRoll(tiptoe, inner)).some(Boolean))) return undefined;
      const landing = dice.step((inner) => land(attack, clash, inner));
      const threat = threats[Number(landing.parried)];
      return threat && { threat, failures: rollSaves(threat, landing, dice) };
    },
    (result, chance) => {
      if (!result || result.failures.main + result.failures.second === 0) return;
      odds.harm += chance;
      if (DOWN.includes(stateOf(state, victim, result.threat, result.failures))) odds.down += chance;
    },
  );
  return { by: whoIs(attack.by), victim: whoIs(victim), harm: probability(odds.harm), down: probability(odds.down) };
}

/** The chance that this model is still there to act: one that a first strike brings down never answers. */
const standing = (state: CampaignState, clash: Clash, piece: Piece): number =>
  clash.attacks
    .filter(({ ambush, victim }) => ambush && victim === piece && !victim.marker)
    .reduce((chance, first) => chance * (1 - blowOf(state, first, clash).down), 1);

function likelyBlow(state: CampaignState, attack: Attack, clash: Clash): Blow {
  const blow = blowOf(state, attack, clash);
  const acts = attack.ambush ? 1 : standing(state, clash, attack.by);
  return { ...blow, harm: blow.harm * acts, down: blow.down * acts };
}

/** Harm that does not bring a model down counts for this much. */
const SCRATCH = 0.25;
/** A test that harms nobody, or a dodge's free move, counts for this much. */
const ERRAND = 0.01;
const HOSTILE_HACKS = ["immobilise", "possess", "anti-hacker"];

export const isAssault = ({ skill, weapon }: Deed): boolean => !!weapon || HOSTILE_HACKS.includes(skill);

const tollOf = ({ harm, down }: Blow): number => down + SCRATCH * (harm - down);

/** What bringing it down is worth to this model. A friend, or a civilian who means it no harm, is a loss. */
function stakeIn(victim: Piece, self: Piece): number {
  if (areFriends(self, victim) || stanceOf(victim, self) !== "hostile") return -1;
  if (victim.condition !== "up") return 0.1;
  return isModel(victim) || hasAny(victim, "turret") ? 1 : 0.2;
}

/** Whether to finish off the fallen, or to wreck what belongs to nobody, only the player knows. */
export const isOpponent = (target: Piece, self: Piece): boolean =>
  stakeIn(target, self) === 1 ||
  (target.side !== "none" && !areFriends(self, target) && isA(target, "vehicle", "camera"));

type Weighed = Omit<Choice, "best" | "assumed">;

/** One deed of an order in which nothing else will be declared. */
function weigh(state: CampaignState, order: Order, deed: Deed): Weighed {
  const clash = clashOf(state, order);
  const move = clash.moves.find((one) => one.deed === deed) ?? moveOf(state, order, deed);
  const { self } = move;
  // What is under a marker is secret, and so are the odds of harming it.
  const made = clash.attacks.filter((attack) => attack.move === move);
  const own = made.filter(({ victim }) => !victim.marker);
  const dealt = own.map((attack) => likelyBlow(state, attack, clash));
  const incoming = clash.attacks.filter(
    ({ victim, by }) => victim === self && (!by.marker || order.actors.includes(by.id)),
  );
  const taken = incoming.map((attack) => likelyBlow(state, attack, clash));
  const dodgeable = incoming.filter(({ ambush }) => !ambush);
  const test = testRoll(move);
  const dodges = deed.skill === "dodge";
  const passing =
    (test || dodges) &&
    standing(state, clash, self) *
      chanceOf((dice) => (dodges ? dodgeHolds(move, alone(clash, dodgeable), dice) : testHolds(move, clash, dice)));
  const hacks = clash.moves.filter(
    (other) => other.target === self && other.self !== self && HOSTILE_HACKS.includes(other.deed.skill),
  );
  const hacked = hacks.reduce((sum, other) => sum + chanceOf((dice) => testHolds(other, clash, dice)), 0);
  const gain = own.reduce(
    (sum, attack, place) =>
      sum + stakeIn(attack.victim, self) * tollOf(dealt[place] ?? { by: "", victim: "", harm: 0, down: 0 }),
    0,
  );
  const shared = dodges && dodgeable.length > 1;
  const hunch = move.target.marker ? made[0]?.roll : undefined;
  const aimed = hunch ? chanceOf((dice) => Object.values(normalRoll(hunch, dice)).some(Boolean)) : dealt[0]?.harm;
  return {
    deed,
    chance: shared ? undefined : typeof passing === "number" ? passing : aimed,
    dealt,
    taken,
    rolls: [
      ...new Set([...made.map(({ roll }) => roll), test, dodges ? dodgeRoll(move, dodgeable[0]?.template) : undefined]),
    ].flatMap((roll) => roll?.about ?? []),
    worth:
      gain +
      (passing || 0) * (HOSTILE_HACKS.includes(deed.skill) ? 1 : ERRAND) -
      taken.reduce((sum, blow) => sum + tollOf(blow), hacked),
  };
}

/** One die meets every attack, which the enumerator cannot share out: a dodge's own odds are given against one at most. */
const alone = (clash: Clash, incoming: readonly Attack[]): Clash => ({ ...clash, attacks: incoming.slice(0, 1) });

function withDeed(state: CampaignState, order: Order, deed: Deed): Order {
  if (!order.actors.includes(deed.by)) return { ...order, aros: [...order.aros, deed] };
  const opened = order.first.some(({ by }) => by === deed.by);
  const declared = withGuards(state, opened ? { ...order, second: [deed] } : { ...order, first: [deed] });
  const move = moveOf(state, declared, deed);
  return move.self.marker && skillOf(move).fights ? { ...declared, ambushers: [deed.by] } : declared;
}

/** A marker that does more than move is revealed before anyone answers it. */
function unmasked(state: CampaignState, order: Order, deed: Deed): CampaignState {
  const move = moveOf(state, order, deed);
  if (!move.self.marker || isPlainMovement(move) || deed.skill === "cautious") return state;
  return { ...state, pieces: state.pieces.map((piece) => (piece === move.self ? { ...piece, marker: 0 } : piece)) };
}

/** With attacks and dodges, the skills that odds can rank. What a climb is worth, only its player knows. */
const CONTESTS = ["discover", "hack-defence", "reset", ...HOSTILE_HACKS];

const ANSWERS = ["shoot", "melee", "dodge", "hack-defence", ...HOSTILE_HACKS];

/** The deed of this piece that does best for it, if any does better than nothing. */
function bestAnswer(state: CampaignState, order: Order, piece: Piece, against: number): Deed | undefined {
  const answers = legalDeeds(state, order, piece).filter(
    (deed) => ANSWERS.includes(deed.skill) && !deed.shots && (deed.target ?? against) === against,
  );
  const weighed = answers.map((deed) => weigh(state, withDeed(state, order, deed), deed));
  return weighed.toSorted((a, b) => b.worth - a.worth)[0]?.deed;
}

/** What the other side, having seen this deed, does best to declare. What a marker would do stays its secret. */
function likelyAnswers(state: CampaignState, order: Order, deed: Deed): Deed[] {
  if (order.actors.includes(deed.by)) {
    return reactorsTo(state, order).flatMap(
      (piece) => (!piece.marker && bestAnswer(state, order, piece, deed.by)) || [],
    );
  }
  const attacked = deedsIn(order).some((one) => targetsOf(one).includes(deed.by));
  const actor = pieceOf(
    state,
    deed.target && order.actors.includes(deed.target) ? deed.target : (order.actors[0] ?? deed.by),
  );
  const reply = !order.second && !attacked && !actor.marker && bestAnswer(state, order, actor, deed.by);
  return reply ? [reply] : [];
}

/** Every legal deed for one model, with its odds if the other side answers as well as it can. `details` are what the player has added. */
export function adviceFor(state: CampaignState, order: Order, id: number, details: Partial<Deed> = {}): Choice[] {
  const weighed = legalDeeds(state, order, pieceOf(state, id)).map((plain) => {
    const deed = completed(state, plain, details);
    const declared = withDeed(state, order, deed);
    const seen = unmasked(state, declared, deed);
    const assumed = likelyAnswers(seen, declared, deed);
    return {
      ...weigh(
        seen,
        assumed.reduce((sofar, answer) => withDeed(seen, sofar, answer), declared),
        deed,
      ),
      assumed,
    };
  });
  const self = pieceOf(state, id);
  const [best] = weighed
    .filter(({ deed }) => !isAssault(deed) || !deed.target || isOpponent(pieceOf(state, deed.target), self))
    .filter(({ deed }) => skillOf({ deed }).fights || CONTESTS.includes(deed.skill))
    .toSorted((a, b) => b.worth - a.worth);
  const matters =
    best &&
    (best.dealt.length + best.taken.length > 0 || Math.abs(best.worth) > ERRAND || best.deed.skill === "discover");
  return weighed.map((choice) => ({ ...choice, best: !!matters && choice === best }));
}
