import { refuse } from "../../../dice/input-error.ts";
import { boundsOf } from "../../../dice/parse-notation.ts";
import { type Fight, foeReserve, type Position } from "../fight.ts";
import { type ExchangeOdds, exchangeOdds, luckOdds } from "./exchange-odds.ts";
import { AnyOrder, type LineUp, ListedOrder } from "./line-up.ts";
import { RoundPlan } from "./round-plan.ts";

export const PLAYS = ["best", "in-order"] as const;
export type Play = (typeof PLAYS)[number];

/** In stored values of 8 bytes. The largest fight takes several seconds and some 500 MB. */
export const MAX_FIGHT_STATES = 64_000_000;

/** The limit allows for a d6 of damage; more outcomes take more time for each state. */
const USUAL_OUTCOMES = 6;

/**
 * A fight from one position onward, as numbers. A position is a layer (the rounds left, or 0 with no limit),
 * a state of the foes, and a cell: `stock * width + reserve`, where the stock is the hero's LUCK or rockets.
 */
export class FightModel {
  readonly fight: Fight;
  readonly lineUp: LineUp;
  readonly spends: "luck" | "rockets" | undefined;
  readonly stocks: number;
  readonly width: number;
  readonly cells: number;
  readonly limited: boolean;
  readonly layers: number;
  readonly lucky: readonly number[];
  /** By foe, then by the hero's reserve, which matters only when shooting is played as printed. */
  readonly odds: readonly (readonly ExchangeOdds[])[];
  /** `size`, weighted for damage with many outcomes and for long lines of foes. */
  readonly work: number;
  readonly #plans = new Map<number, RoundPlan>();

  constructor(fight: Fight, from: Position, play: Play) {
    this.fight = fight;
    const reserves = this.#reserves(from);
    const free = play === "best" && !fight.inTurn && reserves.filter(Boolean).length > 1;
    this.lineUp = free ? new AnyOrder(reserves) : new ListedOrder(reserves);
    if (play === "best" && from.luck > 0) this.spends = "luck";
    else this.spends = play === "best" && fight.allowsRockets && from.rockets > 0 ? "rockets" : undefined;
    // Each foe takes one rocket at most.
    this.stocks =
      { luck: from.luck, rockets: Math.min(from.rockets, reserves.length), none: 0 }[this.spends ?? "none"] + 1;
    this.width = Math.max(0, from.hero - fight.hero.outAt) + 1;
    this.cells = this.stocks * this.width;
    this.limited = fight.rounds !== undefined;
    this.layers = this.layerOf(from) + 1;
    const cap = Math.max(from.hero, ...reserves) + 1;
    this.work = this.#workWith(cap);
    if (this.work > MAX_FIGHT_STATES) {
      const hasChoices = play === "best" && (free || this.stocks > 1);
      refuse({ tag: hasChoices ? "error.best-play-size" : "error.fight-size", max: MAX_FIGHT_STATES });
    }
    // A test that cannot succeed is never made, which is how the reserve is left alone.
    const reserve = fight.luckReserve ?? 0;
    this.lucky = luckOdds(this.spends === "luck" ? from.luck : 0).map((chance, luck) => (luck > reserve ? chance : 0));
    this.odds = fight.foes.map((foe) => {
      if (!fight.asPrinted) return new Array<ExchangeOdds>(this.width).fill(exchangeOdds(fight, foe, 0, cap));
      return Array.from({ length: this.width }, (_, points) => exchangeOdds(fight, foe, points, cap));
    });
  }

  /** About how many times the solver weighs a wound of one d6. */
  get size(): number {
    return this.layers * this.lineUp.states * this.cells * (this.lineUp.slots + 1);
  }

  layerOf({ round }: Position): number {
    return Math.max(0, (this.fight.rounds ?? 0) - round);
  }

  locate(position: Position): { layer: number; state: number; cell: number } {
    const stock = this.spends ? Math.min(position[this.spends], this.stocks - 1) : 0;
    return {
      layer: this.layerOf(position),
      state: this.lineUp.stateOf(this.#reserves(position)),
      cell: stock * this.width + position.hero - this.fight.hero.outAt,
    };
  }

  /** Foes that fall as listed are numbered by their total, which cannot tell of a wound further down the line. */
  holds(position: Position): boolean {
    const reserves = this.#reserves(position);
    const state = this.lineUp.stateOf(reserves);
    return reserves.every((reserve, foe) => this.lineUp.reserve(state, foe) === reserve);
  }

  oddsAt(foe: number, reserve: number): ExchangeOdds {
    return this.odds[foe]?.[reserve] as ExchangeOdds;
  }

  planOf(state: number): RoundPlan {
    const group = this.lineUp.group(state);
    let plan = this.#plans.get(group);
    if (!plan) {
      const standing = [...this.fight.foes.keys()].filter((foe) => this.lineUp.reserve(state, foe) > 0);
      plan = new RoundPlan(this.lineUp, standing, this.fight.inTurn);
      this.#plans.set(group, plan);
    }
    return plan;
  }

  #reserves(position: Position): number[] {
    return this.fight.foes.map((_, foe) => foeReserve(this.fight, position, foe));
  }

  #workWith(cap: number): number {
    const { hero, foes, inTurn } = this.fight;
    const spreads = [hero, ...foes].map(({ damage }) => {
      const [min, max] = boundsOf(damage);
      return Math.min(cap, max - min + 1);
    });
    // A long line of foes has few slots, but every one of them attacks in each round.
    const flanks = inTurn ? 1 : Math.max(1, foes.length / (2 * this.lineUp.slots));
    return this.size * Math.max(1, (flanks * Math.max(...spreads)) / USUAL_OUTCOMES / 2);
  }
}
