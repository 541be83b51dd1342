import { refuse } from "../../../dice/input-error.ts";
import type { Pack } from "../../../packs/pack.ts";
import { tablesOf } from "../../../packs/tables.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Going, Terrain } from "../../../rules/infinity/terrain.ts";
import { goingFor, TERRAINS } from "../../../rules/infinity/terrain.ts";
import type { Weapon } from "../../../rules/infinity/weapons.ts";
import type { Side } from "../../../stored/campaign/kinds.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Corridor, Mission, Sheet } from "../../../stored/campaign/schema.ts";
import type { Settings } from "../../../stored/campaign/settings.ts";
import { USUAL_SETTINGS } from "../../../stored/campaign/settings.ts";
import { defined } from "../../common.ts";
import type { HouseRuled } from "../../house-rules.ts";
import { known } from "../../house-rules.ts";
import type { Deed } from "./deed.ts";
import type { Model, Piece } from "./piece.ts";
import { isModel, possessorOf } from "./piece.ts";
import type { CampaignState } from "./state.ts";

let lastSettings: { rules: Mission["rules"]; pack: Pack | undefined; settings: Settings } | undefined;

/** Asked for at every turn of a rule, and seldom changed. */
export function settingsOf({ mission: { rules }, pack }: CampaignState): Settings {
  if (lastSettings?.rules !== rules || lastSettings.pack !== pack)
    lastSettings = { rules, pack, settings: { ...USUAL_SETTINGS, ...defined(pack?.rulings ?? {}), ...rules } };
  return lastSettings.settings;
}

/** -1 if it is not there. Until one is removed, pieces are in the order of their IDs. */
export function placeOf({ pieces }: Pick<CampaignState, "pieces">, id: number): number {
  return pieces[id - 1]?.id === id ? id - 1 : pieces.findIndex((piece) => piece.id === id);
}

export function findPiece(state: CampaignState, id: number | undefined): Piece | undefined {
  const place = id ? placeOf(state, id) : -1;
  return place < 0 ? undefined : state.pieces[place];
}

export const pieceOf = (state: CampaignState, id: number): Piece =>
  findPiece(state, id) ?? refuse({ tag: "refusal.gone" });

export const nextMarker = ({ pieces }: CampaignState): number => Math.max(0, ...pieces.map(({ marker }) => marker)) + 1;

export const sideOf = (piece: Piece): Side => (possessorOf(piece) === "none" ? piece.side : possessorOf(piece));

/** A possessed TAG on its owner's turn: it can be given orders, but only to reset. */
export const struggles = ({ active }: CampaignState, piece: Piece): boolean =>
  piece.side === active && sideOf(piece) !== active && hasAny(piece, "tag");

export function areFriends(one: Piece, other: Piece): boolean {
  const side = sideOf(one);
  return side === sideOf(other) && (side !== "none" || one.kind === other.kind);
}

/** A living being's stance toward the side that is moving. Toward what has no side, it defends itself. */
export function stanceOf(piece: Piece, actor: Piece): Model["stance"]["a"] {
  const side = sideOf(actor);
  return isA(piece, "being") && side !== "none" ? piece.stance[side] : "hostile";
}

export const isOnTable = ({ condition }: Pick<Piece, "condition">): boolean =>
  condition === "up" || condition === "unconscious";

/** A body is still there, for its Cube. */
export const isMeasurable = (piece: Piece): boolean =>
  isOnTable(piece) || (piece.condition === "dead" && piece.body === "living");

/** What may react, as far as anyone can tell. */
export const isWatchful = (piece: Piece): boolean => !!piece.marker || isModel(piece) || isA(piece, "turret", "camera");

export const contentsOf = ({ pieces }: CampaignState, { id }: Piece): Piece[] =>
  pieces.filter((piece) => piece.inside === id && isOnTable(piece));

export const carriedBy = (state: CampaignState, piece: Piece): Piece[] =>
  isModel(piece) ? contentsOf(state, piece).filter((held) => !isModel(held)) : [];

export const isLarge = ({ kind }: Piece): boolean => kind === "large-object" || kind === "crate";

export const burdenOf = ({ pieces }: CampaignState, piece: Piece): Piece | undefined =>
  isModel(piece) ? pieces.find((held) => held.inside === piece.id && isLarge(held) && isOnTable(held)) : undefined;

