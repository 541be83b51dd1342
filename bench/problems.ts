import type { Rule } from "../src/dice/dice.ts";
import { barrageQuestion } from "../src/questions/barrage.ts";
import { diceQuestion } from "../src/questions/dice.ts";
import { exchangeQuestion } from "../src/questions/exchange.ts";
import { type FightInput, fightQuestion, sweepOf } from "../src/questions/fight.ts";

export interface Problem {
  readonly name: string;
  /** From the user's input to the whole answer: nothing is kept from one call to the next. */
  solve(): unknown;
  /** The rules to play, as many times each. */
  rules(): Rule<unknown>[];
  /** How many answers `solve` gives, when that is more than one. */
  readonly cells?: number;
  /** icepool 2.2.2's recorded milliseconds, how many times faster we aim to be, and whether `icepool-problems.py` has it. */
  readonly icepool?: { readonly time: number; readonly aim: number; readonly runs?: boolean };
}

function asked(name: string, ask: () => { odds(): unknown; rule(): Rule<unknown> }): Problem {
  return { name, solve: () => ask().odds(), rules: () => [ask().rule()] };
}

const run = (time: number): Problem["icepool"] => ({ time, aim: 100, runs: true });

type Scores = readonly [skill: number, points: number];

function shooting(hero: Scores, ...foes: Scores[]): FightInput {
  const fighter = ([skill, points]: Scores) => ({ skill, points });
  return { kind: "shooting", hero: fighter(hero), foes: foes.map(fighter), play: "in-order" };
}

const DUEL = shooting([9, 30], [8, 14]);
const THREE_FOES = shooting([10, 32], [8, 12], [7, 11], [9, 14]);
const GRID = { heroSkill: [7, 12], heroPoints: [26, 36], foeSkill: [6, 12], foePoints: [4, 20] } as const;
const BARRAGE = { density: "very-dense", machineGun: "far", rounds: 6 } as const;
const BURST = { target: 14, burst: 5, damage: 15, arm: 1 } as const;

/** Every 79th cell: 100 of them, and a step that shares no factor with the length of any range. */
function gridSample(): Rule<unknown>[] {
  return sweepOf(DUEL, GRID)
    .filter((_, cell) => cell % 79 === 0)
    .map((cell) => fightQuestion(shooting([cell.heroSkill, cell.heroPoints], [cell.foeSkill, cell.foePoints])).rule());
}

export const PROBLEMS: readonly Problem[] = [
  { ...asked("Duel", () => fightQuestion(DUEL)), icepool: { time: 20, aim: 50 } },
  { ...asked("Three foes, in order", () => fightQuestion(THREE_FOES)), icepool: { time: 88, aim: 50 } },
  {
    name: "Grid of 7,854 duels",
    solve: () => sweepOf(DUEL, GRID),
    rules: gridSample,
    cells: 7854,
    icepool: { time: 650, aim: 50 },
  },
  { ...asked("Barrage, 1 runner", () => barrageQuestion(BARRAGE)), icepool: run(1) },
  { ...asked("Barrage, 12 runners", () => barrageQuestion({ ...BARRAGE, runners: 12 })), icepool: run(28) },
  { ...asked("100d6", () => diceQuestion("100d6")), icepool: run(36) },
  { ...asked("20d10kh5", () => diceQuestion("20d10kh5")), icepool: run(6.8) },
  asked("Infinity, burst 5 against 5", () => exchangeQuestion({ active: BURST, reactive: { ...BURST, target: 12 } })),
];

/** Each piece of notation, on a handful of dice and on a large pool. */
export const NOTATION: readonly Problem[] = Object.entries({
  "1d6!>=5": 56,
  "10d6!!": 480,
  "4d6kh3!": 190,
  "10d10ecs>=8": 12,
  "4d6k3": 1.1,
  "10d10d3": 7.5,
  "2d6r1": 0.12,
  "20d6r1": 1.3,
  "20d6ro<=2": 2,
  "20d10cs>=7f1": 0.77,
  "4dF": 0.11,
  "20dF": 0.53,
  d66: 0.19,
  "10d66": 43,
  "2d6x10": 0.23,
  "20d6x10": 1.9,
  "20D[fire]/2": 1.8,
}).map(([text, time]) => ({ ...asked(text, () => diceQuestion(text)), icepool: run(time) }));
