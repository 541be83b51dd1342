import { item } from "../../../dice/fact.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import {
  type FireMode,
  modesOf,
  rangeModifier,
  servesInMelee,
  TEMPLATE_SIZES,
  type Weapon,
} from "../../../rules/infinity/weapons.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { bring, change, now } from "../model/changes.ts";
import type { AttackDeed, Deed, WeaponDeed } from "../model/deed.ts";
import { deedsIn, isAttack } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOnLine } from "../model/piece.ts";
import {
  areFriends,
  armsOf,
  isExposed,
  jeepOf,
  nextMarker,
  pieceOf,
  settingsOf,
  sideOf,
  weaponOf,
} from "../model/pieces.ts";
import { sheetOf } from "../model/stored.ts";
import { disengage } from "../order/harm.ts";
import type { View } from "../order/sight.ts";
import { viewBetween } from "../order/sight.ts";
import { engage, pounces } from "./movement.ts";
import type { Onset, Skills, Variant } from "./skill.ts";
import { type Move, moveOf, openingOf, type Refusal, type Skill, unless, varied } from "./skill.ts";

type Arming = Pick<AttackDeed, "weapon" | "mode">;

/** Whether the magazine that is in the weapon allows this mode. */
function isLoaded(move: Move, id: string, mode: number): boolean {
  const { state, self } = move;
  const weapon = weaponOf(state, id);
  const last = modesOf(weapon).length - 1;
  if (weapon.stun !== "reload" || mode > last) return mode <= last;
  const opening = openingOf(move);
  const swapped = opening?.skill === "swap-magazine" && opening.weapon === id;
  const hasStun = (isModel(self) && self.stunLoaded.includes(id)) !== swapped;
  return hasStun === (mode === last);
}

export const fireModeOf = (state: HouseRuled, { weapon, mode = 0 }: Arming): FireMode | undefined =>
  weapon ? modesOf(weaponOf(state, weapon))[mode] : undefined;

const isCoordinated = ({ order, state }: Move): boolean =>
  order.actors.length > 1 && order.actors.filter((id) => !hasAny(pieceOf(state, id), "synchronised")).length > 1;

export function burstOf(move: Move<AttackDeed>): number {
  const { self, deed, reacting } = move;
  if (deed.skill !== "shoot" || (reacting && !hasAny(self, "total-reaction"))) return 1;
  const burst = fireModeOf(move.state, deed)?.burst ?? 1;
  const shared = !reacting && isCoordinated(move) ? Math.ceil(burst / 2) : burst;
  return isOnLine(self) ? Math.max(1, shared - 1) : shared;
}

const attacking =
  (manner: Onset["manner"]) =>
  (move: Move<AttackDeed>): Onset | undefined => {
    const { state, self, target, deed } = move;
    if (!deed.weapon || target === self) return undefined;
    const shots = deed.shots ?? [{ target: target.id, dice: burstOf(move) }];
    return { manner, weapon: deed.weapon, mode: fireModeOf(state, deed), shots };
  };

type Fit = (weapon: Weapon) => boolean;

const armed =
  (fits: Fit) =>
  (move: Move): Arming[] => {
    const ways: Arming[] = [];
    for (const weapon of armsOf(move.state, move.self)) {
      const held = weaponOf(move.state, weapon);
      const modes = fits(held) ? modesOf(held).length : 0;
      for (let mode = 0; mode < modes; mode++) if (isLoaded(move, weapon, mode)) ways.push({ weapon, mode });
    }
    return ways;
  };

const isRanged = (weapon: Weapon): boolean => weapon.reach !== "contact" && weapon.reach !== "placed";
const isDirect = (weapon: Weapon): boolean => weapon.reach === "direct";

function meleeArms(move: Move): Arming[] {
  const own = armed(servesInMelee)(move);
  return own.some(({ weapon }) => weapon && weaponOf(move.state, weapon).reach === "contact")
    ? own
    : [...own, { weapon: "bare-hands", mode: 0 }];
}

