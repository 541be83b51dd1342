import { added } from "../../../engine/branches.ts";
import type { Forecast } from "../../../engine/forecast.ts";
import { forecastFrom } from "../../../engine/forecast.ts";
import { bestAmong } from "../../../engine/worth.ts";
import type { AimId } from "../../../rules/firearms/armoury.ts";
import type { ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { chanceAstray, goesAstray } from "../../../rules/firearms/stray-bullets.ts";
import { seenThrough, sightingOf } from "../board/sighting.ts";
import { Cast } from "../model/cast.ts";
import { modesOf, reloaded } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import { firefightRules } from "../rules.ts";
import { planAttack, strikeOdds } from "../shot/attack.ts";
import { CALLED_SHOTS, isWithinReach } from "../turn/choices.ts";
import type { Attack, AttackOdds, Attempt, Bystanding } from "./attack-odds.ts";
import {
  attackForecast,
  attemptOf,
  figuresOf,
  hitChanceIn,
  othersIn,
  shootersOf,
  sightingFor,
  targetsOf,
} from "./attack-odds.ts";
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

const scaled = (others: readonly Bystanding[], by: number): Bystanding[] =>
  others.map(([id, { hurt, falls, weakened }]) => [
    id,
    { hurt: hurt * by, falls: falls * by, weakened: weakened * by },
  ]);

/** What a shot does to its target alone. `means` are those of the plain shot. */
function struckBy(plan: ShotPlan, target: number, cast: Cast, { means }: Forecast): Forecast {
  const strikes = strikeOdds(plan, cast.base);
  const hits = strikes.reduce((sum, { value, chance }) => sum + (value.hit ? chance : 0), 0);
  const dealt = new Map([[target, added(undefined, strikes)]]);
  return forecastFrom(firefightRules, cast.scene, [
    { chance: 1, state: cast.scene, dealt, counts: { ...means, hits } },
  ]);
}

/**
 * Calling a lone shot changes what it does to its target and how often it goes astray, but not what its strays then do,
 * so the plain shot's forecast gives those. Nothing for a volley or a shell, which harm others in more ways.
 * A test holds each row equal to the odds of its whole command.
 */
function calledFrom(
  whole: Forecast,
  { state, attack, hindrance }: Attempt,
  weigh: Scales,
): ((aim: AimId) => Figures) | undefined {
  if (attack.type !== "shoot" || !attack.target || !whole.means.shots) return undefined;
  const cast = new Cast(state);
  const { mode, gmBonus } = attack;
  const sighting = sightingOf(state, attack);
  const [shooter, target] = [cast.get(attack.shooter), seenThrough(cast.get(attack.target), sighting)];
  const planOf = (aim?: AimId): ShotPlan =>
    planAttack(shooter, target, { mode, aim, gmBonus, distance: sighting.distance }, state);
  const plain = planOf();
  const astray = chanceAstray(plain, hitChanceIn(whole));
  if (plain.explosive || (goesAstray(plain, false) && astray < RARE)) return undefined;
  const others = othersIn(whole, attack);
  return (aim) => {
    const plan = planOf(aim);
    const struck = struckBy(plan, target.id, cast, whole);
    const strayed = scaled(others, chanceAstray(plan, hitChanceIn(struck)) / astray);
    return figuresOf({ state, attack: { ...attack, aim }, hindrance }, struck, weigh, strayed);
  };
}

/** One mode's plain shot and called shots. */
function rowsOf(plain: Attack, cast: Cast, weigh: Scales): Figures[] {
  const attempt = attemptOf(plain, cast);
  const { state, attack, hindrance } = attempt;
  const whole = attackForecast(state, attack, ROW_SHARE);
  const played = (aim: AimId): Figures => {
    const called = { ...attack, aim };
    return figuresOf({ state, attack: called, hindrance }, attackForecast(state, called, ROW_SHARE), weigh);
  };
  const rowOf = calledFrom(whole, attempt, weigh) ?? played;
  return CALLED_SHOTS.map((aim) => (aim ? rowOf(aim) : figuresOf(attempt, whole, weigh)));
}

/** A map knows whether any target is near enough for a blow. */
function canStrike(attack: Attack, cast: Cast): boolean {
  const reaches = (id: number): boolean => isWithinReach("melee", cast.get(id), sightingFor(cast.scene, attack, id));
  return targetsOf(attack).some(reaches);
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
  const rivals = shots.length > 0 || reloads || !canStrike(attack, cast) ? shots : usable;
  const best = rivals[bestAmong(rivals.map(({ worth }) => worth))];
  return rows.map((row) => ({ ...row, best: row === best }));
}
