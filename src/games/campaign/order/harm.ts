import type { Dice } from "../../../dice/dice.ts";
import type { Who } from "../../../dice/fact.ts";
import { sumOf, thatMatter } from "../../../dice/fact.ts";
import { hasAny, type Trait } from "../../../rules/infinity/profiles.ts";
import { normalRoll, type Roll, type Score, succeeds } from "../../../rules/infinity/rolls.ts";
import {
  type Failures,
  NO_FAILURES,
  rollSaves,
  type Strike,
  type Threat,
  threatOf,
} from "../../../rules/infinity/saves.ts";
import { failuresTo, stateAfter } from "../../../rules/infinity/states.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import { daze } from "../abilities/passing-states.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change, reveal } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel, isOnLine, lineHeldBy, NO_LINE } from "../model/piece.ts";
import {
  carriedBy,
  contentsOf,
  findPiece,
  goingOver,
  isImmobile,
  isOnTable,
  pieceOf,
  settingsOf,
} from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { goesBeyond, woundsLeft } from "../model/wounds.ts";
import { type Test, testOf } from "../skills/skill.ts";

export const ONE_HIT: Score = { hits: 1, criticals: 0 };

export const plainStrike = (damage: number, ...ammo: Strike["ammo"]): Strike => ({
  damage,
  ammo: ammo.length ? ammo : ["N"],
  melee: false,
  ccWeapon: false,
});

export function rollFor(who: Who, what: string, { attribute, value, modifiers = [], dice = 1 }: Test): Roll {
  const reasons = [{ tag: `attribute.${attribute}`, value }, ...thatMatter(modifiers)];
  const target = sumOf(reasons);
  return {
    target,
    burst: dice,
    about: { tag: "campaign.test", who, what: { tag: what }, target, modifiers: reasons },
  };
}

export function passes(piece: Piece, what: string, test: Test, dice: Dice): boolean {
  return succeeds(normalRoll(rollFor(whoIs(piece), what, test), dice));
}

export function threatTo(state: CampaignState, victim: Piece, strike: Strike, cover = false, parried = false): Threat {
  const settings = settingsOf(state);
  const profile = settings.sceneryResists
    ? victim
    : { ...victim, traits: victim.traits.filter((trait) => trait !== "scenery") };
  return threatOf(strike, { who: whoIs(victim), profile, cover, left: victim.left }, parried, settings);
}

const FLAMMABLE: readonly Trait[] = ["camouflage", "limited-camouflage", "to-camouflage", "odd"];

/** Writes failed saves on the sheet, and lets what follows from them happen. */
export function suffer(referee: CampaignReferee, id: number, threat: Threat, failures: Failures): void {
  const victim = pieceOf(referee.state, id);
  if (!isOnTable(victim)) return;
  const state = stateAfter(victim, woundsLeft(victim), threat, failures, settingsOf(referee.state));
  const level = woundsLeft(victim) - failuresTo("wound", threat, failures);
  const left = Math.max(0, level);
  const shorted = failuresTo("disable", threat, failures) > 0;
  const burnt = threat.burns && settingsOf(referee.state).fireBurnsCamouflage && hasAny(victim, ...FLAMMABLE);
  const wounded = left < victim.left;
  if (wounded) change(referee, victim, victim.kind === "cabinet" ? { left, open: true } : { left });
  if (shorted)
    change(referee, victim, victim.kind === "holo-gate" ? { disabled: true, open: true } : { disabled: true });
  if (failuresTo("immobilise", threat, failures) > 0) change(referee, victim, { glued: true });
  daze(referee, victim, threat, failures);
  if (left === 0 && state !== "dead" && goesBeyond(victim) && victim.beyond !== -level)
    change(referee, victim, { beyond: Math.abs(level) });
  if (burnt) {
    const kept = victim.traits.filter((trait) => !FLAMMABLE.includes(trait) && trait !== "mimetism");
    change(referee, victim, { traits: [...kept, "mimetism"] });
  }
  if (state === "dead" || state === "destroyed") destroy(referee, id);
  else if ((state === "unconscious" || state === "embryo") && victim.condition === "up") knockOut(referee, victim);
}

/** What follows for a piece whose sheet has been brought down to no wounds. */
export function loseLastWound(referee: CampaignReferee, id: number): void {
  reveal(referee, id);
  suffer(referee, id, threatTo(referee.state, pieceOf(referee.state, id), plainStrike(0)), NO_FAILURES);
}

/** A hit that nobody rolled for: a fall, a wreck, a collapse. */
export function hit(referee: CampaignReferee, id: number, strike: Strike, score = ONE_HIT): void {
  if (!isOnTable(pieceOf(referee.state, id))) return;
  reveal(referee, id);
  const threat = threatTo(referee.state, pieceOf(referee.state, id), strike);
  suffer(referee, id, threat, rollSaves(threat, score, referee.dice));
}

export function fall(referee: CampaignReferee, id: number, height: number): void {
  const piece = pieceOf(referee.state, id);
  referee.tell({ tag: "campaign.falls", who: whoIs(piece), height });
  change(referee, piece, { line: NO_LINE, building: 0, floor: 0 });
  hit(referee, id, plainStrike(Math.round(height * settingsOf(referee.state).fallDamage)));
}

export const lineHeight = (state: CampaignState, piece: Piece): number =>
  Math.max(1, piece.floor, lineHeldBy(piece).floor) * settingsOf(state).storeyHeight;

