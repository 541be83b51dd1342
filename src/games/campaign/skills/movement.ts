import { bearing } from "../../../map/plane.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, type Way } from "../../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import { fromExit } from "../board/exits.ts";
import { tokenFor } from "../board/measure.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, now } from "../model/changes.ts";
import type { TravelDeed } from "../model/deed.ts";
import { facingOf, inWays } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { engagedWith, isModel, isOnLine, isSteadfast, lineHeldBy, NO_LINE } from "../model/piece.ts";
import { areFriends, contentsOf, findPiece, isExposed, pieceOf, settingsOf, weaponOf } from "../model/pieces.ts";
import { depart, fall } from "../order/harm.ts";
import { viewBetween } from "../order/sight.ts";
import { allowance, bodyOf, floorOf, groundRefusal, isAircraft, isLaden } from "./allowance.ts";
import { airRefusal, ceilingRefusal, floorReached, heightOf, placeReached, stepsOff, storeyRefusal } from "./floors.ts";
import type { Skills } from "./skill.ts";
import { type Move, type Refusal, type Skill, type Test, testOf, unless, varied } from "./skill.ts";

export function engage(referee: CampaignReferee, one: number, other: number): void {
  const pair = [one, other].map((id) => pieceOf(referee.state, id));
  if (!pair.every((piece) => isModel(piece) && piece.condition === "up" && !piece.marker && !piece.inside)) return;
  for (const piece of pair) {
    const foe = piece.id === one ? other : one;
    if (!engagedWith(piece).includes(foe)) change(referee, piece, { engaged: [...engagedWith(piece), foe] });
  }
}

/** A model that moves rewinds its grapple, and is in close combat with any enemy that it reaches. */
export function arrive(move: Move<TravelDeed>, referee: CampaignReferee): void {
  const { state, order, self, deed } = move;
  const body = bodyOf(move);
  const terrain = deed.through?.at(-1);
  const riders = isA(body, "vehicle") ? contentsOf(referee.state, body).filter(isModel) : [];
  for (const piece of [body, ...riders]) {
    if (terrain && terrain !== now(referee, piece).terrain) change(referee, piece, { terrain });
  }
  if (body !== self) return;
  if (lineHeldBy(self).length > 0) change(referee, self, { line: NO_LINE });
  const [inside, floor] = [placeReached(move), floorReached(move)];
  const isOutside = viewBetween(state, order, self, findPiece(state, self.building) ?? self)?.touching === false;
  const left = stepsOff(move) || (floor === 0 && isOutside);
  if (inside ? inside.id !== self.building : left) change(referee, self, { building: inside?.id ?? 0 });
  if (floor !== floorOf(move)) change(referee, self, { floor });
  for (const { by, with: id, range, passing } of order.contacts) {
    const other = pieceOf(state, id);
    const civil = isA(other, "being") && self.side !== "none" && other.stance[self.side] !== "hostile";
    if (by === self.id && range === 0 && !passing && !areFriends(self, other) && !civil) engage(referee, self.id, id);
  }
}

/** Where an order that is not the player's to steer must head. */
export function headingOf({ state, order, self, deed }: Move): Way | undefined {
  const own = order.source === "impetuous" || order.source === "irregular" || deed.skill === "flee";
  if (self.kind === "prisoner" && own) return self.side === "none" ? "edge" : "allies";
  if (order.source !== "impetuous") return undefined;
  return state.pool.retreating && !isSteadfast(self) ? "edge" : "enemy";
}

const walkRefusal = (move: Move<TravelDeed>): Refusal => groundRefusal(move) || airRefusal(move);

const headed: Pick<Skill<TravelDeed>, "variants" | "refusal"> = {
  variants(move) {
    const way = headingOf(move);
    return way ? inWays(move.deed, way) : [move.deed];
  },
  refusal: (move) =>
    (move.deed.way !== headingOf(move) && {
      tag: "refusal.heading",
      who: whoIs(move.self),
      way: { tag: `way.${headingOf(move) ?? "free"}` },
    }) ||
    walkRefusal(move),
};

const climbTest = ({ self }: Move): Test | undefined =>
  hasAny(self, "climbing-plus") ? undefined : testOf(self, "ph");

function jumpTest(move: Move<TravelDeed>): Test | undefined {
  const length = Math.max(move.deed.distance ?? 0, heightOf(move));
  if (hasAny(move.self, "super-jump") && length <= allowance(move)) return undefined;
  const isRisky = length > 0 && length > (allowance(move) * settingsOf(move.state).safeJump) / 100;
  return isRisky ? testOf(move.self, "ph") : undefined;
}

const featRefusal = (move: Move<TravelDeed>, test: Test | undefined): Refusal =>
  ceilingRefusal(move, move.deed.height ?? 0) ||
  unless(!test || !isLaden(move), "refusal.burdened", move.self) ||
  groundRefusal(move);

const USUAL_DROP = 5;
const drops: Skill<TravelDeed>["onFailure"] = (move, referee) =>
  fall(referee, move.self.id, move.deed.height ?? (heightOf(move) || USUAL_DROP));

const walks = (self: Piece): boolean =>
  isModel(self) || (isA(self, "vehicle") && self.kind !== "jeep" && self.kind !== "rescue-shuttle");

/** Whom a Subject 28 hunts: it needs no sight, and spares its own kind. */
function preyOf({ state, order, self }: Move): Piece | undefined {
  const living = order.contacts.filter(({ by, with: id }) => {
    const other = pieceOf(state, id);
    return by === self.id && isModel(other) && isExposed(state, other) && other.kind !== "subject-28";
  });
  return findPiece(state, living.toSorted((a, b) => a.range - b.range)[0]?.with);
}