function weaponRefusal(move: Move<AttackDeed | WeaponDeed>, fits: Fit): Refusal {
  const { state, self } = move;
  const { weapon, mode = 0 } = move.deed;
  if (!weapon || !armsOf(state, self).includes(weapon) || !fits(weaponOf(state, weapon)))
    return unless(false, "refusal.no-weapon", self);
  return unless(isLoaded(move, weapon, mode), "refusal.wrong-magazine", self);
}

function meleeRefusal(move: Move<AttackDeed>): Refusal {
  const { self, deed } = move;
  const isOffered = meleeArms(move).some(({ weapon, mode }) => weapon === deed.weapon && mode === (deed.mode ?? 0));
  return (
    (!isOffered && weaponRefusal(move, servesInMelee)) || unless(!deed.splash?.length, "refusal.no-template", self)
  );
}

/** Only a burst can be shared. */
const wholeRefusal = ({ self, deed }: Move<AttackDeed>): Refusal =>
  unless(!deed.shots, "refusal.split", self, { burst: 1 });

function reachRefusal({ state, deed }: Move<AttackDeed>, target: Piece, view: View | undefined): Refusal {
  const range = view?.range ?? 0;
  const reach = deed.weapon && weaponOf(state, deed.weapon).reach;
  const template = fireModeOf(state, deed)?.templates?.[0];
  const reaches =
    reach === "direct"
      ? range <= TEMPLATE_SIZES[template ?? "small-teardrop"]
      : typeof reach !== "object" || rangeModifier(reach, range) !== undefined;
  return unless(reaches, "refusal.out-of-range", target, { range });
}

function splashRefusal({ state, self, deed }: Move<AttackDeed>): Refusal {
  if (!deed.splash) return false;
  const caught = deed.splash.map((id) => pieceOf(state, id));
  const friend =
    deed.weapon && isDirect(weaponOf(state, deed.weapon))
      ? caught.find((piece) => isModel(piece) && areFriends(self, piece))
      : undefined;
  return (
    unless(caught.length === 0 || !!fireModeOf(state, deed)?.templates, "refusal.no-template", self) ||
    (friend && unless(false, "refusal.friend-under", friend))
  );
}

const isFair = (target: Piece, { state, self }: Move): boolean =>
  target.wounds > 0 &&
  isExposed(state, target) &&
  !((isModel(target) || isA(target, "turret")) && areFriends(self, target));

const isKnown = (target: Piece, move: Move): boolean => isFair(target, move) && !target.marker;

function splitRefusal(move: Move<AttackDeed>): Refusal {
  const { state, order, self, deed, reacting } = move;
  if (!deed.shots) return false;
  const targets = deed.shots.map(({ target }) => pieceOf(state, target));
  const views = targets.map((target) => (target === move.target ? move.view : viewBetween(state, order, self, target)));
  const unseen = targets.find((target, place) => !isKnown(target, move) || !views[place]?.sees);
  const dice = deed.shots.reduce((sum, shot) => sum + shot.dice, 0);
  const shared =
    targets[0] === move.target &&
    targets.every((target, place) => targets.indexOf(target) === place) &&
    !reacting &&
    !isCoordinated(move);
  const burst = burstOf(move);
  return (
    unless(shared && dice === burst, "refusal.split", self, { burst }) ||
    (unseen && unless(false, "refusal.no-sight", unseen)) ||
    targets.map((target, place) => reachRefusal(move, target, views[place])).find(Boolean)
  );
}

const shares = new Map<number, number[][]>();

/** Every way to share `dice` among so many targets, of which some may get none: the most for the first, first. */
function sharesOf(dice: number, targets: number): number[][] {
  if (targets === 1) return [[dice]];
  const key = dice * SPLIT_AMONG + targets - 1;
  const ways = (): number[][] =>
    Array.from({ length: dice + 1 }, (_, left) =>
      sharesOf(left, targets - 1).map((rest) => [dice - left, ...rest]),
    ).flat();
  const known = shares.get(key) ?? ways();
  shares.set(key, known);
  return known;
}

