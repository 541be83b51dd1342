import { hasAny } from "../../../rules/infinity/profiles.ts";
import { GOINGS, type Going, goingFor } from "../../../rules/infinity/terrain.ts";
import { depart, fall, isOnLine } from "../harm.ts";
import { isA, type Way } from "../kinds.ts";
import {
  areFriends,
  burdenOf,
  type CampaignReferee,
  change,
  findPiece,
  isModel,
  isOnTable,
  NO_LINE,
  pieceOf,
  settingsOf,
  whoIs,
} from "../pieces.ts";
import { CAMPAIGN_LIMITS, type Piece } from "../schema.ts";
import { viewOf } from "../sight.ts";
import { type Bar, type Move, now, type Skill, testOf, unless } from "../skill.ts";

const STRONG_ENOUGH = 13;

/** What goes over the ground: the model, or the jeep that it drives. */
const bodyOf = ({ state, self, deed }: Move): Piece =>
  (deed.skill === "drive" && findPiece(state, self.inside)) || self;

function goingOf(move: Move): Going {
  const body = bodyOf(move);
  const zones = move.deed.through?.length ? move.deed.through : [body.terrain];
  return (
    GOINGS[Math.max(...zones.map((zone) => GOINGS.indexOf(goingFor(body, zone, body.kind === "river-shuttle"))))] ??
    "easy"
  );
}

const TRAVELS = ["move", "climb", "jump", "slide", "drive"];

/** The move that came before this one in the order. */
const earlier = ({ order, deed }: Move): Move["deed"] | undefined =>
  order.first.find((one) => one !== deed && one.by === deed.by && TRAVELS.includes(one.skill));

/** How far this deed may go, in centimetres. */
export function allowance(move: Move): number {
  const { state, self, deed } = move;
  const settings = settingsOf(state);
  const [first, second] = bodyOf(move).mov ?? [0, 0];
  const both =
    deed.skill === "hunt" || deed.skill === "flee" || (deed.skill === "cautious" && settings.cautiousUsesBothMoves);
  const full = both ? first + second : earlier(move) ? second : first;
  if (deed.skill === "slide") return self.line.floor < self.floor ? 2 * full : full;
  const halvings = [
    goingOf(move) !== "easy" && settings.difficultHalves,
    self.prone && deed.skill !== "drive",
    !!burdenOf(state, self) && (self.ph ?? 0) < STRONG_ENOUGH && !hasAny(self, "tag") && deed.skill !== "drive",
    deed.skill === "climb" && !hasAny(self, "climbing-plus"),
  ];
  return full / 2 ** halvings.filter(Boolean).length;
}

export function groundBar(move: Move): Bar {
  const { state, self, deed } = move;
  const before = earlier(move);
  const slogs = [move, ...(before ? [{ ...move, deed: before }] : [])].some((one) => goingOf(one) === "very-difficult");
  return (
    unless(goingOf(move) !== "impassable", "refusal.impassable", bodyOf(move)) ||
    unless(!before || !slogs || !settingsOf(state).veryDifficultOneMove, "refusal.one-move", self) ||
    unless((deed.distance ?? 0) <= allowance(move), "refusal.too-far", self, { most: allowance(move) })
  );
}

export function engage(referee: CampaignReferee, one: number, other: number): void {
  const pair = [one, other].map((id) => pieceOf(referee.state, id));
  if (!pair.every((piece) => isModel(piece) && piece.condition === "up" && !piece.marker && !piece.inside)) return;
  for (const piece of pair) {
    const foe = piece.id === one ? other : one;
    if (!piece.engaged.includes(foe)) change(referee, piece, { engaged: [...piece.engaged, foe] });
  }
}

/** A model that moves rewinds its grapple, and is in close combat with any enemy that it reaches. */
export function arrive(move: Move, referee: CampaignReferee): void {
  const { state, order, self, deed } = move;
  const body = bodyOf(move);
  const terrain = deed.through?.at(-1);
  if (terrain && terrain !== body.terrain) change(referee, body, { terrain });
  if (self.line.length > 0) change(referee, self, { line: NO_LINE });
  const inside = state.pieces.find((piece) => isA(piece, "place") && viewOf(state, order, self, piece)?.touching);
  const left =
    self.floor === 0 && viewOf(state, order, self, findPiece(state, self.building) ?? self)?.touching === false;
  if (inside ? inside.id !== self.building : left) change(referee, self, { building: inside?.id ?? 0 });
  for (const { by, with: id, range, passing } of order.contacts) {
    const other = pieceOf(state, id);
    const civil = isA(other, "being") && self.side !== "none" && other.stance[self.side] !== "hostile";
    if (by === self.id && range === 0 && !passing && !areFriends(self, other) && !civil) engage(referee, self.id, id);
  }
}

/** Where an order that is not the player's to steer must head. */
export function headingOf({ order, self, deed }: Move): Way | undefined {
  const own = order.source === "impetuous" || order.source === "irregular" || deed.skill === "flee";
  if (self.kind === "prisoner" && own) return self.side === "none" ? "edge" : "allies";
  return order.source === "impetuous" ? "enemy" : undefined;
}

const headed: Pick<Skill, "variants" | "bar"> = {
  variants: (move) => [{ way: headingOf(move) }],
  bar: (move) =>
    (move.deed.way !== headingOf(move) && {
      tag: "refusal.heading",
      who: whoIs(move.self),
      way: { tag: `way.${headingOf(move) ?? "free"}` },
    }) ||
    groundBar(move),
};

