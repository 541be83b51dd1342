import { item } from "../../dice/fact.ts";
import { awaitsTheEnd, hasRoom, isPortable, isUsable, outlineOf } from "../../games/campaign/index.ts";
import type { Outline } from "../../map/areas.ts";
import type { Board } from "../../stored/board.ts";
import { EDGE_DEPTH, GOAL_TYPES, type Goal } from "../../stored/campaign/goal.ts";
import { EDGES, isA, PLAYERS, SIDES } from "../../stored/campaign/kinds.ts";
import { CAMPAIGN_LIMITS, type Objective } from "../../stored/campaign/schema.ts";
import { text, whole } from "../../stored/fields.ts";
import type { Language } from "../../text/catalogue.ts";
import { findId } from "../../text/names.ts";
import { Speaker } from "../../text/say.ts";
import { pair } from "../map/print.ts";
import { excerpt, refuseAt, type Spot } from "../yaml/tree.ts";
import {
  choiceAt,
  type Fields,
  fieldsAt,
  flagAt,
  keysOf,
  listAt,
  needed,
  numberAt,
  stringAt,
  textsAt,
} from "../yaml/values.ts";
import { OBJECTIVE } from "./description.ts";
import { type Finder, finderAmong, groupFinderAmong } from "./links.ts";
import { type NamedZone, namedZoneAt, zoneNamed } from "./map.ts";
import type { Draft } from "./sheet.ts";

const DETAILS = ["count", "to", "aboard", "denied", "by"] as const;
const KEYS = keysOf(OBJECTIVE.shape);
type Entry = Fields<(typeof KEYS)[number]>;

const TAKES: Readonly<Record<Goal["type"], readonly (typeof DETAILS)[number][]>> = {
  hold: ["denied", "by"],
  reach: ["count", "denied", "by"],
  use: ["denied", "by"],
  escort: DETAILS,
  destroy: ["count", "denied", "by"],
  survive: ["count", "denied", "by"],
};

/** What an objective may name. */
export interface Setting {
  readonly drafts: readonly Draft[];
  readonly map: Board | undefined;
  readonly zones: readonly NamedZone[];
  readonly turns: number;
  readonly language: Language;
}

interface Names extends Setting {
  readonly one: Finder;
  readonly several: (spot: Spot) => number[];
}

type Aim = Pick<Objective, "goal" | "zone">;

/** A zone of the map by its name, an edge, or a zone written out in place. */
function placeAt(spot: Spot, { map, zones, language }: Names): { area: Outline; zone?: string } {
  const told = ({ outline, names: [zone] }: NamedZone) =>
    hasRoom(outline, map) ? { area: outline, ...(zone && { zone }) } : refuseAt(spot, { tag: "yaml.zone-off" });
  if (spot.value instanceof Map) return told(namedZoneAt(spot, language));
  if (!map) refuseAt(spot, { tag: "yaml.no-map", key: spot.key });
  const name = stringAt(spot);
  const edge = zones.some(({ names }) => names.includes(name)) ? undefined : findId("edge", EDGES, excerpt(name));
  if (!edge) return told(zoneNamed(spot, zones));
  return {
    area: outlineOf(map, { edge, depth: EDGE_DEPTH }),
    zone: new Speaker(language).title({ tag: `goal.${edge}` }),
  };
}

/** A force's letter stands for its troopers. */
function piecesAt(spot: Spot, { drafts, several }: Names): number[] {
  const force = PLAYERS.find((player) => player === spot.value);
  const ids = force
    ? drafts.flatMap(({ sheet }, place) => (sheet.kind === "trooper" && sheet.side === force ? place + 1 : []))
    : listAt(spot, CAMPAIGN_LIMITS.pieces).flatMap(several);
  return ids.length > 0 ? [...new Set(ids)] : refuseAt(spot, { tag: "yaml.no-pieces", key: spot.key });
}

function checkKind(
  spot: Spot,
  id: number,
  { drafts }: Names,
  fits: (sheet: Draft["sheet"]) => boolean,
  tag: string,
): number {
  const { sheet } = item(drafts, id - 1);
  return fits(sheet) ? id : refuseAt(spot, { tag, name: sheet.name });
}

const countAt = ({ count }: Entry, most: number, usual = most): number =>
  count ? numberAt(count, whole(1, most)) : usual;

