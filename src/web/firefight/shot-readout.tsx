import type { ReactNode } from "react";
import type { Detail } from "../../dice/fact.ts";
import { tokenOf } from "../../games/board.ts";
import type { AimOdds, FirefightState, MoveOdds } from "../../games/firefight/index.ts";
import { idsOf, tokenName } from "../../games/firefight/index.ts";
import { tollsTold } from "./figures.ts";
import { Readout, toldWay } from "./readout.tsx";
import { useFirefight } from "./use-firefight.ts";
import type { Shot } from "./use-shot.ts";

export function MoveReadout({ odds }: { odds: MoveOdds | undefined }): ReactNode {
  const { state } = useFirefight();
  if (!odds) return <Readout figures={["…"]} />;
  const figure = { tag: "board.moves", who: tokenName(state, odds.id), metres: odds.length };
  return <Readout figures={[figure]} notes={toldWay(state, odds)} />;
}

const toldLine = (line: readonly number[], state: FirefightState): Detail => ({
  tag: "shoot.line",
  who: line.length > 0 ? line.map((id) => tokenName(state, id)) : { tag: "shoot.line-clear" },
});

export function AimReadout({ odds: { tolls, line } }: { odds: AimOdds }): ReactNode {
  const { state } = useFirefight();
  return <Readout figures={tollsTold(tolls, [], state).map(({ told }) => told)} notes={[toldLine(line, state)]} />;
}

/** The attack as it stands, or else what there is to do. */
export function ShotReadout({ shot, refusal }: { shot: Shot; refusal: Detail }): ReactNode {
  const { state } = useFirefight();
  const { shooter, targets, outlook, measured, sighted, cover, line } = shot;
  const [target] = targets;
  if (!shot.command) {
    const isPlaced = tokenOf(state.map, shooter.id);
    const tag = !isPlaced ? "board.not-placed" : sighted?.length === 0 ? "board.nobody-seen" : "board.how";
    return <Readout notes={[{ tag, who: shooter.name }]} />;
  }
  if (refusal) return <Readout figures={[refusal]} />;
  const told = tollsTold(outlook?.tolls, idsOf(targets), state).map((one) => one.told);
  const harmless = state.base === "own" ? targets.map(({ name }) => name) : [outlook ? { tag: "shoot.no-toll" } : "…"];
  const measures = [
    target && { tag: "board.metres", metres: shot.distance },
    cover && { tag: `cover.${cover}` },
    measured?.sees === false && { tag: "board.out-of-sight" },
    (!target || line.length > 0) && toldLine(line, state),
    outlook?.margin && { tag: "board.estimate", margin: outlook.margin },
  ];
  return (
    <Readout
      figures={told.length > 0 ? told : harmless}
      notes={[{ tag: "journal.list", items: measures.filter(Boolean) }]}
    />
  );
}
