import type { Fact } from "../dice/fact.ts";
import type { Account } from "../engine/entry.ts";
import type { CampaignState } from "../games/campaign/index.ts";
import { findPiece, reactorsTo, sheetOf, sideOf, struggles, whoIs } from "../games/campaign/index.ts";
import { PLAYERS, rivalOf } from "../stored/campaign/kinds.ts";
import type { CampaignCommand, CampaignEvent, Deed, Piece } from "../stored/campaign/schema.ts";
import type { Place } from "./protocol.ts";
import { type Right, type Seating, SPECTATOR, yesIf } from "./seating.ts";

/** A marker's base, in centimetres. */
const MARKER_SIZE = 2.5;

/** Any trooper, standing where the marker stands. */
function markerFor({ id, side, marker, condition, terrain, building, floor, inside, prone, engaged }: Piece): Piece {
  const place = { terrain, building, floor, inside, prone, engaged };
  return { ...sheetOf("trooper", "", side), id, marker, condition, ...place };
}

function seenBy({ side }: Place, state: CampaignState): CampaignState {
  const { laid, mission, lastId, series, pack, map, deployedMap, order, pool, landing, overheard, rescue } = state;
  const { phase, turn, first, active, mist, played, baffled, playOn, listening, scored } = state;
  const masked = new Set(state.pieces.filter((piece) => piece.marker && piece.side !== side).map(({ id }) => id));
  const open = (ids: readonly number[]): number[] => ids.filter((id) => !masked.has(id));
  const seen = (piece: Piece): Piece => {
    if (piece.side === side) return piece;
    if (masked.has(piece.id)) return markerFor(piece);
    const notes = piece.side === "none" ? piece.notes : "";
    return { ...piece, notes, traits: piece.traits.filter((trait) => trait !== "lieutenant") };
  };
  const bare = (deeds: readonly Deed[]): Deed[] =>
    deeds.map((deed) => (masked.has(deed.by) ? { ...deed, weapon: undefined, mode: undefined } : deed));
  const knowsLanding = side === mission.defender || overheard || rescue === "landed" || rescue === "over";
  return {
    ...{ laid, mission, lastId, series, pack, overheard, rescue },
    ...{ phase, turn, first, active, mist, played, baffled, playOn, listening, scored },
    pieces: state.pieces.map(seen),
    deployed: [],
    // Prisoners run for where their side deployed. The size of a base would tell what was under a marker.
    deployedMap: deployedMap && {
      ...deployedMap,
      tokens: deployedMap.tokens.map((one) => ({ ...one, size: MARKER_SIZE })),
    },
    landing: knowsLanding ? landing : landing && "?",
    pool: { ...pool, irregular: open(pool.irregular), impetuous: open(pool.impetuous) },
    order: order && {
      ...order,
      ...{ first: bare(order.first), second: order.second && bare(order.second), aros: bare(order.aros) },
      passed: open(order.passed),
    },
    map: map && { ...map, tokens: map.tokens.map((one) => (masked.has(one.id) ? { ...one, size: MARKER_SIZE } : one)) },
  };
}

const playedBy = (state: CampaignState, piece: Piece): string => (struggles(state, piece) ? piece.side : sideOf(piece));

