import type { ReactNode } from "react";
import type { Mapped } from "../../../games/board.ts";
import { edgesOf, rectangle } from "../../../map/areas.ts";
import type { Segment } from "../../../map/plane.ts";
import type { Board, MapChange } from "../../../stored/board.ts";
import { type Play, usePlay } from "../../game/play.ts";
import type { Drafting, Scene } from "../look.ts";
import type { Spot } from "../map-view.tsx";

export interface ToolProps {
  readonly scene: Scene;
  readonly drafting: Drafting;
}

/** What a tool does with the map, and what it shows. */
export interface Tool {
  onTap(spot: Spot): void;
  /** Whether a drag from here is the tool's, as any is if it does not say. */
  drags?(from: Spot): boolean;
  onDrag(from: Spot, to: Spot): void;
  /** What letting go of this drag would give. */
  preview(from: Spot, to: Spot): ReactNode;
  onKey?(key: string): boolean;
  /** Drops whatever is half done. */
  reset(): void;
  /** Takes back a stroke that is not in the journal, if there is one. */
  readonly takeBack?: () => void;
  readonly onMap: ReactNode;
  readonly panel: ReactNode;
}

export const useMapPlay = (): Play<Mapped, MapChange> => usePlay<Mapped, MapChange>();

/** What a new line may join: the walls, and the edges of the map. */
export const linesOf = ({ walls, width, height }: Board): Segment[] => [
  ...walls,
  ...edgesOf(rectangle([0, 0], [width, height])),
];
