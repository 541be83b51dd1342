import { toward } from "../../../map/plane.ts";
import type { Weapon } from "../../../rules/infinity/weapons.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { now, progress } from "../model/changes.ts";
import type { AttackDeed } from "../model/deed.ts";
import { isAttack } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import { isModel } from "../model/piece.ts";
import { armsOf, corridorOf, weaponOf } from "../model/pieces.ts";
import type { Move, Skills } from "../skills/skill.ts";
import { unless, varied } from "../skills/skill.ts";

/** Only a long gun that fires bursts gains anything by it. */
const sprays = (weapon: Weapon): boolean =>
  typeof weapon.reach !== "string" && !weapon.sidearm && (weapon.modes[0]?.burst ?? 1) > 1;

/** In centimetres. It only gives the way. */
const AHEAD = 10;

/** Whether this ARO is fired down its model's corridor, at a model that acts in it. */
export function isSuppressing({ state, order, self, deed }: Move<AttackDeed>): boolean {
  const corridor = corridorOf(state, self);
  return (
    !!corridor &&
    corridor.weapon === deed.weapon &&
    order.contacts.some((contact) => contact.by === deed.target && contact.with === self.id && contact.suppressed)
  );
}

/** A model that does anything else has let go of its corridor. */
export function releaseCorridors(referee: CampaignReferee, moves: readonly Move[]): void {
  const { corridors } = referee.state;
  if (corridors.length === 0) return;
  const holdsOn = (move: Move): boolean =>
    move.reacting && isAttack(move.deed) && isSuppressing(varied(move, move.deed));
  const kept = corridors.filter(({ by }) => moves.every((move) => move.self.id !== by || holdsOn(move)));
  if (kept.length < corridors.length) progress(referee, { corridors: kept });
}

export const SUPPRESSION = {
  suppress: {
    cost: "long",
    rule: "suppression-fire",
    able: (self, state) => isModel(self) && !self.inside && self.weapons.some((id) => sprays(weaponOf(state, id))),
    variants: ({ state, self, deed: { by, skill } }) =>
      armsOf(state, self)
        .filter((weapon) => sprays(weaponOf(state, weapon)))
        .map((weapon) => ({ by, skill, weapon })),
    points: ({ at, facing }) => toward(at, facing, AHEAD),
    misuse: ({ state, self, deed: { weapon } }) =>
      unless(
        !!weapon && armsOf(state, self).includes(weapon) && sprays(weaponOf(state, weapon)),
        "refusal.no-weapon",
        self,
      ),
    refusal: ({ self }) => unless(!self.blinded, "refusal.blinded", self),
    onSuccess({ self, deed: { weapon, at } }, referee) {
      if (!weapon || now(referee, self).condition !== "up") return;
      progress(referee, { corridors: [...referee.state.corridors, { by: self.id, weapon, ...(at && { at }) }] });
      referee.tell({ tag: "campaign.suppresses", who: whoIs(self) });
    },
  },
} satisfies Skills;
