import type { Outcome, Rule } from "../../../dice/dice.ts";
import { packed } from "../../../engine/branches.ts";
import { solvedOnce } from "../../../odds/enumerate.ts";
import type { AimId, Weapon } from "../../../rules/firearms/armoury.ts";
import type { BaseGame } from "../../../rules/firearms/base-game.ts";
import type { Harm } from "../../../rules/firearms/blast.ts";
import { fire } from "../../../rules/firearms/shot.ts";
import { planShot, type ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import type { Bystander } from "../../../rules/firearms/stray-bullets.ts";
import type { Character, Held, Scene, Sheet, Stroke } from "../../../stored/firefight.ts";
import { type Base, conditionBonusOf, physiqueOf } from "../model/base.ts";
import type { Cast, FirefightReferee } from "../model/cast.ts";
import { dealKnown, oddsOfRule } from "../model/dealing.ts";
import { whoIs } from "../model/facts.ts";
import { isMount, weaponOf } from "../model/kit.ts";

/** How an attack is made. */
export interface Manner {
  readonly mode: Stroke;
  readonly aim?: AimId;
  readonly gmBonus: number;
  readonly distance: number;
}

export const BARE_HANDS: Weapon = {
  range: 1,
  damage: 0,
  instinct: 0,
  modes: ["single"],
  ammo: ["standard"],
  accessories: [],
};

export const bystanderOf = (character: Character, scene: Base): Bystander => ({
  who: whoIs(character),
  destiny: physiqueOf(character, scene).scores.destiny,
  cover: character.cover !== "open",
});

export const isSheltered = ({ cover }: Sheet, mode: Stroke): boolean => mode !== "melee" && cover === "full";

/** Hand to hand, an object still cuts or hurts; a firearm adds nothing. */
export const wieldedBy = ({ weapons: [main] }: Sheet, mode: Stroke): Held | undefined =>
  mode === "melee" && main && weaponOf(main).magazine ? undefined : main;

export function planAttack(
  shooter: Character,
  target: Character,
  { mode, aim, gmBonus, distance }: Manner,
  scene: Base & Pick<Scene, "dark">,
): ShotPlan {
  const melee = mode === "melee";
  const held = wieldedBy(shooter, mode);
  const fitted = held?.accessories.filter((accessory) => held.setUp || !isMount(accessory)) ?? [];
  const { armour, plating, shield } = target;
  const { instinct, defence } = physiqueOf(target, scene).scores;
  const { who, destiny, cover } = bystanderOf(target, scene);
  const plan = planShot({
    who: whoIs(shooter),
    weapon: held ? weaponOf(held) : BARE_HANDS,
    mode: melee ? "single" : mode,
    ammo: held?.ammo ?? "standard",
    accessories: shooter.nightVision ? [...fitted, "night-vision"] : fitted,
    aim,
    gmBonus,
    distance,
    dark: scene.dark,
    skill: physiqueOf(shooter, scene).scores[melee ? "melee" : "shoot"],
    condition: conditionBonusOf(shooter, scene),
    onVehicle: !!held?.onVehicle,
    guidance: held?.guidance ?? 0,
    target: {
      who,
      destiny,
      cover,
      instinct,
      defence,
      armour,
      plating,
      shield,
      condition: conditionBonusOf(target, scene),
    },
  });
  return melee ? { ...plan, strayTests: 0 } : plan;
}

/** What a shot costs its shooter, whatever comes of it. */
export function spendShot(cast: Cast, shooter: number, { cartridges, coveringFire }: ShotPlan): void {
  const spent = cast
    .get(shooter)
    .weapons.map((held, place) => (place ? held : { ...held, loaded: Math.max(0, held.loaded - cartridges) }));
  cast.change(shooter, { aiming: false, covering: coveringFire ?? false, ...(cartridges > 0 && { weapons: spent }) });
}

export interface Strike extends Harm {
  readonly hit: boolean;
}

/** A miss does no harm. */
const keyOfStrike = (strike: Strike): number => (strike.hit ? packed(strike) : -1);

export const strikeOdds = (plan: ShotPlan, base: BaseGame): Outcome<Strike>[] =>
  oddsOfRule((dice) => fire(plan, base, dice), keyOfStrike);

/** A shot's own dice, solved once however many branches come to them. */
export function firing(plan: ShotPlan, base: BaseGame): Rule<Strike> {
  return solvedOnce<Strike>(
    (dice) => fire(plan, base, dice),
    () => strikeOdds(plan, base),
  );
}

/** Attack, awareness, defence, damage and pain. */
export function rollShot(referee: FirefightReferee, target: number, rule: Rule<Strike>): Strike {
  const result = rule(referee.dice);
  referee.count("shots", 1);
  referee.count("hits", Number(result.hit));
  dealKnown(referee, target, result);
  return result;
}

/** The cartridges that leave the magazine. */
export const cartridgesSpent = ({ weapons: [main] }: Sheet, { cartridges }: ShotPlan): number =>
  Math.min(cartridges, main?.loaded ?? 0);
