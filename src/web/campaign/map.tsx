import { type ReactNode, useMemo } from "react";
import type { Piece } from "../../games/campaign/index.ts";
import {
  anchorOf,
  incomingIn,
  isHidden,
  isInReserve,
  isModel,
  isOnTable,
  isStandIn,
  lineHeldBy,
  liveMap,
  sideOf,
  tokenFor,
  VEHICLE_SIZE,
  whoIs,
} from "../../games/campaign/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import { hasAny } from "../../rules/infinity/profiles.ts";
import type { Wall, Zone } from "../../stored/board.ts";
import { BUILT_ZONES } from "../../stored/board.ts";
import { isA, SIDES } from "../../stored/campaign/kinds.ts";
import { MapEditor } from "../map/editor.tsx";
import type { Link, Look, Scene } from "../map/look.ts";
import { Trace } from "../map/shapes.tsx";
import { useWords } from "../settings.ts";
import { Deployment, DeploymentZones } from "./deployment/deployment.tsx";
import { Hazards } from "./hazards.tsx";
import { useCampaign } from "./use-campaign.ts";

/** These are drawn as walls or zones, and have no token. */
const isDrawn = (piece: Piece): boolean =>
  isA(piece, "wall", "doorway") || piece.kind === "building" || piece.kind === "minefield";

export function useScene(): Scene | undefined {
  const t = useWords();
  const { state } = useCampaign();
  return useMemo(() => {
    const map = liveMap(state);
    if (!map) return undefined;
    const placed = new Set(map.tokens.map(({ id }) => id));
    // A hidden trooper is drawn for its own player, and an airborne one once its place is settled.
    const waitsInView = (piece: Piece): boolean =>
      isInReserve(piece)
        ? piece === incomingIn(state) || (isHidden(piece) && !isStandIn(piece))
        : !placed.has(piece.id);
    const shown = state.pieces.filter(
      (piece) =>
        !piece.inside &&
        piece.condition !== "gone" &&
        (piece.condition !== "away" || waitsInView(piece)) &&
        (placed.has(piece.id) || !isDrawn(piece)),
    );
    const looks = shown.map(
      (piece): Look => ({
        id: piece.id,
        name: t.title(whoIs(piece)),
        team: SIDES.indexOf(sideOf(piece)),
        shape: piece.marker ? "marker" : isModel(piece) || isA(piece, "turret", "camera") ? "figure" : "thing",
        fallen: piece.condition === "dead" || piece.condition === "unconscious",
        size: isA(piece, "vehicle", "place") ? VEHICLE_SIZE : piece.base / 10,
        arc: piece.marker || hasAny(piece, "visor-360") ? 360 : isModel(piece) || isA(piece, "camera") ? 180 : 0,
      }),
    );
    const tokens = map.tokens.map((token) => ({
      ...token,
      floor: state.pieces.find(({ id }) => id === token.id)?.floor ?? 0,
    }));
    return { board: { ...map, tokens }, picture: state.picture, looks, unit: "cm" };
  }, [state, t]);
}

export function GrappleLines(): ReactNode {
  const { state } = useCampaign();
  return state.pieces.map((piece) => {
    const from = lineHeldBy(piece).length > 0 && isOnTable(piece) && tokenFor(state, piece)?.at;
    const to = from && state.map && anchorOf(state.map, piece, from);
    return from && to && <Trace key={piece.id} path={[from, to]} look="drawn" />;
  });
}

export function MapPanel(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const zoneKinds = [...BUILT_ZONES, ...Object.keys(tablesOf(state.pack).terrain)];
  const linksFor = (drawn: Wall | Zone): Link[] =>
    state.pieces
      .filter((piece) => ("outline" in drawn ? piece.kind === drawn.kind : isA(piece, "wall", "doorway")))
      .map((piece) => ({ id: piece.id, name: t.title(whoIs(piece)) }));
  return (
    <MapEditor
      scene={useScene()}
      unit="cm"
      drafting={{
        size: [120, 120],
        square: 3,
        zoneKinds,
        linksFor,
        overlays: (
          <>
            <DeploymentZones />
            <GrappleLines />
            <Hazards />
          </>
        ),
        tools: <Deployment />,
      }}
    />
  );
}
