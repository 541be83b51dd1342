import type { Fact } from "../../../dice/fact.ts";
import { isA, type Player } from "../../../stored/campaign/kinds.ts";
import type { Piece } from "../../../stored/campaign/schema.ts";
import { isOnLine } from "../order/harm.ts";
import { contentsOf, findPiece, isModel, isOnTable, settingsOf, whoIs } from "./pieces.ts";
import type { CampaignState } from "./state.ts";

const FLAGS = [
  "prone",
  "glued",
  "disabled",
  "hacked",
  "blind",
  "adrift",
  "driving",
  "open",
  "locked",
  "activated",
  "data",
] as const;

/** What both players can see of a piece, beyond its name. */
export function statusOf(state: CampaignState, piece: Piece): Fact[] {
  const { condition, left, wounds, possessedBy } = piece;
  const whole = condition === "dead" && piece.body !== "living" ? "destroyed" : condition;
  if (!isOnTable(piece)) return [{ tag: `condition.${whole}` }];
  if (piece.marker) return piece.prone ? [{ tag: "flag.prone" }] : [];
  const holder = findPiece(state, piece.inside);
  const building = findPiece(state, piece.building);
  const carried = isModel(piece) ? contentsOf(state, piece).filter((held) => !isModel(held)) : [];
  const facts: (Fact | false | undefined)[] = [
    condition !== "up" && { tag: `condition.${condition}` },
    condition === "up" && left < wounds && { tag: "status.left", left, wounds },
    ...FLAGS.map((flag) => piece[flag] && !(flag === "prone" && condition !== "up") && { tag: `flag.${flag}` }),
    possessedBy !== "none" && { tag: "status.possessed", player: state.mission.players[possessedBy] },
    piece.engaged.length > 0 && { tag: "status.engaged" },
    holder && { tag: isModel(holder) && !isModel(piece) ? "status.carried" : "status.inside", who: whoIs(holder) },
    carried.length > 0 && { tag: "status.carries", what: carried.map(whoIs) },
    piece.engines > 0 && { tag: "status.engines" },
    piece.stunLoaded.length > 0 && {
      tag: "status.stun",
      weapons: piece.stunLoaded.map((id) => ({ tag: `arms.${id}` })),
    },
    piece.line.length > 0 && { tag: isOnLine(piece) ? "status.on-line" : "status.line" },
    building && !isA(piece, "wall") && { tag: "status.floor", building: building.name, floor: piece.floor },
    piece.terrain !== "open" && !holder && { tag: `terrain.${piece.terrain}` },
  ];
  return facts.filter((fact) => !!fact);
}

/** What is new about each piece that an order has changed. */
export function newsOf(before: CampaignState, after: CampaignState): Fact[] {
  return after.pieces.flatMap((piece) => {
    const was = findPiece(before, piece.id);
    if (was === piece) return [];
    const known = new Set((was ? statusOf(before, was) : []).map((fact) => JSON.stringify(fact)));
    const fresh = statusOf(after, piece).filter((fact) => !known.has(JSON.stringify(fact)));
    return fresh.length > 0 ? [{ tag: "campaign.news", who: whoIs(piece), status: fresh }] : [];
  });
}

const forceOf = ({ pieces }: CampaignState, player: Player): Piece[] =>
  pieces.filter((piece) => piece.side === player && isModel(piece));

/** No marker hides one of this player's models, and every model is unconscious, dead or glued. */
export function isSpent(state: CampaignState, player: Player): boolean {
  return forceOf(state, player).every((piece) => {
    const { condition, glued, marker } = piece;
    // A pilot at the controls acts only through its TAG.
    const holder = findPiece(state, piece.inside);
    const piloting = !!holder && isModel(holder);
    if (!isOnTable(piece)) return condition !== "away";
    return piloting || ((condition !== "up" || glued) && !marker);
  });
}

/** By points; or by models, when the force was given none. */
export function isRetreating(state: CampaignState, player: Player): boolean {
  const force = forceOf(state, player).filter(({ kind }) => kind === "trooper");
  const priced = force.some(({ cost }) => cost > 0);
  const worth = (pieces: readonly Piece[]): number => pieces.reduce((sum, { cost }) => sum + (priced ? cost : 1), 0);
  const lost = force.filter(({ condition }) => condition === "dead" || condition === "unconscious");
  return worth(lost) * 100 > worth(force) * settingsOf(state).retreatAt;
}

export function pointsOf({ mission, scored }: CampaignState): Record<Player, number> {
  const total = (player: Player): number =>
    scored[player].reduce((sum, place) => sum + (mission.objectives[place]?.points ?? 0), 0);
  return { a: total("a"), b: total("b") };
}
