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
import type { Deed, Piece } from "../../../stored/campaign/schema.ts";
import type { HouseRuled } from "../../house-rules.ts";
import {
  areFriends,
  armsOf,
  bring,
  change,
  isExposed,
  isModel,
  jeepOf,
  nextMarker,
  pieceOf,
  settingsOf,
  sheetOf,
  sideOf,
  weaponOf,
} from "../model/pieces.ts";
import { isOnLine } from "../order/harm.ts";
import { deedsIn, viewOf } from "../order/sight.ts";
import { engage, openingOf, pounces } from "./movement.ts";
import { type Bar, type Move, moveOf, now, type Skill, unless } from "./skill.ts";

/** The modes that the magazine in the weapon allows, by their number. */
function loadedModes(move: Move, id: string): number[] {
  const weapon = weaponOf(move.state, id);
  const modes = [...modesOf(weapon).keys()];
  if (weapon.stun !== "reload") return modes;
  const opening = openingOf(move);
  const swapped = opening?.skill === "swap-magazine" && opening.weapon === id;
  return move.self.stunLoaded.includes(id) !== swapped ? modes.slice(-1) : modes.slice(0, -1);
}

export const fireModeOf = (state: HouseRuled, { weapon, mode = 0 }: Deed): FireMode | undefined =>
  weapon ? modesOf(weaponOf(state, weapon))[mode] : undefined;

const isCoordinated = ({ order, state }: Move): boolean =>
  order.actors.filter((id) => !hasAny(pieceOf(state, id), "synchronised")).length > 1;

export function burstOf(move: Move): number {
  const { self, deed, reacting } = move;
  if (deed.skill !== "shoot" || (reacting && !hasAny(self, "total-reaction"))) return 1;
  const burst = fireModeOf(move.state, deed)?.burst ?? 1;
  const shared = !reacting && isCoordinated(move) ? Math.ceil(burst / 2) : burst;
  return isOnLine(self) ? Math.max(1, shared - 1) : shared;
}

const armed =
  (fits: (weapon: Weapon) => boolean) =>
  (move: Move): Partial<Deed>[] =>
    armsOf(move.state, move.self)
      .filter((id) => fits(weaponOf(move.state, id)))
      .flatMap((weapon) => loadedModes(move, weapon).map((mode) => ({ weapon, mode })));

const isRanged = (weapon: Weapon): boolean => weapon.reach !== "contact" && weapon.reach !== "placed";
const isDirect = (weapon: Weapon): boolean => weapon.reach === "direct";

function meleeArms(move: Move): Partial<Deed>[] {
  const own = armed(servesInMelee)(move);
  return own.some(({ weapon }) => weapon && weaponOf(move.state, weapon).reach === "contact")
    ? own
    : [...own, { weapon: "bare-hands", mode: 0 }];
}

function weaponBar({ self, deed }: Move, offered: readonly Partial<Deed>[]): Bar {
  if (offered.some(({ weapon, mode }) => weapon === deed.weapon && mode === (deed.mode ?? 0))) return false;
  const held = !!deed.weapon && offered.some(({ weapon }) => weapon === deed.weapon);
  return unless(false, held ? "refusal.wrong-magazine" : "refusal.no-weapon", self);
}

function reachBar({ state, order, self, deed }: Move, target: Piece): Bar {
  const range = viewOf(state, order, self, target)?.range ?? 0;
  const reach = deed.weapon && weaponOf(state, deed.weapon).reach;
  const template = fireModeOf(state, deed)?.templates?.[0];
  const reaches =
    reach === "direct"
      ? range <= TEMPLATE_SIZES[template ?? "small-teardrop"]
      : typeof reach !== "object" || rangeModifier(reach, range) !== undefined;
  return unless(reaches, "refusal.out-of-range", target, { range });
}

