import type { Dice, Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import { parseNotation } from "../../../dice/parse-notation.ts";
import { enumerate } from "../../../odds/enumerate.ts";
import { solveNotation } from "../../../odds/solve-notation.ts";
import { changeScore, isFatal, remedied } from "../../../rules/freeway/sheet.ts";
import { opposedRoll, raceOdds, testLuck, testSkill } from "../../../rules/freeway/trials.ts";
import type { Trial, Way } from "../../../stored/road/notebook.ts";
import { counted, rulesOf } from "../model/hero.ts";
import type { Change } from "../notebook/deeds.ts";
import { isOpen } from "../notebook/stops.ts";
import { helps } from "../turn/remedies.ts";
import { OUTCOMES } from "../turn/trial-commands.ts";
import { type Junction, jumpTo, type Move, type Option, type Values } from "./junction.ts";
import type { Ledger, Quantity } from "./ledger.ts";

// Each step of a notebook as an option, with its chances taken from the rules that play it.

const totalsOf = (dice: string): Outcome<number>[] => solveNotation(parseNotation(dice)).outcomes();

export function wayOption(ledger: Ledger, way: Way, to: Junction): Option {
  const names = [...Object.keys(way.needs ?? {}), ...(way.without ?? [])];
  const touches = [...new Set(names.map((what) => ledger.named(what)))];
  const heldIn = (values: Values) => (what: string) => item(values, touches.indexOf(ledger.named(what)));
  return {
    touches,
    leadsTo: [to],
    movesFrom: (values) => (isOpen(way, heldIn(values)) ? [{ chance: 1, to, after: values }] : []),
  };
}

function shiftsOf(step: Change): Outcome<number>[] {
  if (step.type === "item") return [{ value: step.count, chance: 1 }];
  return totalsOf(step.amount).map(({ value, chance }) => ({
    value: Math.max(0, value) * (step.gain ? 1 : -1),
    chance,
  }));
}

export function changeOption(ledger: Ledger, step: Change, to: Junction, death: Junction): Option {
  const quantity = step.type === "item" ? ledger.of("item", step.what) : ledger.named(step.what);
  if (quantity.isDropped) return jumpTo(to);
  const shifts = shiftsOf(step);
  if (quantity.type !== "score") {
    const moved = (held: number, shift: number): Values => [ledger.written(quantity, held, counted(held + shift))];
    return {
      touches: [quantity],
      serves: [quantity],
      leadsTo: [to],
      movesFrom: ([held = 0]) => shifts.map(({ value, chance }) => ({ chance, to, after: moved(held, value) })),
    };
  }
  const rule = rulesOf(ledger.sheet).scores[step.what];
  const isGain = shifts.some(({ value }) => value > 0);
  const kills = rule?.fatal === (isGain ? "full" : "empty");
  return {
    // The initial value only bounds a gain.
    touches: isGain ? [quantity, ledger.of("initial", step.what)] : [quantity],
    serves: kills ? undefined : [quantity],
    leadsTo: kills ? [to, death] : [to],
    movesFrom: (values) =>
      shifts.map(({ value, chance }) => {
        const initial = values[1] ?? Infinity;
        const current = changeScore(item(values, 0), initial, value);
        return {
          chance,
          to: kills && isFatal(rule, { current, initial }) ? death : to,
          after: values.with(0, current),
        };
      }),
  };
}

export function rollOption(dice: string, sequel: (total: number) => Junction): Option {
  const chances = new Map<Junction, number>();
  for (const { value, chance } of totalsOf(dice))
    chances.set(sequel(value), chance + (chances.get(sequel(value)) ?? 0));
  const moves = [...chances].map(([to, chance]) => ({ chance, to, after: [] }));
  return { touches: [], leadsTo: [...chances.keys()], movesFrom: () => moves };
}

type Tried = { readonly outcome: string; readonly score: number };

function tried(trial: Exclude<Trial, { of: "race" }>, score: number, dice: Dice): Tried {
  if (trial.of === "opposed") return { outcome: OUTCOMES[opposedRoll(score, trial.rival, dice)], score };
  if (trial.of === "skill") return { outcome: testSkill(score, dice) ? "pass" : "fail", score };
  const { lucky, luck } = testLuck(score, dice);
  return { outcome: lucky ? "pass" : "fail", score: luck };
}

/** `sequels` has no `tie` where a tie is rolled again. */
export function trialOption(ledger: Ledger, trial: Trial, sequels: Readonly<Record<string, Junction>>): Option {
  const leadsTo = Object.values(sequels);
  const movesOf = (outcomes: readonly Outcome<Tried>[], after: (score: number) => Values): Move[] => {
    const decided = outcomes.filter(({ value, chance }) => sequels[value.outcome] && chance > 0);
    const whole = decided.reduce((sum, { chance }) => sum + chance, 0);
    return Object.entries(sequels).flatMap(([outcome, to]) => {
      const alike = decided.filter(({ value }) => value.outcome === outcome);
      const chance = alike.reduce((sum, one) => sum + one.chance, 0) / whole;
      return alike.slice(0, 1).map(({ value }) => ({ chance, to, after: after(value.score) }));
    });
  };
  if (trial.of === "race") {
    const win = raceOdds(trial);
    const ends = [win, 1 - win].map((chance, lost) => ({
      value: { outcome: lost ? "fail" : "pass", score: 0 },
      chance,
    }));
    const moves = movesOf(ends, () => []);
    return { touches: [], leadsTo, movesFrom: () => moves };
  }
  const quantity = ledger.of("score", trial.of === "luck" ? "luck" : "skill");
  const known = new Map<number, Move[]>();
  return {
    touches: [quantity],
    leadsTo,
    movesFrom([score = 0]) {
      const after = (left: number): Values => [ledger.written(quantity, score, left)];
      const moves =
        known.get(score) ??
        movesOf(
          enumerate((dice) => tried(trial, score, dice)),
          after,
        );
      known.set(score, moves);
      return moves;
    },
  };
}

/** The remedies that could bear on these quantities. Any other loses nothing by waiting. */
export function doseOptions(ledger: Ledger, touched: readonly Quantity[], here: Junction, death: Junction): Option[] {
  const { scores } = rulesOf(ledger.sheet);
  return ledger.doses.flatMap(({ stock, remedy }) => {
    const restored = Object.keys(ledger.sheet.scores)
      .filter((score) => remedy.restores.includes(score))
      .map((score) => ledger.of("score", score))
      .filter(({ isDropped }) => !isDropped);
    const serves = [stock, ...restored];
    if (!serves.some((quantity) => touched.includes(quantity))) return [];
    function movesFrom(values: Values): Move[] {
      const held = item(values, 0);
      if (held === 0) return [];
      const after = [held - 1];
      let [isOfUse, kills] = [false, false];
      restored.forEach(({ what }, place) => {
        const before = { current: item(values, 1 + 2 * place), initial: item(values, 2 + 2 * place) };
        const gauge = remedied(before, remedy);
        isOfUse ||= helps({ before, after: gauge });
        kills ||= isFatal(scores[what], gauge);
        // A box mixes values that no sheet has together, such as a potion both drunk and still held.
        const initial = ledger.written(item(touches, 2 + 2 * place), before.initial, gauge.initial);
        after.push(Math.min(gauge.current, Math.max(initial, before.current)), initial);
      });
      return isOfUse ? [{ chance: 1, to: kills ? death : here, after }] : [];
    }
    const touches = [stock, ...restored.flatMap((score) => [score, ledger.of("initial", score.what)])];
    return [{ touches, serves, isDose: true, leadsTo: [here, death], movesFrom }];
  });
}
