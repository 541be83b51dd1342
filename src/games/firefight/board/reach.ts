import { bearing, distance, type Point, toward } from "../../../map/plane.ts";
import { seeEachOther } from "../../../map/sight.ts";
import type { Pack } from "../../../packs/pack.ts";
import { ringsOf } from "../../../rules/firearms/blast.ts";
import type { Board, Token } from "../../../stored/board.ts";
import type { Charge } from "../../../stored/firefight.ts";
import { baseOf, buildingAt, haveCeilingBetween, surveyOf } from "../../survey.ts";
import { AT_ONES_FEET, explosiveOf } from "../model/charges.ts";
import { apart, GUN_TOKEN } from "./routes.ts";

// Whom a blast reaches on the map.

/** In metres. A charge whose first ring is wider goes through walls. */
const STOPPED_BY_WALLS = 10;
/** In metres. A charge laid on a wall reaches both its sides. */
const CONTACT = 0.02;

const charactersOn = ({ tokens }: Board): Token[] => tokens.filter(({ id }) => id < GUN_TOKEN);

/** Where a charge lands unless a floor is named: that of the nearest character at that spot, or in that building. */
export function floorAt(map: Board, at: Point): number {
  const building = buildingAt(map, at);
  const [nearest] = charactersOn(map)
    .filter((token) => distance(token.at, at) <= AT_ONES_FEET || (building && buildingAt(map, token.at) === building))
    .sort((a, b) => distance(a.at, at) - distance(b.at, at));
  return nearest?.floor ?? 0;
}

export interface Reached {
  readonly id: number;
  readonly distance: number;
  /** What stands between them and the charge. A shut door is a wall. */
  readonly behind?: "wall" | "floor";
  /** By that, unless the GM says otherwise. */
  readonly sheltered?: true;
}

function shelterOf(map: Board, at: Point, floor: number, token: Token): Reached["behind"] {
  const charge = { at: toward(at, bearing(at, token.at), CONTACT), radius: 0, floor };
  if (haveCeilingBetween(map, charge, baseOf(token))) return "floor";
  return seeEachOther(surveyOf(map).bullets, charge, baseOf(token)) ? undefined : "wall";
}

/** Everyone within the outermost ring, nearest first. */
export function withinBlast(map: Board, charge: Charge, at: Point, floor = floorAt(map, at), pack?: Pack): Reached[] {
  const { blast, radioactivity } = explosiveOf(charge, pack);
  const reach = Math.max(...[blast, radioactivity ?? blast].flatMap(ringsOf).map(({ radius }) => radius));
  const isStopped = blast.radius <= STOPPED_BY_WALLS;
  return charactersOn(map)
    .map((token) => ({ token, distance: apart({ at, radius: 0, floor }, baseOf(token)) }))
    .filter((one) => one.distance <= reach)
    .sort((a, b) => a.distance - b.distance)
    .map(({ token, distance }): Reached => {
      const behind = shelterOf(map, at, floor, token);
      return { id: token.id, distance, ...(behind && { behind }), ...(behind && isStopped && { sheltered: true }) };
    });
}