function escortAt(spot: Spot, entry: Entry, names: Names): Aim {
  const pieces = spot.value === "data" ? "data" : piecesAt(spot, names);
  const count = pieces === "data" ? countAt(entry, CAMPAIGN_LIMITS.pieces, 1) : countAt(entry, pieces.length);
  if (pieces === "data" && !names.drafts.some(({ sheet }) => sheet.kind === "data-server" || sheet.data))
    refuseAt(spot, { tag: "yaml.no-data" });
  for (const id of pieces === "data" ? [] : pieces) checkKind(spot, id, names, isPortable, "yaml.not-movable");
  const goal = { type: "escort", pieces, count } as const;
  if (entry.aboard) {
    if (entry.to) refuseAt(entry.aboard, { tag: "yaml.either", one: "to", other: "aboard" });
    const aboard = checkKind(
      entry.aboard,
      names.one(entry.aboard),
      names,
      (one) => isA(one, "vehicle"),
      "yaml.not-vehicle",
    );
    return { goal: { ...goal, to: { aboard } } };
  }
  const to = needed(entry, "to", spot);
  if (to.value === "hands" || to.value === "away") return { goal: { ...goal, to: to.value } };
  const { area, ...zone } = placeAt(to, names);
  return { goal: { ...goal, to: { area } }, ...zone };
}

function aimAt(type: Goal["type"], spot: Spot, entry: Entry, names: Names): Aim {
  if (type === "escort") return escortAt(spot, entry, names);
  if (type === "use")
    return { goal: { type, piece: checkKind(spot, names.one(spot), names, isUsable, "yaml.not-usable") } };
  if (type === "destroy" || type === "survive") {
    const pieces = piecesAt(spot, names);
    return { goal: { type, pieces, count: countAt(entry, pieces.length) } };
  }
  const { area, ...zone } = placeAt(spot, names);
  return {
    goal: type === "hold" ? { type, area } : { type, area, count: countAt(entry, CAMPAIGN_LIMITS.pieces, 1) },
    ...zone,
  };
}

function objectiveAt(spot: Spot, names: Names): Objective {
  const entry = fieldsAt(spot, KEYS);
  const plain: Objective = {
    text: textsAt(needed(entry, "text", spot), text, names.language)[0],
    points: numberAt(needed(entry, "points", spot), OBJECTIVE.shape.points),
    side: entry.side ? choiceAt(entry.side, SIDES) : "none",
  };
  // Left empty, a goal would pass for an objective that is ticked by hand.
  const typed = spot.value instanceof Map ? [...spot.value] : [];
  const [blank, at] = typed.find(([key, { value }]) => value === undefined && findId("yaml", GOAL_TYPES, key)) ?? [];
  if (at) refuseAt(at, { tag: "yaml.missing", key: blank });
  const [type, other] = GOAL_TYPES.filter((one) => entry[one]);
  if (other) refuseAt(needed(entry, other, spot), { tag: "yaml.either", one: type, other });
  for (const key of DETAILS) {
    const field = entry[key];
    if (field && !type) refuseAt(field, { tag: "yaml.no-goal", key, goals: GOAL_TYPES });
    if (field && type && !TAKES[type].includes(key)) refuseAt(field, { tag: "yaml.not-with", key, goal: type });
  }
  if (!type) return plain;
  const aim = needed(entry, type, spot);
  const objective = {
    ...plain,
    ...aimAt(type, aim, entry, names),
    ...(entry.denied && flagAt(entry.denied) && { denied: true }),
    ...(entry.by && { by: numberAt(entry.by, whole(1, names.turns || CAMPAIGN_LIMITS.turns)) }),
  };
  return names.turns === 0 && awaitsTheEnd(objective) ? refuseAt(aim, { tag: "yaml.endless" }) : objective;
}

export function objectivesAt(spot: Spot | undefined, setting: Setting): Objective[] {
  const names = { ...setting, one: finderAmong(setting.drafts), several: groupFinderAmong(setting.drafts) };
  return listAt(spot, CAMPAIGN_LIMITS.objectives).map((one) => objectiveAt(one, names));
}

/** An objective as a file writes it. */
export function objectiveEntry(objective: Objective, handles: ReadonlyMap<number, string>): object {
  const { text: words, points, side, goal, zone, denied, by } = objective;
  const plain = { text: words, points, ...(side !== "none" && { side }) };
  if (!goal) return plain;
  const place = (outline: Outline): object => ({ name: zone, outline: outline.map(pair) });
  const aim = (): object => {
    if (goal.type === "use") return { use: handles.get(goal.piece) };
    if (goal.type === "hold") return { hold: place(goal.area) };
    if (goal.type === "reach") return { reach: place(goal.area), count: goal.count };
    const { pieces, count } = goal;
    const named = {
      [goal.type]: pieces === "data" ? pieces : pieces.map((id) => handles.get(id)),
      ...(count !== (pieces === "data" ? 1 : pieces.length) && { count }),
    };
    if (goal.type !== "escort") return named;
    const { to } = goal;
    if (typeof to === "string") return { ...named, to };
    return "area" in to ? { ...named, to: place(to.area) } : { ...named, aboard: handles.get(to.aboard) };
  };
  return { ...plain, ...aim(), ...(denied && { denied }), by };
}
