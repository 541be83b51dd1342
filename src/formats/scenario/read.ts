import { z } from "zod";
import { refuse } from "../../dice/input-error.ts";
import { START, USUAL_DEPTH } from "../../games/campaign/index.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import { TERRAIN_IDS } from "../../rules/infinity/terrain.ts";
import { EDGES, PLAYERS, SIDES } from "../../stored/campaign/kinds.ts";
import type { DeploymentZone } from "../../stored/campaign/schema.ts";
import { CAMPAIGN_LIMITS, deploymentZone, type Mission, type Scenario } from "../../stored/campaign/schema.ts";
import { settings, USUAL_SETTINGS } from "../../stored/campaign/settings.ts";
import { label, whole } from "../../stored/fields.ts";
import type { Language } from "../../text/catalogue.ts";
import { idAt } from "../yaml/values.ts";
import "../../text/words/scenario.ts";
import { decode, fromFile } from "../decode.ts";
import { checkHeader, SCHEMA_KEY } from "../yaml/header.ts";
import { parseYaml, refuseAt, type Spot } from "../yaml/tree.ts";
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
import { forceOf, HEADER, LARGEST_SCENARIO } from "./format.ts";
import { objectivesAt } from "./goals.ts";
import { linked } from "./links.ts";
import { grounded, mapAt, namedZonesAt } from "./map.ts";
import { type Draft, draftsAt } from "./sheet.ts";

const KEYS = [
  ...keysOf(HEADER),
  ...keysOf(START.mission),
  "forcePoints",
  "deployment",
  "forces",
  "pieces",
  "map",
  SCHEMA_KEY,
] as const;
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
  const fields = fieldsAt(spot, keysOf(deploymentZone.shape));
  return {
    edge: idAt(needed(fields, "edge", spot), "edge", EDGES),
    depth: fields.depth ? numberAt(fields.depth, deploymentZone.shape.depth) : USUAL_DEPTH,
  };
}

function deploymentAt(spot: Spot): Mission["deployment"] {
  const { a, b } = fieldsAt(spot, PLAYERS);
  return { ...(a && { a: zoneAt(a) }), ...(b && { b: zoneAt(b) }) };
}

function missionOf(top: Top, root: Spot, language: Language): Mission {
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
    terrain: top.terrain ? idsAt(top.terrain, "terrain", TERRAIN_IDS, TERRAIN_IDS.length) : [],
    turns: top.turns ? numberAt(top.turns, whole(0, CAMPAIGN_LIMITS.turns)) : usual.turns,
    ...(top.forcePoints && { forcePoints: numberAt(top.forcePoints, whole(0, CAMPAIGN_LIMITS.forcePoints)) }),
    objectives: [],
    rules: rulesAt(top.rules),
    ...(top.deployment && { deployment: deploymentAt(top.deployment) }),
  };
}

/** In the order in which they are printed, so that a round trip keeps their numbers. */
function draftsOf(top: Top, language: Language): Draft[] {
  const forces = fieldsAt(top.forces, PLAYERS);
  const max = CAMPAIGN_LIMITS.pieces;
  const drafts: Draft[] = [];
  for (const force of [...PLAYERS, undefined]) {
    for (const spot of listAt(force ? forces[force] : top.pieces, max)) {
      drafts.push(...draftsAt(spot, force, language));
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

function checkLength({ length }: { readonly length: number }): void {
  if (length > LARGEST_SCENARIO) refuse({ tag: "error.file-size", megabytes: LARGEST_SCENARIO / 1e6 });
}

/** Texts given in two languages come out in `language`. */
export function parseScenario(typed: string, language: Language): Scenario {
  checkLength(typed);
  const root = parseYaml(typed);
  checkHeader(root, HEADER, "title", { tag: "yaml.not-scenario" });
  const top = fieldsAt(root, KEYS);
  const outline = missionOf(top, root, language);
  const drafts = draftsOf(top, language);
  checkIndoors(outline, drafts);
  const pieces = linked(drafts);
  const map = mapAt(top.map, drafts);
  const setting = { drafts, map, zones: namedZonesAt(top.map, language), turns: outline.turns, language };
  const mission = { ...outline, objectives: objectivesAt(top.objectives, setting) };
  return map ? { mission, pieces: grounded(pieces, drafts, map), map } : { mission, pieces };
}

export function readScenario(name: string, bytes: Uint8Array, language: Language): Promise<Scenario> {
  return fromFile(name, async () => {
    checkLength(bytes);
    return parseScenario(await decode(bytes), language);
  });
}
