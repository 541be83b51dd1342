import type { Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { openingsOf } from "../../../rules/freeway/advice.ts";
import { knocksOut, type Position, prepareFight } from "../../../rules/freeway/fight.ts";
import { helpsIn, lessened } from "../../../rules/freeway/sheet.ts";
import { widestFreedom } from "../../../rules/freeway/solver/best-order.ts";
import { FightTables } from "../../../rules/freeway/solver/tables.ts";
import type { End } from "../../../rules/freeway/solver/worth.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import { scoresFor, setupFor } from "../fight/bout.ts";
import type { Junction, Move, Reach, Values } from "./junction.ts";
import type { Ledger, Quantity } from "./ledger.ts";

/** The starts of a fight that one set of tables serves: they differ only in points and in stock. */
export interface Heat {
  readonly tables: FightTables;
  /** It is too large for a free choice of target. */
  readonly isInSetOrder: boolean;
  /** `place` is among the model's ends. */
  readonly ends: readonly (Omit<Move, "chance"> & { readonly place: number })[];
  positionsFrom(values: Values): Outcome<Position>[];
}

export type Sequels = Readonly<Partial<Record<End["ending"], Junction>>>;

function stockFor(ledger: Ledger, { kind, rocketsForbidden }: Terms): Quantity | undefined {
  if (kind === "classic") return ledger.of("score", "luck");
  return kind === "vehicle" && !rocketsForbidden ? ledger.of("stock", "rockets") : undefined;
}

/** A fight of the notebook, for any sheet that can come to it. */
export class Battle implements Reach {
  readonly touches: readonly Quantity[];
  readonly leadsTo: readonly Junction[];
  readonly #ledger: Ledger;
  readonly #terms: Terms;
  readonly #sequels: Sequels;
  readonly #gear: Ledger["gear"];
  /** Places among the touches, or -1. */
  readonly #at: Readonly<Record<"attack" | "points" | "stock" | "skill" | "initialSkill", number>>;
  /** The places of the values that set one heat apart from another. */
  readonly #fixed: readonly number[];
  readonly #heats = new Map<string, Heat>();

  constructor(ledger: Ledger, terms: Terms, sequels: Sequels) {
    const [attack, points] = scoresFor(terms).map((score) => ledger.of("score", score)) as [Quantity, Quantity];
    const stock = stockFor(ledger, terms);
    const wound = terms.lastingWound ? [ledger.of("score", "skill"), ledger.of("initial", "skill")] : [];
    this.#gear = terms.unarmed ? [] : ledger.gear.filter(({ effect }) => helpsIn(terms.kind, effect));
    const fixed = [attack, ...wound, ...this.#gear.map(({ item }) => item), ...(knocksOut(terms) ? [points] : [])];
    this.touches = [...new Set([...fixed, points, ...(stock ? [stock] : [])])];
    const placeOf = (quantity?: Quantity): number => (quantity ? this.touches.indexOf(quantity) : -1);
    this.#at = {
      attack: placeOf(attack),
      points: placeOf(points),
      stock: placeOf(stock),
      skill: placeOf(wound[0]),
      initialSkill: placeOf(wound[1]),
    };
    this.#fixed = fixed.map(placeOf);
    this.leadsTo = Object.values(sequels);
    this.#ledger = ledger;
    this.#terms = terms;
    this.#sequels = sequels;
  }

  /** Where an end leaves a hero who began with these values. */
  moveAfter(values: Values, { ending, points, stock, losesSkill }: End): Omit<Move, "chance"> | undefined {
    const at = this.#at;
    const after = [...values];
    const write = (place: number, value: number): void => {
      if (place >= 0) after[place] = this.#ledger.written(item(this.touches, place), item(values, place), value);
    };
    write(at.stock, stock);
    write(at.points, points);
    if (losesSkill) {
      const { current, initial } = lessened({ current: item(after, at.skill), initial: item(after, at.initialSkill) });
      write(at.skill, current);
      write(at.initialSkill, initial);
    }
    const to = this.#sequels[ending];
    return to && { to, after };
  }

  /** Sorts starts into heats. */
  heatsOf<Start extends { readonly values: Values }>(starts: readonly Start[]): [Heat, Start[]][] {
    const groups = new Map<string, Start[]>();
    for (const start of starts) {
      const key = this.#fixed.map((place) => start.values[place]).join();
      const group = groups.get(key) ?? [];
      group.push(start);
      groups.set(key, group);
    }
    return [...groups.values()].map((group) => {
      const top = item(group, 0).values.map((_, place) =>
        group.reduce((most, { values }) => Math.max(most, item(values, place)), 0),
      );
      const least = group.reduce((low, { values }) => Math.min(low, values[this.#at.stock] ?? 0), Infinity);
      const key = `${top} ${least}`;
      const heat = this.#heats.get(key) ?? this.#heatOf(top, least);
      this.#heats.set(key, heat);
      return [heat, group];
    });
  }

  #heatOf(top: Values, leastStock: number): Heat {
    const at = this.#at;
    const held = top[at.stock] ?? 0;
    const effects = this.#gear.filter(({ item }) => top[this.touches.indexOf(item)]).map(({ effect }) => effect);
    const hero = { skill: item(top, at.attack), points: item(top, at.points), luck: held, rockets: held, effects };
    const kept = this.touches[at.stock]?.isDropped ? held : 0;
    const fight = { ...prepareFight(setupFor(this.#terms, hero)), kept };
    const isLuck = fight.kind === "classic";
    const lowest = isLuck || kept ? leastStock : Math.max(0, leastStock - fight.foes.length);
    const freedom = widestFreedom(fight, fight.start, lowest);
    const tables = new FightTables(fight, fight.start, freedom);
    const openings = openingsOf(fight);
    return {
      tables,
      isInSetOrder: !!freedom.order,
      ends: tables.model.weighedEnds().flatMap((place) => {
        const move = this.moveAfter(top, tables.model.endOf(place));
        return move ? [{ to: move.to, after: move.after, place }] : [];
      }),
      positionsFrom: (values) =>
        openings.map(({ value: { round, hero, foes, wounds }, chance }) => {
          const left = Math.max(0, item(values, at.points) - (fight.start.hero - hero));
          const stock = values[at.stock] ?? 0;
          return {
            value: { round, hero: left, foes, luck: isLuck ? stock : 0, rockets: isLuck ? 0 : stock, wounds },
            chance,
          };
        }),
    };
  }
}
