import type { ReactNode } from "react";
import { MapEditor } from "../map/editor.tsx";
import { Lanes } from "./overlays.tsx";
import { ObjectiveAreas } from "./scenario/areas.tsx";
import { useCrossings } from "./use-crossings.tsx";
import { useScene } from "./use-scene.ts";

export function MapPanel(): ReactNode {
  const scene = useScene();
  const { onMoved, notice } = useCrossings();
  return (
    <>
      <MapEditor
        scene={scene}
        unit="m"
        drafting={{
          size: [60, 40],
          square: 1.5,
          overlays: (
            <>
              <ObjectiveAreas />
              <Lanes />
            </>
          ),
          onMoved,
        }}
      />
      {notice}
    </>
  );
}
