import type { Dice } from "../../dice/dice.ts";
import { rollNotation } from "../../dice/notation.ts";
import { parseNotation } from "../../dice/parse-notation.ts";
import { solveNotation } from "../../odds/solve-notation.ts";
import { type Blows, type BookRules, nameOfScore, type Remedy, type ScoreRule } from "./books.ts";
import { FIGHT_LIMITS, type FightKind } from "./fight.ts";

export interface Gauge {
  readonly current: number;
  readonly initial: number;
}

/** What an item does: in a fight, of one kind or of any, or when it is used up. */
export interface Effect extends Blows, Partial<Remedy> {
  readonly in?: FightKind;
}

const within = (low: number, value: number, high: number): number => Math.max(low, Math.min(high, value));

/** The initial values. */
export function rollScores(book: BookRules, dice: Dice): Record<string, number> {
  const scores: Record<string, number> = {};
  for (const [id, { roll }] of Object.entries(book.scores)) {
    const score = nameOfScore(id);
    const rolled = rollNotation(parseNotation(roll), dice, { tag: "freeway.starting-roll", score, roll });
    scores[id] = within(0, rolled, FIGHT_LIMITS.points);
    dice.tell?.({ tag: "freeway.score-is", score, value: scores[id] });
  }
  return scores;
}

export const startingGauge = ({ starts }: ScoreRule, initial: number): Gauge => ({
  current: Math.min(initial, starts ?? initial),
  initial,
});

/** A score never goes under 0, nor climbs past its initial value. */
export function changeScore(current: number, initial: number, change: number): number {
  return within(0, current + change, Math.max(initial, current));
}

/** A score that the remedy restores, once it is taken. */
export function remedied(gauge: Gauge, { by, raises = 0 }: Omit<Remedy, "restores">): Gauge {
  const initial = Math.min(FIGHT_LIMITS.points, gauge.initial + raises);
  return { current: changeScore(gauge.current, initial, by ?? initial), initial };
}

/** SKILL, after a lasting wound. */
export const lessened = ({ current, initial }: Gauge): Gauge => ({
  current: Math.max(0, current - 1),
  initial: Math.max(0, initial - 1),
});

export function isFatal(rule: ScoreRule | undefined, { current, initial }: Gauge): boolean {
  return rule?.fatal === "full" ? current >= initial : rule?.fatal === "empty" && current === 0;
}

/** The remedy that an item is, if it is one. */
export function remedyIn({ restores, by, raises }: Effect = {}): Remedy | undefined {
  return restores?.length ? { restores, by, raises } : undefined;
}

export const helpsIn = (kind: FightKind, effect: Effect): boolean =>
  (effect.in ?? kind) === kind && (!!effect.modifier || effect.damage !== undefined);

function heaviest(damages: readonly string[]): string | undefined {
  if (damages.length < 2) return damages[0];
  const means = damages.map((damage) => solveNotation(parseNotation(damage)).mean);
  return damages[means.indexOf(Math.max(...means))];
}

/** Modifiers add up. The best weapon is used, unless the paragraph gives the hero's damage. */
export function armed<Hero extends Blows>(kind: FightKind, hero: Hero, effects: readonly Effect[]): Hero & Blows {
  const helping = effects.filter((effect) => helpsIn(kind, effect));
  const bonus = helping.reduce((sum, { modifier = 0 }) => sum + modifier, 0);
  const damage = hero.damage ?? heaviest(helping.flatMap((effect) => effect.damage ?? []));
  const { skill } = FIGHT_LIMITS;
  return {
    ...hero,
    ...(bonus !== 0 && { modifier: within(-skill, (hero.modifier ?? 0) + bonus, skill) }),
    ...(damage !== undefined && { damage }),
  };
}

/** Two spellings are one item if they differ only by case, accents or spaces. */
export const itemKey = (name: string): string =>
  name.normalize("NFKD").replace(/\p{M}/gu, "").replace(/’/g, "'").toLowerCase().replace(/\s+/g, " ").trim();