/** A range that comes with a path was measured at the path's end; any other, before moving. */
const reaches = ({ view, deed }: Move<TravelDeed>, most: number): boolean =>
  deed.path ? view?.range === 0 && (deed.distance ?? 0) <= most : (view?.range ?? Infinity) <= most;

/** Whether it gets there with its first move, and so can bite. */
export const pounces = (move: Move<TravelDeed>): boolean =>
  move.target !== move.self &&
  !move.target.marker &&
  reaches(move, allowance(varied(move, { ...move.deed, skill: "move" })));

/** To where its player says; or, in an ARO, to where the active model has stopped. */
function turn({ order, self, deed, reacting }: Move, referee: CampaignReferee): void {
  const { state } = referee;
  const token = tokenOf(state.map, self.id);
  const actor = reacting && tokenFor(state, findPiece(state, order.actors[0]));
  if (!token || self.inside || now(referee, self).condition !== "up") return;
  const facing = facingOf(deed) ?? (actor ? bearing(token.at, actor.at) : undefined);
  if (facing !== undefined) referee.emit({ type: "map-drawn", tokens: [{ ...token, facing }] });
}

export const MOVEMENT = {
  move: {
    rush: "both",
    opens: true,
    cost: "movement",
    rule: "movement",
    moves: "path",
    able: walks,
    ...headed,
    onSuccess: arrive,
  },
  cautious: {
    sneaks: true,
    cost: "long",
    rule: "cautious-movement",
    moves: "path",
    able: (self) => isModel(self) && !hasAny(self, "tag", "remote", "motorcycle"),
    refusal: walkRefusal,
    onSuccess: arrive,
  },
  climb: {
    rush: "follows",
    cost: "movement",
    rule: "movement",
    moves: "over-walls",
    asks: ["distance", "height"],
    able: (self) => isModel(self) && !hasAny(self, "motorcycle"),
    refusal: (move) => featRefusal(move, climbTest(move)),
    test: climbTest,
    onSuccess: arrive,
    onFailure: drops,
  },
  jump: {
    rush: "follows",
    cost: "movement",
    rule: "movement",
    moves: "over-walls",
    asks: ["distance", "height"],
    refusal: (move) => featRefusal(move, jumpTest(move)),
    test: jumpTest,
    onSuccess: arrive,
    onFailure: drops,
  },
  "change-facing": {
    despite: ["timid"],
    cost: "movement",
    rule: "aro",
    aro: true,
    able: (self) => isModel(self) || self.kind === "camera",
    turns: true,
    test: ({ self, reacting }) => (reacting && isModel(self) ? testOf(self, "ph") : undefined),
    onSuccess: turn,
  },
  prone: {
    cost: "movement",
    rule: "movement",
    aro: true,
    able: (self) => isModel(self) && !self.prone && !self.inside && !hasAny(self, "tag", "remote", "motorcycle"),
    onSuccess: ({ self }, referee) => change(referee, self, { prone: true }),
  },
  stand: {
    rush: "opens",
    timing: () => "early",
    cost: "movement",
    rule: "movement",
    able: (self) => isModel(self) && self.prone,
    onSuccess: ({ self }, referee) => now(referee, self).condition === "up" && change(referee, self, { prone: false }),
  },
  "change-floor": {
    cost: "movement",
    rule: "buildings",
    moves: "elsewhere",
    aims: (target) => isA(target, "place"),
    reach: "contact",
    variants: (move) =>
      [floorOf(move) + 1, floorOf(move) - 1]
        .filter((floor) => floor >= 0 && floor <= CAMPAIGN_LIMITS.floors)
        .map((floor) => ({ ...move.deed, floor })),
    refusal: (move) =>
      storeyRefusal(move) ||
      unless(Math.abs((move.deed.floor ?? 0) - floorOf(move)) === 1, "refusal.one-floor", move.self),
    onSuccess: ({ self, target, deed }, referee) =>
      change(referee, self, { building: target.id, floor: deed.floor ?? 0, line: NO_LINE }),
  },
  leave: {
    rush: "follows",
    timing: () => undefined,
    cost: "movement",
    rule: "movement",
    moves: "elsewhere",
    // An aircraft leaves by taking off.
    able: (self) => walks(self) && !isOnLine(self) && !isAircraft(self),
    refusal: (move) =>
      unless((fromExit(move.state, move.self) ?? 0) <= allowance(move), "refusal.far-from-edge", move.self),
    onSuccess: ({ self }, referee) => now(referee, self).condition === "up" && depart(referee, self),
  },
  flee: {
    scripted: true,
    opens: true,
    cost: "long",
    rule: "beings",
    moves: "path",
    able: (self) => self.kind === "prisoner",
    ...headed,
    onSuccess(move, referee) {
      arrive(move, referee);
      if ((fromExit(referee.state, move.self) ?? Infinity) <= 0) depart(referee, move.self);
    },
  },
  hunt: {
    scripted: true,
    opens: true,
    despite: ["engaged"],
    attack(move) {
      if (!pounces(move)) return undefined;
      const weapon = move.self.weapons[0] ?? "bare-hands";
      return {
        manner: "close",
        weapon,
        mode: weaponOf(move.state, weapon).modes[0],
        shots: [{ target: move.target.id, dice: 1 }],
      };
    },
    cost: "long",
    rule: "beings",
    moves: "path",
    able: (self) => self.kind === "subject-28",
    variants(move) {
      const prey = preyOf(move);
      return [prey ? { ...move.deed, target: prey.id } : move.deed];
    },
    refusal: (move) => unless(move.deed.target === preyOf(move)?.id, "refusal.nearest", move.self) || walkRefusal(move),
    onSuccess(move, referee) {
      arrive(move, referee);
      if (reaches(move, allowance(move))) engage(referee, move.self.id, move.target.id);
    },
  },
} satisfies Skills;
