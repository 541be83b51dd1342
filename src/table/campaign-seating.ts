import type { Detail, Fact } from "../dice/fact.ts";
import { isFact, pieceNamedBy, renamed } from "../dice/fact.ts";
import type { Account } from "../engine/entry.ts";
import type { CampaignState, Piece } from "../games/campaign/index.ts";
import {
  answererOf,
  campaignChronicler,
  commonView,
  deciderIn,
  findPiece,
  reactorsTo,
  sideOf,
  struggles,
  viewOf,
} from "../games/campaign/index.ts";
import { PLAYERS, rivalOf } from "../stored/campaign/kinds.ts";
import type { CampaignCommand, CampaignEvent } from "../stored/campaign/schema.ts";
import { campaignBetween } from "./campaign-between.ts";
import { campaignChanges } from "./campaign-changes.ts";
import { campaignCorrections } from "./campaign-corrections.ts";
import type { Place } from "./protocol.ts";
import { type Right, type Seating, SPECTATOR, yesIf } from "./seating.ts";

const playedBy = (state: CampaignState, piece: Piece): string => (struggles(state, piece) ? piece.side : sideOf(piece));

function rightTo(command: CampaignCommand, { side }: Place, seen: CampaignState, state: CampaignState): Right {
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
  // A player measures as their screen does, with stand-ins. What only the whole game can read is judged on that.
  const declares = (right: Right): Right => {
    if (right !== "yes") return right;
    const corrections = campaignCorrections(command, seen) ?? campaignCorrections(command, state);
    return yesIf(!corrections?.length, "ask");
  };
  switch (command.type) {
    case "free-roll":
      return "yes";
    case "order":
      // The AROs are the other seat's to give.
      return declares(yesIf(!command.aros && commands(command.deeds.map(({ by }) => by))));
    case "second":
      return declares(yesIf(commands([...actors, ...command.deeds.map(({ by }) => by)])));
    case "react": {
      const earned = state.order ? reactorsTo(state, state.order).map(({ id }) => id) : [];
      const answering = [...(command.of ?? earned), ...command.aros.map(({ by }) => by)];
      const pieces = answering.flatMap((id) => findPiece(state, id) ?? []);
      if (pieces.length === 0) return yesIf(deciderIn(state) === side || !actors.some(isOwn));
      // Both forces may react to a neutral model. Each answers for its own, or asks to answer for both.
      const isTheirs = (piece: Piece): boolean => answererOf(state, piece) === side;
      return declares(yesIf(pieces.every(isTheirs), actors.some((id) => isOwn(id) || isRivals(id)) ? "no" : "ask"));
    }
    case "deploy":
      return yesIf(command.player === side, "ask");
    case "infiltrate":
    case "appear":
    case "descend":
      return yesIf(isOwn(command.id));
    case "skip-impetuous":
      return yesIf(commands([command.id]));
    case "drop":
      return yesIf(isOwn(findPiece(state, command.id)?.inside ?? 0), "ask");
    case "appoint":
    case "rally":
    case "end-turn":
      return yesIf(isActive);
    case "landing":
      return yesIf(side === state.mission.defender);
    case "sidestep": {
      const piece = findPiece(state, command.id);
      return yesIf(!!piece && answererOf(state, piece) === side);
    }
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
      // These would show or overwrite notes and the lieutenant.
      const pries = changesSide || changed.notes !== undefined || changed.traits !== undefined;
      if (pries && piece?.side === rivalOf(side)) return "no";
      return yesIf(deploys && isOwn(command.id) && !changesSide, "ask");
    }
    case "portrait": {
      const piece = findPiece(state, command.id);
      return piece?.marker && piece.side !== side ? "no" : yesIf(piece?.side === side, "ask");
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
  const markers = new Map(revealed.map(({ marker }) => [pieceNamedBy(marker), marker]));
  const masked = (fact: Fact): Fact => renamed(fact, (piece, name) => markers.get(piece) ?? name) as Fact;
  const { title, overrides } = account;
  return { title: masked(withoutArms(title) as Fact), overrides: overrides?.map(masked), story: [] };
}

/** A deed without how it is done, which names its weapon. */
function withoutArms(detail: Detail): Detail {
  if (typeof detail !== "object") return detail;
  if (!isFact(detail)) return detail.map(withoutArms);
  return Object.fromEntries(
    Object.entries(detail).map(([key, inner]) => [key, key === "how" ? [] : withoutArms(inner)]),
  ) as Fact;
}

/** The side that throws the dice, or gives the answer, for whoever a fact is about. */
function sideAsked(about: Fact, state: CampaignState): Detail {
  // An attack's fact wraps that of its roll.
  const { who, player = who } = isFact(about.roll) ? about.roll : about;
  const piece = findPiece(state, pieceNamedBy(who));
  return piece ? playedBy(state, piece) : isFact(player) && player.side;
}

export const campaignSeating: Seating<CampaignState, CampaignCommand, CampaignEvent> = {
  peers: true,
  chronicler: campaignChronicler,
  firstSeats: ({ mission }) => [
    ...PLAYERS.map((side): Place => ({ name: mission.players[side], role: "player", side })),
    SPECTATOR,
  ],
  characters: () => [],
  rightTo,
  proposal,
  changes: campaignChanges,
  between: campaignBetween,
  isAsked: (about, _, { side }, state) => !!side && sideAsked(about, state) !== rivalOf(side),
  // The journal's facts name markers and never what they hide, since two players also share one screen.
  sight: (seat, state) => ({
    state: seat.side ? viewOf(state, seat) : commonView(state),
    account: (account) => account,
  }),
};
