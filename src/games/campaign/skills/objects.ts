import { tablesOf } from "../../../packs/tables.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, rivalOf } from "../../../stored/campaign/kinds.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { bring, change, now, progress, stow } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOpen } from "../model/piece.ts";
import {
  areFriends,
  armsOf,
  burdenOf,
  findPiece,
  hasCube,
  isLarge,
  isOnTable,
  settingsOf,
  sideOf,
} from "../model/pieces.ts";
import { sheetOf } from "../model/stored.ts";
import { destroy } from "../order/harm.ts";
import { awaitsUse, noteUse } from "../score/feats.ts";
import { OPERATED } from "../score/named.ts";
import type { Skills } from "./skill.ts";
import { isHacker, type Move, practising, type Refusal, type Skill, specialist, testOf, unless } from "./skill.ts";

/** On the ground, or in an open cabinet or a vehicle. */
function withinGrasp({ state, target }: Move): Refusal {
  const holder = findPiece(state, target.inside);
  return holder && unless(isOpen(holder) || isA(holder, "vehicle"), "refusal.held", holder);
}

const takes: Skill["onSuccess"] = ({ self, target }, referee) => {
  const untouched = now(referee, target).inside === target.inside && isOnTable(now(referee, target));
  if (untouched && now(referee, self).condition === "up")
    stow(referee, target, { inside: self.id, building: 0, floor: 0 });
};

const nimble = ({ self }: Move): Refusal => unless(!hasAny(self, "tag"), "refusal.tag-fingers", self);

const YES_OR_NO = [{ tag: "journal.false" }, { tag: "journal.true" }];

function callRescue(referee: CampaignReferee): void {
  const { listening, mission } = referee.state;
  const overheard =
    listening.includes(rivalOf(mission.defender)) ||
    referee.dice.decide({ about: { tag: "campaign.ask-overheard" }, max: 1, labels: YES_OR_NO }) === 1;
  progress(referee, { rescue: "called", overheard });
  // It comes for the defender, whose models must not take it for an enemy.
  const shuttle = referee.state.pieces.find(({ kind }) => kind === "rescue-shuttle");
  if (shuttle) change(referee, shuttle, { side: mission.defender });
  else bring(referee, sheetOf("rescue-shuttle", "", mission.defender, tablesOf(referee.state.pack)));
  referee.tell({ tag: overheard ? "campaign.call-overheard" : "campaign.call-secret" });
}

function beaconRefusal({ state, target }: Move): Refusal {
  const relays = state.pieces.filter(({ kind }) => kind === "relay");
  const silent = relays.every((relay) => relay.disabled || !isOnTable(relay)) ? relays[0] : undefined;
  return (
    target.kind === "beacon" &&
    (unless(state.rescue === "none", "refusal.called", target) || (silent && unless(false, "refusal.silent", silent)))
  );
}

const hasCutter = ({ state, self }: Move): boolean =>
  armsOf(state, self).some((id) => id === "ap-cc-weapon" || id === "monofilament-cc-weapon");

const isLiveTrap = (target: Piece, { self }: Move): boolean =>
  isA(target, "trap") && !target.disabled && !target.marker && !areFriends(self, target);

/** Work by hand: unlike hacking, it does not reach through a wall or a repeater. */
const zoneRefusal = ({ target, view }: Move): Refusal =>
  unless(!!view?.inZone, "refusal.out-of-range", target, { range: view?.range ?? 0 });

