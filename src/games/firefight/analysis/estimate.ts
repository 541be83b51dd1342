import { item } from "../../../dice/fact.ts";
import { GeneratorDice } from "../../../dice/generator.ts";
import { MODES } from "../../../rules/firearms/armoury.ts";
import { fire } from "../../../rules/firearms/shot.ts";
import type { Character, Stroke } from "../../../stored/firefight.ts";
import { withOdds } from "../model/base.ts";
import { Cast, fightersIn } from "../model/cast.ts";
import { hindranceTo, isSpent, reloaded, strokesOf } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import { planAttack, spendShot } from "../shot/attack.ts";
import { drawing } from "../shot/draw.ts";

export const ESTIMATE = {
  seed: 1944,
  distance: 20,
  rounds: 50,
  fights: 2000,
  fewestFights: 200,
  effort: 40_000,
} as const;

/** A share or a mean, give or take its margin 19 times in 20. */
export interface Estimated {
  readonly value: number;
  readonly margin: number;
}

export interface Estimate {
  readonly fights: number;
  readonly sides: readonly {
    readonly side: string;
    readonly size: number;
    readonly wins: Estimated;
    readonly fallen: Estimated;
  }[];
  readonly rounds: number;
}

const Z = 1.96;

function meanOf(samples: readonly number[]): Estimated {
  const value = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - value) ** 2, 0) / (samples.length - 1);
  // When every fight agrees, three in that many may still differ.
  return { value, margin: Math.max(3 / samples.length, Z * Math.sqrt(variance / samples.length)) };
}

/** The mode that adds most to attack and damage together. */
function heaviest(sheet: Character): Stroke | undefined {
  const weight = (mode: Stroke): number => (mode === "melee" ? 0 : MODES[mode].combat + MODES[mode].damage);
  const fed = strokesOf(sheet).filter((mode) => mode !== "melee" && !hindranceTo(sheet, mode));
  return fed.toSorted((a, b) => weight(b) - weight(a))[0];
}

function act(cast: Cast, { id, side }: Character, standing: readonly Character[], dice: GeneratorDice): void {
  const foes = standing.filter((other) => other.side !== side);
  const place = cast.get(id).weapons.findIndex((held) => !isSpent(held));
  if (place > 0) cast.change(id, drawing(cast.get(id), place));
  const shooter = cast.get(id);
  const mode = heaviest(shooter);
  const weapons = mode ? undefined : reloaded(shooter);
  if (weapons) cast.change(id, { weapons });
  cast.shakeOff(id);
  if (weapons || foes.length === 0) return;
  const target = item(foes, dice.face(foes.length) - 1).id;
  const manner = { mode: mode ?? "melee", gmBonus: 0, distance: ESTIMATE.distance };
  const plan = planAttack(shooter, cast.get(target), manner, cast.scene);
  spendShot(cast, id, plan);
  cast.harm(target, fire(plan, cast.base, dice));
}

const sidesOf = (characters: readonly Character[]): string[] => [...new Set(characters.map(({ side }) => side))];

/** Seeded fights under one tactic: in turn, each attacks a standing foe at random in their heaviest mode, or reloads. */
export function estimateFight(scene: FirefightState, sides: readonly string[]): Estimate {
  const state: FirefightState = withOdds(scene);
  const fighters = fightersIn(state).filter(({ side }) => sides.includes(side));
  const fights = Math.max(
    ESTIMATE.fewestFights,
    Math.min(ESTIMATE.fights, Math.round(ESTIMATE.effort / fighters.length)),
  );
  const dice = new GeneratorDice(ESTIMATE.seed);
  const ends = Array.from({ length: fights }, () => {
    const cast = new Cast(state);
    let standing = fighters;
    let rounds = 0;
    for (; rounds < ESTIMATE.rounds && sidesOf(standing).length > 1; rounds++) {
      for (const fighter of standing) {
        if (cast.isOut(fighter.id)) continue;
        act(cast, fighter, standing, dice);
        standing = standing.filter(({ id }) => !cast.isOut(id));
      }
    }
    return { standing, rounds };
  });
  return {
    fights,
    rounds: meanOf(ends.map(({ rounds }) => rounds)).value,
    sides: sidesOf(fighters).map((side) => {
      const among = (characters: readonly Character[]): number => characters.filter((one) => one.side === side).length;
      const size = among(fighters);
      const wins = meanOf(
        ends.map(({ standing }) => Number(standing.length > 0 && among(standing) === standing.length)),
      );
      return { side, size, wins, fallen: meanOf(ends.map(({ standing }) => size - among(standing))) };
    }),
  };
}
