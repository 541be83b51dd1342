import type { Outcome } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import type { Harm } from "../../../engine/referee.ts";
import type { Cover } from "../../../rules/barrage/blind-fire.ts";
import type { AimId } from "../../../rules/firearms/armoury.ts";
import type { BaseGame } from "../../../rules/firearms/base-game.ts";
import { Kept } from "../../../rules/firearms/kept.ts";
import type { ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { goesAstray } from "../../../rules/firearms/stray-bullets.ts";
import type { Character, Stroke } from "../../../stored/firefight.ts";
import { type Base, baseGameOf, withOdds } from "../model/base.ts";
import { standingOf } from "../model/cast.ts";
import { strokesOf } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import { planAttack, type Strike, strikeOdds } from "../shot/attack.ts";
import { straysAlong } from "../shot/strays.ts";
import { CALLED_SHOTS } from "../turn/choices.ts";

// The odds of attacks, from the rules that play them, kept from one turn and one game to the next.

/** One way to attack one target. */
export interface Gauged {
  readonly mode: Stroke;
  readonly aim: AimId | undefined;
  readonly plan: ShotPlan;
  readonly hit: number;
  /** The strength that the target loses, on average. */
  readonly weakens: number;
}

function keptFor(character: Character, known: WeakMap<Character, string>, keyOf: () => string): string {
  const key = known.get(character) ?? keyOf();
  known.set(character, key);
  return key;
}

const [asShooters, asTargets] = [new WeakMap<Character, string>(), new WeakMap<Character, string>()];

const conditionKey = ({ wounds, pain, stunned, traits }: Character): string =>
  JSON.stringify([wounds, pain, stunned, traits]);

const asShooter = (one: Character): string =>
  keptFor(one, asShooters, () => {
    const [main] = one.weapons;
    const kit = main && [main.weapon, main.ammo, main.accessories, main.setUp, main.onVehicle, main.guidance];
    return [
      one.war,
      one.gymnastics,
      conditionKey(one),
      one.nightVision,
      kit,
      main?.house && JSON.stringify(main.house),
    ].join();
  });

const asTarget = (one: Character): string =>
  keptFor(one, asTargets, () =>
    [one.instinct, one.gymnastics, one.destiny, one.armour, one.plating, one.shield, conditionKey(one)].join(),
  );

/** Distances that a glance does not tell apart. */
const BANDS = [1.9, 100];

const oddsKey = ({ target, ...plan }: ShotPlan): string =>
  JSON.stringify([plan, plan.explosive && target.destiny], (key, value) => (key === "who" ? undefined : value));

export class Gauge {
  readonly #base: Base;
  readonly #rules: BaseGame;
  readonly #strikes = new Kept<readonly Outcome<Strike>[]>();
  readonly #attacks = new Kept<readonly Gauged[]>();
  readonly #strays = new Kept<readonly number[]>();

  constructor(base: Base) {
    this.#base = base;
    this.#rules = baseGameOf(base);
  }

  #lossTo(target: Character, harms: readonly Outcome<Harm>[]): number {
    const { strength } = standingOf(target, this.#base);
    return harms.reduce(
      (sum, { value, chance }) => sum + chance * (strength - standingOf(target, this.#base, value).strength),
      0,
    );
  }

  /** Every mode and called shot, best first, whether or not the shooter is ready for it. */
  attacks(shooter: Character, target: Character, cover: Cover, distance: number, dark: boolean): readonly Gauged[] {
    const band = BANDS.findIndex((most) => distance <= most);
    return this.#attacks.get(`${asShooter(shooter)} ${asTarget(target)} ${cover} ${band} ${dark}`, () =>
      strokesOf(shooter)
        .flatMap((mode) =>
          CALLED_SHOTS.map((aim) => ({
            ...{ mode, aim },
            plan: planAttack(
              shooter,
              { ...target, cover },
              { mode, aim, gmBonus: 0, distance },
              { ...this.#base, dark },
            ),
          })),
        )
        .filter(({ plan }) => !plan.asksGm)
        .map((way) => {
          const odds = this.#strikes.get(oddsKey(way.plan), () => strikeOdds(way.plan, this.#rules));
          const hit = odds.reduce((sum, { value, chance }) => sum + (value.hit ? chance : 0), 0);
          return { ...way, hit, weakens: this.#lossTo(target, odds) };
        })
        .sort((a, b) => b.weakens - a.weakens),
    );
  }

  /** The strength that each of those in the line loses to strays, on average. */
  strays({ plan, hit }: Gauged, line: readonly Character[]): number[] {
    const chance = hit * Number(goesAstray(plan, true)) + (1 - hit) * Number(goesAstray(plan, false));
    if (chance === 0 || line.length === 0) return [];
    const key = `${plan.strayTests} ${plan.cartridges} ${line.map((one) => `${asTarget(one)} ${one.cover}`)}`;
    const losses = this.#strays.get(key, () =>
      straysAlong(plan, line, this.#base)
        .apart()
        .map((harms, place) => this.#lossTo(item(line, place), harms)),
    );
    return losses.map((loss) => loss * chance);
  }
}

const gauges = new WeakMap<BaseGame, Gauge>();

export function gaugeFor(state: FirefightState): Gauge {
  const { base, standIn, rules } = withOdds(state);
  const scene = { base, standIn, rules };
  const gauge = gauges.get(baseGameOf(scene)) ?? new Gauge(scene);
  gauges.set(baseGameOf(scene), gauge);
  return gauge;
}
