import type { ReactNode } from "react";
import { anchorOf, isOnTable, lineHeldBy, tokenFor, whoIs } from "../../games/campaign/index.ts";
import { tablesOf } from "../../packs/tables.ts";
import type { Wall, Zone } from "../../stored/board.ts";
import { BUILT_ZONES } from "../../stored/board.ts";
import { isA } from "../../stored/campaign/kinds.ts";
import { MapEditor } from "../map/editor.tsx";
import type { Link, Scene } from "../map/look.ts";
import { Trace } from "../map/shapes.tsx";
import { useLiveScene } from "../map/use-live-scene.ts";
import { useWords } from "../settings.ts";
import { Deployment, DeploymentZones } from "./deployment/deployment.tsx";
import { fogOf } from "./fog.ts";
import { Hazards } from "./hazards.tsx";
import { resultOf } from "./result.ts";
import { sceneOf } from "./scene.ts";
import { GoalZones } from "./score/zones.tsx";
import { useCampaign } from "./use-campaign.ts";

export const useScene = (): Scene | undefined => useLiveScene({ sceneOf, resultOf, fogOf });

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
            <GoalZones />
            <Hazards />
          </>
        ),
        tools: <Deployment />,
      }}
    />
  );
}
