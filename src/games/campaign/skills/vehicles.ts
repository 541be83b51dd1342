import { tablesOf } from "../../../packs/tables.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, type Kind } from "../../../stored/campaign/kinds.ts";
import { gapBetween } from "../board/measure.ts";
import { bring, change, now, progress, stow } from "../model/changes.ts";
import { deedsIn, inWays, wayOf } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOnLine, NO_LINE } from "../model/piece.ts";
import {
  areFriends,
  boardingOf,
  burdenOf,
  contentsOf,
  findPiece,
  holderOf,
  isImmobile,
  isLarge,
  isOnTable,
  pilotOf,
  sideOf,
} from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { sheetOf } from "../model/stored.ts";
import { depart, drownIfStranded, setDown } from "../order/harm.ts";
import { enginesRefusal, groundRefusal, isAircraft } from "./allowance.ts";
import { arrive } from "./movement.ts";
import type { Skills } from "./skill.ts";
import { type Move, type Refusal, unless } from "./skill.ts";

const SEATS: Partial<Record<Kind, number>> = { jeep: 4, adav: 4, "river-shuttle": 5 };
const SMALL_BASE = 25;

/** Two crates take one seat. */
function seatsFor(state: CampaignState, piece: Piece): number {
  if (isModel(piece)) return 1 + (burdenOf(state, piece) ? 0.5 : 0);
  return isLarge(piece) ? 0.5 : 0;
}

function hasRoom(state: CampaignState, vehicle: Piece, piece: Piece): boolean {
  const taken = contentsOf(state, vehicle).reduce((sum, held) => sum + seatsFor(state, held), 0);
  return taken + seatsFor(state, piece) <= (SEATS[vehicle.kind] ?? Infinity);
}

const roomRefusal = ({ state, target }: Move, piece: Piece): Refusal =>
  unless(hasRoom(state, target, piece), "refusal.full", target);

const isEquipment = (self: Piece): boolean => hasAny(self, "servant", "synchronised", "remote");

const isDriving = (piece: Piece): boolean => isModel(piece) && piece.driving;

const hasDriver = (state: CampaignState, jeep: Piece): boolean => contentsOf(state, jeep).some(isDriving);

/** An enemy's vehicle can be taken once it is empty, but not in the instant of an ARO. */
function isHeldAgainst({ state, self, target, reacting }: Move): boolean {
  const isEnemy = (piece: Piece): boolean =>
    ![sideOf(piece), sideOf(self)].includes("none") && !areFriends(self, piece);
  const crew = contentsOf(state, target).filter((held) => held.kind === "trooper" && held.condition === "up");
  return self.inside !== target.id && (crew.some(isEnemy) || (reacting && isEnemy(target)));
}

