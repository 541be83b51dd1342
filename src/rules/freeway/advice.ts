import type { Outcome } from "../../dice/dice.ts";
import { item } from "../../dice/fact.ts";
import { checkWhole, refuse } from "../../dice/input-error.ts";
import { boundsOf } from "../../dice/parse-notation.ts";
import { probability } from "../../odds/distribution.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { endingOf, engagedFoes, type Fight, type Position } from "./fight.ts";
import { type Blow, type Choice, openFight, type Tactics } from "./round.ts";
import { type Forecast, forecast, together } from "./solver/forecast.ts";
import { FightModel, MAX_FIGHT_STATES, type Play } from "./solver/model.ts";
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

const MAX_OPENINGS = 50_000;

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
  readonly #from: Position;
  readonly #play: Play;
  readonly #model: FightModel;
  /** One as a rule; one more for each way in which foes that wait their turn are already hurt. */
  readonly #tables = new Map<string, ValueTable>();

  constructor(fight: Fight, from: Position, play: Play = "best") {
    this.#fight = fight;
    this.#from = from;
    this.#play = play;
    this.#model = new FightModel(fight, from, play);
  }

  /** The chance to win. Under a round limit, the chance to be still standing. */
  success(position: Position): number {
    if (position.hero <= this.#fight.hero.outAt) return 0;
    const table = this.#tableFor(position);
    const { layer, state, cell } = table.model.locate(position);
    return probability(table.value(layer, state, cell));
  }

  choose(position: Position): Choice {
    const table = this.#tableFor(position);
    const { layer, state, cell } = table.model.locate(position);
    table.settle(layer, state);
    const choice = item(table.choices, cell);
    return { target: choice % ROCKET, rocket: choice >= ROCKET };
  }

  weighLuck({ position, foe, dealt, damage, waiting }: Blow): LuckAdvice {
    const table = this.#tableFor(position);
    const { layer, state, cell } = table.model.locate(position);
    table.settle(layer, state);
    const weigh = (lucky?: number): number =>
      dealt
        ? table.afterDealing(foe, cell, damage, lucky)
        : table.afterTaking(table.model.planOf(state).stageBefore(waiting), cell, damage, lucky);
    const leave = weigh();
    const test = weigh(item(table.model.lucky, position.luck));
    return { leave: probability(leave), test: probability(test), best: beats(test, leave) ? "test" : "leave" };
  }

  testsLuck(blow: Blow): boolean {
    return this.#model.spends === "luck" && this.weighLuck(blow).best === "test";
  }

  forecast(starts: readonly Outcome<Position>[]): FightForecast {
    const groups = this.#byTable(starts);
    const opening = (choice?: Choice): Forecast =>
      together(groups.map((group) => forecast(this.#tableFor(item(group, 0).value), group, choice)));
    const advice = this.#choices(starts).map((choice) => ({ ...choice, ...opening(choice) }));
    const success = ({ win, undecided }: Forecast): number => (this.#fight.rounds ? win + undecided : win);
    const better = (a: number, b: number): number => Number(beats(b, a)) - Number(beats(a, b));
    advice.sort((a, b) => better(success(a), success(b)) || Number(a.rocket) - Number(b.rocket));
    // When dice fall before the first round, the hero chooses knowing them, and does better than any fixed opening.
    const whole = starts.length === 1 || advice.length === 1 ? advice[0] : undefined;
    return { ...(whole ?? opening()), advice };
  }

  #choices(starts: readonly Outcome<Position>[]): Choice[] {
    const { lineUp, spends } = this.#model;
    const open = starts.map(({ value }) => value).filter((position) => !endingOf(this.#fight, position));
    const engaged = new Set(open.flatMap((position) => engagedFoes(this.#fight, position)));
    const rocket = spends === "rockets" && open.every((position) => position.rockets > 0);
    return lineUp
      .targets([...engaged].sort((a, b) => a - b))
      .flatMap((target) => [{ target, rocket: false }, ...(rocket ? [{ target, rocket }] : [])]);
  }

  #byTable(starts: readonly Outcome<Position>[]): Outcome<Position>[][] {
    const groups = new Map<string, Outcome<Position>[]>();
    for (const start of starts) {
      const key = this.#foesOfTable(start.value).join();
      const group = groups.get(key) ?? [];
      group.push(start);
      groups.set(key, group);
    }
    if (groups.size * this.#model.size > MAX_FIGHT_STATES) refuse({ tag: "error.fight-size", max: MAX_FIGHT_STATES });
    return [...groups.values()];
  }

  /** The foes' points at the top of a table that holds this position. */
  #foesOfTable(position: Position): readonly number[] {
    if (this.#model.holds(position)) return this.#from.foes;
    const first = item(engagedFoes(this.#fight, position), 0);
    return position.foes.map((points, foe) => (foe > first ? points : Math.max(points, item(this.#from.foes, foe))));
  }

  #tableFor(position: Position): ValueTable {
    const foes = this.#foesOfTable(position);
    const key = foes.join();
    let table = this.#tables.get(key);
    if (!table) {
      const usual = foes === this.#from.foes;
      table = new ValueTable(
        usual ? this.#model : new FightModel(this.#fight, { ...this.#from, foes }, this.#play),
        true,
      );
      this.#tables.set(key, table);
    }
    return table;
  }
}

export function forecastFight(fight: Fight, play: Play = "best"): FightForecast {
  const starts = openingsOf(fight);
  return new Adviser(fight, fight.start, play).forecast(starts);
}
