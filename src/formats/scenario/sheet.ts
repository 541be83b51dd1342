import { sheetFrom, sheetOf } from "../../games/campaign/index.ts";
import type { Pack } from "../../packs/pack.ts";
import { tablesOf } from "../../packs/tables.ts";
import { TRAITS } from "../../rules/infinity/profiles.ts";
import { UNPLAYED } from "../../rules/infinity/unplayed.ts";
import { EDGES, FACTIONS, KINDS, PLAYERS, SIDES, type Side, STANCES } from "../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, type Sheet, sheet } from "../../stored/campaign/schema.ts";
import { whole } from "../../stored/fields.ts";
import type { Language } from "../../text/catalogue.ts";
import { Speaker } from "../../text/say.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import {
  choiceAt,
  type Fields,
  fieldsAt,
  flagAt,
  idAt,
  idsAt,
  keysOf,
  needed,
  numberAt,
  stringAt,
  textsAt,
} from "../yaml/values.ts";
import { PIECE } from "./description.ts";

const { shape } = sheet;
const KEYS = keysOf(PIECE.shape);
const MOST_WEAPONS = 12;
const score = shape.arm;

/** The language wanted, and the house rules whose entries the file may name. */
export interface Reading {
  readonly language: Language;
  readonly pack: Pack | undefined;
}

export const terrainsIn = ({ pack }: Reading): string[] => Object.keys(tablesOf(pack).terrain);

const armsIn = ({ pack }: Reading): string[] => Object.keys(tablesOf(pack).arms);

/** A piece whose links are still names. */
export interface Draft {
  readonly sheet: Sheet;
  readonly spot: Spot;
  readonly fields: Fields<(typeof KEYS)[number]>;
  /** In every language. */
  readonly names: readonly string[];
  /** What all the copies of its entry are called, without their numbers. */
  readonly family: readonly string[];
  readonly lineTo?: Spot;
  /** Which of its entry's copies it is, from 0. */
  readonly copy: number;
  readonly copies: number;
}

/** As on a printed profile, a dash is an attribute that the piece lacks. */
const orDash =
  <T>(read: (spot: Spot) => T) =>
  (spot: Spot): T | undefined =>
    typeof spot.value === "string" && /^[-–—]$/.test(spot.value) ? undefined : read(spot);

function movAt(spot: Spot): [number, number] {
  const typed = Array.isArray(spot.value) ? spot.value.map(stringAt).join("-") : stringAt(spot);
  const [, first, second] = /^(\d+)\s*[-–—−/]\s*(\d+)$/.exec(typed.trim()) ?? [];
  if (!first || !second) refuseAt(spot, { tag: "yaml.mov", value: excerpt(typed) });
  return [numberAt({ ...spot, value: first }, score), numberAt({ ...spot, value: second }, score)];
}

/** One word is the stance toward both players. */
function stanceAt(spot: Spot, usual: Sheet["stance"]): Sheet["stance"] {
  const { a, b } = spot.value instanceof Map ? fieldsAt(spot, PLAYERS) : { a: spot, b: spot };
  return { a: a ? idAt(a, "stance", STANCES) : usual.a, b: b ? idAt(b, "stance", STANCES) : usual.b };
}

const lineFields = (spot: Spot | undefined): Fields<keyof Sheet["line"]> => fieldsAt(spot, keysOf(shape.line.shape));

function lineAt(spot: Spot): Sheet["line"] {
  const fields = lineFields(spot);
  const read = (key: keyof Sheet["line"]): number => (fields[key] ? numberAt(fields[key], shape.line.shape[key]) : 0);
  return { building: 0, floor: read("floor"), length: read("length"), travelled: read("travelled") };
}

const attribute = orDash((spot) => numberAt(spot, score));
const weaponsAt = (spot: Spot, _: Sheet, reading: Reading): Sheet["stunLoaded"] =>
  idsAt(spot, "arms", armsIn(reading), MOST_WEAPONS);

type Plain = Exclude<
  keyof Sheet,
  "kind" | "name" | "side" | "controller" | "inside" | "building" | "engaged" | "origin"
>;

