import { agreeing, type Fact } from "../../../dice/fact.ts";
import type { Standing } from "../../../engine/game.ts";
import { isA, type Player } from "../../../stored/campaign/kinds.ts";
import { whoIs } from "./facts.ts";
import type { Model, Piece } from "./piece.ts";
import { engagedWith, isDying, isMachine, isModel, isOnLine, isProne, lineHeldBy, possessorOf } from "./piece.ts";
import { carriedBy, corridorOf, findPiece, isOnTable, settingsOf, stocksOf } from "./pieces.ts";
import type { CampaignState } from "./state.ts";
import { hasLostSymbiont, isEmbryo, woundsLeft } from "./wounds.ts";

const FLAGS = [
  "prone",
  "glued",
  "foxhole",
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
  const { condition, left, wounds } = piece;
  const possessedBy = possessorOf(piece);
  const flags: Partial<Record<(typeof FLAGS)[number], boolean>> = piece;
  const stunLoaded = isModel(piece) ? piece.stunLoaded : [];
  // A marker keeps its secret.
  const person = isModel(piece) && !piece.marker ? piece : {};
  const whole = condition === "dead" && piece.body !== "living" ? "destroyed" : condition;
  if (!isOnTable(piece)) return [agreeing({ tag: `condition.${whole}` }, person)];
  if (piece.marker) return isProne(piece) ? [{ tag: "flag.prone" }] : [];
  const holder = findPiece(state, piece.inside);
  const building = findPiece(state, piece.building);
  const carried = carriedBy(state, piece);
  const facts: (Fact | false | undefined)[] = [
    condition !== "up" && { tag: `condition.${condition}` },
    condition === "up" && left < wounds && { tag: "status.left", left, wounds },
    ...FLAGS.map((flag) => flags[flag] && !(flag === "prone" && condition !== "up") && { tag: `flag.${flag}` }),
    isEmbryo(piece) && { tag: "state.embryo" },
    condition === "up" && hasLostSymbiont(piece) && { tag: "status.symbiont-lost" },
    !!piece.blinded && { tag: "status.blinded", turns: piece.blinded },
    !!piece.pulsed && { tag: "status.pulsed", turns: piece.pulsed },
    possessedBy !== "none" && { tag: "status.possessed", player: state.mission.players[possessedBy] },
    state.marked.includes(piece.id) && { tag: "status.marked" },
    corridorOf(state, piece) && { tag: "status.suppressing" },
    engagedWith(piece).length > 0 && { tag: "status.engaged" },
    isDying(piece) && { tag: "status.dying" },
    isModel(piece) && !!piece.team && { tag: "status.team", n: piece.team },
    holder && { tag: isModel(holder) && !isModel(piece) ? "status.carried" : "status.inside", who: whoIs(holder) },
    carried.length > 0 && { tag: "status.carries", what: carried.map(whoIs) },
    isMachine(piece) && piece.engines > 0 && { tag: "status.engines" },
    stunLoaded.length > 0 && {
      tag: "status.stun",
      weapons: stunLoaded.map((id) => ({ tag: `arms.${id}` })),
    },
    ...(isModel(piece) && condition === "up" ? stocksOf(state, piece) : []).map(({ weapon, left, uses }) => ({
      tag: "status.uses",
      weapon: { tag: `arms.${weapon}` },
      left,
      uses,
    })),
    lineHeldBy(piece).length > 0 && { tag: isOnLine(piece) ? "status.on-line" : "status.line" },
    building && !isA(piece, "wall") && { tag: "status.floor", building: building.name, floor: piece.floor },
    piece.terrain !== "open" && !holder && { tag: `terrain.${piece.terrain}` },
  ];
  return facts.filter((fact) => !!fact).map((fact) => agreeing(fact, person));
}

/** What is new about each piece that an order has changed. */
export function newsOf(before: CampaignState, after: CampaignState): Fact[] {
  return after.pieces.flatMap((piece) => {
    const was = findPiece(before, piece.id);
    if (was === piece) return [];
    // What a marker had all along is no news when it is turned up.
    const isRevealed = !!was?.marker && !piece.marker;
    const former = was ? statusOf(before, isRevealed ? { ...was, marker: 0 } : was) : [];
    const known = new Set(former.map((fact) => JSON.stringify(fact)));
    const fresh = statusOf(after, piece).filter((fact) => !known.has(JSON.stringify(fact)));
    const status = isRevealed ? [{ tag: "status.revealed", marker: whoIs(was) }, ...fresh] : fresh;
    return status.length > 0 ? [{ tag: "campaign.news", who: whoIs(piece), status }] : [];
  });
}

const forceOf = ({ pieces }: CampaignState, player: Player): Model[] =>
  pieces.filter((piece): piece is Model => piece.side === player && isModel(piece));

/** No marker hides one of this player's models, and every model is unconscious, dead or glued. */
export function isSpent(state: CampaignState, player: Player): boolean {
  return state.pieces.every((piece) => {
    if (piece.side !== player || !isModel(piece)) return true;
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
  const worth = (pieces: readonly Model[]): number => pieces.reduce((sum, { cost }) => sum + (priced ? cost : 1), 0);
  const lost = force.filter(({ condition }) => condition === "dead" || condition === "unconscious");
  return worth(lost) * 100 > worth(force) * settingsOf(state).retreatAt;
}

export const hasMarkers = ({ pieces }: CampaignState, side: Player): boolean =>
  pieces.some((piece) => piece.side === side && piece.marker);

/** The loss that tips a force into retreat would tell what its markers cost, and which of them are mines. */
export const isOpenlyRetreating = (state: CampaignState, player: Player): boolean =>
  isRetreating(state, player) && !hasMarkers(state, player);

export function pointsOf({ mission, scored }: CampaignState): Record<Player, number> {
  const total = (player: Player): number =>
    scored[player].reduce((sum, place) => sum + (mission.objectives[place]?.points ?? 0), 0);
  return { a: total("a"), b: total("b") };
}

/** A model that is still up is worth this much with its last wound, and with its electronics out. */
const [LAST_WOUND, SHORTED] = [0.75, 0.8];

/** And this much while it is blinded, or held by a pulse. */
const [BLINDED, PULSED] = [0.75, 0.5];

/** Hacked or possessed, it is lost to its side, though it is not down. */
function strengthOf(piece: Piece): number {
  const { condition, left, wounds } = piece;
  if (condition === "dead") return 0;
  // Finishing off the fallen is worth a little, since a doctor could raise them.
  if (condition === "unconscious" || isDying(piece) || piece.glued || piece.hacked || possessorOf(piece) !== "none")
    return 0.05;
  const whole = wounds > 0 ? LAST_WOUND + ((1 - LAST_WOUND) * left) / wounds : 1;
  const dazed = piece.pulsed ? PULSED : piece.blinded ? BLINDED : 1;
  return (piece.disabled ? whole * SHORTED : whole) * dazed;
}

/** Unconscious, dead, destroyed or glued. */
export const isDown = ({ condition, glued }: Piece): boolean =>
  condition === "unconscious" || condition === "dead" || glued;

export function standingOf(piece: Piece): Standing {
  const down = isDown(piece);
  return { harm: piece.wounds - woundsLeft(piece), pain: 0, down, strength: strengthOf(piece) };
}
