import type { Dice, Outcome } from "../../dice/dice.ts";
import { item } from "../../dice/fact.ts";
import { Distribution, Tally } from "../../odds/distribution.ts";
import { enumerate } from "../../odds/enumerate.ts";
import type { BaseGame, Test } from "./base-game.ts";
import type { Victim } from "./blast.ts";
import type { ShotPlan } from "./shot-plan.ts";

export interface Bystander extends Victim {
  readonly cover: boolean;
}

type Spray = Pick<ShotPlan, "strayTests" | "cartridges" | "burst">;

export function goesAstray(spray: Spray, hit: boolean): boolean {
  return spray.strayTests > 0 && (spray.burst || !hit);
}

/** For a shot that hits with this chance. */
export function chanceAstray(spray: Spray, hit: number): number {
  if (!goesAstray(spray, false)) return 0;
  return goesAstray(spray, true) ? 1 : 1 - hit;
}

const testOf = ({ who, destiny }: Bystander): Test => ({ tag: "firearms.stray-test", who, score: destiny });
const retestOf = ({ who, destiny }: Bystander): Test => ({ tag: "firearms.stray-retest", who, score: destiny });

/** The damage from `tests` Destiny tests. Behind cover, each failure is rolled once more. */
export function strayDamage(bystander: Bystander, tests: number, base: BaseGame, dice: Dice): number {
  const failed = base.failures(testOf(bystander), tests, dice);
  return base.rules.perFailure * (bystander.cover ? base.failures(retestOf(bystander), failed, dice) : failed);
}

function shortfallOf(bystander: Bystander, base: BaseGame, dice: Dice): number | undefined {
  const first = base.shortfall(testOf(bystander), dice);
  return first !== undefined && bystander.cover ? base.shortfall(retestOf(bystander), dice) : first;
}

function singleBullet(tests: number, line: readonly Bystander[], base: BaseGame, dice: Dice): number[] {
  if (tests === 0) return line.map(() => 0);
  const shortfalls = line.map((bystander) => dice.step((inner) => shortfallOf(bystander, base, inner)));
  const worst = Math.max(...shortfalls.filter((shortfall) => shortfall !== undefined));
  const tied = [...line.keys()].filter((place) => shortfalls[place] === worst);
  const names = tied.map((place) => item(line, place).who);
  const struck = tied[tied.length > 1 ? base.worstOf(names, dice) : 0];
  return line.map((bystander, place) =>
    place === struck ? base.rules.perFailure + strayDamage(bystander, tests - 1, base, dice) : 0,
  );
}

/** The damage to each person in the line of fire, who are listed nearest to the shooter first. */
export function strayBullets(spray: Spray, line: readonly Bystander[], base: BaseGame, dice: Dice): number[] {
  const damages =
    spray.cartridges > 1
      ? line.map((bystander) => dice.step((inner) => strayDamage(bystander, spray.strayTests, base, inner)))
      : singleBullet(spray.strayTests, line, base, dice);
  line.forEach(({ who }, place) => {
    const damage = item(damages, place);
    dice.tell?.(damage > 0 ? { tag: "firearms.stray-hit", who, damage } : { tag: "firearms.stray-miss", who });
  });
  return damages;
}

/** What `work` gives for each in the line. A crowd is mostly alike, so it runs once for each kind of person. */
function byKind<T>(line: readonly Bystander[], work: (bystander: Bystander) => T): T[] {
  const known = new Map<number, T>();
  return line.map((bystander) => {
    const kind = bystander.destiny * 2 + Number(bystander.cover);
    const found = known.get(kind) ?? work(bystander);
    known.set(kind, found);
    return found;
  });
}

/** A passed test ranks under any failure. */
const PASSED = -Infinity;

/** Each person's chance of having the worst failure: worse than all who are nearer, and as bad as all who are farther. */
function worstFailureOdds(line: readonly Bystander[], base: BaseGame): number[] {
  const rolls = byKind(line, (bystander) => enumerate((dice) => shortfallOf(bystander, base, dice) ?? PASSED));
  const chances = line.map(() => 0);
  const failures = new Set([...new Set(rolls)].flatMap((outcomes) => outcomes.map(({ value }) => value)));
  failures.delete(PASSED);
  for (const failure of failures) {
    const chanceThat = (place: number, holds: (value: number) => boolean): number =>
      item(rolls, place).reduce((sum, { value, chance }) => sum + (holds(value) ? chance : 0), 0);
    const farther = new Float64Array(line.length + 1).fill(1);
    for (let place = line.length - 1; place >= 0; place--) {
      farther[place] = item(farther, place + 1) * chanceThat(place, (value) => value <= failure);
    }
    for (let place = 0, nearer = 1; place < line.length; place++) {
      (chances[place] as number) += nearer * chanceThat(place, (value) => value === failure) * item(farther, place + 1);
      nearer *= chanceThat(place, (value) => value < failure);
    }
  }
  return chances;
}

/** Each person's damage once a shot has gone astray. Those whose odds are the same may share one list. */
export function strayOutcomes(spray: Spray, line: readonly Bystander[], base: BaseGame): Outcome<number>[][] {
  const sure = spray.cartridges > 1 ? 0 : 1;
  const damages = byKind(line, (bystander) =>
    enumerate((dice) => sure * base.rules.perFailure + strayDamage(bystander, spray.strayTests - sure, base, dice)),
  );
  if (sure === 0) return damages;
  return worstFailureOdds(line, base).map((struck, place) => atRisk(struck, item(damages, place)));
}

const atRisk = (risk: number, damage: readonly Outcome<number>[]): Outcome<number>[] => [
  { value: 0, chance: 1 - risk },
  ...damage.map(({ value, chance }) => ({ value, chance: chance * risk })),
];

/** Each person's damage from a shot that hits with this chance. Its cost grows only with the length of the line. */
export function strayOdds(spray: Spray, hit: number, line: readonly Bystander[], base: BaseGame): Distribution[] {
  if (!goesAstray(spray, false)) return line.map(() => Distribution.certain(0));
  const astray = chanceAstray(spray, hit);
  return strayOutcomes(spray, line, base).map((damage) => {
    const tally = new Tally();
    for (const { value, chance } of atRisk(astray, damage)) tally.add(value, chance);
    return tally.distribution();
  });
}
