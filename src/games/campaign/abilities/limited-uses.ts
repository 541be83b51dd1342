import type { SkillId } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, now } from "../model/changes.ts";
import { isUsedUp, weaponOf } from "../model/pieces.ts";
import type { Move } from "../skills/skill.ts";

/** These name a weapon without firing it. */
const READYING: readonly SkillId[] = ["swap-magazine", "suppress"];

/** Counts one use of the weapon that this move has fired or laid, if its uses are limited. */
export function countUse(referee: CampaignReferee, { state, self, deed }: Move): void {
  const weapon = "weapon" in deed && !READYING.includes(deed.skill) ? deed.weapon : undefined;
  if (!weapon || !weaponOf(state, weapon).uses) return;
  const piece = now(referee, self);
  // The table may force a weapon that is used up, or that is not carried: neither is counted.
  if (!piece.weapons.includes(weapon) || isUsedUp(state, piece, weapon)) return;
  change(referee, piece, { used: [...(piece.used ?? []), weapon].slice(-CAMPAIGN_LIMITS.uses) });
}
