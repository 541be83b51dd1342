import { checkWhole, refuse } from "../../../dice/input-error.ts";
import { tablesOf, USUAL_TABLES } from "../../../packs/tables.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { isA, PLAYERS } from "../../../stored/campaign/kinds.ts";
import type { Objective } from "../../../stored/campaign/schema.ts";
import { CAMPAIGN_LIMITS, type CampaignCommand, type Sheet } from "../../../stored/campaign/schema.ts";
import { tokenOf } from "../../board.ts";
import { defined, type Of } from "../../common.ts";
import { portrayalTold } from "../../portraits.ts";
import { LARGEST_TEAM, teamNumberOf } from "../abilities/link-team.ts";
import { fitDoors, putDown } from "../board/commands.ts";
import { settled } from "../board/footing.ts";
import { holdAloft } from "../deployment/airborne.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { bring, change, now, progress, reveal } from "../model/changes.ts";
import { namedIn } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Model, Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { findPiece, isOnTable, nextMarker, pieceOf, settingsOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { newsOf } from "../model/status.ts";
import { depart, destroy, drownIfStranded, knockOut, loseLastWound } from "../order/harm.ts";
import { checkGoals, forgetTheMissing } from "../score/upkeep.ts";
import { checkTable, reprofiled } from "./pack.ts";

/** What the rules ask of these pieces. An army list that is not legal is only warned of. */
export function insistOnForces(referee: CampaignReferee, pieces: readonly Piece[]): void {
  const { state } = referee;
  for (const piece of pieces) {
    const barred = state.mission.indoor && hasAny(piece, "tag", "motorcycle") && !settingsOf(state).bigTroopsIndoors;
    referee.insist(!barred, { tag: "refusal.too-big", who: whoIs(piece) });
  }
  for (const player of PLAYERS) {
    const troopersAmong = (some: readonly Piece[]): Model[] =>
      some.filter((piece) => isA(piece, "trooper")).filter(({ side }) => side === player);
    for (const team of new Set(troopersAmong(pieces).map(teamNumberOf))) {
      const members = troopersAmong(state.pieces).filter((piece) => teamNumberOf(piece) === team);
      referee.insist(team === 0 || members.length <= LARGEST_TEAM, { tag: "refusal.team-size", most: LARGEST_TEAM });
    }
  }
}

/** Nothing may hold itself, however indirectly. */
function checkHolders(state: CampaignState): void {
  for (const piece of state.pieces) {
    let holder = findPiece(state, piece.inside);
    for (let depth = 0; holder; holder = findPiece(state, holder.inside)) {
      if (++depth > state.pieces.length) refuse({ tag: "refusal.inside-itself", who: whoIs(piece) });
    }
  }
}

export function setUp(command: Of<CampaignCommand, "set-up">, referee: CampaignReferee): void {
  referee.insist(referee.state.phase === "set-up", { tag: "refusal.started" });
  lay(command, referee);
}

export function lay(command: Of<CampaignCommand, "set-up">, referee: CampaignReferee): void {
  const { mission, pieces, series, map, picture, pack, portraits } = command;
  referee.announce({ tag: "campaign.set-up", title: mission.title });
  if (new Set(pieces.map(({ id }) => id)).size < pieces.length) refuse({ tag: "error.command", field: "pieces" });
  if (pack) referee.emit({ type: "pack", pack });
  const tables = tablesOf(referee.state.pack);
  const ruled = pieces.map((piece) => ({ ...piece, ...reprofiled(piece, USUAL_TABLES, tables) }));
  referee.emit({ type: "set-up", mission, pieces: ruled, series, map, portraits, ...(map && picture && { picture }) });
  checkHolders(referee.state);
  checkTable(referee.state);
  checkGoals(referee);
  fitDoors(referee);
  holdAloft(referee, referee.state.pieces);
}

/** When a command does not say: by their words, and else, in a list of the same length, as reworded where they stood. */
function originsOf(now: readonly Objective[], old: readonly Objective[]): number[] {
  const byText = now.map(({ text }, place) =>
    old[place]?.text === text ? place : old.findIndex((one) => one.text === text),
  );
  const isReworded = (place: number): boolean => now.length === old.length && !byText.includes(place);
  return byText.map((origin, place) => (origin < 0 && isReworded(place) ? place : origin));
}

export function brief({ change: typed, origins }: Of<CampaignCommand, "brief">, referee: CampaignReferee): void {
  const { mission, scored, overruled } = referee.state;
  const changed = defined(typed);
  referee.announce({ tag: "journal.edited", who: { tag: "campaign.mission" } });
  referee.emit({ type: "briefed", change: changed });
  checkTable(referee.state);
  const { objectives } = changed;
  if (objectives || changed.turns !== undefined) checkGoals(referee);
  if (!objectives) return;
  // Ticks follow their objectives when others are added or taken out.
  const from = origins ?? originsOf(objectives, mission.objectives);
  const moved = (places: readonly number[]): number[] =>
    places.map((place) => from.indexOf(place)).filter((place) => place >= 0 && place < objectives.length);
  progress(referee, { scored: { a: moved(scored.a), b: moved(scored.b) } });
  if (overruled) progress(referee, { overruled: { a: moved(overruled.a), b: moved(overruled.b) } });
}

const named = (sheet: Partial<Sheet>): void => {
  if (sheet.name?.trim() === "") refuse({ tag: "refusal.no-name" });
};

export function add({ sheets }: Of<CampaignCommand, "add">, referee: CampaignReferee): void {
  checkWhole("pieces", referee.state.pieces.length + sheets.length, 1, CAMPAIGN_LIMITS.pieces);
  sheets.forEach(named);
  const pieces = sheets.map((sheet) =>
    bring(referee, {
      ...sheet,
      left: Math.min(sheet.left, sheet.wounds),
      marker: sheet.marker && nextMarker(referee.state),
    }),
  );
  referee.announce({ tag: "campaign.joined", who: pieces.map(whoIs) });
  insistOnForces(referee, pieces);
  holdAloft(referee, pieces);
  checkHolders(referee.state);
  checkTable(referee.state);
}

/** A structure is never unconscious, and whatever gets up has a wound at least, and room to stand. */
function putIn(condition: Sheet["condition"], piece: Piece, referee: CampaignReferee): void {
  const { id, left, wounds, body } = piece;
  const isDestroyed = condition === "dead" || (condition === "unconscious" && body === "structure");
  if (isDestroyed && isOnTable(piece)) destroy(referee, id);
  else if (isDestroyed) change(referee, piece, { condition: "dead", left: 0 });
  else if (condition === "gone" && isOnTable(piece)) depart(referee, piece);
  else if (condition === "unconscious") knockOut(referee, piece);
  else change(referee, piece, { condition, left: Math.max(left, Math.min(1, wounds)) });
  const token = tokenOf(referee.state.map, id);
  const isBack = !isOnTable(piece) && isOnTable(now(referee, piece)) && !piece.inside;
  if (token && isBack) putDown(referee, settled(referee.state, { ...token, floor: piece.floor }));
}

/** What follows from a new condition or place follows here too: a wreck, a collapse, a drowning. */
export function edit({ id, change: typed }: Of<CampaignCommand, "edit">, referee: CampaignReferee): void {
  const before = referee.state;
  const was = pieceOf(before, id);
  const { condition = was.condition, marker = was.marker, ...rest } = defined(typed);
  named(rest);
  const wounds = rest.wounds ?? was.wounds;
  const left = Math.min(wounds, rest.left ?? (was.left === was.wounds ? wounds : was.left));
  change(referee, was, { ...rest, left, ...(marker && !was.marker && { marker: nextMarker(before) }) });
  if (!marker) reveal(referee, id);
  const piece = pieceOf(referee.state, id);
  referee.announce({ tag: "journal.edited", who: whoIs(piece) });
  checkHolders(referee.state);
  checkTable(referee.state);
  if (rest.traits || rest.team || rest.side) insistOnForces(referee, [piece]);
  const isDown = condition === "unconscious" || condition === "dead";
  if (condition !== was.condition) putIn(condition, piece, referee);
  else if (condition === "up" && left === 0 && was.left > 0 && wounds > 0) loseLastWound(referee, id);
  else if (isDown && left > 0 && was.left === 0) putIn("up", piece, referee);
  if (rest.terrain) drownIfStranded(referee, id);
  const news = newsOf(before, referee.state);
  if (news.length > 0) referee.conclude({ tag: "campaign.all-news", news });
}

export function portray(portrayal: Of<CampaignCommand, "portrait">, referee: CampaignReferee): void {
  referee.announce(portrayalTold(portrayal, whoIs(pieceOf(referee.state, portrayal.id))), "map");
  referee.emit(portrayal);
}

export function remove({ id }: Of<CampaignCommand, "remove">, referee: CampaignReferee): void {
  const { state } = referee;
  referee.announce({ tag: "campaign.left", who: whoIs(pieceOf(state, id)) });
  if (state.order && namedIn(state.order).includes(id)) refuse({ tag: "refusal.mid-order" });
  for (const piece of state.pieces) {
    for (const link of ["inside", "controller", "building"] as const) {
      if (piece[link] === id) change(referee, piece, { [link]: 0, ...(link === "inside" && { driving: false }) });
    }
    if (isModel(piece) && piece.engaged.includes(id))
      change(referee, piece, { engaged: piece.engaged.filter((other) => other !== id) });
  }
  if (tokenOf(state.map, id)) referee.emit({ type: "map-erased", layer: "tokens", id });
  referee.emit({ type: "left", id });
  forgetTheMissing(referee);
}