export const OBJECTS = {
  "open-door": {
    isErrand: (target) => !isOpen(target),
    cost: "movement",
    rule: "special-actions",
    timing: () => "at-once",
    aims: (target) => isA(target, "doorway") && target.kind !== "holo-gate",
    reach: "contact",
    refusal: ({ target }) => unless(!target.locked, "refusal.locked", target),
    onSuccess: ({ target }, referee) =>
      isOnTable(now(referee, target)) && change(referee, target, { open: !isOpen(target) }),
  },
  operate: {
    isErrand: (target, self, state) =>
      awaitsUse(state, self, target) || (!isModel(target) && !target.activated && target.kind !== "relay"),
    cost: "short",
    rule: "special-actions",
    aims: (target) => OPERATED.includes(target.kind),
    reach: "hack",
    refusal: (move) => {
      const { self, target, view } = move;
      const reaches = !!view?.touching || (target.kind === "console" && isHacker(self));
      return (
        unless(reaches, "refusal.no-contact", target) ||
        unless(!target.disabled, "refusal.silent", target) ||
        beaconRefusal(move)
      );
    },
    test: ({ self, target, view }) =>
      view?.touching ? undefined : testOf(self, "wip", { tag: "modifier.bts", value: target.bts ?? 0 }),
    opposedBy: (other, { self }) => other.deed.skill === "hack-defence" && other.target.id === self.id,
    onSuccess({ self, target }, referee) {
      change(referee, target, { activated: true });
      noteUse(referee, self, target);
      for (const door of referee.state.pieces.filter(
        (one) => one.controller === target.id && isOnTable(one) && !one.disabled,
      )) {
        change(
          referee,
          door,
          isA(door, "doorway") || door.kind === "cabinet"
            ? { open: !isOpen(door), locked: false }
            : door.locked
              ? { locked: false }
              : { disabled: true },
        );
      }
      if (target.kind === "beacon" && referee.state.rescue === "none") callRescue(referee);
    },
  },
  "pick-up": {
    isErrand: () => true,
    cost: "movement",
    rule: "special-actions",
    aims: (target) => target.kind === "small-object",
    reach: "contact",
    refusal: (move) => nimble(move) || withinGrasp(move),
    onSuccess: takes,
  },
  lift: {
    isErrand: () => true,
    cost: "short",
    rule: "special-actions",
    timing: () => "at-once",
    aims: isLarge,
    reach: "contact",
    refusal: (move) => unless(!burdenOf(move.state, move.self), "refusal.one-burden", move.self) || withinGrasp(move),
    onSuccess: takes,
  },
  "recover-cube": {
    finds: "bodies",
    isErrand: () => true,
    cost: "movement",
    rule: "beings",
    aims: (target) => target.condition === "dead" && target.body === "living",
    reach: "contact",
    refusal: (move) =>
      nimble(move) || unless(isModel(move.target) && hasCube(move.target), "refusal.no-cube", move.target),
    onSuccess({ self, target }, referee) {
      if (!isModel(target) || !hasCube(now(referee, target)) || now(referee, self).condition !== "up") return;
      change(referee, target, { traits: target.traits.filter((trait) => trait !== "cube") });
      bring(referee, { ...sheetOf("small-object", `Cube: ${target.name}`.slice(0, 80), "none"), inside: self.id });
    },
  },
  force: {
    isErrand: () => true,
    cost: "short",
    rule: "fixtures",
    aims: (target) => target.kind === "cabinet" && !isOpen(target),
    reach: "contact",
    test({ state, self }) {
      const engineer = specialist(state, self, "engineer");
      const byForce = testOf(self, "ph", { tag: "modifier.forcing", value: -3 });
      return engineer && (engineer.wip ?? 0) >= byForce.value - 3 ? testOf(engineer, "wip") : byForce;
    },
    onSuccess: ({ target }, referee) => change(referee, target, { open: true, locked: false }),
  },
  "cut-fence": {
    isErrand: () => true,
    cost: (move) => (hasCutter(move) ? "short" : "long"),
    rule: "scenery",
    aims: (target) => target.kind === "fence",
    reach: "contact",
    onSuccess: ({ target }, referee) => destroy(referee, target.id),
  },
  "disable-mines": {
    cost: "short",
    rule: "minefields",
    ...practising("engineer"),
    aims: isLiveTrap,
    reach: "measured",
    refusal: zoneRefusal,
    test: ({ state, self }) => testOf(specialist(state, self, "engineer") ?? self, "wip"),
    onSuccess: ({ target }, referee) => change(referee, target, { disabled: true }),
  },
  "take-mines": {
    cost: "short",
    rule: "minefields",
    able: (self) => hasAny(self, "minesweeper"),
    aims: isLiveTrap,
    reach: "measured",
    refusal: zoneRefusal,
    test: ({ state, self }) => (settingsOf(state).minesweeperRolls ? testOf(self, "wip") : undefined),
    onSuccess({ self, target }, referee) {
      change(referee, target, { side: sideOf(self) });
      referee.tell({ tag: "campaign.taken-over", who: whoIs(target) });
    },
  },
} satisfies Skills;
