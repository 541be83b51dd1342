import { useState } from "react";
import type { Point } from "../../../map/plane.ts";
import type { Look, Scene } from "../look.ts";
import { useMapPlay } from "./tool.ts";

export interface Placing {
  readonly unplaced: readonly Look[];
  /** Whom the next tap puts down. */
  readonly next?: Look;
  /** With this one, then those after it, then those before. */
  begin(id: number): void;
  stop(): void;
  put(at: Point): void;
}

/** Tokens one after another. The next is the first in line that is not on the map, so Undo takes one back in hand. */
export function usePlacing({ board, looks }: Scene): Placing {
  const { run } = useMapPlay();
  const [line, setLine] = useState<readonly number[]>([]);
  const [awaited, setAwaited] = useState<readonly number[]>([]);
  const unplaced = looks.filter(({ id }) => !board.tokens.some((token) => token.id === id));
  const [next] = line.flatMap((id) => unplaced.filter((look) => look.id === id && !awaited.includes(id)));
  return {
    unplaced,
    next,
    begin(id) {
      const ids = unplaced.map((look) => look.id);
      setLine([...ids.slice(ids.indexOf(id)), ...ids.slice(0, ids.indexOf(id))]);
    },
    stop: () => setLine([]),
    async put(at) {
      if (!next) return;
      const { id, size } = next;
      setAwaited((ids) => [...ids, id]);
      await run({
        type: "map-drawn",
        tokens: [{ id, at, facing: at[1] > board.height / 2 ? 270 : 90, size, floor: 0 }],
      });
      setAwaited((ids) => ids.filter((one) => one !== id));
    },
  };
}