function splashBar({ state, self, deed }: Move): Bar {
  const caught = (deed.splash ?? []).map((id) => pieceOf(state, id));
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

function splitBar(move: Move): Bar {
  const { state, order, self, deed, reacting } = move;
  if (!deed.shots) return false;
  const targets = deed.shots.map(({ target }) => pieceOf(state, target));
  const unseen = targets.find((target) => !isKnown(target, move) || !viewOf(state, order, self, target)?.sees);
  const dice = deed.shots.reduce((sum, shot) => sum + shot.dice, 0);
  const shared =
    targets[0] === move.target && new Set(targets).size === targets.length && !reacting && !isCoordinated(move);
  return (
    unless(shared && dice === burstOf(move), "refusal.split", self, { burst: burstOf(move) }) ||
    (unseen && unless(false, "refusal.no-sight", unseen)) ||
    targets.map((target) => reachBar(move, target)).find(Boolean)
  );
}

/** Every way to share `dice` among the first of these targets and some of the others. */
function splits(dice: number, targets: readonly number[]): NonNullable<Deed["shots"]>[] {
  const [target, ...others] = targets;
  if (!target) return [];
  const partial = Array.from({ length: dice - 1 }, (_, less) => dice - 1 - less).flatMap((own) =>
    others.flatMap((_, from) => splits(dice - own, others.slice(from))).map((rest) => [{ target, dice: own }, ...rest]),
  );
  return [[{ target, dice }], ...partial];
}

/** Splits are offered among this many enemies at most. Any other can still be declared. */
const SPLIT_AMONG = 4;

function shootings(move: Move): Partial<Deed>[] {
  const { state, order, self, target, reacting } = move;
  const seen = order.contacts.filter(({ by }) => by === self.id).map((contact) => pieceOf(state, contact.with));
  const foes = seen
    .filter((one) => isKnown(one, move) && one.condition === "up" && (isModel(one) || isA(one, "turret")))
    .slice(0, SPLIT_AMONG);
  const sharers =
    !reacting && foes.includes(target) ? foes.slice(foes.indexOf(target)).map(({ id }) => id) : [target.id];
  return armed(isRanged)(move).flatMap((choice) =>
    splits(burstOf({ ...move, deed: { ...move.deed, ...choice } }), sharers).map((shots) =>
      shots.length > 1 ? { ...choice, shots } : choice,
    ),
  );
}

const drove = ({ order, self, reacting }: Move): boolean =>
  !reacting && deedsIn(order).some(({ by, skill }) => by === self.id && skill === "drive");

const carries =
  (fits: (weapon: Weapon) => boolean): Skill["able"] =>
  (self, state) =>
    (isModel(self) || isA(self, "turret")) && self.weapons.some((id) => fits(weaponOf(state, id)));

const isLobbed = (weapon: Weapon): boolean => !!weapon.parabolic;
const isMine = (weapon: Weapon): boolean => weapon.reach === "placed";
const swappable = (state: HouseRuled, { weapons }: Piece): string[] =>
  [...new Set(weapons)].filter((id) => weaponOf(state, id).stun === "reload");

export const COMBAT = {
  shoot: {
    cost: "short",
    rule: "shooting",
    aro: true,
    fights: true,
    able: carries(isRanged),
    aims: isKnown,
    reach: "sight",
    variants: shootings,
    bar: (move) =>
      unless(!drove(move), "refusal.drive-and-shoot", move.self) ||
      weaponBar(move, armed(isRanged)(move)) ||
      reachBar(move, move.target) ||
      splitBar(move) ||
      splashBar(move),
  },
  melee: {
    cost: "short",
    rule: "close-combat",
    aro: true,
    fights: true,
    aims: isKnown,
    reach: "measured",
    variants: meleeArms,
    bar: (move) => {
      const { state, self, target, view, order } = move;
      const hunted = deedsIn(order).some(
        (deed) =>
          deed.skill === "hunt" &&
          deed.by === target.id &&
          deed.target === self.id &&
          pounces(moveOf(state, order, deed)),
      );
      return unless(!!view?.touching || hunted, "refusal.no-contact", target) || weaponBar(move, meleeArms(move));
    },
    onSuccess: ({ self, target }, referee) => engage(referee, self.id, target.id),
  },
  dodge: {
    cost: "short",
    rule: "dodge",
    aro: true,
    fights: true,
    bar: ({ state, order, self, reacting }) =>
      unless(!jeepOf(state, self), "refusal.passenger-dodge", self) ||
      unless(
        !reacting ||
          order.actors
            .map((id) => viewOf(state, order, self, pieceOf(state, id)))
            .some((view) => view?.sees || view?.touching),
        "refusal.blind-dodge",
        self,
      ),
  },
  speculative: {
    cost: "long",
    rule: "indirect-fire",
    fights: true,
    able: carries(isLobbed),
    aims: isKnown,
    reach: "measured",
    variants: armed(isLobbed),
    bar: (move) =>
      unless(!move.state.mission.indoor || settingsOf(move.state).parabolicIndoors, "refusal.parabolic", move.self) ||
      weaponBar(move, armed(isLobbed)(move)) ||
      reachBar(move, move.target) ||
      splashBar(move),
  },
  intuitive: {
    cost: "long",
    rule: "indirect-fire",
    fights: true,
    able: carries(isDirect),
    aims: (target, move) => isFair(target, move) && (!!target.marker || move.view?.visibility === "zero"),
    reach: "measured",
    variants: armed(isDirect),
    bar: (move) =>
      unless(!!move.view?.sees || move.view?.visibility === "zero", "refusal.no-sight", move.target) ||
      weaponBar(move, armed(isDirect)(move)) ||
      reachBar(move, move.target) ||
      splashBar(move),
  },
  "place-mine": {
    cost: "short",
    rule: "mines",
    aro: true,
    able: carries(isMine),
    variants: armed(isMine),
    bar: (move) => weaponBar(move, armed(isMine)(move)),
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
    bar: ({ state, self, deed: { weapon } }) =>
      unless(!!weapon && swappable(state, self).includes(weapon), "refusal.no-stun", self),
    onSuccess({ self, deed: { weapon } }, referee) {
      const { stunLoaded } = now(referee, self);
      if (weapon)
        change(referee, self, {
          stunLoaded: stunLoaded.includes(weapon) ? stunLoaded.filter((id) => id !== weapon) : [...stunLoaded, weapon],
        });
    },
  },
} satisfies Record<string, Skill>;