const READERS: { readonly [Key in Plain]: (spot: Spot, usual: Sheet, reading: Reading) => Sheet[Key] } = {
  notes: (spot, _, { language }) => textsAt(spot, shape.notes, language)[0],
  body: (spot) => choiceAt(spot, shape.body.options),
  mov: orDash(movAt),
  cc: attribute,
  bs: attribute,
  ph: attribute,
  wip: attribute,
  arm: (spot) => numberAt(spot, score),
  bts: orDash((spot) => numberAt(spot, shape.bts.unwrap(), (typed) => -Math.abs(typed))),
  wounds: (spot) => numberAt(spot, score),
  weapons: weaponsAt,
  traits: (spot) => idsAt(spot, "trait", TRAITS, TRAITS.length),
  base: (spot) => numberAt(spot, shape.base),
  faction: (spot) => idAt(spot, "faction", FACTIONS),
  cost: (spot) => numberAt(spot, shape.cost),
  swc: (spot) => numberAt(spot, shape.swc.unwrap()),
  unplayed: (spot) => idsAt(spot, "unplayed", UNPLAYED, UNPLAYED.length),
  group: (spot) => numberAt(spot, shape.group),
  team: (spot) => numberAt(spot, shape.team.unwrap()),
  entry: (spot) => idAt(spot, "edge", EDGES),
  stance: (spot, usual) => stanceAt(spot, usual.stance),
  floor: (spot) => numberAt(spot, shape.floor),
  topFloor: (spot) => numberAt(spot, shape.floor),
  terrain: (spot, _, reading) => idAt(spot, "terrain", terrainsIn(reading)),
  condition: (spot) => choiceAt(spot, shape.condition.options, "condition"),
  left: (spot, { wounds }) => numberAt(spot, whole(0, wounds)),
  marker: (spot) => Number(flagAt(spot)),
  prone: flagAt,
  feminine: flagAt,
  glued: flagAt,
  blinded: (spot) => numberAt(spot, shape.blinded.unwrap()),
  pulsed: (spot) => numberAt(spot, shape.pulsed.unwrap()),
  beyond: (spot) => numberAt(spot, score),
  foxhole: flagAt,
  used: (spot, _, reading) => idsAt(spot, "arms", armsIn(reading), CAMPAIGN_LIMITS.uses),
  disabled: flagAt,
  hacked: flagAt,
  blind: flagAt,
  possessedBy: (spot) => choiceAt(spot, SIDES),
  adrift: flagAt,
  driving: flagAt,
  open: flagAt,
  locked: flagAt,
  activated: flagAt,
  data: flagAt,
  engines: (spot) => numberAt(spot, whole(0, CAMPAIGN_LIMITS.turns)),
  stunLoaded: weaponsAt,
  line: lineAt,
};

/** One entry of a force, or of `pieces` when there is no force: as many drafts as its `count`. */
export function draftsAt(spot: Spot, force: Side | undefined, reading: Reading): Draft[] {
  const { language, pack } = reading;
  const fields = fieldsAt(spot, KEYS);
  const profiles = [...new Set([...KINDS, ...Object.keys(pack?.profiles ?? {})])];
  const profile = force && !fields.kind ? "trooper" : idAt(needed(fields, "kind", spot), "profile", profiles);
  const kind = KINDS.find((one) => one === profile);
  const side = fields.side ? choiceAt(fields.side, force ? [force] : SIDES) : (force ?? "none");
  // What a pack changes in one of our kinds is applied as the table is laid.
  const read = kind ? sheetOf(kind, "", side) : sheetFrom(profile, "", side, pack);
  for (const key of keysOf(READERS)) {
    const field = fields[key];
    if (field) Object.assign(read, { [key]: READERS[key](field, read, reading) });
  }
  if (!fields.left) read.left = read.wounds;

  const names = fields.name
    ? textsAt(fields.name, shape.name, language)
    : ([language, "en", "fr"] as const).map((one) =>
        kind ? new Speaker(one).title({ tag: `profile.${kind}` }) : profile,
      );
  const count = fields.count ? numberAt(fields.count, PIECE.shape.count.unwrap()) : 1;
  const lineTo = lineFields(fields.line).building;
  return Array.from({ length: count }, (_, place) => {
    const suffix = count > 1 ? ` ${place + 1}` : "";
    const numbered = names.map((name) => name.slice(0, (shape.name.maxLength ?? 0) - suffix.length) + suffix);
    return {
      sheet: { ...read, name: numbered[0] ?? "" },
      spot,
      fields,
      names: numbered,
      family: count > 1 ? names : [],
      lineTo,
      copy: place,
      copies: count,
    };
  });
}
