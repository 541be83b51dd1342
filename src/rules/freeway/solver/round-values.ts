import { item } from "../../../dice/fact.ts";
import { damageWithLuck } from "../round.ts";
import type { FightModel } from "./model.ts";
import { ROUND_END, type RoundPlan } from "./round-plan.ts";
import { TIE } from "./worth.ts";

/** In `choices`: the best of `outright` was taken, rather than a target. */
export const OUTRIGHT = 255;

/** The damage of every foe, when they all deal the same: a number, or a d6. The solver is quickest on those. */
export function commonDamage({ odds, spends }: FightModel): number | "die" | undefined {
  const all = [...new Set(odds.flat())].map(({ taken }) => taken).filter(({ damage }) => damage.length > 0);
  if (all.every(({ perFace }) => perFace > 0)) return spends === "luck" ? undefined : "die";
  const first = item(item(all, 0).damage, 0);
  return all.every(({ damage }) => damage.length === 1 && damage[0] === first) ? first : undefined;
}

/**
 * What every moment of a round is worth, for one state of the foes, in each cell. This is the solver's innermost loop,
 * and it knows nothing of other states: the table hands it `hits`, `onward` and `outright`.
 */
export class RoundValues {
  /** By target, then cell: what the hero's hits are worth. */
  readonly hits: Float64Array;
  /** By cell: what the end of a round brings, apart from a return to this very cell. */
  readonly onward: Float64Array;
  /** By cell: the best of a rocket and an escape. */
  readonly outright: Float64Array;
  /** By cell: the place of the best target among those of the plan. */
  readonly choices: Uint8Array;
  readonly #model: FightModel;
  /** By row, reserve and stage. Each row starts with the reserves of a hero who is out, so that no blow needs a check. */
  readonly #values: Float64Array;
  readonly #stride: number;
  readonly #margin: number;
  readonly #span: number;
  readonly #damage: ReturnType<typeof commonDamage>;
  #plan: RoundPlan | undefined;
  #returns = 0;
  // By attack of the plan. Its chance of changing nothing; then its wounds are worth `factors * wounds[sources]`.
  readonly #stays: Float64Array;
  readonly #factors: Float64Array;
  readonly #sources: Int32Array;
  readonly #wounds: Float64Array;
  /** The chance that nothing changes from this attack to the end of the round, and the worth of all else. */
  readonly #unhurt: Float64Array;
  readonly #gains: Float64Array;
  /** For a target: how many rounds it takes, on average, for something to change. */
  readonly #rounds: Float64Array;

  constructor(model: FightModel) {
    const { lineUp, cells, rows, width, odds } = model;
    const attacks = lineUp.stages + lineUp.slots;
    this.#model = model;
    this.#stride = lineUp.stages;
    this.#damage = commonDamage(model);
    const heaviest = [...new Set(odds.flat())].reduce((most, { taken }) => Math.max(most, taken.damage.at(-1) ?? 0), 6);
    this.#margin = damageWithLuck(heaviest, false, false);
    this.#span = this.#margin + width;
    this.#values = new Float64Array(rows * this.#span * this.#stride);
    this.hits = new Float64Array(lineUp.slots * cells);
    this.onward = new Float64Array(cells);
    this.outright = new Float64Array(cells);
    this.choices = new Uint8Array(cells);
    this.#stays = new Float64Array(attacks);
    this.#factors = new Float64Array(attacks);
    this.#sources = new Int32Array(attacks);
    this.#wounds = new Float64Array(attacks);
    this.#unhurt = new Float64Array(attacks);
    this.#gains = new Float64Array(attacks);
    this.#rounds = new Float64Array(attacks);
  }

  /** Takes what it is worth to be out. */
  weighDownfalls(worths: Float64Array): void {
    for (let row = 0; row < this.#model.rows; row++) {
      for (let reserve = 1 - this.#margin; reserve <= 0; reserve++) {
        const at = this.#at(row, reserve);
        this.#values.fill(worths[this.#model.endAt("out", row, reserve)] as number, at, at + this.#stride);
      }
    }
  }

