import { useMemo, useState } from "react";
import { countOf, type Ids, type Things, thingsIn } from "../../../games/board.ts";
import type { Point } from "../../../map/plane.ts";
import { copyOf, docked, idsOf, redrawing, shifted, turned } from "./selection.ts";
import { type ToolProps, useMapPlay } from "./tool.ts";
import type { Draw } from "./use-draw.ts";

/** What the next tap does with the selection. */
export type Carrying = "move" | "copy";

export interface Selection {
  /** All that can be selected. */
  readonly all: Things;
  readonly things: Things;
  readonly ids: Ids;
  readonly count: number;
  readonly carrying?: Carrying;
  select(ids: Ids): void;
  /** Begins it, or gives it up. */
  carry(how: Carrying): void;
  /** Where these would be, once carried from one place to another. */
  landed(things: Things, from: Point, to: Point, reach: number): Things;
  /** Moves or copies them there. */
  drop(things: Things, from: Point, to: Point, reach: number): void;
  turn(way: 1 | -1): void;
  erase(): void;
}

/** In degrees. */
const [TOKEN_TURN, DRAWING_TURN] = [45, 15];

/** What is selected, and all that can be done with it, each in one step. */
export function useSelection({ scene: { board, looks }, drafting }: ToolProps, draw: Draw): Selection {
  const { run } = useMapPlay();
  const [chosen, setChosen] = useState<Ids>({});
  const [wanted, setWanted] = useState<Carrying>();
  const all = useMemo(
    () => ({ ...board, tokens: board.tokens.filter(({ id }) => looks.some((look) => look.id === id)) }),
    [board, looks],
  );
  const things = useMemo(() => thingsIn(all, chosen), [all, chosen]);
  const count = countOf(things);
  const hasDrawing = count > things.tokens.length;
  const carrying = (wanted === "copy" ? hasDrawing : count > 0) ? wanted : undefined;
  const select = (ids: Ids): void => {
    setChosen(ids);
    setWanted(undefined);
  };
  const landed: Selection["landed"] = (some, from, to, reach) => {
    const lifted = new Set(carrying === "copy" ? [] : some.walls);
    const stands = board.walls.filter((wall) => !lifted.has(wall));
    return docked(shifted(carrying === "copy" ? { ...some, tokens: [] } : some, from, to), stands, reach);
  };
  return {
    all,
    things,
    ids: idsOf(things),
    count,
    carrying,
    select,
    carry: (how) => setWanted(how === carrying ? undefined : how),
    landed,
    drop(some, from, to, reach) {
      const there = landed(some, from, to, reach);
      if (carrying === "copy") {
        const { walls, zones } = draw(copyOf(there));
        return select({ walls, zones });
      }
      for (const [place, token] of some.tokens.entries())
        drafting.onMoved?.(token, there.tokens[place]?.at ?? token.at);
      run(redrawing(there));
      setWanted(undefined);
    },
    turn: (way) => count > 0 && run(redrawing(turned(things, way * (hasDrawing ? DRAWING_TURN : TOKEN_TURN)))),
    async erase() {
      if (count > 0 && (await run({ type: "map-cleared", ...idsOf(things) }))) select({});
    },
  };
}
