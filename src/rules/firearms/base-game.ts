import type { Dice, Outcome, Rule } from "../../dice/dice.ts";
import { type Fact, type Modifier, sumOf, type Who } from "../../dice/fact.ts";
import { bindFormula, evaluate, type Formula } from "../../dice/formula.ts";
import { isPlainSum } from "../../dice/notation.ts";
import { enumerate } from "../../odds/enumerate.ts";
import { amountOf } from "../../odds/solve-notation.ts";
import { type BaseFormulas, formulasOf, type RollFormulas } from "./base-formulas.ts";
import type { BaseRules } from "./base-rules.ts";
import { Kept } from "./kept.ts";
import { Physique, type Traits } from "./physique.ts";

/** A skill or a trait about to be rolled. The tag says what for. */
export interface Test extends Fact {
  readonly who: Who;
  readonly score: number;
  readonly modifiers?: readonly Modifier[];
}

export interface Rolled {
  readonly result: number;
  readonly luck?: "critical" | "fumble";
}

/** What a hit's damage depends on. */
export interface Hit {
  readonly margin: number;
  readonly critical: boolean;
  /** All that the weapon, its mode, its ammunition and a called shot add. */
  readonly weapon: number;
  /** What counts of the target's armour and plating. */
  readonly armour: number;
}

export const bonusOf = (test: Test): number => sumOf(test.modifiers ?? []);

const among =
  (values: Traits) =>
  (name: string): number =>
    values[name] ?? 0;

function judged({ result, critical, fumble }: RollFormulas, roll: number, score: number, bonus: number): Rolled {
  const named = among({ roll, score, bonus });
  const luck =
    fumble && evaluate(fumble, named) ? "fumble" : critical && evaluate(critical, named) ? "critical" : undefined;
  return { result: evaluate(result, named), luck };
}

const passes = ({ result, luck }: Rolled): boolean => (luck ? luck === "critical" : result >= 0);

/** The faces that pass a test on one die. */
interface Passing {
  readonly sides: number;
  readonly low: number;
  readonly high: number;
}

/** The dice that the supplement modifies but does not describe. */
export class BaseGame {
  readonly rules: BaseRules;
  readonly formulas: BaseFormulas;
  /** Its rolls are the supplement's own successes, and its damage their margin, so a journal can tell them as such. */
  readonly isPlain: boolean;
  readonly #odds = new Kept<readonly Outcome<unknown>[]>();
  readonly #passing = new Kept<Passing | false>();
  readonly #physiques = new Kept<Physique>();

  /** Refuses rules that make no sense. */
  constructor(rules: BaseRules) {
    this.rules = rules;
    this.formulas = formulasOf(rules);
    this.isPlain =
      rules.margin === "attack-defence" && rules.damage === "margin+weapon-armour" && rules.attack.result === "roll";
  }

  physiqueOf(traits: Traits = {}): Physique {
    const key = Object.keys(this.rules.traits).map((id) => traits[id]);
    return this.#physiques.get(key.join(), () => new Physique(this.rules, this.formulas, traits));
  }

