import type { BaseGameId, BaseRules } from "./base-rules.ts";
import { STAND_IN, standInRules } from "./stand-in.ts";

// Adaptations of our own, each in the manner of a family of games. None is a published game's rules.

const usual = (traits: Readonly<Record<string, number>>): BaseRules["traits"] =>
  Object.fromEntries(Object.entries(traits).map(([id, value]) => [id, { usual: value }]));

/** Beat a number with a d20. Armour makes a target harder to hurt at all, and health is a stock of points. */
const D20: BaseRules = {
  name: "d20",
  traits: usual({ shooting: 4, brawling: 3, agility: 2, perception: 2, luck: 0, will: 2, medicine: 2, vitality: 14 }),
  scores: {
    ...{ shoot: "shooting", melee: "brawling", throw: "agility", defence: "agility" },
    ...{ instinct: "perception", destiny: "luck", courage: "will", firstAid: "medicine" },
  },
  attack: { dice: "1d20", result: "roll+score+2*bonus", critical: "roll=20", fumble: "roll=1" },
  defence: { aware: "12+score+2*bonus+2*armour", unaware: "10+2*armour" },
  margin: "floor((attack-defence)/4)+1",
  damage: "(1+critical)d6+2*weapon",
  pain: "floor(damage/2)+bonus",
  test: { dice: "1d20", result: "roll+score+2*bonus-11", critical: "roll=20", fumble: "roll=1" },
  perFailure: 3,
  initiative: "1d20+agility",
  health: {
    points: "vitality",
    levels: [
      { name: "wounded", from: "ceil(points/2)" },
      { name: "dying", from: "points", out: true },
      { name: "dead", from: "points+10", dead: true },
    ],
  },
  condition: "-2*stunned-(pain>=4)",
  stunTurns: 1,
  care: { firstAid: "1d4", rest: "ceil(points/4)" },
};

/** Roll under a percentage. Armour takes off damage, and half a character's points in wounds stuns them. */
const PERCENTILE: BaseRules = {
  name: "percentile",
  traits: usual({
    shooting: 55,
    brawling: 45,
    dodge: 40,
    perception: 50,
    luck: 50,
    nerve: 50,
    medicine: 40,
    vitality: 12,
  }),
  scores: {
    ...{ shoot: "shooting", melee: "brawling", throw: "brawling", defence: "dodge" },
    ...{ instinct: "perception", destiny: "luck", courage: "nerve", firstAid: "medicine" },
  },
  attack: { dice: "1d100", result: "score+10*bonus-roll", critical: "10*roll<=score+10*bonus", fumble: "roll>=99" },
  defence: { aware: "max(0,floor(score/2)+5*bonus)", unaware: "0" },
  margin: "floor((attack-defence)/15)+1",
  damage: "(1+critical)*(1d6+2*weapon)-2*armour",
  pain: "floor(damage/2)+bonus",
  test: { dice: "1d100", result: "score+10*bonus-roll", critical: "roll<=5", fumble: "roll>=96" },
  perFailure: 2,
  initiative: "1d10+floor(dodge/10)",
  health: {
    points: "vitality",
    levels: [
      { name: "wounded", from: "ceil(points/2)", stuns: true },
      { name: "dying", from: "points", out: true },
      { name: "dead", from: "points+3", dead: true },
    ],
    painLimit: "points",
  },
  condition: "-2*stunned-min(1,level)",
  stunTurns: 1,
  care: { firstAid: "1d3", rest: "1d3" },
};

/** Both sides roll 2d6. Health is a ladder of wounds, and each rung past the first weighs on every roll. */
const TWO_D6: BaseRules = {
  name: "2d6",
  traits: usual({ shooting: 1, brawling: 1, reflexes: 1, luck: 0, grit: 1, medicine: 0, body: 0 }),
  scores: {
    ...{ shoot: "shooting", melee: "brawling", throw: "reflexes", defence: "reflexes" },
    ...{ instinct: "reflexes", destiny: "luck", courage: "grit", firstAid: "medicine" },
  },
  attack: { dice: "2d6", result: "roll+score+bonus", critical: "roll=12", fumble: "roll=2" },
  defence: { aware: "2d6+score+bonus", unaware: "6" },
  margin: "ceil((attack-defence)/2)",
  damage: "margin+weapon-armour+2*critical",
  pain: "damage+bonus",
  test: { dice: "2d6", result: "roll+score+bonus-8", critical: "roll=12", fumble: "roll=2" },
  perFailure: 1,
  initiative: "2d6+reflexes",
  health: {
    levels: [
      { name: "grazed", from: "1" },
      { name: "wounded", from: "3+body" },
      { name: "crippled", from: "5+body", stuns: true },
      { name: "dying", from: "7+body", out: true },
      { name: "dead", from: "9+body", dead: true },
    ],
    painLimit: "8+grit",
  },
  condition: "-stunned-max(0,level-1)",
  stunTurns: 2,
  care: { firstAid: "1", rest: "2" },
};

export const BASE_GAMES: Readonly<Record<BaseGameId, BaseRules>> = {
  "stand-in": standInRules(STAND_IN),
  d20: D20,
  percentile: PERCENTILE,
  "2d6": TWO_D6,
};
