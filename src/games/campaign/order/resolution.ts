import type { Dice, Rule } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import type { Stage } from "../../../engine/referee.ts";
import { succeeds } from "../../../rules/infinity/rolls.ts";
import { present, union } from "../../common.ts";
import { countUse } from "../abilities/limited-uses.ts";
import { isTurnedAway } from "../abilities/observers.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { now } from "../model/changes.ts";
import type { Deed, Order } from "../model/deed.ts";
import type { CampaignFact } from "../model/facts.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import type { CampaignState } from "../model/state.ts";
import { skillOf } from "../skills/all.ts";
import type { Move } from "../skills/skill.ts";
import { moveOf } from "../skills/skill.ts";
import { checkControlled, isContained, spring, strike, testGuts } from "./apply.ts";
import type { Attack } from "./attacks.ts";
import type { Plan } from "./plan.ts";
import { linked, planOf, rivalsOf } from "./plan.ts";
import type { Exchange, Exchanged, Placed } from "./roll.ts";
import { exchangesAmong, testsRule } from "./roll.ts";

/** What one stage of an order hands to the next. Each thing is dropped once used, so that more branches merge. */
interface Carried extends Exchanged {
  /** Traps that did not go off, by their places in the plan. */
  readonly quiet: readonly number[];
  /** Those whom a first strike has brought down. */
  readonly silenced: readonly number[];
  /** Those who were hit from afar, and still stand. */
  readonly shaken: readonly number[];
  /** How the first test went, if anyone is listening. */
  readonly gist: CampaignFact | undefined;
}

const NOTHING: Carried = { landings: [], holds: [], quiet: [], silenced: [], shaken: [], gist: undefined };

/** Spelt out, as a spread is slow on objects that spreads have made. */
const carrying = (carried: Carried, change: Partial<Carried>): Carried => ({
  landings: change.landings ?? carried.landings,
  holds: change.holds ?? carried.holds,
  quiet: change.quiet ?? carried.quiet,
  silenced: change.silenced ?? carried.silenced,
  shaken: change.shaken ?? carried.shaken,
  gist: change.gist ?? carried.gist,
});

type OrderStage = Stage<Carried>;

const at = <Some extends Placed>(list: readonly Some[], place: number): Some | undefined =>
  list.find((one) => one.place === place);

const without = <Some extends Placed>(list: readonly Some[], place: number): Some[] =>
  list.filter((one) => one.place !== place);

const joined = <Some>(list: readonly Some[], more: readonly Some[]): readonly Some[] =>
  more.length > 0 ? [...list, ...more] : list;

/** The figure that counts whether a model's deed succeeds: its test, its dodge, or its attack on its first target. */
export const successOf = ({ by, skill }: Deed): string => `${by} ${skill}`;

function timingOf(move: Move): "at-once" | "early" | "late" | "last" {
  const { timing, moves, test } = skillOf(move);
  // A model that is brought down still finishes its move, and so falls where that ends.
  if (!timing) return moves && !test?.(move) ? "early" : "late";
  const own = timing(move) ?? "late";
  return own === "at-once" && !move.order.first.includes(move.deed) ? "late" : own;
}

/** Plays the first skills that do not wait for the dice. Whether there were any. */
export function openOrder(referee: CampaignReferee, order: Order): boolean {
  const moves = order.first.map((deed) => moveOf(referee.state, order, deed));
  for (const move of moves) skillOf(move).onDeclared?.(move, referee);
  const prompt = moves.filter((move) => timingOf(move) === "at-once");
  for (const move of prompt) skillOf(move).onSuccess?.(move, referee);
  return prompt.length > 0;
}

/** The stages of one wave of attacks: the first strikes, or all the others. */
class Wave {
  readonly #referee: CampaignReferee;
  readonly #plan: Plan;
  readonly #places: readonly number[];
  readonly #exchanges: readonly Exchange[];

  constructor(referee: CampaignReferee, plan: Plan, ambush: boolean) {
    this.#referee = referee;
    this.#plan = plan;
    this.#places = plan.attacks.map((_, place) => place).filter((place) => this.#attack(place).ambush === ambush);
    this.#exchanges = this.#places.length > 0 ? exchangesAmong(this.#places, plan) : [];
  }

