import type { BaseRules, RollRules } from "../../../rules/firearms/base-rules.ts";

// Plain answers, read from a base game's formulas and written back as formulas. Only the formulas are kept.

export const WAYS = ["pool", "plus", "under", "opposed"] as const;
export type Way = (typeof WAYS)[number];

export interface Roll {
  readonly way: Way;
  readonly count: number;
  readonly sides: number;
  /** A pool's lowest success, or the number to reach. */
  readonly target: number;
  /** What one of the supplement's bonuses is worth. */
  readonly step: number;
  /** How much better a result must be for one more success. */
  readonly band: number;
}

/** With `score`, a usual character's. */
export const USUAL_ROLLS: Readonly<Record<Way, Roll & { readonly score: number }>> = {
  pool: { way: "pool", count: 1, sides: 6, target: 4, step: 1, band: 1, score: 3 },
  plus: { way: "plus", count: 1, sides: 20, target: 12, step: 2, band: 4, score: 2 },
  under: { way: "under", count: 1, sides: 100, target: 0, step: 10, band: 15, score: 50 },
  opposed: { way: "opposed", count: 2, sides: 6, target: 0, step: 1, band: 2, score: 1 },
};

export const ARMOURS = ["damage", "defence"] as const;
export const DAMAGES = ["margin", "dice"] as const;
export const HEALTHS = ["points", "levels"] as const;
export const WOUND_COSTS = ["none", "once", "later", "each"] as const;

/** What is missing was written by hand, in a way that no answer says. */
export interface Answers {
  readonly roll?: Roll;
  readonly criticals: boolean;
  readonly fumbles: boolean;
  readonly surprise: boolean;
  readonly armour: (typeof ARMOURS)[number];
  readonly damage: (typeof DAMAGES)[number];
  readonly damageSides: number;
  readonly health: (typeof HEALTHS)[number];
  readonly stunCost: number;
  readonly woundCost: (typeof WOUND_COSTS)[number];
  /** The pain from which rolls suffer, or 0 for never. */
  readonly painFrom: number;
}

const bare = (formula: string): string => formula.replaceAll(/\s/g, "").toLowerCase();
const numberIn = (formula: string, pattern: RegExp, otherwise: number): number =>
  Number(pattern.exec(bare(formula))?.[1] ?? otherwise);

function rollOf({ attack, defence, margin }: BaseRules): Roll | undefined {
  const [dice, result] = [bare(attack.dice), bare(attack.result)];
  const step = numberIn(dice + result, /(\d+)\*bonus/, 1);
  const band = numberIn(margin, /\/(\d+)/, 1);
  const pool = /^\(score\+(?:\d+\*)?bonus\)d(\d+)cs>=(\d+)$/.exec(dice);
  if (pool && result === "roll")
    return { way: "pool", count: 1, sides: Number(pool[1]), target: Number(pool[2]), step, band };
  const sum = /^(\d*)d(\d+)$/.exec(dice);
  if (!sum) return undefined;
  const thrown = { count: Number(sum[1] || 1), sides: Number(sum[2]), target: 0, step, band };
  if (/^score\+(\d+\*)?bonus-roll$/.test(result)) return { ...thrown, way: "under" };
  if (!/^roll\+score\+(\d+\*)?bonus$/.test(result)) return undefined;
  if (/^\d*d\d/.test(bare(defence.aware))) return { ...thrown, way: "opposed" };
  return { ...thrown, way: "plus", target: numberIn(defence.aware, /^(\d+)/, 0) };
}

function woundCostIn(condition: string): Answers["woundCost"] {
  if (condition.includes("min(1,level)")) return "once";
  if (condition.includes("level-1")) return "later";
  return condition.includes("level") ? "each" : "none";
}

export function answersOf(rules: BaseRules): Answers {
  const { attack, defence, damage, health } = rules;
  const condition = bare(rules.condition);
  return {
    roll: rollOf(rules),
    criticals: attack.critical !== undefined,
    fumbles: attack.fumble !== undefined,
    surprise: defence.unaware !== undefined,
    armour: bare(defence.aware).includes("armour") ? "defence" : "damage",
    damage: /d\d/.test(bare(damage)) ? "dice" : "margin",
    damageSides: numberIn(damage, /d(\d+)/, 6),
    health: health.points === undefined ? "levels" : "points",
    stunCost: condition.includes("stunned") ? numberIn(condition, /(\d+)\*stunned/, 1) : 0,
    woundCost: woundCostIn(condition),
    painFrom: numberIn(condition, /pain>=(\d+)/, 0),
  };
}

const times = (factor: number, name: string): string => (factor === 1 ? name : `${factor}*${name}`);

function luckOf({ way, count, sides, step }: Roll): Required<Pick<RollRules, "critical" | "fumble">> {
  if (way === "pool") return { critical: `roll>=max(3,score+${times(step, "bonus")})`, fumble: "roll=0" };
  const [least, most] = [count, count * sides];
  // A twentieth of the faces, as on a d20.
  const spread = count === 1 ? Math.max(0, Math.floor(sides / 20) - 1) : 0;
  const [low, high] = [`roll<=${least + spread}`, `roll>=${most - spread}`];
  return way === "under" ? { critical: low, fumble: high } : { critical: high, fumble: low };
}

/** Each formula by its path. One that is left out is not the answers' to write, and an undefined one is switched off. */
type Written = Readonly<Record<string, string | undefined>>;