/** Splits are offered among this many enemies at most. Any other can still be declared. */
const SPLIT_AMONG = 4;

function shootings(move: Move<AttackDeed>): Variant<AttackDeed>[] {
  const { state, order, self, target, reacting } = move;
  const ways = armed(isRanged)(move);
  if (reacting || isCoordinated(move)) return ways;
  const foes = order.contacts
    .filter(({ by }) => by === self.id)
    .map((contact) => pieceOf(state, contact.with))
    .filter((one) => one.condition === "up" && (isModel(one) || isA(one, "turret")) && isKnown(one, move))
    .slice(0, SPLIT_AMONG);
  if (!foes.includes(target)) return ways;
  const sharers = foes.slice(foes.indexOf(target)).map(({ id }) => id);
  const variants: Variant<AttackDeed>[] = [];
  for (const { weapon, mode } of ways) {
    for (const share of sharesOf(
      burstOf(varied(move, { by: self.id, skill: "shoot", weapon, mode })),
      sharers.length,
    )) {
      if (share[0] === 0) break;
      const shots = sharers
        .map((id, place) => ({ target: id, dice: item(share, place) }))
        .filter(({ dice }) => dice > 0);
      variants.push(shots.length > 1 ? { weapon, mode, shots } : { weapon, mode });
    }
  }
  return variants;
}

/** In base contact, or pounced on in this order. */
const isAtGrips = ({ state, order, self, target, view }: Move): boolean =>
  !!view?.touching ||
  order.first.some(
    (deed) =>
      deed.skill === "hunt" && deed.by === target.id && deed.target === self.id && pounces(moveOf(state, order, deed)),
  );

const drove = ({ order, self, reacting }: Move): boolean =>
  !reacting && deedsIn(order).some(({ by, skill }) => by === self.id && skill === "drive");

const carries =
  (fits: Fit): Skill["able"] =>
  (self, state) =>
    (isModel(self) || isA(self, "turret")) && self.weapons.some((id) => fits(weaponOf(state, id)));

const isLobbed = (weapon: Weapon): boolean => !!weapon.parabolic;
const isMine = (weapon: Weapon): boolean => weapon.reach === "placed";
const swappable = (state: HouseRuled, { weapons }: Piece): string[] =>
  [...new Set(weapons)].filter((id) => weaponOf(state, id).stun === "reload");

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
    variants: shootings,
    refusal: (move) =>
      unless(!drove(move), "refusal.drive-and-shoot", move.self) ||
      weaponRefusal(move, isRanged) ||
      reachRefusal(move, move.target, move.view) ||
      splitRefusal(move) ||
      splashRefusal(move),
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
    refusal: (move) =>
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
    },
    cost: "short",
    rule: "dodge",
    aro: true,
    refusal: ({ state, order, self, reacting }) =>
      unless(!jeepOf(state, self), "refusal.passenger-dodge", self) ||
      unless(
        !reacting ||
          order.actors
            .map((id) => viewBetween(state, order, self, pieceOf(state, id)))
            .some((view) => view?.sees || view?.touching),
        "refusal.blind-dodge",
        self,
      ),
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
      unless(!!move.view?.sees || move.view?.visibility === "zero", "refusal.no-sight", move.target) ||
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
    refusal: (move) => weaponRefusal(move, isMine),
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
    variants: ({ state, self }) => swappable(state, self).map((weapon) => ({ weapon })),
    refusal: ({ state, self, deed: { weapon } }) =>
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

export const laysTemplate = (state: HouseRuled, deed: Deed): deed is AttackDeed =>
  isAttack(deed) && deed.skill !== "melee" && !!fireModeOf(state, deed)?.templates;
