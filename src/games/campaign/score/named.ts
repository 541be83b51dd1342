import type { Goal } from "../../../stored/campaign/goal.ts";
import { isA, type Kind, type Side } from "../../../stored/campaign/kinds.ts";
import type { Mission, Objective } from "../../../stored/campaign/schema.ts";

// The pieces that goals name.

/** What `operate` works on. */
export const OPERATED: readonly Kind[] = ["device", "console", "beacon", "relay"];

export const isUsable = ({ kind }: { readonly kind: Kind }): boolean =>
  kind === "data-server" || OPERATED.includes(kind);

/** What can move or be carried. */
export const isPortable = (piece: { readonly kind: Kind }): boolean =>
  isA(piece, "trooper", "being", "vehicle", "object");

function vehicleIn(goal: Goal): number[] {
  return goal.type === "escort" && typeof goal.to === "object" && "aboard" in goal.to ? [goal.to.aboard] : [];
}

export function piecesNamedBy({ goal }: Objective): number[] {
  if (!goal || goal.type === "hold" || goal.type === "reach") return [];
  if (goal.type === "use") return [goal.piece];
  return [...(goal.pieces === "data" ? [] : goal.pieces), ...vehicleIn(goal)];
}

function goalAmong(goal: Goal, isThere: (id: number) => boolean): Goal | undefined {
  if (!("pieces" in goal) || goal.pieces === "data" || !vehicleIn(goal).every(isThere)) return undefined;
  const pieces = goal.pieces.filter(isThere);
  return pieces.length > 0 ? { ...goal, pieces, count: Math.min(goal.count, pieces.length) } : undefined;
}

/** Goals forget the pieces that are not there. An objective whose goal has none left is ticked by hand. */
export function missionAmong(mission: Mission, pieces: readonly { readonly id: number }[]): Mission {
  const isThere = (id: number): boolean => pieces.some((piece) => piece.id === id);
  const isWhole = (objective: Objective): boolean => piecesNamedBy(objective).every(isThere);
  if (mission.objectives.every(isWhole)) return mission;
  const objectives = mission.objectives.map((objective) => {
    if (!objective.goal || isWhole(objective)) return objective;
    const goal = goalAmong(objective.goal, isThere);
    const { text, points, side } = objective;
    return goal ? { ...objective, goal } : { text, points, side };
  });
  return { ...mission, objectives };
}

type Member = { readonly id: number; readonly side: Side; readonly name: string };

export const namesakeOf = ({ side, name }: Member, next: readonly Member[]): Member | undefined =>
  next.find((one) => one.side === side && one.name === name);

/** A goal that names a whole force passes to the force that takes its place; one that names a trooper, to its namesake. */
export function handedOver(objective: Objective, former: readonly Member[], next: readonly Member[]): Objective {
  const { goal } = objective;
  if (!goal || !("pieces" in goal) || goal.pieces === "data") return objective;
  const named = goal.pieces;
  const heirsOf = (id: number): number[] => {
    const member = former.find((one) => one.id === id);
    if (!member) return [id];
    const isWhole = former.every((one) => one.side !== member.side || named.includes(one.id));
    if (isWhole) return next.filter(({ side }) => side === member.side).map((one) => one.id);
    return [namesakeOf(member, next)?.id ?? id];
  };
  const pieces = [...new Set(named.flatMap(heirsOf))];
  if (pieces.length === 0) return objective;
  const count = goal.count === named.length ? pieces.length : Math.min(goal.count, pieces.length);
  return { ...objective, goal: { ...goal, pieces, count } };
}
