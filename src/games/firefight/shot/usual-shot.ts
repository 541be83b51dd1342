import type { Character, FirefightCommand, Stroke } from "../../../stored/firefight.ts";
import type { Of } from "../../common.ts";
import { cartridgesFor, hindranceTo, modesOf, reloaded } from "../model/kit.ts";
import type { Party } from "../model/parties.ts";

export type Readying = Of<FirefightCommand, "reload" | "take-aim">;

function lacksRounds(shooter: Character, mode: Stroke): boolean {
  const [main] = shooter.weapons;
  const needed = cartridgesFor(main, mode);
  return needed > (main?.loaded ?? 0) && needed <= (reloaded(shooter)?.[0]?.loaded ?? 0);
}

/** What would let these shooters use this mode, when none of them can yet. */
export function readyingFor(shooters: readonly Character[], mode: Stroke): Readying | undefined {
  const [alone, ...others] = shooters;
  if (!alone || shooters.some((one) => !hindranceTo(one, mode))) return undefined;
  if (shooters.some((one) => lacksRounds(one, mode))) return { type: "reload", ids: shooters.map(({ id }) => id) };
  const canAim = others.length === 0 && mode === "aimed" && !hindranceTo({ ...alone, aiming: true }, mode);
  return canAim ? { type: "take-aim", id: alone.id } : undefined;
}

/** The last mode, or else the first that can be used: an aim that was taken is used, and an empty gun is reloaded sooner than swung. */
export function usualMode(shooters: readonly Character[], last: Stroke | undefined): Stroke {
  const modes = modesOf(shooters);
  if (last && modes.includes(last)) return last;
  const aimed = shooters.every(({ aiming }) => aiming) ? modes.filter((mode) => mode === "aimed") : [];
  const usable = (mode: Stroke): boolean => shooters.some((one) => !hindranceTo(one, mode) || lacksRounds(one, mode));
  return [...aimed, ...modes].find(usable) ?? "melee";
}

/** The last targets while they stand, or else the first foes who are not in full cover. */
export function usualTargets(offered: readonly Party[], foes: readonly Character[], last: readonly string[]): Party[] {
  const kept = offered.filter(({ key }) => last.includes(key));
  const exposed = offered.find(({ members }) => members.some((one) => foes.includes(one) && one.cover !== "full"));
  return kept.length > 0 || !exposed ? kept : [exposed];
}
