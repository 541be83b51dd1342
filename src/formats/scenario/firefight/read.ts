import { isOut, USUAL_PACE } from "../../../games/firefight/index.ts";
import type { Pack } from "../../../packs/pack.ts";
import { tablesOf } from "../../../packs/tables.ts";
import { PLAYERS, type Side } from "../../../stored/campaign/kinds.ts";
import { label } from "../../../stored/fields.ts";
import { FIREFIGHT_LIMITS, mission, type Objective, type Scenario } from "../../../stored/firefight.ts";
import type { Language } from "../../../text/catalogue.ts";
import { Speaker } from "../../../text/say.ts";
import "../../../text/words/firefight.ts";
import "../../../text/words/firefight-scenario.ts";
import { packAt } from "../../pack/read.ts";
import { checkHeader, SCHEMA_KEY } from "../../yaml/header.ts";
import { refuseAt, type Spot } from "../../yaml/tree.ts";
import { fieldsAt, keysOf, listAt, needed, textsAt } from "../../yaml/values.ts";
import { readWith, treeOf } from "../file.ts";
import { objectivesAt, type Setting } from "../goals.ts";
import { mapAt, namedZonesAt, pictureAt } from "../map.ts";
import type { Reading } from "../sheet.ts";
import { type Basis, basisAt } from "./base.ts";
import { charactersAt, type Listed, plainIn } from "./characters.ts";
import { FILE, FIREFIGHT_HEADER, OBJECTIVE } from "./description.ts";

const KEYS = [...keysOf(FIREFIGHT_HEADER), ...keysOf(FILE.shape), SCHEMA_KEY];

function sidesAt(spot: Spot | undefined, language: Language): Record<Side, string> {
  const fields = fieldsAt(spot, PLAYERS);
  const nameOf = (one: Spot | undefined, usual: string): string =>
    (one && textsAt(one, label, language)[0].trim()) || usual;
  const sides = {
    a: nameOf(fields.a, "A"),
    b: nameOf(fields.b, "B"),
    none: new Speaker(language).title({ tag: "skirmish.passers-by" }),
  };
  return spot && new Set(Object.values(sides)).size < 3 ? refuseAt(spot, { tag: "skirmish.same-sides" }) : sides;
}

function castAt(spot: Spot, sides: Readonly<Record<Side, string>>, reading: Reading, basis: Basis): Listed[] {
  const max = FIREFIGHT_LIMITS.characters;
  const cast: Listed[] = [];
  for (const one of listAt(spot, max)) {
    cast.push(...charactersAt(one, sides, reading, basis));
    if (cast.length > max) refuseAt(one, { tag: "yaml.many", key: "characters", max });
  }
  const { rules } = basis;
  const scene = { base: rules ? "pack" : "stand-in", rules, standIn: tablesOf(reading.pack).standIn } as const;
  const standing = cast.filter(({ sheet }) => !isOut(sheet, scene));
  const empty = PLAYERS.find((player) => !standing.some(({ sheet }) => sheet.side === sides[player]));
  return empty ? refuseAt(spot, { tag: "skirmish.empty-side", side: empty }) : cast;
}

/** The Campaign's reader, less the goals that a firefight has no rule for. */
function objectiveAt(spot: Spot, setting: Setting): Objective {
  const { to, count } = fieldsAt(spot, keysOf(OBJECTIVE.shape));
  const read = mission.shape.objectives.safeParse(objectivesAt(spot, setting)).data?.[0];
  if (!read) refuseAt(to ?? spot, { tag: "skirmish.escort-to" });
  const { goal, side, denied } = read;
  const { drafts, map } = setting;
  if (goal?.type === "reach") {
    const doers = PLAYERS.filter((player) => side === "none" || (player === side) !== !!denied);
    const most = Math.max(...doers.map((player) => drafts.filter(({ sheet }) => sheet.side === player).length));
    if (goal.count > most) refuseAt(count ?? spot, { tag: "skirmish.too-few", count: most });
  }
  if (goal?.type === "escort" && map) {
    const stuck = goal.pieces
      .map((id) => drafts[id - 1])
      .find((draft) => draft?.sheet.side === "none" || !draft?.fields.at);
    if (stuck) refuseAt(spot, { tag: "skirmish.stuck", name: stuck.sheet.name });
  }
  return read;
}

/** Texts given in two languages come out in `language`. A file with no pack of its own may name the weapons of `played`. */
export function parseFirefightScenario(typed: string, language: Language, played?: Pack): Scenario {
  const root = treeOf(typed);
  checkHeader(root, FIREFIGHT_HEADER, "title", { tag: "yaml.not-scenario" });
  const top = fieldsAt(root, KEYS);
  const [title] = textsAt(needed(top, "title", root), label, language);
  if (!top.rounds) refuseAt(root, { tag: "skirmish.endless" });
  const { rounds, pace, dark, fog } = plainIn(top, FILE, { rounds: 0, pace: USUAL_PACE, dark: false, fog: false });
  const pack = top.pack && packAt(top.pack);
  const reading = { language, pack: pack ?? played };
  const sides = sidesAt(top.players, language);
  const basis = basisAt(top.base, title, pack, played);
  const cast = castAt(needed(top, "characters", root), sides, reading, basis);
  const drafts = cast.map(({ draft }) => draft);
  const map = mapAt(top.map, drafts, reading);
  const picture = pictureAt(top.map);
  if (top.fog && fog && !map) refuseAt(top.fog, { tag: "yaml.no-map", key: "fog" });
  const setting = { drafts, map, zones: namedZonesAt(top.map, language), turns: rounds, language };
  return {
    mission: {
      ...{ title, rounds, pace, players: { a: sides.a, b: sides.b } },
      briefing: top.briefing ? textsAt(top.briefing, mission.shape.briefing, language)[0] : "",
      objectives: listAt(top.objectives, FIREFIGHT_LIMITS.objectives).map((spot) => objectiveAt(spot, setting)),
    },
    sheets: cast.map(({ sheet }) => sheet),
    ...(map && { map }),
    ...(picture && { picture }),
    ...(pack && { pack }),
    ...(basis.isOwn && (basis.rules ? { rules: basis.rules } : { base: "stand-in" })),
    ...(dark && { dark }),
    ...(fog && { fog }),
  };
}

export const readFirefightScenario = (
  name: string,
  bytes: Uint8Array,
  language: Language,
  played?: Pack,
): Promise<Scenario> => readWith(name, bytes, (typed) => parseFirefightScenario(typed, language, played));
