import type { Visibility } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import { visibilityThrough } from "../../../rules/infinity/terrain.ts";
import type { Contact, Deed, Order, Piece } from "../../../stored/campaign/schema.ts";
import { jeepOf, settingsOf, terrainOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";

/** The radius of a zone of control, and a hacker's reach, in centimetres. */
export const ZONE = 20;

/** One piece as another has it before it. */
export interface View {
  readonly range: number;
  readonly sees: boolean;
  readonly cover: boolean;
  readonly visibility: Visibility;
  readonly inZone: boolean;
  /** Within a hacker's reach, which walls do not stop. */
  readonly hackable: boolean;
  readonly touching: boolean;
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

export const deedsIn = ({ first, second = [] }: Order): Deed[] => [...first, ...second];

export const targetsOf = ({ target, shots, splash = [] }: Deed): number[] => [
  ...(shots?.map((shot) => shot.target) ?? (target ? [target] : [])),
  ...splash,
];

/** The impetuous never stop behind cover. */
export function hasCover(state: CampaignState, piece: Piece, measured: boolean): boolean {
  return (
    !!jeepOf(state, piece) || (!hasAny(piece, "impetuous") && (measured || !!terrainOf(state, piece.terrain).cover))
  );
}

const attacks = (order: Order, by: Piece, victim: Piece): boolean =>
  deedsIn(order).some((deed) => deed.by === by.id && !!deed.weapon && targetsOf(deed).includes(victim.id));

/** Nothing when the players measured nothing between the two. */
export function viewOf(state: CampaignState, order: Order, from: Piece, to: Piece): View | undefined {
  const active = order.contacts.find((contact) => contact.by === from.id && contact.with === to.id);
  const contact = active ?? order.contacts.find((one) => one.by === to.id && one.with === from.id);
  if (!contact) return undefined;
  const { range, sight, behind, walled, linked } = contact;
  const visibility = visibilityThrough(
    [contact.across, from.terrain, to.terrain].map((id) => terrainOf(state, id)),
    state.mist,
  );
  const inZone = range <= ZONE && !(walled && state.mission.indoor && settingsOf(state).wallsLimitZones);
  const senses =
    !active && attacks(order, to, from) && (hasAny(from, "sixth-sense-2") || (inZone && hasAny(from, "sixth-sense-1")));
  const facing = !!active || !behind || hasAny(from, "visor-360") || senses;
  const pierces = visibility !== "zero" || range === 0 || hasAny(from, "visor-2") || senses;
  return {
    range,
    sees: sight && facing && pierces,
    cover: hasCover(state, to, active ? contact.cover : contact.covered),
    visibility,
    inZone,
    hackable: range <= ZONE || linked,
    touching: range === 0,
  };
}
