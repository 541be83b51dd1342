import type { Effect } from "./ammunition.ts";
import { hasAny, type Profile } from "./profiles.ts";
import type { Rulings } from "./rulings.ts";
import type { Failures, Threat } from "./saves.ts";

/** From best to worst. A model in several is said to be in the worst. */
export const STATES = [
  "unhurt",
  "wounded",
  "blinded",
  "disabled",
  "immobilised",
  "unconscious",
  "embryo",
  "dead",
  "destroyed",
] as const;
export type State = (typeof STATES)[number];

/** A failure that wounds twice counts twice. */
export function failuresTo(effect: Effect, { main, second }: Threat, failures: Failures): number {
  return (
    (main?.effect === effect ? failures.main * (main.wounds ?? 1) : 0) +
    (second?.effect === effect ? failures.second : 0)
  );
}

/** Wounds. Ammunition that cannot wound counts its criticals and unsaved hits. */
export function dealtBy(threat: Threat, failures: Failures): number {
  return failures.main * (threat.main?.wounds ?? 1) + (threat.second?.effect === "wound" ? failures.second : 0);
}

/** The Wounds that a model still has of its own once those of its profile are gone. */
export const spareWounds = (profile: Profile): number => Number(hasAny(profile, "symbiont"));

/** The state in which these failures leave a model that had `left` Wounds or STR, which is negative past the last. */
export function stateAfter(
  profile: Profile,
  left: number,
  threat: Threat,
  failures: Failures,
  rulings: Rulings,
): State {
  const wounds = failuresTo("wound", threat, failures);
  const stuns = failuresTo("stun", threat, failures);
  const slain = failuresTo("kill", threat, failures) > 0 || (wounds > 0 && threat.killsOutright);
  const spare = spareWounds(profile);
  const after = left + spare - wounds;
  if (profile.body === "structure" && (slain || after <= 0)) return "destroyed";
  if (slain || after < -1) return "dead";
  if (after < 0) return hasAny(profile, "shasvastii") ? "embryo" : "dead";
  const isDogged = left === 0 && hasAny(profile, "dogged");
  const fightsOn = isDogged || (hasAny(profile, "no-wound-incapacitation") && !(threat.viral && wounds > 0));
  if ((after === 0 && !fightsOn) || stuns >= (rulings.stunKnocksOut ? 1 : Math.max(1, left + spare)))
    return "unconscious";
  if (failuresTo("immobilise", threat, failures) + failuresTo("paralyse", threat, failures) > 0) return "immobilised";
  if (failuresTo("disable", threat, failures) > 0) return "disabled";
  if (failuresTo("blind", threat, failures) > 0) return "blinded";
  return after < profile.wounds + spare || stuns > 0 ? "wounded" : "unhurt";
}
