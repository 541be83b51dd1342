import { bestAmong } from "../../../engine/worth.ts";
import type { ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { chanceAstray } from "../../../rules/firearms/stray-bullets.ts";
import { Cast } from "../model/cast.ts";
import { modesOf, reloaded } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import { planAttack } from "../shot/attack.ts";
import { CALLED_SHOTS } from "../turn/choices.ts";
import type { Attack, AttackOdds, Bystanding } from "./attack-odds.ts";
import { attackForecast, attemptOf, figuresOf, hitChanceIn, othersIn, shootersOf } from "./attack-odds.ts";
import type { Scales } from "./worth.ts";
import { scalesFor } from "./worth.ts";

export interface AttackRow extends Omit<AttackOdds, "tolls"> {
  /** Worth most, of all that can be used now. */
  readonly best: boolean;
}

type Figures = Omit<AttackRow, "best">;

/** The share of the usual effort that each row gets. */
const ROW_SHARE = 0.4;

/** Strays that are rarer than this are too much blurred by rounding to be scaled up. */
const RARE = 1e-4;

/** What a lone shot's strays depend on. Nothing for a volley or a shell, which harm others in more ways. */
function sprayOf(attack: Attack, cast: Cast): ShotPlan | undefined {
  if (attack.type !== "shoot") return undefined;
  const shooter = cast.get(attack.shooter);
  const plan = planAttack(shooter, shooter, { mode: attack.mode, gmBonus: 0, distance: 0 }, false);
  return plan.explosive ? undefined : plan;
}

const scaled = (others: readonly Bystanding[], by: number): Bystanding[] =>
  others.map(([id, { hurt, falls, weakened }]) => [
    id,
    { hurt: hurt * by, falls: falls * by, weakened: weakened * by },
  ]);

/**
 * One mode's plain shot and called shots. Calling a lone shot changes how often it goes astray, and not what its
 * strays then do, so its line is solved once. A test holds each row equal to the odds of its whole command.
 */
function rowsOf(plain: Attack, cast: Cast, weigh: Scales): Figures[] {
  const { state, attack, hindrance } = attemptOf(plain, cast);
  const whole = attackForecast(state, attack, ROW_SHARE);
  const others = othersIn(whole, attack);
  const spray = others.length > 0 ? sprayOf(attack, cast) : undefined;
  const astray = spray ? chanceAstray(spray, hitChanceIn(whole)) : 0;
  return CALLED_SHOTS.map((aim) => {
    const called = { state, attack: { ...attack, aim }, hindrance };
    if (!aim) return figuresOf(called, whole, weigh, others);
    if (!spray || astray < RARE) return figuresOf(called, attackForecast(state, called.attack, ROW_SHARE), weigh);
    const alone = attackForecast(state, { ...called.attack, line: [] }, ROW_SHARE);
    const oftener = chanceAstray(spray, hitChanceIn(alone)) / astray;
    return figuresOf(called, alone, weigh, scaled(others, oftener));
  });
}

/** The same attack in every mode and called shot. */
export function attackTable(state: FirefightState, attack: Attack): AttackRow[] {
  const cast = new Cast(state);
  const shooters = shootersOf(attack, cast);
  const weigh = scalesFor(state, attack);
  const rows = modesOf(shooters).flatMap((mode) => rowsOf({ ...attack, mode, aim: undefined }, cast, weigh));
  const usable = rows.filter(({ hindrance }) => !hindrance);
  // Hand to hand is another distance altogether, so it is best only when nothing can be fired, even by reloading.
  const shots = usable.filter(({ mode }) => mode !== "melee");
  const reloads = shooters.some((one) => reloaded(one) && one.weapons[0]?.loaded === 0);
  const rivals = shots.length > 0 || reloads ? shots : usable;
  const best = rivals[bestAmong(rivals.map(({ worth }) => worth))];
  return rows.map((row) => ({ ...row, best: row === best }));
}
