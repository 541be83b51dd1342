import type { Who } from "../../../dice/fact.ts";
import { refuse } from "../../../dice/input-error.ts";
import type { Referee } from "../../../engine/referee.ts";
import { entryIn, tablesOf, USUAL_TABLES } from "../../../packs/tables.ts";
import { hasAny, PLAIN_PROFILE, type Profile } from "../../../rules/infinity/profiles.ts";
import { type Going, goingFor, type Terrain } from "../../../rules/infinity/terrain.ts";
import type { Weapon } from "../../../rules/infinity/weapons.ts";
import { isA, type Kind, type Player, type Side } from "../../../stored/campaign/kinds.ts";
import type { CampaignEvent, Deed, Piece, Progress, Sheet } from "../../../stored/campaign/schema.ts";
import { type Settings, USUAL_SETTINGS } from "../../../stored/campaign/settings.ts";
import { defined } from "../../common.ts";
import { type HouseRuled, known } from "../../house-rules.ts";
import type { CampaignState } from "./state.ts";

export type CampaignReferee = Referee<CampaignState, CampaignEvent>;

const INERT: Profile = { body: "structure", arm: 0, wounds: 0, weapons: [], traits: [] };

const OTHER_PROFILES: Partial<Record<Kind, Profile>> = {
  trooper: { ...PLAIN_PROFILE, weapons: ["rifle", "pistol", "knife"] },
  mine: { ...INERT, wounds: 1, bts: 0, weapons: ["antipersonnel-mines"], traits: ["camouflage"] },
};

const PROFILED_AS: Partial<Record<Kind, string>> = { "adav-transport": "adav", "fixed-camera": "camera" };

export const NO_LINE = { building: 0, floor: 0, length: 0, travelled: 0 };

/** A piece of this kind, as it comes onto the table. */
export function sheetOf(kind: Kind, name: string, side: Side, { profiles } = USUAL_TABLES): Sheet {
  const profile = entryIn(profiles, PROFILED_AS[kind] ?? kind) ?? OTHER_PROFILES[kind] ?? INERT;
  const wary = kind === "subject-28" || kind === "guerrilla" ? "hostile" : "neutral";
  const toward = (player: Player): Sheet["stance"]["a"] => (side === player ? "affiliated" : wary);
  return {
    ...{ kind, name, side, notes: "", ...profile, base: 25, faction: "other", cost: 0, group: 1 },
    ...{ stance: { a: toward("a"), b: toward("b") }, controller: 0, inside: 0, building: 0, floor: 0 },
    terrain: kind === "river-shuttle" ? "canal" : "open",
    condition: kind === "rescue-shuttle" ? "away" : "up",
    ...{ left: profile.wounds, marker: 0, prone: false, glued: false, disabled: false, hacked: false, blind: false },
    ...{
      possessedBy: "none",
      adrift: false,
      driving: false,
      open: false,
      locked: false,
      activated: false,
      data: false,
    },
    ...{ engines: 0, stunLoaded: [], engaged: [], line: NO_LINE },
  };
}

export const settingsOf = ({ mission, pack }: CampaignState): Settings => ({
  ...USUAL_SETTINGS,
  ...defined(pack?.rulings ?? {}),
  ...mission.rules,
});

export const findPiece = ({ pieces }: CampaignState, id: number | undefined): Piece | undefined =>
  pieces.find((piece) => piece.id === id);

export const pieceOf = (state: CampaignState, id: number): Piece =>
  findPiece(state, id) ?? refuse({ tag: "refusal.gone" });

/** The name that both players may read. */
export const whoIs = ({ name, marker, kind }: Sheet): Who =>
  marker ? { tag: "who.marker", n: String(marker) } : name || { tag: `profile.${kind}` };

export const nextMarker = ({ pieces }: CampaignState): number => Math.max(0, ...pieces.map(({ marker }) => marker)) + 1;

export const sideOf = ({ side, possessedBy }: Sheet): Side => (possessedBy === "none" ? side : possessedBy);

/** A possessed TAG on its owner's turn: it can be given orders, but only to reset. */
export const struggles = ({ active }: CampaignState, piece: Sheet): boolean =>
  piece.side === active && sideOf(piece) !== active && hasAny(piece, "tag");

