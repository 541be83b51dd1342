import { type ReactNode, useMemo, useState } from "react";
import type { Sidestep } from "../../games/campaign/index.ts";
import { sidestepToward, tokenFor, whoIs } from "../../games/campaign/index.ts";
import type { Point } from "../../map/plane.ts";
import { MapView } from "../map/map-view.tsx";
import { Ring } from "../map/shapes.tsx";
import { Button } from "../parts/button.tsx";
import { Form } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { Facing, FacingMark } from "./facing.tsx";
import { useScene } from "./map.tsx";
import { Leg } from "./order-marks.tsx";
import { useCampaign } from "./use-campaign.ts";

/** In centimetres: enough to see the cover that it may reach, and from whom. */
const AROUND = 20;

/** The move that a won dodge allows. */
export function SidestepForm({ dodge, head }: { dodge: Sidestep; head: ReactNode }): ReactNode {
  const t = useWords();
  const { state, run } = useCampaign();
  const scene = useScene();
  const [goal, setGoal] = useState<Point>();
  const [facing, setFacing] = useState<number>();
  const { piece, most } = dodge;
  const path = useMemo(() => goal && sidestepToward(state, { piece, most }, goal), [state, piece, most, goal]);
  const token = tokenFor(state, piece);
  if (!scene || !token) return null;
  return (
    <Form plays className="stack fill order" onSubmit={() => run({ type: "sidestep", id: piece.id, path, facing })}>
      {head}
      <MapView
        scene={scene}
        selected={[piece.id]}
        focus={{ at: token.at, radius: AROUND }}
        onTap={(spot) => setGoal(spot.token?.id === piece.id ? undefined : spot.at)}
        drags={(from) => from.token?.id === piece.id}
        onDrag={(_, to) => setGoal(to.at)}
      >
        <Ring at={token.at} radius={most} look="reach" />
        <Leg id={piece.id} path={path} look="plan" />
        <FacingMark at={path?.at(-1) ?? token.at} facing={facing} />
      </MapView>
      <p className="hint">{t("order.tap-sidestep", { who: whoIs(piece), most })}</p>
      <Facing value={facing} onChange={setFacing} />
      <div className="actions">
        <Button type="submit" look="primary">
          {t(path ? "order.go-there" : "order.stay")}
        </Button>
      </div>
    </Form>
  );
}
