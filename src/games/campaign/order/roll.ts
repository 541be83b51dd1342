import type { Rule } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { deniesParry } from "../../../rules/infinity/close-combat.ts";
import type { Score } from "../../../rules/infinity/rolls.ts";
import { succeeds } from "../../../rules/infinity/rolls.ts";
import { COVER } from "../../../rules/infinity/saves.ts";
import type { CampaignFact } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { jeepOf, settingsOf } from "../model/pieces.ts";
import { skillOf } from "../skills/all.ts";
import type { Move } from "../skills/skill.ts";
import type { Attack } from "./attacks.ts";
import { friendsInTheWay } from "./attacks.ts";
import type { Answer, Burst, Plan } from "./plan.ts";
import { answerTo, burstIn, dodgeRoll, linked, rivalsOf, testRoll, wards } from "./plan.ts";
import type { Result, Throws } from "./throws.ts";
import { thrownFor } from "./throws.ts";

// The second third of an order: its attack dice, exchange by exchange, and its tests. No sheet is touched here.

/** An attack or a move goes by its place in the plan. */
export interface Placed {
  readonly place: number;
}

/** What an attack's dice came to. */
export interface Landing extends Score, Placed {
  /** The victim fought back in close combat with a success. */
  readonly parried: boolean;
  /** Dice that missed only because of the jeep that covers the victim. */
  readonly onJeep: number;
  /** Dice that missed only because of friends in close combat with the victim. */
  readonly onFriend: number;
}

export interface Hold extends Placed {
  readonly passed: boolean;
}

export interface Exchanged {
  /** Only those that hit something. */
  readonly landings: readonly Landing[];
  /** Of each dodge or test that was rolled. */
  readonly holds: readonly Hold[];
}

const INTO_MELEE = 6;
const NO_LUCK: Result = { hits: 0, criticals: 0, contested: false };

const isInJeep = ({ move, victim, strike }: Attack): boolean => !!move && !strike.melee && !!jeepOf(move.state, victim);

/** An attack with what meets it. */
interface Clash extends Placed {
  readonly attack: Attack;
  readonly burst: Burst | undefined;
  readonly answer: Answer | undefined;
  /** For a bystander under an impact template, the clash with the target that it must first hit. */
  readonly main?: Clash;
}

const isDirect = ({ attack, burst }: Clash): boolean => !burst || attack.template === "direct";

function resultOf(clash: Clash, throws: Throws): Score & Partial<Result> {
  const { burst, answer, main } = clash;
  if (main) {
    const [laid, own] = [resultOf(main, throws), resultOf({ ...clash, main: undefined }, throws)];
    return { hits: Math.min(laid.hits + laid.criticals, own.hits + own.criticals), criticals: 0 };
  }
  if (burst && !isDirect(clash)) return answer ? throws.against(burst, answer) : throws.alone(burst);
  const laid = !burst || succeeds(throws.alone(burst));
  if (!laid || (answer?.dodges && succeeds(throws.alone(answer)))) return NO_LUCK;
  return { hits: clash.attack.hits ?? 1, criticals: 0, contested: false };
}

function withMain(clash: Clash, _: number, clashes: readonly Clash[]): Clash {
  const { glancing, template, roll } = clash.attack;
  if (!glancing || template !== "impact") return clash;
  return { ...clash, main: clashes.find(({ attack }) => attack.roll === roll && !attack.glancing) };
}

function landingOf(clash: Clash, throws: Throws): Landing | undefined {
  const { attack, burst, answer } = clash;
  const { by, victim, strike, glancing } = attack;
  const { hits, criticals, contested } = resultOf(clash, throws);
  const isCovered = burst && !glancing && attack.manner !== "lobbed" && attack.manner !== "spot" && isInJeep(attack);
  const onJeep = isCovered ? throws.nearMisses(burst, COVER) : 0;
  const friends = friendsInTheWay(attack).length;
  const onFriend = burst && friends > 0 ? throws.nearMisses(burst, INTO_MELEE * friends) : 0;
  if (hits + criticals + onJeep + onFriend === 0) return undefined;
  const parried = !!contested && strike.melee && !!answer?.melee && !deniesParry(by, victim) && isModel(victim);
  return {
    place: clash.place,
    hits: glancing ? hits + criticals : hits,
    criticals: glancing ? 0 : criticals,
    parried,
    onJeep,
    onFriend,
  };
}

function isDodged(clash: Clash, throws: Throws): boolean {
  const { burst, answer } = clash;
  if (!answer) return false;
  return succeeds(burst && !isDirect(clash) ? throws.against(answer, burst) : throws.alone(answer));
}

const mayWard = (move: Move): boolean => !!skillOf(move).dodges || !!skillOf(move).screens;