export const areFriends = (one: Sheet, other: Sheet): boolean =>
  sideOf(one) === sideOf(other) && (sideOf(one) !== "none" || one.kind === other.kind);

/** A figure, as against scenery, vehicles and objects. */
export const isModel = (piece: Sheet): boolean => isA(piece, "trooper", "being");

export const isOnTable = ({ condition }: Sheet): boolean => condition === "up" || condition === "unconscious";

export const contentsOf = ({ pieces }: CampaignState, { id }: Piece): Piece[] =>
  pieces.filter((piece) => piece.inside === id && isOnTable(piece));

export const isLarge = ({ kind }: Sheet): boolean => kind === "large-object" || kind === "crate";

export const burdenOf = (state: CampaignState, piece: Piece): Piece | undefined =>
  isModel(piece) ? contentsOf(state, piece).find(isLarge) : undefined;

export const jeepOf = (state: CampaignState, piece: Piece): Piece | undefined => {
  const holder = findPiece(state, piece.inside);
  return holder?.kind === "jeep" ? holder : undefined;
};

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
  const shorted = piece.disabled && (hasAny(piece, "heavy-infantry", "remote", "tag") || isA(piece, "vehicle"));
  const pilot = pilotOf(state, piece);
  return (
    piece.glued ||
    piece.hacked ||
    piece.adrift ||
    shorted ||
    (!!pilot && pilot.inside !== piece.id && piece.possessedBy === "none")
  );
}

export const pilotOf = ({ pieces }: CampaignState, tag: Piece): Piece | undefined =>
  hasAny(tag, "tag")
    ? pieces.find((one) => one.controller === tag.id && isModel(one) && !hasAny(one, "servant", "synchronised"))
    : undefined;

export const weaponOf = ({ pack }: HouseRuled, id: string): Weapon => known(tablesOf(pack).arms, id);

export const terrainOf = ({ pack }: HouseRuled, id: string): Terrain => known(tablesOf(pack).terrain, id);

export const goingOver = (state: HouseRuled, body: Sheet, terrain: string): Going =>
  goingFor(body, terrainOf(state, terrain), body.kind === "river-shuttle");

/** What E/M has not knocked out. */
export const armsOf = (state: HouseRuled, { weapons, disabled }: Sheet): string[] =>
  [...new Set(weapons)].filter((id) => !disabled || !weaponOf(state, id).electronic);

/** Three factions give their civilians no Cube, and a remote has none. */
export function hasCube(piece: Sheet): boolean {
  const without =
    isA(piece, "being") && piece.kind !== "subject-28" && ["ariadna", "haqqislam", "nomads"].includes(piece.faction);
  return hasAny(piece, "cube") && !without && !hasAny(piece, "remote");
}

export function change(referee: CampaignReferee, { id }: Pick<Piece, "id">, changed: Partial<Sheet>): void {
  referee.emit({ type: "changed", id, change: changed });
}

/** Puts one piece in another. Even on an override, nothing goes into itself or into what it holds. */
export function stow(referee: CampaignReferee, piece: Piece, changed: Partial<Sheet> & Pick<Sheet, "inside">): void {
  const { state } = referee;
  for (let holder = findPiece(state, changed.inside); holder; holder = findPiece(state, holder.inside))
    if (holder.id === piece.id) return;
  change(referee, piece, changed);
}

export function progress(referee: CampaignReferee, changed: Partial<Progress>): void {
  referee.emit({ type: "progressed", change: changed });
}

export function bring(referee: CampaignReferee, sheet: Sheet): Piece {
  const piece = { ...sheet, id: referee.state.lastId + 1 };
  referee.emit({ type: "joined", piece });
  return piece;
}

export function reveal(referee: CampaignReferee, id: number): void {
  const piece = pieceOf(referee.state, id);
  if (!piece.marker) return;
  referee.reveal({ tag: "campaign.revealed", marker: whoIs(piece), who: whoIs({ ...piece, marker: 0 }) });
  change(referee, piece, { marker: 0 });
}