export const VEHICLES = {
  mount: {
    boards: true,
    isErrand: (_, self) => !self.inside,
    // The jeep is driven off with its driver in it.
    timing: ({ order, self }) =>
      order.second?.some(({ by, skill }) => by === self.id && skill === "drive") ? "early" : undefined,
    cost: "movement",
    rule: "vehicles",
    aro: true,
    aims: (target, { self }) =>
      isA(target, "vehicle") &&
      (!self.inside || (self.inside === target.id && target.kind === "jeep" && !isDriving(self))),
    reach: "contact",
    variants: ({ self, target, deed }) =>
      target.kind !== "jeep" ? [deed] : self.inside ? inWays(deed, "drive") : inWays(deed, "drive", "ride"),
    refusal: (move) => {
      const { state, self, target, deed } = move;
      return (
        unless(!isOnLine(self), "refusal.on-line", self) ||
        unless(!move.reacting || !gapBetween(state, self, target), "refusal.no-contact", target) ||
        unless(!isHeldAgainst(move), "refusal.enemy-vehicle", target) ||
        unless(target.kind !== "adav-transport", "refusal.cargo-only", target) ||
        unless(target.kind !== "jeep" || self.base <= SMALL_BASE, "refusal.big-base", self) ||
        unless(
          deed.way !== "drive" || (target.kind === "jeep" && !isEquipment(self) && !hasDriver(state, target)),
          "refusal.no-wheel",
          self,
        ) ||
        (!self.inside && roomRefusal(move, self))
      );
    },
    onSuccess({ self, target, deed }, referee) {
      const { state } = referee;
      if (
        now(referee, self).condition !== "up" ||
        !isOnTable(now(referee, target)) ||
        !(self.inside || hasRoom(state, target, self))
      )
        return;
      stow(referee, self, {
        inside: target.id,
        driving: deed.way === "drive" && !hasDriver(state, target),
        prone: false,
        terrain: now(referee, target).terrain,
        line: NO_LINE,
        building: 0,
        floor: 0,
      });
    },
  },
  dismount: {
    despite: ["aboard"],
    cost: "movement",
    rule: "vehicles",
    aro: true,
    timing: () => "at-once",
    alights: true,
    able: (self) => isModel(self) && self.inside > 0,
    ready: (self, state) => isA(findPiece(state, self.inside) ?? self, "vehicle"),
    onSuccess({ self, deed }, referee) {
      const vehicle = findPiece(referee.state, now(referee, self).inside);
      if (!vehicle || !isOnTable(now(referee, self))) return;
      setDown(referee, self, { ...vehicle, terrain: deed.through?.at(-1) ?? vehicle.terrain });
      drownIfStranded(referee, self.id);
    },
  },
  load: {
    despite: ["aboard"],
    cost: "movement",
    rule: "vehicles",
    ready: (self, state) => !!burdenOf(state, self),
    aims: (target) => isA(target, "vehicle"),
    reach: "contact",
    refusal: (move) =>
      move.self.inside !== move.target.id && roomRefusal(move, burdenOf(move.state, move.self) ?? move.self),
    onSuccess({ self, target }, referee) {
      const burden = burdenOf(referee.state, self);
      const fits = burden && (self.inside === target.id || hasRoom(referee.state, target, burden));
      if (fits && isOnTable(now(referee, target))) stow(referee, burden, { inside: target.id });
    },
  },
  drive: {
    drives: true,
    opens: true,
    cost: "movement",
    rule: "jeep",
    moves: "path",
    ready(self, state) {
      const boarding = boardingOf(state, self);
      return isDriving(self) || (!!boarding && wayOf(boarding) === "drive");
    },
    refusal: (move) => {
      const { state, order, self } = move;
      const jeep = holderOf(state, self) ?? self;
      const shot = deedsIn(order).some(({ by, skill }) => by === self.id && skill === "shoot");
      return (
        unless(!shot, "refusal.drive-and-shoot", self) ||
        unless(!isImmobile(state, jeep), "refusal.immobile", jeep) ||
        groundRefusal(move)
      );
    },
    onSuccess: arrive,
  },
  "start-engines": {
    cost: "long",
    rule: "adav",
    able: (self) => isAircraft(self) && !self.engines,
    onSuccess: ({ state, self }, referee) => change(referee, self, { engines: state.turn }),
  },
  "take-off": {
    opens: true,
    // It waits for any hack that would stop it.
    timing: () => "last",
    cost: "long",
    rule: "adav",
    able: (self) => isAircraft(self) || (self.kind === "rescue-shuttle" && self.condition === "up"),
    refusal: enginesRefusal,
    onSuccess({ self }, referee) {
      if (self.kind === "rescue-shuttle") progress(referee, { rescue: "over" });
      if (!isImmobile(referee.state, now(referee, self))) depart(referee, self);
    },
  },
  land: {
    scripted: true,
    opens: true,
    arrives: () => true,
    onDeclared({ state, self }, referee) {
      referee.reveal({ tag: "campaign.lands", place: state.landing });
      change(referee, self, { condition: "up" });
      progress(referee, { rescue: "landed" });
    },
    cost: "long",
    rule: "rescue-shuttle",
    able: (self) => self.kind === "rescue-shuttle",
    ready: (_, state) => state.rescue === "due",
  },
  "pilot-out": {
    cost: "movement",
    rule: "special-actions",
    able: (self) => isModel(self) && hasAny(self, "tag") && self.possessedBy === "none",
    ready: (self, state) => (pilotOf(state, self)?.inside ?? self.id) === self.id,
    onSuccess({ self }, referee) {
      if (!isModel(self) || !isOnTable(now(referee, self))) return;
      const { faction, group, id: controller } = self;
      const usual = {
        ...sheetOf("armed-civilian", `${self.name} (P)`.slice(-80), self.side, tablesOf(referee.state.pack)),
        kind: "trooper" as const,
        traits: [],
        faction,
        group,
        controller,
      };
      setDown(referee, pilotOf(referee.state, self) ?? bring(referee, usual), now(referee, self));
    },
  },
  "pilot-in": {
    cost: "movement",
    rule: "special-actions",
    aims: (target, { state, self }) => pilotOf(state, target) === self && !self.inside,
    reach: "contact",
    refusal: ({ state, self }) => unless(!burdenOf(state, self), "refusal.one-burden", self),
    onSuccess: ({ self, target }, referee) =>
      now(referee, self).condition === "up" &&
      isOnTable(now(referee, target)) &&
      stow(referee, self, { inside: target.id }),
  },
} satisfies Skills;
