import type { Outcome } from "../../dice/dice.ts";
import { item } from "../../dice/fact.ts";
import { checkWhole } from "../../dice/input-error.ts";
import { boundsOf } from "../../dice/parse-notation.ts";
import { probability } from "../../odds/distribution.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { endingOf, engagedFoes, type Fight, type Position } from "./fight.ts";
import { type Blow, type Choice, openFight, type Tactics } from "./round.ts";
import { type Forecast, forecast } from "./solver/forecast.ts";
import { FightModel, type Play } from "./solver/model.ts";
import { beats, ROCKET, ValueTable } from "./solver/value-table.ts";

export interface Advice extends Choice, Forecast {}

export interface FightForecast extends Forecast {
  /** Each choice that is open now, best first. */
  readonly advice: readonly Advice[];
}

/** The chance of success after a blow, with Luck left alone and with Luck tested. */
export interface LuckAdvice {
  readonly leave: number;
  readonly test: number;
  readonly best: "leave" | "test";
}

export const MAX_OPENINGS = 50_000;

/** Every position in which the first round can start. */
export function openingsOf(fight: Fight): Outcome<Position>[] {
  const ways = [fight.hero, ...fight.foes].reduce((product, { openingDamage }) => {
    const [min, max] = openingDamage ? boundsOf(openingDamage) : [0, 0];
    return product * (max - min + 1);
  }, 1);
  checkWhole("openings", ways, 1, MAX_OPENINGS);
  return enumerate((dice) => openFight(fight, dice));
}

/** A solved fight: how to play it, and how it ends, from `from` and from any position that follows. */
export class Adviser implements Tactics {
  readonly #fight: Fight;
  readonly #table: ValueTable;

  constructor(fight: Fight, from: Position, play: Play = "best") {
    this.#fight = fight;
    this.#table = new ValueTable(new FightModel(fight, from, play), true);
  }

  /** The chance of winning, or of surviving when there is a round limit. */
  success(position: Position): number {
    if (position.hero <= this.#fight.hero.outAt) return 0;
    const { layer, state, cell } = this.#table.model.locate(position);
    return probability(this.#table.value(layer, state, cell));
  }

  choose(position: Position): Choice {
    const choice = item(this.#table.choices, this.#settle(position).cell);
    return { target: choice % ROCKET, rocket: choice >= ROCKET };
  }

  weighLuck({ position, foe, dealt, damage, waiting }: Blow): LuckAdvice {
    const table = this.#table;
    const { state, cell } = this.#settle(position);
    const weigh = (lucky?: number): number =>
      dealt
        ? table.afterDealing(foe, cell, damage, lucky)
        : table.afterTaking(table.model.planOf(state).stageBefore(waiting), cell, damage, lucky);
    const leave = weigh();
    const test = weigh(item(table.model.lucky, position.luck));
    return { leave: probability(leave), test: probability(test), best: beats(test, leave) ? "test" : "leave" };
  }

  testsLuck(blow: Blow): boolean {
    return this.#table.model.spends === "luck" && this.weighLuck(blow).best === "test";
  }

  forecast(starts: readonly Outcome<Position>[]): FightForecast {
    const advice = this.#choices(starts).map((choice) => ({ ...choice, ...forecast(this.#table, starts, choice) }));
    const success = ({ win, undecided }: Forecast): number => (this.#fight.rounds ? win + undecided : win);
    const better = (a: number, b: number): number => Number(beats(b, a)) - Number(beats(a, b));
    advice.sort((a, b) => better(success(a), success(b)) || Number(a.rocket) - Number(b.rocket));
    // When dice fall before the first round, the hero chooses knowing them, and does better than any fixed opening.
    const whole = starts.length === 1 ? advice[0] : undefined;
    return { ...(whole ?? forecast(this.#table, starts)), advice };
  }

  #choices(starts: readonly Outcome<Position>[]): Choice[] {
    const { lineUp, spends } = this.#table.model;
    const open = starts.map(({ value }) => value).filter((position) => !endingOf(this.#fight, position));
    const engaged = new Set(open.flatMap((position) => engagedFoes(this.#fight, position)));
    const rocket = spends === "rockets" && open.every((position) => position.rockets > 0);
    return lineUp
      .targets([...engaged].sort((a, b) => a - b))
      .flatMap((target) => [{ target, rocket: false }, ...(rocket ? [{ target, rocket }] : [])]);
  }

  #settle(position: Position): { state: number; cell: number } {
    const place = this.#table.model.locate(position);
    this.#table.settle(place.layer, place.state);
    return place;
  }
}

export function forecastFight(fight: Fight, play: Play = "best"): FightForecast {
  const starts = openingsOf(fight);
  return new Adviser(fight, fight.start, play).forecast(starts);
}
