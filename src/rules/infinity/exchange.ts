import type { Dice } from "../../dice/dice.ts";
import type { Who } from "../../dice/fact.ts";
import type { Pace } from "./action.ts";
import { type Action, actionOf, type Declaration, type Situation } from "./action.ts";
import { deniesParry } from "./close-combat.ts";
import type { Profile } from "./profiles.ts";
import { faceToFace, NO_SCORE, normalRoll, type Score } from "./rolls.ts";
import type { Rulings } from "./rulings.ts";
import { NO_FAILURES, rollSaves, type Threat, threatOf } from "./saves.ts";
import { dealtBy, type State, stateAfter } from "./states.ts";

export interface Party {
  readonly who: Who;
  readonly profile: Profile;
  readonly action: Action;
  /** What the other side's hits can do to this one: usually, and after a beaten success in close combat. */
  readonly threats?: readonly [Threat, Threat];
}

/** One order and its reaction, ready to roll. */
export interface Exchange {
  readonly active: Party;
  readonly reactive: Party;
  readonly rulings: Rulings;
}

/** What happened to one side. */
export interface Fate {
  /** Wounds. Ammunition that cannot wound counts its criticals and unsaved hits. */
  readonly taken: number;
  readonly state: State;
  readonly dodged: boolean;
}

const UNTOUCHED: Fate = { taken: 0, state: "unhurt", dodged: false };
const DODGED: Fate = { ...UNTOUCHED, dodged: true };

const fightsInMelee = (action: Action): boolean => action.kind === "attack" && action.strike.melee;

export function prepareExchange(active: Declaration, reactive: Declaration, situation: Situation): Exchange {
  const order = actionOf(active, reactive, false, situation);
  const reaction = actionOf(reactive, active, true, situation);
  const { rulings } = situation;
  const party = (side: Declaration, action: Action, foe: Declaration, incoming: Action): Party => {
    const { who, profile } = side;
    if (!("strike" in incoming)) return { who, profile, action };
    const parries = fightsInMelee(action) && fightsInMelee(incoming) && !deniesParry(foe.profile, profile);
    const usual = threatOf(incoming.strike, side, false, rulings);
    return { who, profile, action, threats: [usual, parries ? threatOf(incoming.strike, side, true, rulings) : usual] };
  };
  return {
    active: party(active, order, reactive, reaction),
    reactive: party(reactive, reaction, active, order),
    rulings,
  };
}

function suffer(
  { who, profile, threats }: Party,
  score: Score,
  contested: boolean,
  rulings: Rulings,
  dice: Dice,
): Fate {
  const threat = threats?.[contested ? 1 : 0];
  if (!threat || score.hits + score.criticals === 0) return UNTOUCHED;
  dice.tell?.({ tag: "infinity.struck", who, hits: score.hits, criticals: score.criticals });
  const harmless = !threat.main && !threat.second;
  if (harmless) dice.tell?.({ tag: "infinity.immune", who });
  const failures = harmless ? NO_FAILURES : rollSaves(threat, score, dice);
  const state = stateAfter(profile, profile.wounds, threat, failures, rulings);
  return { taken: dealtBy(threat, failures), state, dodged: false };
}

function scoreOf(action: Action, dice: Dice): Score {
  if (action.kind === "none") return NO_SCORE;
  return action.kind === "template" ? { hits: action.hits, criticals: 0 } : normalRoll(action.roll, dice);
}

function dodges({ who, action }: Party, score: Score, dice: Dice): boolean {
  const dodged = action.kind === "dodge" && score.hits + score.criticals > 0;
  if (dodged) dice.tell?.({ tag: "infinity.dodged", who });
  return dodged;
}

const paceOf = ({ action }: Party): Pace | undefined => (action.kind === "attack" ? action.pace : undefined);

const STILL_FIGHTING: readonly State[] = ["unhurt", "wounded", "disabled"];

/** The fates of the one who strikes first, and of the one who answers if it still can. */
function firstStrike(quick: Party, slow: Party, rulings: Rulings, dice: Dice): [Fate, Fate] {
  dice.tell?.({ tag: "infinity.strikes-first", who: quick.who });
  const struck = suffer(slow, scoreOf(quick.action, dice), false, rulings, dice);
  if (!STILL_FIGHTING.includes(struck.state)) return [UNTOUCHED, struck];
  const answer = scoreOf(slow.action, dice);
  if (slow.action.kind === "dodge") return [UNTOUCHED, { ...struck, dodged: dodges(slow, answer, dice) }];
  return [suffer(quick, answer, false, rulings, dice), struck];
}

/** The active side's dice, the reactive side's, then the saves of the reactive side and of the active one. */
export function resolveExchange({ active, reactive, rulings }: Exchange, dice: Dice): { active: Fate; reactive: Fate } {
  const order = active.action;
  const reaction = reactive.action;
  if (paceOf(active) === "first") {
    const [quick, slow] = firstStrike(active, reactive, rulings, dice);
    return { active: quick, reactive: slow };
  }
  if (paceOf(reactive) === "first") {
    const [quick, slow] = firstStrike(reactive, active, rulings, dice);
    return { active: slow, reactive: quick };
  }
  const isWild = paceOf(active) === "wild" || paceOf(reactive) === "wild";
  if (!isWild && "roll" in order && "roll" in reaction && (order.kind === "attack" || reaction.kind === "attack")) {
    const duel = faceToFace(order.roll, reaction.roll, dice);
    if (duel.winner === undefined) {
      dice.tell?.({ tag: "infinity.draw" });
      return { active: UNTOUCHED, reactive: UNTOUCHED };
    }
    const won = dodges(duel.winner === 0 ? active : reactive, duel, dice) ? DODGED : UNTOUCHED;
    const lost = suffer(duel.winner === 0 ? reactive : active, duel, duel.contested, rulings, dice);
    return duel.winner === 0 ? { active: won, reactive: lost } : { active: lost, reactive: won };
  }
  const ordered = scoreOf(order, dice);
  const reacted = scoreOf(reaction, dice);
  const fateOf = (party: Party, own: Score, incoming: Score): Fate => {
    const dodged = dodges(party, own, dice);
    // A dodge takes a model away from a berserker, but not from its blow.
    if (dodged) return isWild ? { ...suffer(party, incoming, false, rulings, dice), dodged } : DODGED;
    return suffer(party, incoming, false, rulings, dice);
  };
  const reactiveFate = fateOf(reactive, reacted, ordered);
  return { active: fateOf(active, ordered, reacted), reactive: reactiveFate };
}
