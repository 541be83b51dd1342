import type { Outcome } from "../../dice/dice.ts";
import { checkWhole } from "../../dice/input-error.ts";
import { boundsOf } from "../../dice/parse-notation.ts";
import { probability } from "../../odds/distribution.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { canEscape, endingOf, engagedFoes, type Fight, type Position } from "./fight.ts";
import { type Blow, type Choice, openFight, type Tactics } from "./round.ts";
import { widestFreedom } from "./solver/best-order.ts";
import { type Forecast, forecastOf } from "./solver/forecast.ts";
import type { Freedom, Play } from "./solver/model.ts";
import { FightTables } from "./solver/tables.ts";
import { beats, type End, LASTING_OUT, type Worth } from "./solver/worth.ts";

export interface Advice extends Choice, Forecast {}

export interface FightForecast extends Forecast {
  /** Each choice that is open now, best first. */
  readonly advice: readonly Advice[];
  /** For a fight too large for best play: the order of targets that these odds take. */
  readonly order?: readonly number[];
}

/** What the fight is worth after a blow, with Luck left alone and with Luck tested. */
export interface LuckAdvice {
  readonly leave: number;
  readonly test: number;
  readonly best: "leave" | "test";
}

const MAX_OPENINGS = 50_000;

/** Every position in which the first round can start. */
export function openingsOf(fight: Fight): Outcome<Position>[] {
  const fighters = [fight.hero, ...fight.foes];
  if (!fighters.some(({ openingDamage }) => openingDamage)) return [{ value: fight.start, chance: 1 }];
  const ways = fighters.reduce((product, { openingDamage }) => {
    const [min, max] = openingDamage ? boundsOf(openingDamage) : [0, 0];
    return product * (max - min + 1);
  }, 1);
  checkWhole("openings", ways, 1, MAX_OPENINGS);
  return enumerate((dice) => openFight(fight, dice));
}

/** A solved fight: how to play it, and how it ends, from `from` and from any position that follows. */
export class Adviser implements Tactics {
  readonly freedom: Freedom;
  readonly #fight: Fight;
  readonly #tables: FightTables;
  readonly #worth: Worth;

  /** `weigh` is told every end whose worth will be asked. */
  constructor(fight: Fight, from: Position, play: Play = "best", weigh?: (ends: readonly End[]) => Worth) {
    this.freedom = play === "best" ? widestFreedom(fight, from) : { play };
    this.#fight = fight;
    this.#tables = new FightTables(fight, from, this.freedom);
    const { model } = this.#tables;
    this.#worth = weigh?.(model.weighedEnds().map((place) => model.endOf(place))) ?? LASTING_OUT;
    this.#tables.weigh(model.worthsOf(this.#worth));
  }

  /** Whether it has the rows for all that this position could spend. */
  reaches(position: Position): boolean {
    return this.#tables.model.reaches(position);
  }

  /** By default the chance to win, or under a round limit to be still standing. */
  worthAt(position: Position): number {
    return probability(this.#tables.tableFor(position).valueAt(position));
  }

  choose(position: Position): Choice {
    const table = this.#tables.tableFor(position);
    const { layer, state, cell } = table.model.locate(position);
    table.settle(layer, state);
    return table.choiceAt(cell);
  }

  weighLuck({ position, foe, dealt, damage, waiting, parting }: Blow): LuckAdvice {
    const table = this.#tables.tableFor(position);
    const { model } = table;
    const { layer, state } = model.locate(position);
    const reserve = position.hero - this.#fight.hero.outAt;
    table.settle(layer, state);
    const weigh = (row: number, blow: number): number => {
      if (parting) return table.afterFleeing(row, reserve, blow);
      if (dealt) return table.afterDealing(foe, row, reserve, blow);
      return table.afterTaking(model.planOf(state).stageBefore(waiting), row, reserve, blow);
    };
    const leave = weigh(model.rowOf(position), damage);
    const test = table.tested(model.rowOf(position), damage, dealt, weigh);
    return { leave: probability(leave), test: probability(test), best: beats(test, leave) ? "test" : "leave" };
  }

  testsLuck(blow: Blow): boolean {
    return this.#tables.model.spends === "luck" && this.weighLuck(blow).best === "test";
  }

  forecast(starts: readonly Outcome<Position>[]): FightForecast {
    const held = Math.max(...starts.map(({ value }) => this.#tables.model.stockAt(this.#tables.model.rowOf(value))));
    const opening = (choice?: Choice): Forecast => forecastOf(this.#tables.endsFrom(starts, choice), held, this.#worth);
    const advice = this.#choices(starts).map((choice) => ({ ...choice, ...opening(choice) }));
    const better = (a: number, b: number): number => Number(beats(b, a)) - Number(beats(a, b));
    const cost = ({ rocket, escapes }: Choice): number => (escapes ? 2 : Number(rocket));
    advice.sort((a, b) => better(a.worth, b.worth) || cost(a) - cost(b));
    // When dice fall before the first round, the hero chooses knowing them, and does better than any fixed opening.
    const whole = starts.length === 1 || advice.length === 1 ? advice[0] : undefined;
    return { ...(whole ?? opening()), advice, order: this.freedom.order };
  }

  #choices(starts: readonly Outcome<Position>[]): Choice[] {
    const { model } = this.#tables;
    const open = starts.map(({ value }) => value).filter((position) => !endingOf(this.#fight, position));
    const engaged = new Set(open.flatMap((position) => engagedFoes(this.#fight, position)));
    const targets = model.lineUp.targets([...engaged].sort((a, b) => a - b));
    const rocket = model.spends === "rockets" && open.every((position) => model.canSpend(model.rowOf(position)));
    const escapes = !!model.parting && open.every((position) => canEscape(this.#fight, position));
    return [
      ...targets.flatMap((target) => [{ target, rocket: false }, ...(rocket ? [{ target, rocket }] : [])]),
      ...targets.slice(0, Number(escapes)).map((target) => ({ target, rocket: false, escapes })),
    ];
  }
}

export function forecastFight(fight: Fight, play: Play = "best", worth?: Worth): FightForecast {
  const starts = openingsOf(fight);
  return new Adviser(fight, fight.start, play, worth && (() => worth)).forecast(starts);
}