export function jeepOf(state: CampaignState, piece: Piece): Piece | undefined {
  const holder = findPiece(state, piece.inside);
  return holder?.kind === "jeep" ? holder : undefined;
}

/** Its first skill, if that is getting into a vehicle. It is outside, for the AROs, until the order resolves. */
export const boardingOf = ({ order }: CampaignState, { id }: Piece): Deed | undefined =>
  order?.first.find(({ by, skill }) => by === id && skill === "mount");

/** What holds it, or the vehicle that it is getting into. */
export const holderOf = (state: CampaignState, piece: Piece): Piece | undefined =>
  findPiece(state, piece.inside || boardingOf(state, piece)?.target);

/** In the open, or in a jeep, where it can be seen and shot. */
export const isExposed = (state: CampaignState, piece: Piece): boolean =>
  isOnTable(piece) && (!piece.inside || (isModel(piece) && !!jeepOf(state, piece)));

/** It can neither move nor attack. A TAG is dead weight without its pilot. */
export function isImmobile(state: CampaignState, piece: Piece): boolean {
  if (piece.glued || piece.pulsed || piece.hacked || (isModel(piece) && piece.adrift)) return true;
  if (piece.disabled && (hasAny(piece, "heavy-infantry", "remote", "tag") || isA(piece, "vehicle"))) return true;
  const pilot = pilotOf(state, piece);
  return !!pilot && pilot.inside !== piece.id && possessorOf(piece) === "none";
}

/** Whether it can take an order to heal itself. E/M knocks out an AutoMediKit. */
export const healsItself = (piece: Piece): boolean =>
  piece.left === 0 &&
  isModel(piece) &&
  (hasAny(piece, "regeneration") || (hasAny(piece, "auto-medikit") && !piece.disabled));

export const pilotOf = ({ pieces }: CampaignState, tag: Piece): Piece | undefined =>
  hasAny(tag, "tag")
    ? pieces.find((one) => one.controller === tag.id && isModel(one) && !hasAny(one, "servant", "synchronised"))
    : undefined;

/** The corridor of suppression fire that a piece holds, for as long as it stands. */
export const corridorOf = ({ corridors }: CampaignState, { id, condition }: Piece): Corridor | undefined =>
  corridors.length > 0 && condition === "up" ? corridors.find(({ by }) => by === id) : undefined;

export const weaponOf = ({ pack }: HouseRuled, id: string): Weapon => known(tablesOf(pack).arms, id);

export const terrainOf = ({ pack }: HouseRuled, id: string): Terrain =>
  !pack && id === "open" ? TERRAINS.open : known(tablesOf(pack).terrain, id);

export const goingOver = (state: HouseRuled, body: Piece, terrain: string): Going =>
  goingFor(body, terrainOf(state, terrain), body.kind === "river-shuttle");

export const copiesIn = (weapons: readonly string[], id: string): number => weapons.filter((one) => one === id).length;

export interface Stock {
  readonly weapon: string;
  readonly left: number;
  readonly uses: number;
}

/** Its weapons of limited use. Each copy that it carries brings its own uses. */
export function stocksOf(state: HouseRuled, { weapons, used = [] }: Pick<Piece, "weapons" | "used">): Stock[] {
  return [...new Set(weapons)].flatMap((weapon) => {
    const uses = (weaponOf(state, weapon).uses ?? 0) * copiesIn(weapons, weapon);
    return uses > 0 ? [{ weapon, uses, left: Math.max(0, uses - copiesIn(used, weapon)) }] : [];
  });
}

export const isUsedUp = (state: HouseRuled, piece: Piece, id: string): boolean =>
  !!piece.used?.includes(id) && stocksOf(state, piece).some(({ weapon, left }) => weapon === id && left === 0);

/** What is not used up, and E/M has not knocked out. */
export const armsOf = (state: HouseRuled, piece: Piece): string[] =>
  piece.weapons.filter(
    (id, place) =>
      piece.weapons.indexOf(id) === place &&
      (!piece.disabled || !weaponOf(state, id).electronic) &&
      !isUsedUp(state, piece, id),
  );

/** Three factions give their civilians no Cube, and a remote has none. */
export function hasCube(piece: Pick<Sheet, "kind" | "faction" | "traits">): boolean {
  const without =
    isA(piece, "being") && piece.kind !== "subject-28" && ["ariadna", "haqqislam", "nomads"].includes(piece.faction);
  return hasAny(piece, "cube") && !without && !hasAny(piece, "remote");
}