function rightTo(command: CampaignCommand, { side }: Place, _: CampaignState, state: CampaignState): Right {
  if (!side) return "no";
  const sideAt = (id: number): string | undefined => {
    const piece = findPiece(state, id);
    return piece && playedBy(state, piece);
  };
  const isOwn = (id: number): boolean => sideAt(id) === side;
  const isRivals = (id: number): boolean => sideAt(id) === rivalOf(side);
  const isActive = state.active === side;
  // The active player also moves what belongs to neither.
  const commands = (ids: readonly number[]): boolean => !ids.some(isRivals) && (isActive || ids.every(isOwn));
  const deploys = state.phase === "set-up";
  const arrives = (id: number): boolean => findPiece(state, id)?.condition === "away";
  const actors = state.order?.actors ?? [];
  switch (command.type) {
    case "free-roll":
      return "yes";
    case "order":
      return yesIf(commands(command.deeds.map(({ by }) => by)));
    case "second":
      return yesIf(commands([...actors, ...command.deeds.map(({ by }) => by)]));
    case "react": {
      const named = command.aros.map(({ by }) => by);
      if (actors.some(isOwn)) return "no";
      if (actors.some(isRivals)) return yesIf(!named.some(isRivals));
      // Both forces may react to a neutral model, in one step.
      const earned = state.order ? reactorsTo(state, state.order).map(({ id }) => id) : [];
      return yesIf(![...named, ...earned].some(isRivals), "ask");
    }
    case "skip-impetuous":
      return yesIf(commands([command.id]));
    case "drop":
      return yesIf(isOwn(findPiece(state, command.id)?.inside ?? 0), "ask");
    case "end-turn":
      return yesIf(isActive);
    case "landing":
      return yesIf(side === state.mission.defender);
    case "add":
      return yesIf(deploys && command.sheets.every((sheet) => sheet.side === side), "ask");
    case "edit":
    case "remove":
    case "fall": {
      const piece = findPiece(state, command.id);
      // Taking a marker over, or turning it face up, would show what it hides.
      if (piece?.marker && piece.side !== side) return "no";
      const changed = command.type === "edit" ? command.change : {};
      const changesSide = !!changed.side && changed.side !== piece?.side;
      // A request does not list what it changes, and these would show or overwrite notes and the lieutenant.
      const pries = changesSide || changed.notes !== undefined || changed.traits !== undefined;
      if (pries && piece?.side === rivalOf(side)) return "no";
      return yesIf(deploys && isOwn(command.id) && !changesSide, "ask");
    }
    case "brief":
      // The defender is told the landing place.
      return state.landing && (command.change.defender ?? state.mission.defender) !== state.mission.defender
        ? "no"
        : "ask";
    case "map-drawn":
      return yesIf(
        !command.walls && !command.zones && !!command.tokens?.every(({ id }) => isOwn(id) && (deploys || arrives(id))),
        "ask",
      );
    default:
      return "ask";
  }
}

/** A request may be declined, so a marker that it would turn face up is still named by its number. */
function proposal(account: Account): Account {
  const revealed = account.story.map(({ about }) => about).filter(({ tag }) => tag === "campaign.revealed");
  if (revealed.length === 0) return account;
  const markers = new Map(revealed.map(({ who, marker }) => [JSON.stringify(who), marker]));
  const masked = (key: string, value: unknown): unknown =>
    key === "how" ? [] : (key === "who" && markers.get(JSON.stringify(value))) || value;
  return JSON.parse(JSON.stringify({ title: account.title, overrides: account.overrides, story: [] }, masked));
}

export const campaignSeating: Seating<CampaignState, CampaignCommand, CampaignEvent> = {
  peers: true,
  firstSeats: ({ mission }) => [
    ...PLAYERS.map((side): Place => ({ name: mission.players[side], role: "player", side })),
    SPECTATOR,
  ],
  characters: () => [],
  rightTo,
  proposal,
  isAsked(about, _, { side }, state) {
    const { pieces, mission } = state;
    // An attack's fact wraps that of its roll.
    const { who, player } = (about.roll as Fact | undefined) ?? about;
    const named = pieces.filter((piece) => JSON.stringify(whoIs(piece)) === JSON.stringify(who));
    const rollers = named.map((piece) => playedBy(state, piece));
    const sides = [...rollers, ...PLAYERS.filter((one) => [who, player].includes(mission.players[one]))];
    return !!side && (sides.includes(side) || !sides.includes(rivalOf(side)));
  },
  // The journal's facts name markers and never what they hide, since two players also share one screen.
  sight: (seat, state) => ({ state: seenBy(seat, state), account: (account) => account }),
};