  /** A step whose odds are the same whenever its key is, and are worked out once. */
  step<T>(dice: Dice, keyOf: () => string, rule: Rule<T>): T {
    return dice.step(rule, () => this.#odds.get(keyOf(), () => enumerate(rule)) as readonly Outcome<T>[]);
  }

  attack(test: Test, dice: Dice): Rolled {
    return this.#roll("attack", test, dice);
  }

  /** What an attack is set against. */
  defence(test: Test, isAware: boolean, armour: number, dice: Dice): number {
    const { aware, unaware = aware } = this.formulas;
    const [score, bonus] = [test.score, bonusOf(test)];
    return this.#amount(isAware ? aware : unaware, { score, bonus, armour }, test, dice);
  }

  /** A critical has at least the margin that is needed, and a fumble has none. */
  marginOf({ result: attack, luck }: Rolled, defence: number, needed: number, dice: Dice): number {
    if (luck) dice.tell?.({ tag: `firearms.${luck}` });
    const margin = evaluate(this.formulas.margin, among({ attack, defence }));
    return luck === "fumble" ? Math.min(0, margin) : luck ? Math.max(needed, margin) : margin;
  }

  damage({ margin, critical, weapon, armour }: Hit, dice: Dice): number {
    const named = { margin, critical: Number(critical), weapon, armour };
    return Math.max(0, this.#amount(this.formulas.damage, named, { tag: "firearms.damage-roll" }, dice));
  }

  pain(damage: number, bonus: number): number {
    return Math.max(0, evaluate(this.formulas.pain, among({ damage, bonus })));
  }

  /** How many of `times` trait tests fail. */
  failures(test: Test, times: number, dice: Dice): number {
    const faces = this.passingFaces(test.score, bonusOf(test));
    if (faces) return times - dice.count(times, faces.sides, faces.low, faces.high, test);
    const fails = (inner: Dice): number => Number(!passes(this.#roll("test", test, inner)));
    return this.step(
      dice,
      () => `failures ${test.score} ${bonusOf(test)} ${times}`,
      (inner) => inner.total(times, fails),
    );
  }

  /** One trait test: nothing on a pass, or else how bad the failure is. */
  shortfall(test: Test, dice: Dice): number | undefined {
    const rolled = this.#roll("test", test, dice);
    return passes(rolled) ? undefined : 0 - rolled.result;
  }

  /** Which of equally bad failures is the worst. They are listed nearest to the shooter first. */
  worstOf(_tied: readonly Who[], _dice: Dice): number {
    return 0;
  }

  /** One of the formulas that name a character's traits. */
  amountFor(formula: Formula, named: (name: string) => number, about: Fact, dice: Dice): number {
    return formula.hasDice ? amountOf(bindFormula(formula, named), dice, about) : evaluate(formula, named);
  }

  #amount(formula: Formula, values: Traits, about: Fact, dice: Dice): number {
    const named = among(values);
    if (!formula.hasDice) return evaluate(formula, named);
    const keyOf = (): string => `${formula.text} ${formula.names.map(named)}`;
    return this.step(dice, keyOf, (inner) => amountOf(bindFormula(formula, named), inner, about));
  }

  #roll(of: "attack" | "test", test: Test, dice: Dice): Rolled {
    const [score, bonus] = [test.score, bonusOf(test)];
    const formulas = this.formulas[of];
    const rule = (inner: Dice): Rolled =>
      judged(formulas, this.#amount(formulas.dice, { score, bonus }, test, inner), score, bonus);
    return this.step(dice, () => `${of} ${score} ${bonus}`, rule);
  }

  /** Tests on one die can be thrown together, if the faces that pass are in one run. */
  passingFaces(score: number, bonus: number): Passing | false {
    return this.#passing.get(`${score} ${bonus}`, () => {
      const die = bindFormula(this.formulas.test.dice, among({ score, bonus }));
      if (die.kind !== "pool" || !isPlainSum(die) || die.count !== 1 || die.sides > 100) return false;
      const all = Array.from({ length: die.sides }, (_, face) => face + 1);
      const faces = all.filter((face) => passes(judged(this.formulas.test, face, score, bonus)));
      const [low = 1, high = 0] = [faces[0], faces.at(-1)];
      return high - low + 1 === faces.length && { sides: die.sides, low, high };
    });
  }
}

const byObject = new WeakMap<BaseRules, BaseGame>();
const byText = new Kept<BaseGame>(20);

/** The same object for the same rules, even from another thread, so that odds worked out under it serve again. */
export function baseGameFor(rules: BaseRules): BaseGame {
  const base = byObject.get(rules) ?? byText.get(JSON.stringify(rules), () => new BaseGame(rules));
  byObject.set(rules, base);
  return base;
}
