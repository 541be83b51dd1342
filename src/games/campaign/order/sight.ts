import type { Visibility } from "../../../rules/infinity/modifiers.ts";
import { ZONE } from "../../../rules/infinity/modifiers.ts";
import { hasAny, levelOf } from "../../../rules/infinity/profiles.ts";
import { visibilityThrough } from "../../../rules/infinity/terrain.ts";
import type { Weapon } from "../../../rules/infinity/weapons.ts";
import { rangeModifier } from "../../../rules/infinity/weapons.ts";
import type { Contact } from "../../../stored/campaign/schema.ts";
import { isGiven } from "../abilities/link-team.ts";
import type { Order } from "../model/deed.ts";
import { deedsIn, isAttack, targetsOf } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { holderOf, jeepOf, pieceOf, settingsOf, terrainOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

/** One piece as another has it before it. */
export interface View {
  readonly range: number;
  /** In an ARO against a move, the ranges among which it may choose. */
  readonly swept: Contact["swept"];
  readonly sees: boolean;
  /** No wall is between them, whatever the smoke or the mist. */
  readonly isInLine: boolean;
  readonly cover: boolean;
  readonly visibility: Visibility;
  readonly inZone: boolean;
  /** Within a hacker's reach, which walls do not stop. */
  readonly hackable: boolean;
  readonly touching: boolean;
}

/** The range at which this reach serves best, of those that the view offers. The nearest, if it has no bands. */
export function rangeFor(reach: Weapon["reach"], { range, swept }: View): number {
  if (!swept?.length) return range;
  const limits = typeof reach === "string" ? [] : reach.map(([upTo]) => upTo);
  const ranges = swept.flatMap(([near, far]) => [near, ...limits.filter((upTo) => upTo > near && upTo < far), far]);
  const worthAt = (one: number): number => (typeof reach === "string" ? 0 : (rangeModifier(reach, one) ?? -Infinity));
  return ranges.toSorted((a, b) => a - b).reduce((best, one) => (worthAt(one) > worthAt(best) ? one : best));
}

export function contactWith(by: number, other: number, range: number): Contact {
  return {
    by,
    with: other,
    range,
    sight: true,
    behind: false,
    cover: false,
    covered: false,
    across: "open",
    walled: false,
    linked: false,
    passing: false,
    friendCaught: false,
  };
}

/** The impetuous never stop behind cover. */
export function hasCover(state: CampaignState, piece: Piece, measured: boolean): boolean {
  return (
    !!piece.foxhole ||
    !!jeepOf(state, piece) ||
    (!hasAny(piece, "impetuous") && (measured || !!terrainOf(state, piece.terrain).cover))
  );
}

export const hasSixthSense = (state: CampaignState, piece: Piece, inZone: boolean): boolean =>
  hasAny(piece, "sixth-sense-2") ||
  (inZone && hasAny(piece, "sixth-sense-1")) ||
  isGiven("sixthSense", state, piece, true);

const attacks = (order: Order, by: Piece, victim: Piece): boolean =>
  deedsIn(order).some((deed) => deed.by === by.id && isAttack(deed) && targetsOf(deed).includes(victim.id));

/** Whether what was measured from an active model holds for this piece: itself, or the jeep that it drives. */
export function standsFor(state: CampaignState, order: Order, actor: number, piece: Piece): boolean {
  if (piece.kind !== "jeep") return actor === piece.id;
  const drives = deedsIn(order).some(({ by, skill }) => by === actor && skill === "drive");
  return actor === piece.id || (drives && holderOf(state, pieceOf(state, actor))?.id === piece.id);
}

/** Nothing when the players measured nothing between the two. */
export function viewBetween(state: CampaignState, order: Order, from: Piece, to: Piece): View | undefined {
  const active = order.contacts.find((contact) => contact.by === from.id && contact.with === to.id);
  const contact = active ?? order.contacts.find((one) => one.with === from.id && standsFor(state, order, one.by, to));
  if (!contact) return undefined;
  const { range, sight, behind, walled, linked } = contact;
  const zones = [terrainOf(state, contact.across)];
  if (from.terrain !== contact.across) zones.push(terrainOf(state, from.terrain));
  if (to.terrain !== contact.across) zones.push(terrainOf(state, to.terrain));
  const isSmoky = state.clouds.length > 0 && (!!contact.smoke || !!contact.zeroV);
  const visibility = isSmoky ? "zero" : visibilityThrough(zones, state.mist);
  const inZone = range <= ZONE && !(walled && state.mission.indoor && settingsOf(state).wallsLimitZones);
  const senses = !active && hasSixthSense(state, from, inZone) && attacks(order, to, from);
  const facing = !!active || !behind || hasAny(from, "visor-360") || senses;
  const pierces =
    visibility !== "zero" || range === 0 || (levelOf(from, "visor") >= 2 && !(isSmoky && contact.zeroV)) || senses;
  return {
    range,
    swept: active ? undefined : contact.swept,
    sees: sight && facing && pierces && !from.blinded,
    isInLine: sight,
    cover: hasCover(state, to, active ? contact.cover : contact.covered),
    visibility,
    inZone,
    hackable: range <= ZONE || linked,
    touching: range === 0,
  };
}