export function disengage(referee: CampaignReferee, id: number): void {
  for (const piece of referee.state.pieces) {
    if (!isModel(piece)) continue;
    if (piece.id === id ? piece.engaged.length > 0 : piece.engaged.includes(id)) {
      change(referee, piece, { engaged: piece.id === id ? [] : piece.engaged.filter((other) => other !== id) });
    }
  }
}

export function setDown(referee: CampaignReferee, held: Piece, by: Piece): void {
  change(referee, held, { inside: 0, driving: false, terrain: by.terrain, building: by.building, floor: by.floor });
}

function letGo(referee: CampaignReferee, piece: Piece): void {
  disengage(referee, piece.id);
  for (const held of carriedBy(referee.state, piece)) setDown(referee, held, piece);
}

export function knockOut(referee: CampaignReferee, piece: Piece): void {
  change(referee, piece, { condition: "unconscious", prone: true, driving: false, marker: 0 });
  letGo(referee, piece);
  if (isOnLine(piece)) fall(referee, piece.id, lineHeight(referee.state, piece));
}

/** Whatever ends up where it may not go is lost. */
export function drownIfStranded(referee: CampaignReferee, id: number): void {
  const piece = pieceOf(referee.state, id);
  const mobile = isModel(piece) || isA(piece, "vehicle", "object");
  if (!mobile || !isOnTable(piece) || piece.inside || goingOver(referee.state, piece, piece.terrain) !== "impassable")
    return;
  referee.tell({ tag: "campaign.stranded", who: whoIs(piece), terrain: { tag: `terrain.${piece.terrain}` } });
  destroy(referee, id);
}

const WRECK_DAMAGE = 8;

function wreck(referee: CampaignReferee, vehicle: Piece): void {
  for (const { id } of contentsOf(referee.state, vehicle)) {
    const held = pieceOf(referee.state, id);
    setDown(referee, held, vehicle);
    if (isModel(held)) {
      reveal(referee, id);
      const passenger = pieceOf(referee.state, id);
      const weight = vehicle.kind === "jeep" && { tag: "modifier.arm", value: -passenger.arm };
      const leaps =
        passenger.condition === "up" &&
        !isImmobile(referee.state, passenger) &&
        passes(passenger, "campaign.leap", testOf(passenger, "ph", weight), referee.dice);
      if (!leaps) hit(referee, id, plainStrike(WRECK_DAMAGE));
    }
    drownIfStranded(referee, id);
  }
}

const COLLAPSE = { walls: 2, strike: plainStrike(15, "AP", "DA") };

const isBearing = (piece: Piece): boolean => isA(piece, "wall") && piece.kind !== "fence";

const breachesIn = ({ pieces }: CampaignState, building: number, floor: number): number =>
  pieces.filter((one) => one.building === building && one.floor === floor && isBearing(one) && one.condition === "dead")
    .length;

/** A floor goes down with any floor beneath it. */
export const hasCollapsed = (state: CampaignState, building: number, floor: number): boolean =>
  Array.from({ length: floor + 1 }, (_, level) => breachesIn(state, building, level)).some(
    (breaches) => breaches >= COLLAPSE.walls,
  );

/** A servant counts as equipment. */
const isCrushed = (piece: Piece): boolean => (isModel(piece) ? hasAny(piece, "servant") : piece.kind !== "minefield");

function collapseIfUndermined(referee: CampaignReferee, wall: Piece): void {
  const building = findPiece(referee.state, wall.building);
  const inIt = (piece: Piece): boolean => piece.building === wall.building && piece.floor >= wall.floor;
  if (!building || !isBearing(wall) || breachesIn(referee.state, building.id, wall.floor) !== COLLAPSE.walls) return;
  referee.tell({ tag: "campaign.collapses", who: whoIs(building), floor: wall.floor });
  const caught = referee.state.pieces.filter((piece) => inIt(piece) && isOnTable(piece) && !piece.inside);
  // The other walls go first and quietly, so that the floors above do not collapse a second time.
  for (const piece of caught.filter((one) => isA(one, "wall"))) change(referee, piece, { condition: "dead", left: 0 });
  for (const piece of caught.filter(isCrushed)) destroy(referee, piece.id);
  for (const piece of caught.filter(isModel)) {
    change(referee, piece, { floor: 0, building: 0, line: NO_LINE });
    hit(referee, piece.id, COLLAPSE.strike);
  }
  if (wall.floor === 0) change(referee, building, { condition: "dead" });
}

export function destroy(referee: CampaignReferee, id: number): void {
  if (!isOnTable(pieceOf(referee.state, id))) return;
  reveal(referee, id);
  const piece = pieceOf(referee.state, id);
  change(referee, piece, {
    condition: "dead",
    left: 0,
    driving: false,
    line: NO_LINE,
    ...(isA(piece, "doorway") && { open: true }),
  });
  letGo(referee, piece);
  if (piece.kind === "jeep" || piece.kind === "river-shuttle") wreck(referee, piece);
  else for (const held of contentsOf(referee.state, piece)) destroy(referee, held.id);
  if (isA(piece, "wall")) collapseIfUndermined(referee, piece);
  if (piece.kind !== "watchtower") return;
  for (const guard of referee.state.pieces.filter(
    (one) => one.building === id && one.floor > 0 && isModel(one) && isOnTable(one),
  )) {
    fall(referee, guard.id, guard.floor * settingsOf(referee.state).storeyHeight);
  }
}

/** Off the table, with all that it holds. */
export function depart(referee: CampaignReferee, piece: Piece): void {
  if (!isOnTable(pieceOf(referee.state, piece.id))) return;
  change(referee, piece, { condition: "gone" });
  disengage(referee, piece.id);
  for (const held of contentsOf(referee.state, piece)) depart(referee, held);
}