  /** `returns` is the chance that a round with no wound leads back to the cell that it began in. */
  follow(plan: RoundPlan, returns: number): void {
    if (plan === this.#plan && returns === this.#returns) return;
    this.#plan = plan;
    this.#returns = returns;
    this.#tune(plan, 1);
  }

  valueAt(stage: number, row: number, reserve: number): number {
    return this.#values[this.#at(row, reserve) + stage] as number;
  }

  /** The chance that a round against this target leaves everything as it was. */
  repeatOf(place: number, reserve: number): number {
    const plan = this.#plan as RoundPlan;
    if (this.#model.fight.asPrinted) this.#tune(plan, reserve);
    return this.#unhurt[plan.stages.length + place] as number;
  }

  copyRow(stage: number, row: number, into: Float64Array, start: number): void {
    const values = this.#values;
    const stride = this.#stride;
    const end = start + this.#model.width;
    for (let to = start, at = this.#at(row, 1) + stage; to < end; to++, at += stride) into[to] = values[at] as number;
  }

  #at(row: number, reserve: number): number {
    return (row * this.#span + this.#margin + reserve - 1) * this.#stride;
  }

  /** How far back in `#values` a blow takes the hero. */
  #setBack(row: number, damage: number, spent: number): number {
    return ((row + spent - this.#model.rowAfter(row, damage)) * this.#span + damage) * this.#stride;
  }

  #tune({ attackers, followers, stages }: RoundPlan, reserve: number): void {
    this.#unhurt[ROUND_END] = this.#returns;
    for (let attack = 1; attack < attackers.length; attack++) {
      const { safe, idle, taken } = this.#model.oddsAt(attackers[attack] as number, reserve);
      const next = followers[attack] as number;
      const stays = attack < stages.length ? safe : idle;
      const unhurt = stays * (this.#unhurt[next] as number);
      this.#stays[attack] = stays;
      this.#factors[attack] = this.#damage === undefined ? 1 : (taken.chance[0] ?? 0);
      this.#sources[attack] = this.#damage === undefined ? attack : next;
      this.#unhurt[attack] = unhurt;
      this.#rounds[attack] = unhurt < 1 ? 1 / (1 - unhurt) : 0;
    }
  }

  /** Any damage, foe by foe and outcome by outcome. */
  #weighEach({ attackers, followers }: RoundPlan, row: number, reserve: number, lucky: number): void {
    const here = this.#at(row, reserve);
    for (let attack = 1; attack < attackers.length; attack++) {
      const { damage, chance } = this.#model.oddsAt(attackers[attack] as number, reserve).taken;
      const at = here + (followers[attack] as number);
      let sum = 0;
      for (let outcome = 0; outcome < damage.length; outcome++)
        sum += (chance[outcome] as number) * this.#afterWound(at, row, damage[outcome] as number, lucky);
      this.#wounds[attack] = sum;
    }
  }

  #afterWound(at: number, row: number, damage: number, lucky: number): number {
    const values = this.#values;
    const left = values[at - this.#setBack(row, damage, 0)] as number;
    if (!lucky) return left;
    const good = values[at - this.#setBack(row, damageWithLuck(damage, false, true), 1)] as number;
    const bad = values[at - this.#setBack(row, damageWithLuck(damage, false, false), 1)] as number;
    return Math.max(left, lucky * good + (1 - lucky) * bad);
  }

  /** Writes each cell's value into `table`; or, if it `isKnown`, reads it there and only works out the stages. */
  solveRow(row: number, table: Float64Array, block: number, isKnown: boolean): void {
    const plan = this.#plan as RoundPlan;
    const { width, cells, fight } = this.#model;
    const { asPrinted } = fight;
    const { followers } = plan;
    const { hits, onward, outright, choices } = this;
    const stages = plan.stages.length;
    const attacks = isKnown ? stages : followers.length;
    const values = this.#values;
    const stride = this.#stride;
    const stays = this.#stays;
    const factors = this.#factors;
    const sources = this.#sources;
    const wounds = this.#wounds;
    const unhurt = this.#unhurt;
    const gains = this.#gains;
    const rounds = this.#rounds;
    const lucky = this.#model.lucky[row] as number;
    const unlucky = 1 - lucky;
    const isDie = this.#damage === "die";
    const damage = typeof this.#damage === "number" ? this.#damage : 1;
    const isFixed = damage === this.#damage;
    const left = this.#setBack(row, damage, 0);
    const good = lucky ? this.#setBack(row, damageWithLuck(damage, false, true), 1) : left;
    const bad = lucky ? this.#setBack(row, damageWithLuck(damage, false, false), 1) : left;
    let cell = row * width;
    for (let reserve = 1, here = this.#at(row, 1); reserve <= width; reserve++, cell++, here += stride) {
      if (asPrinted) this.#tune(plan, reserve);
      if (isFixed) {
        for (let stage = 0, at = here; stage < stages; stage++, at++) {
          const plain = values[at - left] as number;
          const tested = lucky * (values[at - good] as number) + unlucky * (values[at - bad] as number);
          wounds[stage] = Math.max(tested, plain);
        }
      } else if (isDie) {
        for (let stage = 0, at = here - left; stage < stages; stage++, at++) {
          const far = at - 3 * stride;
          const light = (values[at] as number) + (values[at - stride] as number) + (values[far + stride] as number);
          const heavy =
            (values[far] as number) + (values[far - stride] as number) + (values[far - 2 * stride] as number);
          wounds[stage] = light + heavy;
        }
      } else this.#weighEach(plan, row, reserve, lucky);
      gains[ROUND_END] = onward[cell] as number;
      for (let attack = 1; attack < attacks; attack++) {
        const unchanged = (stays[attack] as number) * (gains[followers[attack] as number] as number);
        gains[attack] = unchanged + (factors[attack] as number) * (wounds[sources[attack] as number] as number);
      }
      let best = -1;
      if (isKnown) best = table[block + cell] as number;
      else {
        let choice = 0;
        for (let attack = stages, hit = cell; attack < attacks; attack++, hit += cells) {
          const value = ((gains[attack] as number) + (hits[hit] as number)) * (rounds[attack] as number);
          if (value <= best * TIE) continue;
          best = value;
          choice = attack - stages;
        }
        if ((outright[cell] as number) > best * TIE) {
          best = outright[cell] as number;
          choice = OUTRIGHT;
        }
        choices[cell] = choice;
        table[block + cell] = best;
      }
      for (let stage = 0; stage < stages; stage++)
        values[here + stage] = (gains[stage] as number) + (unhurt[stage] as number) * best;
    }
  }
}