  /** All the attack dice are thrown before any save. */
  stages(): OrderStage[] {
    if (this.#places.length === 0) return [];
    const throws = this.#exchanges.map((exchange) => this.#throwing(exchange));
    return [
      ...this.#traps(),
      ...this.#interceptions(),
      ...throws,
      ...this.#places.map((place) => this.#striking(place, true)),
    ];
  }

  /** Each exchange is seen through before the next is thrown. Only saves that can affect each other keep their order. */
  quickest(state: CampaignState, shakes: boolean): OrderStage[] {
    const stages = this.#traps().concat(this.#interceptions());
    const done = new Set<number | Exchange>();
    const contained = this.#places.every((place) => isContained(this.#attack(place), state));
    const schedule = (place: number): void => {
      if (done.has(place)) return;
      const bearsOn = (earlier: number): boolean =>
        earlier < place && (!contained || this.#attack(earlier).victim === this.#attack(place).victim);
      this.#places.filter(bearsOn).forEach(schedule);
      const exchange = present(this.#exchanges.find(({ places }) => places.includes(place)));
      if (!done.has(exchange)) stages.push(this.#throwing(exchange));
      stages.push(this.#striking(place, shakes));
      done.add(exchange).add(place);
    };
    const byLastAttack = this.#exchanges.toSorted((a, b) => Math.max(...a.places) - Math.max(...b.places));
    for (const { places } of byLastAttack) places.forEach(schedule);
    return stages;
  }

  #attack(place: number): Attack {
    return item(this.#plan.attacks, place);
  }

  #traps(): OrderStage[] {
    return this.#places
      .filter((place) => this.#attack(place).template === "mine")
      .map(
        (place) => (carried) =>
          spring(this.#referee, this.#attack(place))
            ? carried
            : carrying(carried, { quiet: [...carried.quiet, place] }),
      );
  }

  /** A guided shot that is turned away hits nobody, under its template or not. */
  #interceptions(): OrderStage[] {
    return this.#places
      .filter((place) => this.#attack(place).manner === "guided" && !this.#attack(place).glancing)
      .map((place) => (carried) => {
        const { move, victim } = this.#attack(place);
        if (!isTurnedAway(this.#referee, victim)) return carried;
        const lost = this.#places.filter((other) => this.#attack(other).move === move);
        return carrying(carried, { quiet: [...carried.quiet, ...lost] });
      });
  }

  #throwing(exchange: Exchange): OrderStage {
    return (carried) => {
      const { landings, holds } = exchange.rule(carried.quiet, carried.silenced)(this.#referee.dice);
      return carrying(carried, { landings: joined(carried.landings, landings), holds: joined(carried.holds, holds) });
    };
  }

  #striking(place: number, shakes: boolean): OrderStage {
    const referee = this.#referee;
    const attack = this.#attack(place);
    const { move, victim } = attack;
    return (carried) => {
      const landing = at(carried.landings, place);
      if (!landing) return carried;
      const onHit = move && skillOf(move).onHit;
      if (!onHit) strike(referee, attack, landing);
      else if (succeeds(landing)) onHit(move, referee);
      if (succeeds(landing) && move?.target === victim) referee.count(successOf(move.deed), 1);
      const isShaken =
        shakes && !onHit && succeeds(landing) && !attack.strike.melee && now(referee, victim).condition === "up";
      const shaken = isShaken ? union(carried.shaken, [victim.id]).sort() : carried.shaken;
      return carrying(carried, { landings: without(carried.landings, place), shaken });
    };
  }
}

function silencing(referee: CampaignReferee, { attacks }: Plan): OrderStage[] {
  const victims = attacks.filter(({ ambush }) => ambush).map(({ victim }) => victim);
  const isSilenced = (victim: Piece): boolean => {
    const { condition, glued, pulsed, blinded } = now(referee, victim);
    return condition !== "up" || glued || !!pulsed || (!!blinded && !victim.blinded);
  };
  const stage: OrderStage = (carried) =>
    carrying(carried, { silenced: victims.filter(isSilenced).map(({ id }) => id) });
  return victims.length > 0 ? [stage] : [];
}

const isRolled = (move: Move): boolean => !!skillOf(move).dodges || !!skillOf(move).test?.(move);

/** Rolls a move's test together with those that it is face to face with, unless that has been done. */
function testing(plan: Plan, moves: readonly Move[]): (move: Move, carried: Carried, dice: Dice) => Carried["holds"] {
  const groups = linked(moves.filter(isRolled), (move) => [move, ...rivalsOf(move, plan)]);
  const rules = new Map<string, Rule<Carried["holds"]>>();
  return (move, { holds, silenced }, dice) => {
    const group = groups.find((one) => one.includes(move));
    if (!group || at(holds, plan.moves.indexOf(move))) return holds;
    const key = `${groups.indexOf(group)};${silenced}`;
    const acting = group.filter(({ self }) => !silenced.includes(self.id));
    const rule = rules.get(key) ?? testsRule(acting, plan);
    rules.set(key, rule);
    return joined(holds, rule(dice));
  };
}

/** Of a skill that is used twice in one order, the figure is that of the second use. */
const isRepeated = (move: Move, { moves }: Plan): boolean =>
  moves.findLast(({ deed }) => successOf(deed) === successOf(move.deed)) !== move;

/** What a success does to one side, such as a knock-out, must not stop the other's roll. */
function settling(referee: CampaignReferee, plan: Plan): OrderStage[] {
  const effective = plan.moves.filter((move) => skillOf(move).onSuccess || isRolled(move));
  const timed = (timing: string): Move[] => effective.filter((move) => timingOf(move) === timing);
  const moves = [...timed("late"), ...timed("last")];
  if (moves.length === 0) return [];
  const test = testing(plan, moves);
  return moves.map((move) => (carried) => {
    if (carried.silenced.includes(move.self.id)) return carried;
    const skill = skillOf(move);
    const place = plan.moves.indexOf(move);
    const holds = test(move, carried, referee.dice);
    const rolled = at(holds, place);
    const passed = rolled?.passed ?? true;
    const isTold = referee.isHeard && rolled && !skill.dodges;
    const what = { tag: `skill.${move.deed.skill}` };
    const told: CampaignFact | undefined = isTold
      ? { tag: passed ? "campaign.passed" : "campaign.failed", who: whoIs(move.self), what }
      : undefined;
    if (told) referee.tell(told);
    // A search that needs no roll is a success too, and must not rank under one that may fail.
    const isWon = passed && (!!rolled || skill.contest === "search");
    if (isWon && !isRepeated(move, plan)) referee.count(successOf(move.deed), 1);
    if (passed) skill.onSuccess?.(move, referee);
    else skill.onFailure?.(move, referee);
    return carrying(carried, { holds: without(holds, place), gist: carried.gist ?? told });
  });
}

function steadying(referee: CampaignReferee, { attacks }: Plan): OrderStage[] {
  const victimsOf = (some: readonly Attack[]): Piece[] => some.map(({ victim }) => victim);
  return union(victimsOf(attacks.filter(({ ambush }) => ambush)), victimsOf(attacks)).map((victim) => (carried) => {
    if (!carried.shaken.includes(victim.id)) return carried;
    testGuts(referee, now(referee, victim));
    return carrying(carried, { shaken: carried.shaken.filter((id) => id !== victim.id) });
  });
}

/**
 * Everything in an order is simultaneous: every roll is worked out first, and a model that falls still acts.
 * `finish` comes last, and is given what there is to say if no sheet has changed.
 */
export function resolveOrder(referee: CampaignReferee, order: Order, finish: (gist: CampaignFact) => void): void {
  const plan = planOf(referee.state, order);
  for (const move of plan.moves) if (timingOf(move) === "early") skillOf(move).onSuccess?.(move, referee);
  const { state } = referee;
  for (const { by, ambush } of plan.attacks)
    if (ambush && !order.ambushers.includes(by.id)) referee.tell({ tag: "infinity.strikes-first", who: whoIs(by) });
  const ambushes = new Wave(referee, plan, true);
  const others = new Wave(referee, plan, false);
  const between = silencing(referee, plan);
  const closing: OrderStage = ({ gist, silenced }) => {
    for (const move of plan.moves) if (!silenced.includes(move.self.id)) countUse(referee, move);
    checkControlled(referee, order);
    finish(plan.attacks.length > 0 ? { tag: "campaign.no-news" } : (gist ?? { tag: "campaign.order-done" }));
    return NOTHING;
  };
  const settled = settling(referee, plan);
  const guts = steadying(referee, plan);
  referee.resolve({
    start: NOTHING,
    stages: [...ambushes.stages(), ...between, ...others.stages(), ...settled, ...guts, closing],
    // Guts lay a model prone at most, which is no toll.
    quickest: (tollsOnly) => [
      ...ambushes.quickest(state, !tollsOnly),
      ...between,
      ...others.quickest(state, !tollsOnly),
      ...settled,
      ...(tollsOnly ? [] : guts),
      closing,
    ],
  });
}
