import { entryIn, USUAL_TABLES } from "../../../packs/tables.ts";
import type { Profile } from "../../../rules/infinity/profiles.ts";
import { PLAIN_PROFILE } from "../../../rules/infinity/profiles.ts";
import type { Kind, Player, Side, SkillId } from "../../../stored/campaign/kinds.ts";
import { SKILL_IDS } from "../../../stored/campaign/kinds.ts";
import type { Sheet, StoredDeed, StoredOrder, StoredPiece } from "../../../stored/campaign/schema.ts";
import { defined, picked, present } from "../../common.ts";
import type { Deed, Order } from "./deed.ts";
import { ATTACK_SKILLS, FLOOR_SKILLS, POINT_SKILLS, TRAVEL_SKILLS, WEAPON_SKILLS } from "./deed.ts";
import type { Model, Piece, Prop } from "./piece.ts";
import { isMachine, isModel, NO_LINE } from "./piece.ts";

// The stored shapes give every piece and every deed all the fields of any. The working model keeps those of its kind.

const INERT: Profile = { body: "structure", arm: 0, wounds: 0, weapons: [], traits: [] };

const OTHER_PROFILES: Partial<Record<Kind, Profile>> = {
  trooper: { ...PLAIN_PROFILE, weapons: ["rifle", "pistol", "knife"] },
  "deployed-repeater": { ...INERT, wounds: 1, bts: 0, traits: ["repeater", "em-sensitive"] },
  mine: { ...INERT, wounds: 1, bts: 0, weapons: ["antipersonnel-mines"], traits: ["camouflage"] },
};

const PROFILED_AS: Partial<Record<Kind, string>> = { "adav-transport": "adav", "fixed-camera": "camera" };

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
    ...{ possessedBy: "none", adrift: false, driving: false, open: false, locked: false, activated: false },
    ...{ data: false, engines: 0, stunLoaded: [], engaged: [], line: NO_LINE },
  };
}

const THING = [
  ...["id", "kind", "name", "side", "notes", "base", "condition", "left", "marker"],
  ...["body", "mov", "cc", "bs", "ph", "wip", "arm", "bts", "wounds", "weapons", "traits"],
  ...["blinded", "pulsed", "beyond", "foxhole", "used"],
  ...["inside", "building", "floor", "terrain", "controller", "disabled", "hacked", "glued", "locked", "data"],
] as const;
const MEMBER = [...THING, "faction", "cost", "swc", "unplayed", "group", "possessedBy"] as const;
const MACHINE = [...MEMBER, "blind", "engines", "activated"] as const;
const PROP = [...THING, "open", "activated", "topFloor"] as const;

/** Spelt out: a model is copied at every wound, and no other way is as quick. */
function modelFrom(from: Model): Model {
  const { id, kind, name, side, notes, base, condition, left, marker } = from;
  const { body, mov, cc, bs, ph, wip, arm, bts, wounds, weapons, traits } = from;
  const { blinded, pulsed, beyond, foxhole, used } = from;
  const { inside, building, floor, terrain, controller, disabled, hacked, glued, locked, data } = from;
  const { faction, cost, swc, unplayed, group, possessedBy } = from;
  const { origin, feminine, entry, stance, team, prone, adrift, driving, stunLoaded, engaged, line } = from;
  // biome-ignore format: in the rows above
  return {
    id, kind, name, side, notes, base, condition, left, marker,
    body, mov, cc, bs, ph, wip, arm, bts, wounds, weapons, traits,
    blinded, pulsed, beyond, foxhole, used,
    inside, building, floor, terrain, controller, disabled, hacked, glued, locked, data,
    faction, cost, swc, unplayed, group, possessedBy,
    origin, feminine, entry, stance, team, prone, adrift, driving, stunLoaded, engaged, line,
  } satisfies Record<keyof Model, unknown>;
}

export function pieceFrom(stored: StoredPiece): Piece {
  if (isModel(stored)) return modelFrom(stored);
  if (isMachine(stored)) return picked(stored, MACHINE);
  return { ...picked(stored, PROP), kind: stored.kind as Prop["kind"] };
}

export function storedPiece(piece: Piece): StoredPiece {
  const { mov, cc, bs, ph, wip, bts, ...fresh } = sheetOf(piece.kind, "", piece.side);
  return { ...fresh, ...defined(piece) };
}

/** The piece after a stored change, of which it takes what its kind has. */
export function pieceAfter(piece: Piece, change: Partial<Sheet>): Piece {
  if (change.kind) return pieceFrom({ ...storedPiece(piece), ...defined(change) });
  // A spread would give each copy a new shape.
  const copy: object = isModel(piece) ? modelFrom(piece) : Object.assign({}, piece);
  const after = copy as Record<string, unknown>;
  const values: Record<string, unknown> = change;
  for (const key in values) if (values[key] !== undefined && key in after) after[key] = values[key];
  return after as unknown as Piece;
}

const isAmong = <Id extends SkillId>(skill: SkillId, skills: readonly Id[]): skill is Id =>
  skills.includes(skill as Id);

function detailsOf(stored: StoredDeed): Deed {
  const { by, skill, target, way, text, weapon, mode } = stored;
  if (isAmong(skill, ATTACK_SKILLS)) {
    const { shots, splash, clearance } = stored;
    return { by, skill, target, weapon, mode, shots, splash, clearance };
  }
  if (isAmong(skill, TRAVEL_SKILLS)) {
    const { path, facing, through, distance, height } = stored;
    return { by, skill, target, way, path, facing, through, distance, height };
  }
  if (isAmong(skill, WEAPON_SKILLS)) return { by, skill, target, weapon, mode };
  if (isAmong(skill, POINT_SKILLS)) return { by, skill, weapon, mode, at: stored.at, distance: stored.distance };
  if (isAmong(skill, FLOOR_SKILLS)) return { by, skill, target, floor: stored.floor };
  if (skill === "other")
    return { by, skill, target, way, text, attribute: stored.attribute, modifier: stored.modifier };
  return { by, skill, target, way, text, facing: stored.facing };
}

const FIELDS = new Map(SKILL_IDS.map((skill) => [skill, Object.keys(detailsOf({ by: 0, skill }))]));

/** The other way needs no code: every deed is a stored one with fewer fields. */
export function deedFrom(stored: StoredDeed): Deed {
  const fields = present(FIELDS.get(stored.skill));
  const values: Record<string, unknown> = stored;
  for (const field in values)
    if (values[field] === undefined || !fields.includes(field)) return defined(detailsOf(stored));
  return stored as Deed;
}

export function orderFrom(stored: StoredOrder): Order {
  const { source, actors, stage, first, second, aros, contacts, passed, answered = [], ambushers } = stored;
  return {
    source,
    actors,
    stage,
    first: first.map(deedFrom),
    second: second?.map(deedFrom),
    aros: aros.map(deedFrom),
    contacts,
    passed,
    answered,
    ambushers,
  };
}
