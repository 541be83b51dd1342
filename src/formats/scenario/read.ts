import { z } from "zod";
import { START, USUAL_DEPTH } from "../../games/campaign/index.ts";
import type { Pack } from "../../packs/pack.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import { EDGES, PLAYERS, SIDES } from "../../stored/campaign/kinds.ts";
import type { DeploymentZone } from "../../stored/campaign/schema.ts";
import { CAMPAIGN_LIMITS, deploymentZone, type Mission, type Scenario } from "../../stored/campaign/schema.ts";
import { settings, USUAL_SETTINGS } from "../../stored/campaign/settings.ts";
import { label } from "../../stored/fields.ts";
import type { Language } from "../../text/catalogue.ts";
import { packAt } from "../pack/read.ts";
import { idAt } from "../yaml/values.ts";
import { DEPLOYMENT_ZONE, FILE } from "./description.ts";
import "../../text/words/scenario.ts";
import { checkHeader, SCHEMA_KEY } from "../yaml/header.ts";
import { refuseAt, type Spot } from "../yaml/tree.ts";
import {
  choiceAt,
  type Fields,
  fieldsAt,
  flagAt,
  idsAt,
  keysOf,
  listAt,
  needed,
  numberAt,
  textsAt,
} from "../yaml/values.ts";
import { readWith, treeOf } from "./file.ts";
import { forceOf, HEADER } from "./format.ts";
import { objectivesAt } from "./goals.ts";
import { linked } from "./links.ts";
import { grounded, mapAt, namedZonesAt, pictureAt } from "./map.ts";
import { type Draft, draftsAt, type Reading, terrainsIn } from "./sheet.ts";

const KEYS = [...keysOf(HEADER), ...keysOf(FILE.shape), SCHEMA_KEY] as const;
type Top = Fields<(typeof KEYS)[number]>;

function rulesAt(spot: Spot | undefined): Mission["rules"] {
  const fields = fieldsAt(spot, keysOf(settings.shape));
  const rules = keysOf(fields).map((key) => {
    const [field, schema] = [fields[key], settings.shape[key]];
    return [key, field && (schema instanceof z.ZodNumber ? numberAt(field, schema) : flagAt(field))];
  });
  return settings.partial().parse(Object.fromEntries(rules));
}

function zoneAt(spot: Spot): DeploymentZone {
  const fields = fieldsAt(spot, keysOf(DEPLOYMENT_ZONE.shape));
  return {
    edge: idAt(needed(fields, "edge", spot), "edge", EDGES),
    depth: fields.depth ? numberAt(fields.depth, deploymentZone.shape.depth) : USUAL_DEPTH,
  };
}

function deploymentAt(spot: Spot): Mission["deployment"] {
  const { a, b } = fieldsAt(spot, PLAYERS);
  return { ...(a && { a: zoneAt(a) }), ...(b && { b: zoneAt(b) }) };
}

function missionOf(top: Top, root: Spot, reading: Reading): Mission {
  const { language } = reading;
  const terrains = terrainsIn(reading);
  const usual = START.mission;
  const { a, b } = fieldsAt(top.players, PLAYERS);
  const words = (spot: Spot | undefined, schema: z.ZodString): string | undefined =>
    spot && textsAt(spot, schema, language)[0];
  return {
    title: textsAt(needed(top, "title", root), label, language)[0],
    briefing: words(top.briefing, z.string().max(CAMPAIGN_LIMITS.briefing)) ?? usual.briefing,
    players: { a: words(a, label) ?? usual.players.a, b: words(b, label) ?? usual.players.b },
    defender: top.defender ? choiceAt(top.defender, PLAYERS) : usual.defender,
    indoor: top.indoor ? flagAt(top.indoor) : usual.indoor,
    terrain: top.terrain ? idsAt(top.terrain, "terrain", terrains, terrains.length) : [],
    turns: top.turns ? numberAt(top.turns, FILE.shape.turns.unwrap()) : usual.turns,
    ...(top.forcePoints && { forcePoints: numberAt(top.forcePoints, FILE.shape.forcePoints.unwrap()) }),
    objectives: [],
    rules: rulesAt(top.rules),
    ...(top.deployment && { deployment: deploymentAt(top.deployment) }),
  };
}

/** In the order in which they are printed, so that a round trip keeps their numbers. */
function draftsOf(top: Top, reading: Reading): Draft[] {
  const forces = fieldsAt(top.forces, PLAYERS);
  const max = CAMPAIGN_LIMITS.pieces;
  const drafts: Draft[] = [];
  for (const force of [...PLAYERS, undefined]) {
    for (const spot of listAt(force ? forces[force] : top.pieces, max)) {
      drafts.push(...draftsAt(spot, force, reading));
      if (drafts.length > max) refuseAt(spot, { tag: "yaml.many", key: "pieces", max });
    }
  }
  return SIDES.flatMap((side) => drafts.filter(({ sheet }) => forceOf(sheet) === side));
}

function checkIndoors({ indoor, rules }: Mission, drafts: readonly Draft[]): void {
  if (!indoor || (rules.bigTroopsIndoors ?? USUAL_SETTINGS.bigTroopsIndoors)) return;
  const big = drafts.find(({ sheet }) => hasAny(sheet, "tag", "motorcycle"));
  if (big) refuseAt(big.fields.traits ?? big.spot, { tag: "refusal.too-big", who: big.sheet.name });
}

/** Texts given in two languages come out in `language`. A file with no pack of its own may name the entries of `played`. */
export function parseScenario(typed: string, language: Language, played?: Pack): Scenario {
  const root = treeOf(typed);
  checkHeader(root, HEADER, "title", { tag: "yaml.not-scenario" });
  const top = fieldsAt(root, KEYS);
  const pack = top.pack && packAt(top.pack);
  const reading = { language, pack: pack ?? played };
  const outline = missionOf(top, root, reading);
  const drafts = draftsOf(top, reading);
  checkIndoors(outline, drafts);
  const pieces = linked(drafts);
  const map = mapAt(top.map, drafts, reading);
  const picture = pictureAt(top.map);
  const setting = { drafts, map, zones: namedZonesAt(top.map, language), turns: outline.turns, language };
  return {
    mission: { ...outline, objectives: objectivesAt(top.objectives, setting) },
    pieces: map ? grounded(pieces, drafts, map) : pieces,
    ...(map && { map }),
    ...(picture && { picture }),
    ...(pack && { pack }),
  };
}

export function readScenario(name: string, bytes: Uint8Array, language: Language, played?: Pack): Promise<Scenario> {
  return readWith(name, bytes, (typed) => parseScenario(typed, language, played));
}
