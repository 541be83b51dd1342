import { disc, distanceToArea, edgesOf, lane, type Outline, rectangle, teardrop } from "../../../map/areas.ts";
import { bearing, distance, meeting, toward } from "../../../map/plane.ts";
import { reachOf } from "../../../map/sight.ts";
import { TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import type { Corridor } from "../../../stored/campaign/schema.ts";
import { defined } from "../../common.ts";
import { isOnMap, surveyOf } from "../../survey.ts";
import type { AttackDeed, Deed, Order, PointDeed } from "../model/deed.ts";
import { isAttack, isPointed, isTravel, pathOf } from "../model/deed.ts";
import { findPiece, isExposed, settingsOf, weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { refusalOf } from "../order/legality.ts";
import { SKILLS, skillOf } from "../skills/all.ts";
import { floorOf } from "../skills/allowance.ts";
import { fireModeOf, laysTemplate } from "../skills/arming.ts";
import { moveOf } from "../skills/skill.ts";
import { axisOf } from "./corridors.ts";
import { liveMap, meetsWall, tokenFor } from "./measure.ts";
import { travelOf } from "./paths.ts";

/** The template that a deed lays: a direct one from the shooter's base, any other from its target. */
export function templateOf(state: CampaignState, deed: Deed): Outline | undefined {
  if (!laysTemplate(state, deed)) return undefined;
  const shape = fireModeOf(state, deed)?.templates?.[0];
  const [from, to] = [deed.by, deed.target].map((id) => tokenFor(state, findPiece(state, id)));
  if (!shape || !from || !to || !deed.weapon) return undefined;
  if (shape === "circular") return disc(to.at, TEMPLATE_SIZES[shape] / 2);
  const degrees = bearing(from.at, to.at);
  return teardrop(
    weaponOf(state, deed.weapon).reach === "direct" ? toward(from.at, degrees, from.size / 2) : to.at,
    degrees,
    TEMPLATE_SIZES[shape],
  );
}

/** Who else is under the template, and how much of its length is clear of walls and edges. */
export function underTemplate(state: CampaignState, deed: AttackDeed): Pick<AttackDeed, "splash" | "clearance"> {
  const outline = templateOf(state, deed);
  const map = outline && liveMap(state);
  const [from, to] = [deed.by, deed.target].map((id) => tokenFor(state, findPiece(state, id)));
  const [tip] = outline ?? [];
  if (!map || !outline || !from || !to || !tip || !deed.weapon) return {};
  const { bullets } = surveyOf(map);
  const source = fireModeOf(state, deed)?.templates?.[0] === "circular" ? to.at : tip;
  const direct = weaponOf(state, deed.weapon).reach === "direct";
  const caught = state.pieces.filter((piece) => {
    const token =
      piece.id !== deed.target &&
      !(direct && piece.id === deed.by) &&
      (piece.wounds > 0 || !!piece.marker) &&
      isExposed(state, piece) &&
      tokenFor(state, piece);
    return (
      token &&
      token.floor === to.floor &&
      distanceToArea(outline, token.at) < token.size / 2 &&
      !bullets.blocks(source, token.at, [to.floor, to.floor])
    );
  });
  const degrees = bearing(from.at, to.at);
  const end = reachOf(bullets, tip, degrees, TEMPLATE_SIZES["large-teardrop"], from.floor);
  const edges = isOnMap(map, end) ? [] : edgesOf(rectangle([0, 0], [map.width, map.height]));
  const clearance = isOnMap(map, tip)
    ? distance(tip, end) * Math.min(1, ...edges.map((edge) => meeting(tip, end, edge) ?? 1))
    : 0;
  return {
    ...(caught.length > 0 && { splash: caught.map(({ id }) => id) }),
    ...(direct && { clearance: Math.max(0, Math.round(clearance * 10) / 10) }),
  };
}

/** The deed with the range to its place. Without a map, or a place, its player's word stands. */
function withRange(state: CampaignState, deed: PointDeed): PointDeed {
  const token = tokenFor(state, findPiece(state, deed.by));
  if (!token) return deed;
  const at = deed.at ?? SKILLS[deed.skill].points?.(token);
  return at
    ? { ...deed, at, distance: Math.max(0, Math.round((distance(token.at, at) - token.size / 2) * 10) / 10) }
    : deed;
}

/** The ground that a corridor of suppression fire covers. */
export function laneOf(state: CampaignState, corridor: Corridor): Outline | undefined {
  const [map, token] = [liveMap(state), tokenFor(state, findPiece(state, corridor.by))];
  const axis = map && token && axisOf(state, map, token, corridor);
  return axis && lane(axis, bearing(axis.from, axis.to), settingsOf(state).corridorWidth);
}

/** A deed with what the map knows of it. What the players have said stands, since they have the last word. */
export function completed(state: CampaignState, deed: Deed): Deed {
  if (!state.map) return deed;
  if (isAttack(deed)) return { ...deed, ...underTemplate(state, deed), ...defined(deed) };
  if (isPointed(deed)) return withRange(state, deed);
  return isTravel(deed) ? { ...deed, ...travelOf(state, deed.path), ...defined(deed) } : deed;
}

/** Whether a deed that is otherwise legal is so with what the map knows of it: its path, or who is under its template. */
export function fitsMap(state: CampaignState, order: Order, deed: Deed): boolean {
  const path = pathOf(deed);
  if (!state.map || (!path && !laysTemplate(state, deed) && !isPointed(deed))) return true;
  const move = moveOf(state, order, completed(state, deed));
  if (path && meetsWall(state, skillOf(move), path, floorOf(move))) return false;
  // A hunter's prey is judged from where it stops, which the command measures.
  return (!!path && !!deed.target) || !refusalOf(move);
}
