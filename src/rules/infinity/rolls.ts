import type { Dice, Outcome } from "../../dice/dice.ts";
import type { Fact } from "../../dice/fact.ts";

export const D20 = 20;

/** A burst about to be rolled at or under `target`. */
export interface Roll {
  readonly target: number;
  readonly burst: number;
  readonly about: Fact;
  /** No die is thrown: it counts as this face. */
  readonly fixed?: number;
}

/** An ordinary success of this face, never a critical. */
export const fixedRoll = (face: number, about: Fact): Roll => ({ target: face + 1, burst: 1, about, fixed: face });

export function facesOf({ burst, about, fixed }: Roll, dice: Dice): readonly number[] {
  if (!fixed) return dice.faces(burst, D20, about);
  dice.tell?.(about);
  return [fixed];
}

export interface Score {
  readonly hits: number;
  readonly criticals: number;
}

export const NO_SCORE: Score = { hits: 0, criticals: 0 };

export interface Duel extends Score {
  /** 0 for the first roll, 1 for the second. */
  readonly winner: 0 | 1 | undefined;
  /** The loser had a success, and was beaten all the same. */
  readonly contested: boolean;
}

const DRAW: Duel = { winner: undefined, ...NO_SCORE, contested: false };

/** Past 20, each extra point makes one more face critical. */
function isCritical(face: number, target: number): boolean {
  return target > D20 ? face >= 2 * D20 - target : face === target;
}

/** The ordinary successes are the faces from 1 to this. */
function lastOrdinary(target: number): number {
  return Math.max(0, (target > D20 ? 2 * D20 - target : target) - 1);
}

/** `beats` is the lowest face that survives. */
export function scoreOf(faces: readonly number[], target: number, beats = 1): Score {
  let hits = 0;
  let criticals = 0;
  for (const face of faces) {
    if (isCritical(face, target)) criticals++;
    else if (face <= target && face >= beats) hits++;
  }
  return { hits, criticals };
}

/** A critical ranks above every face. */
const CRITICAL = D20 + 1;

/** 0 when there is no success. */
function bestOf(faces: readonly number[], target: number): number {
  let best = 0;
  for (const face of faces) if (face <= target) best = Math.max(best, isCritical(face, target) ? CRITICAL : face);
  return best;
}

/** The lowest rank that survives the opponent's best success. The higher target wins a tie. */
function toBeat(best: number, own: Roll, other: Roll): number {
  return own.target > other.target ? best : best + 1;
}

export function duelOf(rolls: readonly [Roll, Roll], faces: readonly [readonly number[], readonly number[]]): Duel {
  for (const winner of [0, 1] as const) {
    const loser = winner === 0 ? 1 : 0;
    const best = bestOf(faces[loser], rolls[loser].target);
    const beats = toBeat(best, rolls[winner], rolls[loser]);
    const { hits, criticals } = scoreOf(faces[winner], rolls[winner].target, beats);
    if (beats <= CRITICAL && hits + criticals > 0) return { winner, hits, criticals, contested: best > 0 };
  }
  return DRAW;
}

function facesFrom(target: number, beats: number): { hit: number; critical: number } {
  const ordinary = lastOrdinary(target);
  return {
    hit: Math.max(0, ordinary - Math.max(1, beats) + 1),
    critical: Math.max(0, Math.min(target, D20) - ordinary),
  };
}

/** Adds to `chances[hits * (burst + 1) + criticals]` the chance of each score, times `weight`. */
function addScores(chances: Float64Array, { target, burst }: Roll, beats: number, weight: number): void {
  const { hit, critical } = facesFrom(target, beats);
  const misses = [1];
  for (let die = 0; die < burst; die++) misses.push((misses[die] as number) * ((D20 - hit - critical) / D20));
  for (let hits = 0, row = weight; hits <= burst; hits++) {
    for (let criticals = 0, ways = row; hits + criticals <= burst; criticals++) {
      const left = burst - hits - criticals;
      (chances[hits * (burst + 1) + criticals] as number) += ways * (misses[left] as number);
      ways *= ((critical / D20) * left) / (criticals + 1);
    }
    row *= ((hit / D20) * (burst - hits)) / (hits + 1);
  }
}

function scoresIn(chances: Float64Array, burst: number): Outcome<Score>[] {
  const scores: Outcome<Score>[] = [];
  for (let at = 0; at < chances.length; at++) {
    const chance = chances[at] as number;
    if (chance > 0) scores.push({ value: { hits: Math.floor(at / (burst + 1)), criticals: at % (burst + 1) }, chance });
  }
  return scores;
}

