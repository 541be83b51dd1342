import { type ReactNode, useMemo } from "react";
import { item } from "../../dice/fact.ts";
import { Journal } from "../../engine/journal.ts";
import type { Mapped } from "../../games/board.ts";
import { type Play, PlayContext, type Sitting, usePlay } from "../game/play.ts";
import { MapView } from "../map/map-view.tsx";
import type { Focus } from "../map/use-zoom.ts";
import type { Battle, Telling } from "./telling.ts";

const declined = async (): Promise<boolean> => false;
const ignored = async (): Promise<void> => {};

/** A sitting at which nothing can be played. */
const onlooking = ({ steps }: Battle): Sitting => ({
  journal: new Journal({ start: undefined, apply: (state) => state }, steps),
  pending: undefined,
  ...{ run: declined, giveAnswer: declined },
  ...{ giveFace: declined, giveCount: declined, rollTheRest: declined, takeBackFace: declined },
  ...{ cancel: ignored, undo: ignored, redo: ignored },
});

/** Inside it, the open game is the battle after `at` of its steps. */
export function Moment({ battle, at, children }: { battle: Battle; at: number; children: ReactNode }): ReactNode {
  const { spine, tab, table } = usePlay();
  const session = useMemo(() => onlooking(battle), [battle]);
  const state = item(battle.states, at);
  const play: Play = { spine, tab, table, session, state, length: at, unsaved: false, run: declined };
  return <PlayContext value={play}>{children}</PlayContext>;
}

/** Around the tokens, as a share of the ground that they cover, and at the least of the map. */
const [MARGIN, LEAST] = [1.25, 0.2];

/** The ground that the battle was fought over. */
function groundOf({ states }: Battle): Focus | undefined {
  const maps = [...new Set(states.flatMap((state) => (state as Mapped).map ?? []))];
  const places = maps.flatMap(({ tokens }) => tokens.map(({ at }) => at));
  const [map] = maps;
  if (!map || places.length === 0) return undefined;
  const spanOf = (axis: 0 | 1): { middle: number; half: number } => {
    const least = places.reduce((sofar, at) => Math.min(sofar, at[axis]), Infinity);
    const most = places.reduce((sofar, at) => Math.max(sofar, at[axis]), -Infinity);
    return { middle: (least + most) / 2, half: (most - least) / 2 };
  };
  const [across, down] = [spanOf(0), spanOf(1)];
  const radius = Math.max(MARGIN * across.half, MARGIN * down.half, LEAST * Math.min(map.width, map.height));
  return { at: [across.middle, down.middle], radius };
}

interface Props {
  readonly telling: Telling;
  readonly battle: Battle;
  /** In place of the map, at a moment that has none. */
  readonly children?: ReactNode;
}

export function MomentMap({ telling: { useScene, Overlays }, battle, children }: Props): ReactNode {
  const scene = useScene();
  const ground = useMemo(() => groundOf(battle), [battle]);
  if (!scene) return children;
  return (
    <MapView scene={scene} focus={ground}>
      <Overlays />
    </MapView>
  );
}
