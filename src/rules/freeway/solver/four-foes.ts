import { damageWithLuck } from "../round.ts";
import type { AfterAttack } from "./after-attack.ts";
import { AnyOrder } from "./line-up.ts";
import type { FightModel } from "./model.ts";
import { commonDamage } from "./round-values.ts";

const FOES = 4;
/** The stages of a round against the foes A to D: its end, then D, CD, BCD, ACD, BD, ABD, C, BC and ABC yet to attack. */
const STAGES = 10;
const FACES = 6;

/** The usual fight against several foes: one damage for all, and no twist that changes how a round goes. */
export function isAgainstFourFoes(model: FightModel): boolean {
  const { lineUp, layers, fight, canComeToNothing } = model;
  const damage = commonDamage(model);
  const isPlain = layers === 1 && !fight.rounds && !fight.ally && !fight.asPrinted && !fight.lastingWound;
  return lineUp instanceof AnyOrder && lineUp.slots <= FOES && damage !== undefined && isPlain && !canComeToNothing;
}

/**
 * The sums of `RoundValues` for up to four foes, written out, which is four times as quick as its loops over a plan.
 * A foe that is out, or missing, never hits and is never the target. A test holds the two equal.
 */
export class FourFoes {
  /** By foe, then cell. */
  readonly hits: Float64Array;
  readonly #model: FightModel;
  /** By row, reserve and stage, each row after a margin for the hero who is out. */
  readonly #values: Float64Array;
  /** 0 for a d6. */
  readonly #damage: number;
  readonly #margin: number;
  /** By foe: the chances that it misses from the flank, that it wounds, and that a round against it is drawn. */
  readonly #odds = new Float64Array(3 * FOES);
  /** By foe: 1 if it stands. */
  readonly #standing = new Float64Array(FOES);

  constructor(model: FightModel) {
    const damage = commonDamage(model);
    this.#model = model;
    this.#damage = typeof damage === "number" ? damage : 0;
    this.#margin = Math.max(FACES, damageWithLuck(this.#damage, false, false));
    this.#values = new Float64Array(model.rows * (this.#margin + model.width) * STAGES);
    this.hits = new Float64Array(FOES * model.cells);
  }

