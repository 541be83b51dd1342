import type { Dice } from "../../../dice/dice.ts";
import { item } from "../../../dice/fact.ts";
import type { AimId, Weapon } from "../../../rules/firearms/armoury.ts";
import { fire } from "../../../rules/firearms/shot.ts";
import { planShot, type ShotPlan } from "../../../rules/firearms/shot-plan.ts";
import { type Bystander, goesAstray, strayBullets } from "../../../rules/firearms/stray-bullets.ts";
import type { Held, Sheet, Stroke } from "../../../stored/firefight.ts";
import type { Cast } from "../model/cast.ts";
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

export const bystanderOf = ({ name, destiny, cover }: Sheet): Bystander => ({
  who: name,
  destiny,
  cover: cover !== "open",
});

export const isSheltered = ({ cover }: Sheet, mode: Stroke): boolean => mode !== "melee" && cover === "full";

/** Hand to hand, an object still cuts or hurts; a firearm adds nothing. */
export const wieldedBy = ({ weapons: [main] }: Sheet, mode: Stroke): Held | undefined =>
  mode === "melee" && main && weaponOf(main).magazine ? undefined : main;

export function planAttack(
  shooter: Sheet,
  target: Sheet,
  { mode, aim, gmBonus, distance }: Manner,
  dark: boolean,
): ShotPlan {
  const melee = mode === "melee";
  const held = wieldedBy(shooter, mode);
  const fitted = held?.accessories.filter((accessory) => held.setUp || !isMount(accessory)) ?? [];
  const { instinct, gymnastics, armour, plating, shield } = target;
  const plan = planShot({
    who: shooter.name,
    weapon: held ? weaponOf(held) : BARE_HANDS,
    mode: melee ? "single" : mode,
    ammo: held?.ammo ?? "standard",
    accessories: shooter.nightVision ? [...fitted, "night-vision"] : fitted,
    ...{ aim, gmBonus, distance, dark },
    skill: melee ? shooter.gymnastics : shooter.war,
    onVehicle: !!held?.onVehicle,
    guidance: held?.guidance ?? 0,
    target: { ...bystanderOf(target), instinct, defence: gymnastics, armour, plating, shield },
  });
  return melee ? { ...plan, strayTests: 0 } : plan;
}

/** Attack, awareness, defence, damage and pain; then the cartridges and the stray bullets. Whether it hit. */
export function attack(
  cast: Cast,
  shooter: number,
  target: number | undefined,
  plan: ShotPlan,
  line: readonly number[],
  dice: Dice,
): boolean {
  const { weapons } = cast.get(shooter);
  const spent = weapons.map((held, place) =>
    place ? held : { ...held, loaded: Math.max(0, held.loaded - plan.cartridges) },
  );
  cast.change(shooter, {
    aiming: false,
    covering: plan.coveringFire ?? false,
    ...(plan.cartridges > 0 && { weapons: spent }),
  });
  const result = target === undefined ? undefined : fire(plan, cast.base, dice);
  if (target !== undefined && result) cast.harm(target, result);
  const exposed = [...new Set(line)].filter((id) => id !== shooter && id !== target);
  if (exposed.length > 0 && goesAstray(plan, !!result?.hit)) {
    const damages = strayBullets(plan, exposed.map(cast.get).map(bystanderOf), cast.base, dice);
    for (const [place, damage] of damages.entries()) cast.harm(item(exposed, place), { damage, pain: damage });
  }
  if (cast.get(shooter).covering !== false) dice.tell?.({ tag: "firefight.covers", who: cast.get(shooter).name });
  return !!result?.hit;
}
