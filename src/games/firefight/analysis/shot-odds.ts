import type { Fact } from "../../../dice/fact.ts";
import { probability } from "../../../odds/distribution.ts";
import { walk } from "../../../odds/enumerate.ts";
import type { Pack } from "../../../packs/pack.ts";
import { AIM_IDS, type AimId } from "../../../rules/firearms/armoury.ts";
import { type StandIn, standIn } from "../../../rules/firearms/base-game.ts";
import { type Harm, sufferBlast, testsAt } from "../../../rules/firearms/blast.ts";
import { fire } from "../../../rules/firearms/shot.ts";
import type { ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { goesAstray, strayOdds } from "../../../rules/firearms/stray-bullets.ts";
import type { Charge, Sheet, Stroke } from "../../../stored/firefight.ts";
import { isOut } from "../model/cast.ts";
import { hindranceTo, reloaded, strokesOf } from "../model/kit.ts";
import { bystanderOf, isSheltered, type Manner, planAttack } from "../shot/attack.ts";
import { explosiveOf } from "../shot/blast-commands.ts";
import { strokeInVolley } from "../shot/commands.ts";
import { memo } from "./memo.ts";

/**
 * Who would fire at whom. With several shooters, each takes the next target.
 * A target who is also in the line is the same object there.
 */
export interface Engagement extends Pick<Manner, "gmBonus" | "distance"> {
  readonly shooters: readonly Sheet[];
  readonly targets: readonly Sheet[];
  readonly line: readonly Sheet[];
  readonly dark: boolean;
  readonly standIn: StandIn;
}

export interface Toll extends Harm {
  /** The chance of being put out of action. */
  readonly fells: number;
}

/** For a group, `hit` and `fells` are those of the average shot, and the rest is for all its shots. */
export interface AttackOdds extends Toll {
  readonly mode: Stroke;
  readonly aim?: AimId;
  readonly hit: number;
  readonly cartridges: number;
  /** How many people in the line are hit, on average. */
  readonly strays: number;
  readonly hindrance?: Fact;
  /** The most damage on average, of all that can be used now. */
  readonly best: boolean;
}

const stands = (sheet: Sheet, numbers: StandIn): boolean => !isOut(sheet, { base: "stand-in", standIn: numbers });

function tollOn(victim: Sheet, numbers: StandIn): { toll: Toll; add(harm: Harm, chance: number): void } {
  const toll = { damage: 0, pain: 0, fells: 0 };
  const standing = stands(victim, numbers);
  const add = ({ damage, pain }: Harm, chance: number): void => {
    const after = { ...victim, wounds: victim.wounds + damage, pain: victim.pain + pain };
    toll.damage += damage * chance;
    toll.pain += pain * chance;
    if (standing && !stands(after, numbers)) toll.fells = probability(toll.fells + chance);
  };
  return { toll, add };
}

/** A name makes no difference to the odds. */
const keyOf = (facts: unknown): string => JSON.stringify(facts, (name, value) => (name === "who" ? undefined : value));

/** Why none of these shooters can attack any of these targets in this way. */
function hindranceOf(shooters: readonly Sheet[], targets: readonly Sheet[], mode: Stroke): Fact | undefined {
  const hindrances = shooters.map((shooter) => hindranceTo(shooter, mode));
  if (hindrances.every(Boolean)) return hindrances[0];
  const sheltered = targets.length > 0 && targets.every((target) => isSheltered(target, mode));
  return sheltered ? { tag: "refusal.full-cover", who: targets[0]?.name } : undefined;
}

/** Every mode and called shot. Extras are mostly alike, so each different shot is solved once. */
export function attackTable({ shooters, targets, line, dark, standIn: numbers, ...manner }: Engagement): AttackOdds[] {
  const base = standIn(numbers);
  const [solvedShots, solvedStrays] = [memo<Toll & { hit: number }>(), memo<number>()];
  const inLine = new Set(line);
  const isVolley = shooters.length > 1;
  const firing = isVolley ? shooters.filter((shooter) => stands(shooter, numbers)) : shooters;
  const shotOdds = (plan: ShotPlan, target: Sheet): Toll & { hit: number } => {
    const { toll, add } = tollOn(target, numbers);
    let hit = 0;
    walk(
      (dice) => fire(plan, base, dice),
      (result, chance) => {
        add(result, chance);
        if (result.hit) hit += chance;
      },
    );
    return { ...toll, hit: probability(hit) };
  };
  // How many are hit does not depend on their order, so one target left out of the line is as good as its like.
  const straysOnMiss = (plan: ShotPlan, target: Sheet): number =>
    solvedStrays(keyOf([plan.strayTests, plan.cartridges, inLine.has(target) && bystanderOf(target)]), () => {
      const exposed = line.filter((one) => one !== target).map(bystanderOf);
      return strayOdds(plan, 0, exposed, base).reduce((sum, damage) => sum + damage.atLeast(1), 0);
    });
  const rowOf = (wanted: Stroke, aim: AimId | undefined): Omit<AttackOdds, "best"> => {
    const row = { hit: 0, fells: 0, damage: 0, pain: 0, cartridges: 0, strays: 0 };
    let shots = 0;
    const open = isVolley ? targets.filter((one) => stands(one, numbers) && !isSheltered(one, wanted)) : targets;
    for (const shooter of firing) {
      const mode = isVolley ? strokeInVolley(shooter, wanted) : wanted;
      const target = open[shots % open.length];
      if (!mode || !target) continue;
      shots++;
      const plan = planAttack(shooter, target, { ...manner, mode, aim }, dark);
      const odds = solvedShots(keyOf([plan, target.wounds, target.pain, target.out]), () => shotOdds(plan, target));
      for (const key of ["hit", "fells", "damage", "pain"] as const) row[key] += odds[key];
      row.cartridges += plan.cartridges;
      row.strays += straysOnMiss(plan, target) * (goesAstray(plan, true) ? 1 : 1 - odds.hit);
    }
    const hindrance = hindranceOf(firing, targets, wanted);
    return { ...row, hit: row.hit / (shots || 1), fells: row.fells / (shots || 1), mode: wanted, aim, hindrance };
  };
  const rows = modesOf(shooters).flatMap((mode) => [undefined, ...AIM_IDS].map((aim) => rowOf(mode, aim)));
  const usable = rows.filter(({ hindrance }) => !hindrance);
  // Hand to hand is another distance altogether, so it is best only when nothing can be fired, even by reloading.
  const shots = usable.filter(({ mode }) => mode !== "melee");
  const reloads = firing.some((one) => reloaded(one) && one.weapons[0]?.loaded === 0);
  const rivals = shots.length > 0 || reloads ? shots : usable;
  const [best] = rivals.toSorted((a, b) => b.damage - a.damage);
  return rows.map((row) => ({ ...row, best: row === best }));
}

export function modesOf(shooters: readonly Sheet[]): Stroke[] {
  return [...new Set(shooters.flatMap(strokesOf).filter((mode) => mode !== "melee")), "melee"];
}

/** What a blast would do to each, if they stay where they are. */
export function blastTolls(
  charge: Charge,
  victims: readonly { sheet: Sheet; distance: number }[],
  numbers: StandIn,
  pack?: Pack,
): (Toll & { tests: number })[] {
  const explosive = explosiveOf(charge, pack);
  return victims.map(({ sheet, distance }) => {
    const { toll, add } = tollOn(sheet, numbers);
    walk((dice) => sufferBlast(explosive, distance, bystanderOf(sheet), standIn(numbers), dice), add);
    return { ...toll, tests: testsAt(explosive.blast, distance) + testsAt(explosive.radioactivity, distance) };
  });
}
