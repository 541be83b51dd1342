import { item } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import { boundsOf } from "../../../dice/parse-notation.ts";
import { type Fight, foeReserve, LASTING_WOUNDS, type Position } from "../fight.ts";
import { allyOdds, type BlowOdds, type ExchangeOdds, exchangeOdds, luckOdds, partingOdds } from "./exchange-odds.ts";
import { AnyOrder, type LineUp, SetOrder } from "./line-up.ts";
import { RoundPlan } from "./round-plan.ts";
import type { End, Worth } from "./worth.ts";

export const PLAYS = ["best", "in-order"] as const;
export type Play = (typeof PLAYS)[number];

/** What the hero is free to choose. */
export interface Freedom {
  readonly play: Play;
  /** Best play then takes the foes in this order, and still chooses what to spend. */
  readonly order?: readonly number[];
  /** The lowest stock that the table must hold, if it is lower than this one fight could bring it. */
  readonly lowest?: number;
}

/** The largest fight takes a second or two, and some 200 MB. */
export const MAX_FIGHT_STATES = 64_000_000;

/** The limit allows for a d6 of damage; more outcomes take more time for each state. */
const USUAL_OUTCOMES = 6;

const ENDINGS = ["won", "out", "undecided", "escaped", "stalled"] as const;
export type Tally = (typeof ENDINGS)[number];

export interface Spot {
  readonly layer: number;
  readonly state: number;
  readonly cell: number;
}

/**
 * A fight from one position onward, as numbers. A position is a layer, a state of the foes, and a cell.
 * The layer counts down the rounds to the limit, or else to the first chance to escape.
 * A cell is `row * width + reserve - 1`. A row is a stock of LUCK or rockets, and, where wounds can cost SKILL, how many
 * more the hero can take.
 */
export class FightModel {
  readonly fight: Fight;
  readonly lineUp: LineUp;
  readonly spends: "luck" | "rockets" | undefined;
  /** The LUCK or rockets of stock 0, which are never spent. */
  readonly least: number;
  readonly stocks: number;
  readonly rows: number;
  readonly width: number;
  readonly cells: number;
  readonly layers: number;
  /** How many ends a table of their worth or of their chances has. */
  readonly ends: number;
  /** By row: the chance of being lucky, or 0 where Luck is not tested. */
  readonly lucky: readonly number[];
  /** By foe, then by the hero's reserve, which matters only when shooting is played as printed. */
  readonly odds: readonly (readonly ExchangeOdds[])[];
  /** By foe. */
  readonly ally: readonly BlowOdds[] | undefined;
  readonly parting: BlowOdds | undefined;
  /** An unlucky test can turn a blow of the hero's into no blow at all. */
  readonly canComeToNothing: boolean;
  /** `size`, weighted for damage with many outcomes and for long lines of foes. */
  readonly work: number;
  readonly #floor: number;
  readonly #plans = new Map<number, RoundPlan>();

