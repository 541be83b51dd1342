import type { Weapon } from "../../../rules/infinity/weapons.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { bring, change, now, offerSidestep } from "../model/changes.ts";
import type { AttackDeed } from "../model/deed.ts";
import { deedsIn } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { jeepOf, nextMarker, settingsOf, sideOf, weaponOf } from "../model/pieces.ts";
import { sheetOf } from "../model/stored.ts";
import { disengage } from "../order/harm.ts";
import {
  armed,
  carries,
  fireModeOf,
  isDirect,
  isFair,
  isKnown,
  isRanged,
  meleeArms,
  meleeRefusal,
  reachRefusal,
  splashRefusal,
  weaponRefusal,
} from "./arming.ts";
import { burstOf, splitRefusal, splitsOf, wholeRefusal } from "./burst.ts";
import { engage, pounces } from "./movement.ts";
import type { Move, Onset, Skills } from "./skill.ts";
import { moveOf, seesActor, unless } from "./skill.ts";

const attacking =
  (manner: Onset["manner"]) =>
  (move: Move<AttackDeed>): Onset | undefined => {
    const { state, self, target, deed } = move;
    if (!deed.weapon || target === self) return undefined;
    const shots = deed.shots ?? [{ target: target.id, dice: burstOf(move) }];
    return { manner, weapon: deed.weapon, mode: fireModeOf(state, deed), shots };
  };

/** In base contact, or pounced on in this order. */
const isAtGrips = ({ state, order, self, target, view }: Move): boolean =>
  !!view?.touching ||
  order.first.some(
    (deed) =>
      deed.skill === "hunt" && deed.by === target.id && deed.target === self.id && pounces(moveOf(state, order, deed)),
  );

const drove = ({ order, self, reacting }: Move): boolean =>
  !reacting && deedsIn(order).some(({ by, skill }) => by === self.id && skill === "drive");

const isLobbed = (weapon: Weapon): boolean => !!weapon.parabolic && isRanged(weapon);
export const isMine = (weapon: Weapon): boolean => weapon.reach === "placed";
const swappable = (state: HouseRuled, { weapons }: Piece): string[] =>
  weapons.filter((id, place) => weapons.indexOf(id) === place && weaponOf(state, id).stun === "reload");

export const COMBAT = {
  shoot: {
    rush: "follows",
    contest: "assault",
    attack: attacking("shot"),
    cost: "short",
    rule: "shooting",
    aro: true,
    able: carries(isRanged),
    aims: isKnown,
    reach: "sight",
    variants: armed(isRanged),
    splits: splitsOf,
    misuse: (move) => weaponRefusal(move, isRanged) || splitRefusal(move) || splashRefusal(move),
    refusal: (move) =>
      unless(!drove(move), "refusal.drive-and-shoot", move.self) || reachRefusal(move, move.target, move.view),
  },
  melee: {
    rush: "follows",
    despite: ["engaged"],
    contest: "assault",
    attack: attacking("close"),
    cost: "short",
    rule: "close-combat",
    aro: true,
    aims: isKnown,
    reach: "measured",
    variants: (move) => (isAtGrips(move) ? meleeArms(move) : []),
    misuse: (move) =>
      unless(isAtGrips(move), "refusal.no-contact", move.target) || wholeRefusal(move) || meleeRefusal(move),
    onSuccess: ({ self, target }, referee) => engage(referee, self.id, target.id),
  },
  dodge: {
    rush: "follows",
    despite: ["engaged", "timid"],
    contest: "defence",
    dodges: true,
    timing: () => "last",
    onSuccess({ self, reacting }, referee) {
      const distance = (self.mov?.[0] ?? 0) / 2;
      referee.tell({ tag: reacting ? "campaign.dodges-away" : "infinity.dodged", who: whoIs(self), distance });
      disengage(referee, self.id);
      if (reacting) offerSidestep(referee, self, distance);
    },
    cost: "short",
    rule: "dodge",
    aro: true,
    refusal: (move) =>
      unless(!jeepOf(move.state, move.self), "refusal.passenger-dodge", move.self) ||
      unless(!move.reacting || seesActor(move), "refusal.blind-dodge", move.self),
  },
  speculative: {
    contest: "assault",
    attack: attacking("lobbed"),
    cost: "long",
    rule: "indirect-fire",
    able: carries(isLobbed),
    aims: isKnown,
    reach: "measured",
    variants: armed(isLobbed),
    refusal: (move) =>
      unless(!move.state.mission.indoor || settingsOf(move.state).parabolicIndoors, "refusal.parabolic", move.self) ||
      wholeRefusal(move) ||
      weaponRefusal(move, isLobbed) ||
      reachRefusal(move, move.target, move.view) ||
      splashRefusal(move),
  },
  intuitive: {
    finds: "markers",
    contest: "assault",
    attack: attacking("hunch"),
    cost: "long",
    rule: "indirect-fire",
    able: carries(isDirect),
    aims: (target, move) => isFair(target, move) && (!!target.marker || move.view?.visibility === "zero"),
    reach: "measured",
    variants: armed(isDirect),
    refusal: (move) =>
      unless(
        !!move.view?.sees || (!!move.view?.isInLine && move.view.visibility === "zero"),
        "refusal.no-sight",
        move.target,
      ) ||
      wholeRefusal(move) ||
      weaponRefusal(move, isDirect) ||
      reachRefusal(move, move.target, move.view) ||
      splashRefusal(move),
  },
  "place-mine": {
    cost: "short",
    rule: "mines",
    aro: true,
    able: carries(isMine),
    variants: armed(isMine),
    misuse: (move) => weaponRefusal(move, isMine),
    onSuccess({ self, deed: { weapon = "antipersonnel-mines" } }, referee) {
      const { terrain, building, floor } = self;
      bring(referee, {
        ...sheetOf("mine", "", sideOf(self)),
        weapons: [weapon],
        marker: nextMarker(referee.state),
        terrain,
        building,
        floor,
      });
    },
  },
  "swap-magazine": {
    cost: "movement",
    rule: "stun",
    able: (self, state) => isModel(self) && swappable(state, self).length > 0,
    variants: ({ state, self, deed: { by, skill } }) => swappable(state, self).map((weapon) => ({ by, skill, weapon })),
    misuse: ({ state, self, deed: { weapon } }) =>
      unless(!!weapon && swappable(state, self).includes(weapon), "refusal.no-stun", self),
    onSuccess({ self, deed: { weapon } }, referee) {
      const stunLoaded = isModel(self) ? now(referee, self).stunLoaded : [];
      if (weapon)
        change(referee, self, {
          stunLoaded: stunLoaded.includes(weapon) ? stunLoaded.filter((id) => id !== weapon) : [...stunLoaded, weapon],
        });
    },
  },
} satisfies Skills;