const dodgeAgainst = (attack: Attack, { moves }: Plan): number => moves.findIndex((move) => wards(move, attack));

/** Attacks whose dice depend on each other's: a shot and its answer, a template's victims, all that one dodge meets. */
export class Exchange {
  /** In the plan. */
  readonly places: readonly number[];
  readonly #plan: Plan;
  readonly #rules = new Map<string, Rule<Exchanged>>();

  constructor(plan: Plan, places: readonly number[]) {
    this.#plan = plan;
    this.places = places;
  }

  /** `quiet` are the attacks that do not take place, and `silenced` those whom a first strike has brought down. */
  rule(quiet: readonly number[], silenced: readonly number[]): Rule<Exchanged> {
    const key = quiet.length + silenced.length === 0 ? "" : `${quiet};${silenced}`;
    const rule = this.#rules.get(key) ?? this.#ruleWithout(quiet, silenced);
    this.#rules.set(key, rule);
    return rule;
  }

  #ruleWithout(quiet: readonly number[], silenced: readonly number[]): Rule<Exchanged> {
    const whole = this.#plan;
    const acts = ({ id }: Piece): boolean => !silenced.includes(id);
    const plan = {
      moves: whole.moves.filter(({ self }) => acts(self)),
      attacks: whole.attacks.filter(({ by }, place) => acts(by) && !quiet.includes(place)),
    };
    const clashes = this.places
      .map((place) => ({ place, attack: item(whole.attacks, place) }))
      .filter(({ attack }) => plan.attacks.includes(attack))
      .map(({ place, attack }): Clash => ({ place, attack, burst: burstIn(attack), answer: answerTo(attack, plan) }))
      .map(withMain);
    const dodgeAt = ({ attack }: Clash): number => (acts(attack.victim) ? dodgeAgainst(attack, whole) : -1);
    const dodges = whole.moves
      .map((_, place) => ({
        place,
        met: mayWard(item(whole.moves, place)) ? clashes.filter((clash) => dodgeAt(clash) === place) : [],
      }))
      .filter(({ met }) => met.length > 0);
    return thrownFor((throws) => {
      const landings = clashes.map((clash) => landingOf(clash, throws)).filter((landing) => landing !== undefined);
      // A dodge holds only if it beats everything that is aimed at it.
      const holds = dodges.map(({ place, met }) => ({ place, passed: met.every((clash) => isDodged(clash, throws)) }));
      for (const clash of clashes) tellScatter(clash, throws);
      return { landings, holds };
    });
  }
}

/** Where a speculative shot that misses falls, for the players to apply. */
function tellScatter({ attack: { manner, glancing, move }, burst }: Clash, throws: Throws): void {
  if (manner !== "lobbed" || glancing || !move || !burst) return;
  throws.tell(burst, ([face = 0]): CampaignFact | undefined => {
    const distance = (face - burst.roll.target) * settingsOf(move.state).scatter;
    return face > burst.roll.target ? { tag: "campaign.scatters", distance, direction: face % 10 || 10 } : undefined;
  });
}

/** The exchanges among these attacks of a plan. */
export function exchangesAmong(places: readonly number[], plan: Plan): Exchange[] {
  const sharedBy = (place: number): unknown[] => {
    const attack = item(plan.attacks, place);
    const { by, victim, roll } = attack;
    const dodge = plan.moves.find((move) => wards(move, attack));
    // The first attack between these two, in either direction, stands for the pair.
    const pair = plan.attacks.find(
      (one) => (one.by === by && one.victim === victim) || (one.by === victim && one.victim === by),
    );
    return [pair, roll ?? pair, dodge ?? pair];
  };
  return linked(places, sharedBy).map((group) => new Exchange(plan, group));
}

/** Whether each of these tests is passed against everything that opposes it. A dodge that meets nothing is one too. */
export function testsRule(tested: readonly Move[], plan: Plan): Rule<Exchanged["holds"]> {
  const burstOf = (move: Move): Burst[] => {
    const roll = skillOf(move).dodges ? dodgeRoll(move) : testRoll(move);
    return roll ? [{ owner: move, roll, reacting: move.reacting }] : [];
  };
  const tests = tested.flatMap((move) => {
    const rivals = rivalsOf(move, plan).filter((rival) => tested.includes(rival));
    return burstOf(move).map((burst) => ({ place: plan.moves.indexOf(move), burst, rivals: rivals.flatMap(burstOf) }));
  });
  return thrownFor((throws) =>
    tests.map(({ place, burst, rivals }) => {
      const scores = rivals.length > 0 ? rivals.map((rival) => throws.against(burst, rival)) : [throws.alone(burst)];
      return { place, passed: scores.every(({ hits, criticals }) => hits + criticals >= burst.roll.burst) };
    }),
  );
}