/** The chance of each rank being the best of a burst, from no success up to a critical. */
function bestOdds({ target, burst }: Roll): number[] {
  const failures = D20 - Math.max(0, Math.min(target, D20));
  const chances: number[] = [];
  for (let rank = 0, under = 0; rank <= CRITICAL; rank++) {
    const atMost = rank === CRITICAL ? 1 : ((failures + Math.min(rank, lastOrdinary(target))) / D20) ** burst;
    chances.push(atMost - under);
    under = atMost;
  }
  return chances;
}

/** Given the loser's best die, the winner's dice are independent of each other. */
function duelOdds(rolls: readonly [Roll, Roll]): Outcome<Duel>[] {
  const bests = [bestOdds(rolls[0]), bestOdds(rolls[1])] as const;
  const duels: Outcome<Duel>[] = [];
  for (const winner of [0, 1] as const) {
    const loser = winner === 0 ? 1 : 0;
    const own = rolls[winner];
    for (const contested of [false, true]) {
      const chances = new Float64Array((own.burst + 1) ** 2);
      bests[loser].forEach((weight, best) => {
        const beats = toBeat(best, own, rolls[loser]);
        if (best > 0 === contested && weight > 0 && beats <= CRITICAL) addScores(chances, own, beats, weight);
      });
      chances[0] = 0;
      for (const { value, chance } of scoresIn(chances, own.burst)) {
        duels.push({ value: { winner, hits: value.hits, criticals: value.criticals, contested }, chance });
      }
    }
  }
  // Both fail; or, with equal targets, their best dice are of the same rank.
  const level = rolls[0].target === rolls[1].target ? bests[0] : bests[0].slice(0, 1);
  const draw = level.reduce((sum, chance, rank) => sum + chance * (bests[1][rank] as number), 0);
  return draw > 0 ? [...duels, { value: DRAW, chance: draw }] : duels;
}

/** Against faces that are known, a burst either beats their best, or matters only by its own best. */
function oddsAgainst(faces: readonly number[], thrown: Roll, other: Roll): Outcome<Duel>[] {
  const best = bestOf(faces, thrown.target);
  const needed = Math.max(1, toBeat(best, other, thrown));
  const chances = new Float64Array((other.burst + 1) ** 2);
  if (needed <= CRITICAL) addScores(chances, other, needed, 1);
  chances[0] = 0;
  const duels = scoresIn(chances, other.burst).map(
    ({ value, chance }): Outcome<Duel> => ({
      value: { winner: 1, hits: value.hits, criticals: value.criticals, contested: best > 0 },
      chance,
    }),
  );
  bestOdds(other).forEach((chance, rank) => {
    if (chance === 0 || rank >= needed) return;
    const value = duelOf(
      [thrown, other],
      [faces, rank === 0 ? [] : [rank === CRITICAL ? Math.min(D20, other.target) : rank]],
    );
    const last = duels.at(-1);
    const isLike =
      last &&
      last.value.winner === value.winner &&
      last.value.hits === value.hits &&
      last.value.contested === value.contested;
    if (isLike) duels[duels.length - 1] = { value, chance: last.chance + chance };
    else duels.push({ value, chance });
  });
  return duels;
}

/** A face-to-face roll whose first side has already thrown these faces. */
export function faceToFaceWith(faces: readonly number[], thrown: Roll, other: Roll, dice: Dice): Duel {
  return dice.step(
    (inner) => duelOf([thrown, other], [faces, inner.faces(other.burst, D20, other.about)]),
    () => oddsAgainst(faces, thrown, other),
  );
}

export const succeeds = ({ hits, criticals }: Score): boolean => hits + criticals > 0;

export function normalRoll(roll: Roll, dice: Dice): Score {
  if (roll.fixed) return scoreOf(facesOf(roll, dice), roll.target);
  return dice.step(
    (inner) => scoreOf(inner.faces(roll.burst, D20, roll.about), roll.target),
    () => {
      const chances = new Float64Array((roll.burst + 1) ** 2);
      addScores(chances, roll, 1, 1);
      return scoresIn(chances, roll.burst);
    },
  );
}

export function faceToFace(first: Roll, second: Roll, dice: Dice): Duel {
  if (first.fixed || second.fixed) return duelOf([first, second], [facesOf(first, dice), facesOf(second, dice)]);
  return dice.step(
    (inner) =>
      duelOf(
        [first, second],
        [inner.faces(first.burst, D20, first.about), inner.faces(second.burst, D20, second.about)],
      ),
    () => duelOdds([first, second]),
  );
}