function rollFormulas(roll: Roll, { criticals, fumbles, surprise, armour }: Answers): Written {
  const { way, count, sides, target, step, band } = roll;
  const skill = `score+${times(step, "bonus")}`;
  const dice = way === "pool" ? `(${skill})d${sides}cs>=${target}` : `${count}d${sides}`;
  const mean = Math.floor((count * (sides + 1)) / 2);
  const [added, under] = [`roll+${skill}`, `${skill}-roll`];
  const [result, test, aware, unaware] = {
    pool: ["roll", "roll-2", dice, "0"],
    plus: [added, `${added}-${mean + 1}`, `${target}+${skill}`, String(Math.max(0, target - step))],
    under: [under, under, `max(0,floor((${skill})/2))`, "0"],
    opposed: [added, `${added}-${mean + 1}`, `${dice}+${skill}`, String(mean - 1)],
  }[way];
  const armoured = armour === "defence" ? `+${times(step, "armour")}` : "";
  const gap = band === 1 ? "attack-defence" : `(attack-defence)/${band}`;
  // A tie goes to whoever rolls against a number, and to the defender of a contest.
  const isContest = way === "pool" || way === "opposed";
  const luck = luckOf(roll);
  const [critical, fumble] = [criticals ? luck.critical : undefined, fumbles ? luck.fumble : undefined];
  return {
    ...{ "attack/dice": dice, "attack/result": result, "attack/critical": critical, "attack/fumble": fumble },
    ...{ "test/dice": dice, "test/result": test, "test/critical": critical, "test/fumble": fumble },
    "defence/aware": `${aware}${armoured}`,
    "defence/unaware": surprise ? `${unaware}${armoured}` : undefined,
    margin: band === 1 ? (isContest ? gap : `${gap}+1`) : isContest ? `ceil(${gap})` : `floor(${gap})+1`,
  };
}

function formulasFor(answers: Answers): Written {
  const { roll, criticals, armour, damage, damageSides, stunCost, woundCost, painFrom } = answers;
  const soaked = armour === "damage" ? `-${times(damage === "dice" ? 2 : 1, "armour")}` : "";
  const costs = [
    stunCost > 0 && times(stunCost, "stunned"),
    { none: false, once: "min(1,level)", later: "max(0,level-1)", each: "level" }[woundCost],
    painFrom > 0 && `(pain>=${painFrom})`,
  ].filter(Boolean);
  return {
    ...(roll && rollFormulas(roll, answers)),
    damage:
      damage === "dice"
        ? `${criticals ? "(1+critical)" : "1"}d${damageSides}+2*weapon${soaked}`
        : `margin+weapon${soaked}${criticals ? "+2*critical" : ""}`,
    pain: damage === "dice" ? "floor(damage/2)+bonus" : "damage+bonus",
    condition: costs.map((cost) => `-${cost}`).join("") || "0",
  };
}

export const formulaAt = (rules: BaseRules, path: string): string | undefined =>
  path.split("/").reduce<unknown>((holder, key) => Reflect.get(Object(holder), key), rules) as string | undefined;

export function withFormula(rules: BaseRules, path: string, formula: string | undefined): BaseRules {
  const [part = "", key] = path.split("/");
  return { ...rules, [part]: key ? { ...Reflect.get(rules, part), [key]: formula } : formula };
}

function withHealth(rules: BaseRules, health: Answers["health"]): BaseRules {
  const [wounded, dying, dead] = health === "points" ? ["ceil(points/2)", "points", "points+5"] : ["3", "5", "7"];
  const levels = [
    { name: "wounded", from: wounded, stuns: true },
    { name: "dying", from: dying, out: true },
    { name: "dead", from: dead, dead: true },
  ];
  if (health === "levels")
    return {
      ...rules,
      health: { levels: [{ name: "grazed", from: "1" }, ...levels] },
      care: { firstAid: "1", rest: "1" },
    };
  return {
    ...rules,
    traits: { ...rules.traits, vitality: rules.traits.vitality ?? { usual: 12 } },
    health: { points: "vitality", levels },
    care: { firstAid: "1d4", rest: "ceil(points/4)" },
  };
}

/** A percentage makes no sense as a number of dice, so the traits that are rolled follow the way of rolling. */
function rescaled(rules: BaseRules, way: Way): BaseRules {
  const rolled = Object.values(rules.scores);
  const traits = Object.entries(rules.traits).map(([id, trait]) => [
    id,
    rolled.includes(id) ? { ...trait, usual: USUAL_ROLLS[way].score } : trait,
  ]);
  return { ...rules, traits: Object.fromEntries(traits) };
}

/** Rewrites only the formulas that depend on the change, so the others stay as they were typed. */
export function answered(rules: BaseRules, change: Partial<Answers>): BaseRules {
  const before = answersOf(rules);
  const was = formulasFor(before);
  const way = change.roll?.way === before.roll?.way ? undefined : change.roll?.way;
  let next = way ? rescaled(rules, way) : rules;
  if (change.health && change.health !== before.health) next = withHealth(next, change.health);
  for (const [path, formula] of Object.entries(formulasFor({ ...before, ...change }))) {
    const isOfRoll = /^(attack|test|defence|margin)/.test(path);
    if (formula !== was[path] || (way && isOfRoll)) next = withFormula(next, path, formula);
  }
  return next;
}
