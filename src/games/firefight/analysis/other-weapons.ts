import { item } from "../../../dice/fact.ts";
import { bestAmong } from "../../../engine/worth.ts";
import { Cast } from "../model/cast.ts";
import { holdsHeavyWeapon, modesOf } from "../model/kit.ts";
import type { FirefightState } from "../model/state.ts";
import { planAttack } from "../shot/attack.ts";
import { afterDrawing, drawsOf } from "../shot/draw.ts";
import type { Attack, AttackOdds } from "./attack-odds.ts";
import { attackOdds, shootersOf, sightingFor, targetsOf } from "./attack-odds.ts";

/** The same attack with a weapon that is not in hand, in that weapon's best mode. */
export interface OtherWeapon extends Pick<AttackOdds, "mode" | "hit" | "hindrance" | "margin"> {
  readonly place: number;
  /** The chance of putting the first target out of action. */
  readonly falls: number;
  /** Its useful range, when that target is beyond it. */
  readonly outranged?: number;
}

export function otherWeapons(state: FirefightState, attack: Attack): OtherWeapon[] {
  const [target] = targetsOf(attack);
  if (target === undefined) return [];
  return drawsOf(shootersOf(attack, new Cast(state))).flatMap((draw): OtherWeapon[] => {
    const cast = new Cast(afterDrawing(state, draw));
    const shooters = shootersOf(attack, cast);
    if (attack.type === "volley" && shooters.some(holdsHeavyWeapon)) return [];
    const all = modesOf(shooters)
      .filter((mode) => mode !== "melee")
      .map((mode) => attackOdds(cast.scene, { ...attack, mode }));
    const usable = all.filter(({ hindrance }) => !hindrance);
    const best = usable[bestAmong(usable.map(({ worth }) => worth))] ?? usable[0] ?? item(all, 0);
    const { mode, hit, hindrance, margin, tolls } = best;
    const { distance } = sightingFor(state, attack, target);
    const { usefulRange } = planAttack(item(shooters, 0), cast.get(target), { mode, gmBonus: 0, distance }, state);
    const falls = tolls.get(target)?.falls ?? 0;
    const outranged = distance > usefulRange ? usefulRange : undefined;
    return [{ place: draw.place, mode, hit, falls, hindrance, margin, outranged }];
  });
}