  constructor(fight: Fight, from: Position, { play, order, lowest = Infinity }: Freedom) {
    this.fight = fight;
    const reserves = this.#reserves(from);
    const standing = reserves.filter(Boolean).length;
    const free = play === "best" && !order && !fight.inTurn && standing > 1;
    this.lineUp = free ? new AnyOrder(reserves) : new SetOrder(reserves, order ?? [...reserves.keys()]);
    const held = this.stockOf(from);
    const isLuck = fight.kind === "classic";
    // A test of LUCK 1 cannot succeed, and each foe takes one rocket at most.
    this.#floor = play === "best" && (isLuck || fight.allowsRockets) ? Math.max(fight.kept ?? 0, +isLuck) : Infinity;
    this.least = Math.min(held, lowest, Math.max(this.#floor, isLuck ? 0 : held - standing));
    if (held > this.#floor) this.spends = isLuck ? "luck" : "rockets";
    this.stocks = held - this.least + 1;
    this.rows = this.stocks * (fight.lastingWound ? LASTING_WOUNDS + 1 : 1);
    this.width = Math.max(1, from.hero - fight.hero.outAt);
    this.cells = this.rows * this.width;
    this.layers = this.layerOf(from) + 1;
    this.ends = ENDINGS.length * this.rows * this.#points;
    const cap = Math.max(from.hero, ...reserves) + 1;
    this.work = this.#workWith(cap);
    if (this.work > MAX_FIGHT_STATES) {
      const hasChoices = free || this.spends;
      refuse({ tag: hasChoices ? "error.best-play-size" : "error.fight-size", max: MAX_FIGHT_STATES });
    }
    const luck = luckOdds(this.spends === "luck" ? held : 0);
    this.lucky = Array.from({ length: this.rows }, (_, row) => (this.canSpend(row) && luck[this.stockAt(row)]) || 0);
    this.odds = fight.foes.map((foe) => {
      if (!fight.asPrinted) return new Array<ExchangeOdds>(this.width + 1).fill(exchangeOdds(fight, foe, 0, cap));
      const pointsAt = (reserve: number): number => fight.hero.outAt + reserve;
      return Array.from({ length: this.width + 1 }, (_, reserve) => exchangeOdds(fight, foe, pointsAt(reserve), cap));
    });
    this.canComeToNothing = this.spends === "luck" && this.odds.some(([odds]) => odds?.dealt.damage[0] === 1);
    const { ally } = fight;
    this.ally = ally && fight.foes.map((foe) => allyOdds(ally, foe, cap));
    this.parting = fight.escape && play === "best" ? partingOdds(fight, cap) : undefined;
  }

  /** About how many times the solver weighs a wound of one d6. */
  get size(): number {
    return this.layers * this.lineUp.states * this.stocks * this.width * (this.lineUp.slots + 1);
  }

  get #points(): number {
    return this.fight.hero.outAt + this.width + 1;
  }

  layerOf({ round }: Position): number {
    return Math.max(0, (this.fight.rounds ?? this.fight.escape?.after ?? 0) - round);
  }

  isTimeUp(layer: number): boolean {
    return layer === 0 && this.fight.rounds !== undefined;
  }

  escapesIn(layer: number): boolean {
    const { rounds, escape: flight } = this.fight;
    return !!this.parting && !!flight && (rounds ?? flight.after) - layer >= flight.after;
  }

  stockOf(position: Position): number {
    return this.fight.kind === "classic" ? position.luck : position.rockets;
  }

  stockAt(row: number): number {
    return this.least + (row % this.stocks);
  }

  canSpend(row: number): boolean {
    return row % this.stocks > 0 && this.stockAt(row) > this.#floor;
  }

  /** The row that a blow leaves the hero in. */
  rowAfter(row: number, damage: number): number {
    return damage > 0 && row >= this.stocks ? row - this.stocks : row;
  }

  rowOf(position: Position): number {
    const stock = Math.max(0, Math.min(this.stockOf(position) - this.least, this.stocks - 1));
    const spare = this.fight.lastingWound ? Math.max(0, LASTING_WOUNDS - position.wounds) : 0;
    return spare * this.stocks + stock;
  }

  locate(position: Position): Spot {
    return {
      layer: this.layerOf(position),
      state: this.lineUp.stateOf(this.#reserves(position)),
      cell: this.rowOf(position) * this.width + position.hero - this.fight.hero.outAt - 1,
    };
  }

  /** The place of an end. A reserve of 0 or less is a hero who is out. */
  endAt(tally: Tally, row: number, reserve: number): number {
    const ending = ENDINGS.indexOf(reserve > 0 ? tally : "out");
    return (ending * this.rows + row) * this.#points + Math.max(0, this.fight.hero.outAt + reserve);
  }

  endOf(place: number): End {
    const points = place % this.#points;
    const line = (place - points) / this.#points;
    const row = line % this.rows;
    const tally = item(ENDINGS, (line - row) / this.rows);
    const downfall = points > 0 ? "knocked-out" : "dead";
    return {
      ending: tally === "out" ? downfall : tally,
      points,
      stock: this.stockAt(row),
      losesSkill: this.fight.lastingWound && row < this.stocks && points > 0,
    };
  }

  /** The places of the ends that best play can weigh. */
  weighedEnds(): number[] {
    const { rounds, hero } = this.fight;
    const tallies: Tally[] = [
      "won",
      ...(rounds ? ["undecided" as const] : []),
      ...(this.parting ? ["escaped" as const] : []),
    ];
    const places: number[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let reserve = -hero.outAt; reserve <= 0; reserve++) places.push(this.endAt("out", row, reserve));
      for (const tally of tallies)
        for (let reserve = 1; reserve <= this.width; reserve++) places.push(this.endAt(tally, row, reserve));
    }
    return places;
  }

  worthsOf(worth: Worth): Float64Array {
    const worths = new Float64Array(this.ends);
    for (const place of this.weighedEnds()) worths[place] = worth(this.endOf(place));
    return worths;
  }

  /** Foes that fall in order are numbered by their total, which cannot tell of a wound further down the line. */
  holds(position: Position): boolean {
    const reserves = this.#reserves(position);
    const state = this.lineUp.stateOf(reserves);
    return reserves.every((reserve, foe) => this.lineUp.reserve(state, foe) === reserve);
  }

  /** Whether its rows go as low as this position's stock could be spent. */
  reaches(position: Position): boolean {
    const held = this.stockOf(position);
    const most = this.fight.kind === "classic" ? held : this.#reserves(position).filter(Boolean).length;
    return Math.min(held, Math.max(this.#floor, held - most)) >= this.least;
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
