import { type ReactNode, useState } from "react";
import { tokenOf } from "../../games/board.ts";
import { type Crossing, crossingsTo, movingTo, tokenName } from "../../games/firefight/index.ts";
import { distance, type Point } from "../../map/plane.ts";
import type { Token } from "../../stored/board.ts";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useFirefight } from "./use-firefight.ts";

interface Crossed {
  /** As it stood before. */
  readonly token: Token;
  readonly turn: string;
  /** The journal's length then, which tokens that are moved together share. */
  readonly step: number;
  readonly lanes: readonly Crossing[];
  /** The journal's length as each test was asked for. One that was given up is asked for again. */
  readonly tested: readonly number[];
}

/** A move across covering fire asks for its Courage test, and whoever fails it is offered the way back. */
export function useCrossings(): { onMoved(token: Token, to: Point): void; notice: ReactNode } {
  const t = useWords();
  const { state, length, run, session } = useFirefight();
  const [moves, setMoves] = useState<readonly Crossed[]>([]);
  const turn = `${state.round} ${state.turn}`;
  const onMoved = (token: Token, to: Point): void => {
    const move = { token, turn, step: length, lanes: crossingsTo(state, token.id, to), tested: [] };
    setMoves((all) => [...all.filter((one) => one.step === length && one.token.id !== token.id), move]);
  };
  const stands = (move: Crossed): boolean => {
    const now = tokenOf(state.map, move.token.id);
    return move.turn === turn && !!now && distance(now.at, move.token.at) > 0;
  };
  const testsOf = ({ tested }: Crossed): number[] => tested.filter((asked) => asked < length);
  const isPinned = session.journal.last?.outcome?.tag === "firearms.pinned";
  const lastTested = moves.findLast((move) => testsOf(move).length > 0);
  const crossed = moves
    .filter(stands)
    .find((move) => (isPinned && move === lastTested) || testsOf(move).length < move.lanes.length);
  const now = tokenOf(state.map, crossed?.token.id);
  if (!crossed || !now) return { onMoved, notice: undefined };

  const { token, lanes } = crossed;
  const who = tokenName(state, token.id);
  const tested = testsOf(crossed);
  if (isPinned && crossed === lastTested) {
    const back = <Button onClick={() => run(movingTo(now, token.at))}>{t("board.go-back")}</Button>;
    const notice = (
      <Notice alarm actions={back}>
        {t("board.stays", { who })}
      </Notice>
    );
    return { onMoved, notice };
  }
  const lane = lanes[tested.length];
  const test = ({ shooter }: Crossing): void => {
    setMoves(moves.map((move) => (move === crossed ? { ...move, tested: [...tested, length] } : move)));
    run({ type: "cross", id: token.id, shooter });
  };
  const button = lane && (
    <Button onClick={() => test(lane)}>
      {t("shoot.test-courage")}
      {lane.dares !== undefined && ` · ${t.percent(lane.dares)}`}
    </Button>
  );
  const notice = lane && (
    <Notice alarm actions={button}>
      {t("firefight.crosses", { who, shooter: tokenName(state, lane.shooter) })}
    </Notice>
  );
  return { onMoved, notice };
}
