import type { Dice, Rule } from "../../dice/dice.ts";
import type { Fact, Who } from "../../dice/fact.ts";
import type { Formula } from "../../dice/formula.ts";
import { FIREARM_LIMITS } from "./armoury.ts";
import { BaseGame, type Rolled, type Test } from "./base-game.ts";
import { BASE_GAMES } from "./base-games.ts";

const PASS_OR_FAIL: readonly Fact[] = [{ tag: "answer.pass" }, { tag: "answer.fail" }];

const successes = (test: Test, dice: Dice): number =>
  dice.decide({ about: { tag: "ask.successes", test }, max: FIREARM_LIMITS.score });

/** The table rolls by the rules of its own game, and says what came of it. */
class OwnBaseGame extends BaseGame {
  /** There are no odds to remember. */
  override step<T>(dice: Dice, _keyOf: () => string, rule: Rule<T>): T {
    return dice.step(rule);
  }

  override attack(test: Test, dice: Dice): Rolled {
    return { result: successes(test, dice) };
  }

  override defence(test: Test, isAware: boolean, _armour: number, dice: Dice): number {
    return isAware ? successes(test, dice) : 0;
  }

  override failures(test: Test, times: number, dice: Dice): number {
    if (times === 0) return 0;
    if (times === 1) return dice.decide({ about: { tag: "ask.test", test }, max: 1, labels: PASS_OR_FAIL });
    return dice.decide({ about: { tag: "ask.failures", test, times }, max: times });
  }

  override shortfall(test: Test, dice: Dice): number | undefined {
    return this.failures(test, 1, dice) > 0 ? 1 : undefined;
  }

  override worstOf(tied: readonly Who[], dice: Dice): number {
    const labels = tied.map((who) => ({ tag: "answer.who", who }));
    return dice.decide({ about: { tag: "ask.worst" }, max: tied.length - 1, labels });
  }

  override amountFor(_formula: Formula, _named: unknown, about: Fact, dice: Dice): number {
    return dice.decide({ about: { tag: "ask.amount", about }, max: FIREARM_LIMITS.score });
  }
}

export const OWN_BASE_GAME: BaseGame = new OwnBaseGame(BASE_GAMES["stand-in"]);
