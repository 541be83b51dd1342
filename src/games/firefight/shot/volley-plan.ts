import { item } from "../../../dice/fact.ts";
import type { Character, Stroke } from "../../../stored/firefight.ts";
import type { Volley } from "../board/sighting.ts";
import { seenThrough, volleySighting } from "../board/sighting.ts";
import type { Cast } from "../model/cast.ts";
import { hindranceTo, holdsHeavyWeapon, strokesOf } from "../model/kit.ts";
import { isSheltered } from "./attack.ts";

/** The mode that was asked for if this shooter can use it, or else the first that they can. */
export function strokeInVolley(shooter: Character, wanted: Stroke): Stroke | undefined {
  if (wanted === "melee") return wanted;
  if (holdsHeavyWeapon(shooter)) return undefined;
  return [wanted, ...strokesOf(shooter)].find((mode) => mode !== "melee" && !hindranceTo(shooter, mode));
}

/** A target that the volley can be fired at. */
export interface Mark {
  readonly target: Character;
  readonly distance: number;
  readonly line: readonly Character[];
}

/** The targets who are standing and not sheltered, in the order in which they are taken. */
export function marksOf(command: Volley, cast: Cast): Mark[] {
  const shooters = command.shooters.filter((id) => !cast.isOut(id));
  const firing = new Set(shooters);
  if (shooters.length === 0) return [];
  return [...new Set(command.targets)].flatMap((id) => {
    if (firing.has(id) || cast.isOut(id)) return [];
    const sighting = volleySighting(cast.scene, { ...command, shooters }, id);
    const target = seenThrough(cast.get(id), sighting);
    const line = [...new Set(sighting.line)].filter((other) => other !== id && !firing.has(other)).map(cast.get);
    return isSheltered(target, command.mode) ? [] : [{ target, distance: sighting.distance, line }];
  });
}

/** A stretch of a line of fire whose strays are rolled together. */
export type Stretch = readonly Character[];

/** Cuts a line so that each target stands alone, since later shots depend on what befalls them. */
export function stretchesOf(line: readonly Character[], isTarget: (id: number) => boolean): Stretch[] {
  const stretches: Character[][] = [];
  for (const one of line) {
    const last = stretches.at(-1);
    if (last && !isTarget(one.id) && !isTarget(item(last, 0).id)) last.push(one);
    else stretches.push([one]);
  }
  return stretches;
}
