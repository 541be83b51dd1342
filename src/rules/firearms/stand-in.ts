import { checkWhole } from "../../dice/input-error.ts";
import { FIREARM_LIMITS } from "./armoury.ts";
import type { BaseRules } from "./base-rules.ts";

export interface StandIn {
  readonly sides: number;
  /** The lowest face that is a success in a skill roll. */
  readonly successOn: number;
  /** Skills and traits that nobody has set. */
  readonly usualScore: number;
  /** The wounds, added up, at which each state begins. */
  readonly grazed: number;
  readonly stunned: number;
  readonly wounded: number;
  readonly dying: number;
  readonly dead: number;
  /** The pain that puts a character out of action. */
  readonly painLimit: number;
}

export const STAND_IN: StandIn = {
  sides: 6,
  successOn: 4,
  usualScore: 3,
  grazed: 1,
  stunned: 2,
  wounded: 3,
  dying: 5,
  dead: 6,
  painLimit: 6,
};

export function checkStandIn(numbers: StandIn): StandIn {
  checkWhole("sides", numbers.sides, 2, FIREARM_LIMITS.score);
  checkWhole("success-on", numbers.successOn, 1, numbers.sides);
  checkWhole("usual-score", numbers.usualScore, 0, FIREARM_LIMITS.score);
  let least = 1;
  for (const state of WOUND_STATES) least = checkWhole(state, numbers[state], least, FIREARM_LIMITS.score);
  checkWhole("pain-limit", numbers.painLimit, 1, FIREARM_LIMITS.score);
  return numbers;
}

export const WOUND_STATES = ["grazed", "stunned", "wounded", "dying", "dead"] as const;

/** A sheet holds these for itself, as it did before any other base game. */
export const STAND_IN_TRAITS = ["war", "gymnastics", "instinct", "destiny", "courage"] as const;

const POOL = "(score+bonus)";

/** Our own small base game: without one, there would be no dice to roll or to solve. */
export function standInRules(numbers: StandIn): BaseRules {
  const { sides, successOn, usualScore, painLimit } = numbers;
  const successes = `${POOL}d${sides}cs>=${successOn}`;
  const effects = { grazed: {}, stunned: { stuns: true }, wounded: {}, dying: { out: true }, dead: { dead: true } };
  return {
    name: "stand-in",
    traits: Object.fromEntries(STAND_IN_TRAITS.map((id) => [id, { usual: usualScore }])),
    scores: {
      ...{ shoot: "war", melee: "gymnastics", throw: "war", defence: "gymnastics" },
      ...{ instinct: "instinct", destiny: "destiny", courage: "courage", firstAid: "instinct" },
    },
    attack: { dice: successes, result: "roll" },
    defence: { aware: successes, unaware: "0" },
    margin: "attack-defence",
    damage: "margin+weapon-armour",
    pain: "damage+bonus",
    test: { dice: `1d${sides}`, result: "score+bonus-roll", critical: "roll=1", fumble: `roll=${sides}` },
    perFailure: 1,
    initiative: `1d${sides}+instinct`,
    health: {
      levels: WOUND_STATES.map((name) => ({ name, from: String(numbers[name]), ...effects[name] })),
      painLimit: String(painLimit),
    },
    condition: "-stunned",
    stunTurns: 1,
    care: { firstAid: "1", rest: "1" },
  };
}
