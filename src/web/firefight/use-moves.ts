import { useState } from "react";
import type { Bearers, MoveOdds } from "../../games/firefight/index.ts";
import { walkingTo } from "../../games/firefight/index.ts";
import type { Point } from "../../map/plane.ts";
import type { Token } from "../../stored/board.ts";
import { useSolved } from "../solver/solver.ts";
import { useFollowed } from "../solver/use-followed.ts";
import { useCrossings } from "./use-crossings.tsx";
import { forSolver, useFirefight } from "./use-firefight.ts";

interface Move {
  readonly token: Token;
  readonly to: Point;
}

/** A move that is dragged, or tapped out and waiting for its button. */
export interface Moves extends Pick<ReturnType<typeof useCrossings>, "notice"> {
  readonly planned: Move | undefined;
  /** Of the token in hand, or else of the planned move. */
  readonly odds: MoveOdds | undefined;
  follow(move: Move | undefined): void;
  plan(move: Move | undefined): void;
  make(move: Move): void;
}

export function useMoves(bearers: Bearers): Moves {
  const { state, length, run } = useFirefight();
  const { onMoved, notice } = useCrossings();
  const [tapped, setTapped] = useState<Move & { length: number }>();
  const planned = tapped?.length === length ? tapped : undefined;
  const asked = ({ token, to }: Move): [typeof state, number, Point, Bearers] => [
    forSolver(state),
    token.id,
    to,
    bearers,
  ];
  const { value: plannedOdds } = useSolved("moveOdds", planned && asked(planned));
  const [followed, follow] = useFollowed("moveOdds");
  return {
    planned,
    notice,
    odds: followed ?? plannedOdds,
    follow(move) {
      setTapped(undefined);
      follow(move && asked(move));
    },
    plan: (move) => setTapped(move && { ...move, length }),
    make({ token, to }) {
      setTapped(undefined);
      const command = walkingTo(state, token, to);
      // An advance takes its own Courage tests.
      if (command.type !== "advance") onMoved(token, to);
      run(command);
    },
  };
}
