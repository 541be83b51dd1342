import { hasAny } from "../../../rules/infinity/profiles.ts";
import { GOINGS, type Going } from "../../../rules/infinity/terrain.ts";
import type { Deed, FloorDeed, TravelDeed } from "../model/deed.ts";
import { isTravel } from "../model/deed.ts";
import type { Line, Machine, Piece } from "../model/piece.ts";
import { isOnLine, isProne, lineHeldBy, NO_LINE } from "../model/piece.ts";
import { burdenOf, goingOver, holderOf, settingsOf } from "../model/pieces.ts";
import { type Move, moveOf, openingOf, type Refusal, unless, varied } from "./skill.ts";

// How far a model may go, from where, and over what ground.

const STRONG_ENOUGH = 13;

/** What goes over the ground: the model, or the jeep that it drives. */
export const bodyOf = ({ state, self, deed }: Move): Piece => (deed.skill === "drive" && holderOf(state, self)) || self;

const zonesOf = (deed: Deed | undefined): readonly string[] => (deed && isTravel(deed) && deed.through) || [];

function goingOf(move: Move): Going {
  const body = bodyOf(move);
  const rank = (zone: string): number => GOINGS.indexOf(goingOver(move.state, body, zone));
  const from = zonesOf(openingOf(move)).at(-1) ?? body.terrain;
  const through = zonesOf(move.deed);
  if (through.length === 0) return goingOver(move.state, body, from);
  // The zone that it starts in slows it too, but never holds it there.
  const start = Math.min(rank(from), GOINGS.indexOf("very-difficult"));
  return GOINGS[Math.max(start, ...through.map(rank))] ?? "easy";
}

const TRAVELS = ["move", "climb", "jump", "slide", "drive"];

/** The move that came before this one in the order. */
function earlier(move: Move): Deed | undefined {
  const opening = openingOf(move);
  return opening && TRAVELS.includes(opening.skill) ? opening : undefined;
}

/** Its grapple line, which it may have fired in this very order. */
export function lineOf(move: Move): Line {
  const { state, order, self } = move;
  const opening = openingOf(move);
  if (opening?.skill === "grapple") return lineFiredBy(moveOf(state, order, opening));
  return opening && opening.skill !== "slide" && TRAVELS.includes(opening.skill) ? NO_LINE : lineHeldBy(self);
}

export const lineFiredBy = ({ target, deed: { floor = 0 }, view }: Move<FloorDeed>): Line => ({
  building: target.id,
  floor,
  length: Math.max(1, view?.range ?? 0),
  travelled: 0,
});

/** The floor from which this deed starts. */
export function floorOf(move: Move): number {
  const opening = openingOf(move);
  return (opening?.skill === "change-floor" ? opening.floor : undefined) ?? move.self.floor;
}

export const isLaden = ({ state, self }: Move): boolean => !hasAny(self, "tag") && !!burdenOf(state, self);

/** How far this deed may go, in centimetres. */
export function allowance(move: Move): number {
  const { state, self, deed } = move;
  const settings = settingsOf(state);
  const [first, second] = bodyOf(move).mov ?? [0, 0];
  const going = goingOf(move);
  const long =
    deed.skill === "hunt" || deed.skill === "flee" || (deed.skill === "cautious" && settings.cautiousUsesBothMoves);
  const both = long && !(going === "very-difficult" && settings.veryDifficultOneMove);
  const leaps = deed.skill === "jump" && hasAny(self, "super-jump");
  const full = both ? first + second : earlier(move) && !leaps ? second : first;
  const strained = isLaden(move) && (self.ph ?? 0) < STRONG_ENOUGH;
  if (deed.skill === "slide") return (lineOf(move).floor < self.floor ? 2 * full : full) / (strained ? 2 : 1);
  const opening = openingOf(move)?.skill;
  const halvings = [
    going !== "easy" && settings.difficultHalves,
    (isProne(self) ? opening !== "stand" : opening === "prone") && deed.skill !== "drive",
    strained && deed.skill !== "drive",
    deed.skill === "climb" && !hasAny(self, "climbing-plus"),
  ];
  return full / 2 ** halvings.filter(Boolean).length;
}

export const travelledBy = (slide: Move<TravelDeed>, { travelled }: Line): number =>
  travelled + (slide.deed.distance ?? allowance(slide));

/** Whether it hangs from its line as it does this, which may follow a slide in the same order. */
export function hangs(move: Move): boolean {
  const { state, order, self } = move;
  const opening = openingOf(move);
  if (opening?.skill !== "slide") return isOnLine(self);
  const line = lineHeldBy(self);
  return travelledBy(moveOf(state, order, opening), line) < line.length;
}

export const isAircraft = (piece: Piece): piece is Machine & { kind: "adav" | "adav-transport" } =>
  piece.kind === "adav" || piece.kind === "adav-transport";

export const enginesRefusal = ({ state, self }: Move): Refusal =>
  isAircraft(self) &&
  (unless(self.engines > 0, "refusal.engines-off", self) ||
    unless(self.engines < state.turn, "refusal.engines-cold", self));

export function distanceRefusal(move: Move<TravelDeed>): Refusal {
  if (!move.deed.distance) return false;
  const most = allowance(move);
  return unless(move.deed.distance <= most, "refusal.too-far", move.self, { most });
}

export function groundRefusal(move: Move<TravelDeed>): Refusal {
  const { state, self } = move;
  const before = earlier(move);
  const going = goingOf(move);
  const slogs = !!before && (going === "very-difficult" || goingOf(varied(move, before)) === "very-difficult");
  return (
    enginesRefusal(move) ||
    unless(going !== "impassable", "refusal.impassable", bodyOf(move)) ||
    unless(!slogs || !settingsOf(state).veryDifficultOneMove, "refusal.one-move", self) ||
    distanceRefusal(move)
  );
}
