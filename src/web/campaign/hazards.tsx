import type { ReactNode } from "react";
import type { PointDeed } from "../../games/campaign/index.ts";
import { CLOUD_RADIUS, corridorOf, findPiece, laneOf, tokenFor } from "../../games/campaign/index.ts";
import { ZONE } from "../../rules/infinity/modifiers.ts";
import type { Corridor } from "../../stored/campaign/schema.ts";
import { Area, Ring, Trace } from "../map/shapes.tsx";
import { placed } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

function Lane({ corridor }: { corridor: Corridor }): ReactNode {
  const { state } = useCampaign();
  const outline = laneOf(state, corridor);
  return outline && <Area outline={outline} look="danger" />;
}

/** The clouds of smoke, and the corridors of suppression fire. */
export function Hazards(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  return (
    <>
      {placed(state.clouds).map(
        ({ item: { at, zeroV }, key }) =>
          at && (
            <Ring
              key={key}
              at={at}
              radius={CLOUD_RADIUS}
              look="smoke"
              label={t(zeroV ? "round.Zero-V" : "round.Smoke")}
            />
          ),
      )}
      {state.pieces
        .flatMap((piece) => corridorOf(state, piece) ?? [])
        .map((corridor) => (
          <Lane key={corridor.by} corridor={corridor} />
        ))}
    </>
  );
}

/** Where a cloud, a corridor or a repeater would go. */
export function Aim({ deed: { by, skill, weapon, at } }: { deed: PointDeed }): ReactNode {
  const { state } = useCampaign();
  const from = tokenFor(state, findPiece(state, by))?.at;
  if (!from || !at || !weapon) return null;
  if (skill === "suppress") return <Lane corridor={{ by, weapon, at }} />;
  return (
    <>
      <Trace path={[from, at]} look="plan" />
      <Ring at={at} radius={skill === "smoke" ? CLOUD_RADIUS : ZONE} look="plan" />
    </>
  );
}