function ceilingBar({ state, deed, self }: Move): Bar {
  const { ceiling } = settingsOf(state);
  return unless(!state.mission.indoor || (deed.height ?? 0) < ceiling, "refusal.ceiling-height", self, { ceiling });
}

const USUAL_DROP = 5;
const drops: Skill["onFailure"] = ({ self, deed }, referee) => fall(referee, self.id, deed.height ?? USUAL_DROP);

const walks = (self: Piece): boolean =>
  isModel(self) || (isA(self, "vehicle") && self.kind !== "jeep" && self.kind !== "rescue-shuttle");

/** The nearest model that is not another Subject 28, sight or no sight. */
function preyOf({ state, order, self }: Move): Piece | undefined {
  const living = order.contacts.filter(({ by, with: id }) => {
    const other = pieceOf(state, id);
    return by === self.id && isModel(other) && isOnTable(other) && other.kind !== "subject-28";
  });
  return findPiece(state, living.toSorted((a, b) => a.range - b.range)[0]?.with);
}

/** Whether it gets there with its first move, and so can bite. */
export const pounces = (move: Move): boolean =>
  move.target !== move.self &&
  !move.target.marker &&
  (move.view?.range ?? Infinity) <= allowance({ ...move, deed: { ...move.deed, skill: "move" } });

export const MOVEMENT = {
  move: { cost: "movement", rule: "movement", moves: true, able: walks, ...headed, onSuccess: arrive },
  cautious: {
    cost: "long",
    rule: "cautious-movement",
    moves: true,
    able: (self) => isModel(self) && !hasAny(self, "tag", "remote", "motorcycle"),
    bar: groundBar,
    onSuccess: arrive,
  },
  climb: {
    cost: "movement",
    rule: "movement",
    moves: true,
    able: (self) => isModel(self) && !hasAny(self, "motorcycle"),
    bar: (move) => ceilingBar(move) || groundBar(move),
    test: ({ self }) => (hasAny(self, "climbing-plus") ? undefined : testOf(self, "ph")),
    onSuccess: arrive,
    onFailure: drops,
  },
  jump: {
    cost: "movement",
    rule: "movement",
    moves: true,
    bar: (move) => ceilingBar(move) || groundBar(move),
    test(move) {
      const safe = (allowance(move) * settingsOf(move.state).safeJump) / 100;
      return Math.max(move.deed.distance ?? 0, move.deed.height ?? 0) > safe ? testOf(move.self, "ph") : undefined;
    },
    onSuccess: arrive,
    onFailure: drops,
  },
  "change-facing": {
    cost: "movement",
    rule: "aro",
    aro: true,
    able: (self) => isModel(self) || self.kind === "camera",
    test: ({ self, reacting }) => (reacting && isModel(self) ? testOf(self, "ph") : undefined),
  },
  prone: {
    cost: "movement",
    rule: "movement",
    aro: true,
    able: (self) => isModel(self) && !self.prone && !self.inside && !hasAny(self, "tag", "remote", "motorcycle"),
    onSuccess: ({ self }, referee) => change(referee, self, { prone: true }),
  },
  stand: {
    cost: "movement",
    rule: "movement",
    able: (self) => isModel(self) && self.prone,
    onSuccess: ({ self }, referee) => now(referee, self).condition === "up" && change(referee, self, { prone: false }),
  },
  "change-floor": {
    cost: "movement",
    rule: "buildings",
    moves: true,
    aims: (target) => isA(target, "place"),
    reach: "contact",
    variants: ({ self }) =>
      [self.floor + 1, self.floor - 1]
        .filter((floor) => floor >= 0 && floor <= CAMPAIGN_LIMITS.floors)
        .map((floor) => ({ floor })),
    bar: ({ state, self, target, deed: { floor = 0 } }) =>
      unless(!state.mission.indoor, "refusal.ceiling-height", self, { ceiling: settingsOf(state).ceiling }) ||
      unless(Math.abs(floor - self.floor) === 1, "refusal.one-floor", self) ||
      unless(
        state.pieces.filter(
          (one) => one.building === target.id && one.floor === floor && isA(one, "wall") && one.condition === "dead",
        ).length < 2,
        "refusal.collapsed",
        target,
      ),
    onSuccess: ({ self, target, deed }, referee) =>
      change(referee, self, { building: target.id, floor: deed.floor, line: NO_LINE }),
  },
  leave: {
    cost: "movement",
    rule: "movement",
    moves: true,
    able: (self) => walks(self) && !isOnLine(self),
    onSuccess: ({ self }, referee) => now(referee, self).condition === "up" && depart(referee, self),
  },
  flee: {
    cost: "long",
    rule: "beings",
    moves: true,
    able: (self) => self.kind === "prisoner",
    ...headed,
    onSuccess: arrive,
  },
  hunt: {
    cost: "long",
    rule: "beings",
    moves: true,
    able: (self) => self.kind === "subject-28",
    variants: (move) => [{ target: preyOf(move)?.id }],
    bar: (move) => unless(move.deed.target === preyOf(move)?.id, "refusal.nearest", move.self) || groundBar(move),
    onSuccess(move, referee) {
      arrive(move, referee);
      if (move.view && move.view.range <= allowance(move)) engage(referee, move.self.id, move.target.id);
    },
  },
} satisfies Record<string, Skill>;
