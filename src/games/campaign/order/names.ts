import type { Fact } from "../../../dice/fact.ts";
import type { StoredDeed } from "../../../stored/campaign/schema.ts";
import type { Deed } from "../model/deed.ts";
import { bareDeed, isAttack, isTravel, wayOf } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import { pieceOf, weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { SKILLS } from "../skills/all.ts";
import { fireModeOf } from "../skills/arming.ts";

function aimedBy(state: CampaignState, deed: Deed): Fact[] {
  const shots = isAttack(deed) ? deed.shots : undefined;
  if (shots)
    return shots.map(({ target, dice }) => ({ tag: "campaign.shot", who: whoIs(pieceOf(state, target)), dice }));
  return deed.target ? [whoIs(pieceOf(state, deed.target))] : [];
}

function armsIn(state: CampaignState, deed: Deed): Fact[] {
  if (!("weapon" in deed) || !deed.weapon) return [];
  const weapon = { tag: `arms.${deed.weapon}` };
  // A marker may change a magazine without showing what it carries.
  if (!isAttack(deed) && SKILLS[deed.skill].cost === "movement") return pieceOf(state, deed.by).marker ? [] : [weapon];
  // Ammunition is named only where the weapon's name does not settle it.
  const chosen = !!deed.mode || weaponOf(state, deed.weapon).modes.length > 1;
  const ammo = (chosen && fireModeOf(state, deed)?.ammo.filter((kind) => kind !== "N")) || [];
  return [weapon, ...ammo.map((kind) => ({ tag: `round.${kind}` }))];
}

/** A deed in words, without its model. */
export function deedName(state: CampaignState, deed: Deed): Fact {
  const { way, floor, text }: StoredDeed = deed;
  const aimed = aimedBy(state, deed);
  const how = [
    ...armsIn(state, deed),
    way && { tag: `way.${way}` },
    floor !== undefined && { tag: "campaign.floor", floor },
    text,
  ];
  return {
    tag: aimed.length > 0 ? "campaign.deed-on" : "campaign.deed",
    skill: { tag: `skill.${deed.skill}` },
    aimed,
    how: how.filter(Boolean),
  };
}

/** A marker may change a magazine without showing what it carries, and rush without showing that it is impetuous. */
export function underMarker(deed: Deed): Deed {
  if ("weapon" in deed) return bareDeed(deed.by, deed.skill);
  return wayOf(deed) === "enemy" ? deedFrom({ ...deed, way: undefined }) : deed;
}

/** A marker that attacks is revealed by it. */
const asTold = (state: CampaignState, deed: Deed): Deed =>
  pieceOf(state, deed.by).marker && isTravel(deed) ? underMarker(deed) : deed;

export const declarationsOf = (state: CampaignState, deeds: readonly Deed[]): Fact[] =>
  deeds.map((deed) => ({
    tag: "campaign.declares",
    who: whoIs(pieceOf(state, deed.by)),
    deed: deedName(state, asTold(state, deed)),
  }));
