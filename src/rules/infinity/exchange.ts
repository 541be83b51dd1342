import type { Dice } from "../../dice/dice.ts";
import type { Who } from "../../dice/fact.ts";
import { type Action, actionOf, type Declaration, type Situation } from "./action.ts";
import type { Profile } from "./profiles.ts";
import { levelOf } from "./profiles.ts";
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
    const parries = fightsInMelee(action) && fightsInMelee(incoming) && !levelOf(foe.profile, "martial-arts");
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

/** The active side's dice, the reactive side's, then the saves of the reactive side and of the active one. */
export function resolveExchange({ active, reactive, rulings }: Exchange, dice: Dice): { active: Fate; reactive: Fate } {
  const order = active.action;
  const reaction = reactive.action;
  if ("roll" in order && "roll" in reaction && (order.kind === "attack" || reaction.kind === "attack")) {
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
  const fateOf = (party: Party, own: Score, incoming: Score): Fate =>
    dodges(party, own, dice) ? DODGED : suffer(party, incoming, false, rulings, dice);
  const reactiveFate = fateOf(reactive, reacted, ordered);
  return { active: fateOf(active, ordered, reacted), reactive: reactiveFate };
}
