import type { CampaignState, Piece } from "../../games/campaign/index.ts";
import {
  incomingIn,
  isHidden,
  isInReserve,
  isModel,
  isStandIn,
  liveMap,
  sideOf,
  statusOf,
  VEHICLE_SIZE,
  whoIs,
} from "../../games/campaign/index.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import { isA, SIDES } from "../../stored/campaign/kinds.ts";
import type { Badge } from "../map/icons.ts";
import type { Look, Scene } from "../map/look.ts";
import type { Words } from "../settings.ts";
import { iconOf } from "./piece-icons.ts";

/** These are drawn as walls or zones, and have no token. */
const isDrawn = (piece: Piece): boolean =>
  isA(piece, "wall", "doorway") || piece.kind === "building" || piece.kind === "minefield";

/** By the tag of a status. The first ones matter most. */
const BADGES: readonly (readonly [string, Badge])[] = [
  ["condition.dead", "dead"],
  ["condition.destroyed", "dead"],
  ["condition.unconscious", "unconscious"],
  ["condition.away", "hidden"],
  ["flag.prone", "prone"],
  ["flag.glued", "held"],
  ["flag.hacked", "hacked"],
  ["status.possessed", "hacked"],
  ["flag.disabled", "disabled"],
  ["status.pulsed", "disabled"],
  ["status.blinded", "stunned"],
  ["flag.data", "data"],
  ["status.engaged", "engaged"],
  ["status.suppressing", "firing"],
  ["status.marked", "marked"],
  ["flag.locked", "locked"],
];

/** A marker looks the same to its own player, whose screen the other may glance at. */
function lookOf(state: CampaignState, piece: Piece, t: Words): Look {
  const { id, marker, condition, left, wounds } = piece;
  const side = sideOf(piece);
  const status = statusOf(state, piece);
  const player = side !== "none" && state.mission.players[side];
  const isWhole = !marker && condition === "up" && wounds > 1 && left === wounds;
  const about = [whoIs(piece), player, isWhole && { tag: "status.left", left, wounds }, ...status];
  return {
    id,
    name: t.title(whoIs(piece)),
    description: t("journal.list", { items: about.filter(Boolean) }),
    team: SIDES.indexOf(side),
    shape: marker ? "marker" : isModel(piece) || isA(piece, "turret", "camera") ? "figure" : "thing",
    icon: marker ? undefined : iconOf(piece),
    portrait: marker ? undefined : state.portraits?.[id],
    health: marker || wounds === 0 ? undefined : { lost: wounds - left, of: wounds },
    badges: [...new Set(BADGES.filter(([tag]) => status.some((one) => one.tag === tag)).map(([, badge]) => badge))],
    fallen: condition === "dead" || condition === "unconscious",
    size: isA(piece, "vehicle", "place") ? VEHICLE_SIZE : piece.base / 10,
    arc: marker || hasAny(piece, "visor-360") ? 360 : isModel(piece) || isA(piece, "camera") ? 180 : 0,
  };
}

/** The game as the map draws it. */
export function sceneOf(state: CampaignState, t: Words): Scene | undefined {
  const map = liveMap(state);
  if (!map) return undefined;
  const placed = new Set(map.tokens.map(({ id }) => id));
  // A hidden trooper is drawn for its own player, and an airborne one once its place is settled.
  const waitsInView = (piece: Piece): boolean =>
    isInReserve(piece) ? piece === incomingIn(state) || (isHidden(piece) && !isStandIn(piece)) : !placed.has(piece.id);
  const shown = state.pieces.filter(
    (piece) =>
      !piece.inside &&
      piece.condition !== "gone" &&
      (piece.condition !== "away" || waitsInView(piece)) &&
      (placed.has(piece.id) || !isDrawn(piece)),
  );
  const tokens = map.tokens.map((token) => ({
    ...token,
    floor: state.pieces.find(({ id }) => id === token.id)?.floor ?? 0,
  }));
  const looks = shown.map((piece) => lookOf(state, piece, t));
  return { board: { ...map, tokens }, picture: state.picture, looks, unit: "cm" };
}