  weighDownfalls(worths: Float64Array): void {
    const { rows, width } = this.#model;
    for (let row = 0; row < rows; row++) {
      for (let under = 0; under < this.#margin; under++) {
        const at = (row * (this.#margin + width) + this.#margin - 1 - under) * STAGES;
        this.#values.fill(worths[this.#model.endAt("out", row, -under)] as number, at, at + STAGES);
      }
    }
  }

  face(standing: readonly number[]): void {
    for (let foe = 0; foe < FOES; foe++) {
      const odds = standing.includes(foe) ? this.#model.oddsAt(foe, 1) : undefined;
      this.#odds[3 * foe] = odds?.safe ?? 1;
      this.#odds[3 * foe + 1] = odds?.taken.chance[0] ?? 0;
      this.#odds[3 * foe + 2] = odds?.idle ?? 0;
      this.#standing[foe] = odds ? 1 : 0;
    }
  }

  /** How many rounds against a foe it takes, on average, for something to change. 0 if that never happens. */
  #roundsAgainst(target: number): number {
    let repeat = 1;
    for (let foe = 0; foe < FOES; foe++) repeat *= this.#odds[3 * foe + (foe === target ? 2 : 0)] as number;
    return repeat < 1 ? (this.#standing[target] as number) / (1 - repeat) : 0;
  }

  /** Writes one state's values into `table` from `block` on, and what follows each attack into `afterAttack`. */
  // biome-ignore format: the stages line up
  solve(outright: Float64Array, table: Float64Array, block: number, afterAttack: AfterAttack): void {
    const { rows, width, cells, lineUp } = this.#model;
    const { hits } = this;
    const odds = this.#odds;
    const values = this.#values;
    const after = afterAttack.values;
    const safeA = odds[0] as number, hurtsA = odds[1] as number, idleA = odds[2] as number;
    const safeB = odds[3] as number, hurtsB = odds[4] as number, idleB = odds[5] as number;
    const safeC = odds[6] as number, hurtsC = odds[7] as number, idleC = odds[8] as number;
    const safeD = odds[9] as number, hurtsD = odds[10] as number, idleD = odds[11] as number;
    const roundsA = this.#roundsAgainst(0), roundsB = this.#roundsAgainst(1);
    const roundsC = this.#roundsAgainst(2), roundsD = this.#roundsAgainst(3);
    // A missing foe has no slot. It borrows the first one's, which is written last.
    const afterA = afterAttack.claim(0), afterB = afterAttack.claim(1);
    const afterC = lineUp.slots > 2 ? afterAttack.claim(2) : afterA, afterD = lineUp.slots > 3 ? afterAttack.claim(3) : afterA;
    const isDie = this.#damage === 0;
    const span = (this.#margin + width) * STAGES;
    const left = (isDie ? FACES : this.#damage) * STAGES;
    for (let row = 0, cell = 0; row < rows; row++) {
      const lucky = this.#model.lucky[row] as number;
      const good = lucky ? span + damageWithLuck(this.#damage, false, true) * STAGES : left;
      const bad = lucky ? span + damageWithLuck(this.#damage, false, false) * STAGES : left;
      let at = row * span + this.#margin * STAGES;
      // What a wound just before each stage is worth. For a d6, it is a sum that slides along the row.
      let end = 0.0;
      for (let face = 1; isDie && face <= FACES; face++) end += values[at - face * STAGES] as number;
      let d = end, cd = end, bcd = end, acd = end, bd = end, abd = end, c = end, bc = end, abc = end;
      for (const last = cell + width; cell < last; cell++, at += STAGES) {
        const plain = at - left;
        if (!isDie) {
          const ifLucky = at - good, ifNot = at - bad;
          end = better(values, plain,     ifLucky,     ifNot,     lucky);
          d   = better(values, plain + 1, ifLucky + 1, ifNot + 1, lucky);
          cd  = better(values, plain + 2, ifLucky + 2, ifNot + 2, lucky);
          bcd = better(values, plain + 3, ifLucky + 3, ifNot + 3, lucky);
          acd = better(values, plain + 4, ifLucky + 4, ifNot + 4, lucky);
          bd  = better(values, plain + 5, ifLucky + 5, ifNot + 5, lucky);
          abd = better(values, plain + 6, ifLucky + 6, ifNot + 6, lucky);
          c   = better(values, plain + 7, ifLucky + 7, ifNot + 7, lucky);
          bc  = better(values, plain + 8, ifLucky + 8, ifNot + 8, lucky);
          abc = better(values, plain + 9, ifLucky + 9, ifNot + 9, lucky);
        }
        // Each stage, apart from a round with no wound.
        const gainD = hurtsD * end, gainC = hurtsC * end;
        const gainCD = safeC * gainD + hurtsC * d;
        const gainBD = safeB * gainD + hurtsB * d;
        const gainBC = safeB * gainC + hurtsB * c;
        const onA = roundsA * ((hits[cell] as number)             + idleA * (safeB * gainCD + hurtsB * cd) + hurtsA * bcd);
        const onB = roundsB * ((hits[cell + cells] as number)     + idleB * (safeA * gainCD + hurtsA * cd) + hurtsB * acd);
        const onC = roundsC * ((hits[cell + 2 * cells] as number) + idleC * (safeA * gainBD + hurtsA * bd) + hurtsC * abd);
        const onD = roundsD * ((hits[cell + 3 * cells] as number) + idleD * (safeA * gainBC + hurtsA * bc) + hurtsD * abc);
        let best = outright[cell] as number;
        if (onA > best) best = onA;
        if (onB > best) best = onB;
        if (onC > best) best = onC;
        if (onD > best) best = onD;
        const atD = safeD * best + gainD, atC = safeC * best + gainC;
        const atCD = safeC * atD + hurtsC * d;
        const atBD = safeB * atD + hurtsB * d;
        const atBC = safeB * atC + hurtsB * c;
        const atBCD = safeB * atCD + hurtsB * cd;
        const atACD = safeA * atCD + hurtsA * cd;
        const atABD = safeA * atBD + hurtsA * bd;
        const atABC = safeA * atBC + hurtsA * bc;
        table[block + cell] = best;
        after[afterD + cell] = atABC;
        after[afterC + cell] = atABD;
        after[afterB + cell] = atACD;
        after[afterA + cell] = atBCD;
        values[at]     = best;
        values[at + 1] = atD;
        values[at + 2] = atCD;
        values[at + 3] = atBCD;
        values[at + 4] = atACD;
        values[at + 5] = atBD;
        values[at + 6] = atABD;
        values[at + 7] = atC;
        values[at + 8] = atBC;
        values[at + 9] = atABC;
        if (!isDie) continue;
        end += best  - (values[plain] as number);
        d   += atD   - (values[plain + 1] as number);
        cd  += atCD  - (values[plain + 2] as number);
        bcd += atBCD - (values[plain + 3] as number);
        acd += atACD - (values[plain + 4] as number);
        bd  += atBD  - (values[plain + 5] as number);
        abd += atABD - (values[plain + 6] as number);
        c   += atC   - (values[plain + 7] as number);
        bc  += atBC  - (values[plain + 8] as number);
        abc += atABC - (values[plain + 9] as number);
      }
    }
  }
}

/** A wound left as it is, or put to a test of Luck. */
function better(values: Float64Array, plain: number, ifLucky: number, ifNot: number, lucky: number): number {
  const left = values[plain] as number;
  const tested = lucky * (values[ifLucky] as number) + (1 - lucky) * (values[ifNot] as number);
  // The larger of the two, with no branch to mispredict.
  return (tested + left + Math.abs(tested - left)) * 0.5;
}
