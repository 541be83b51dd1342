import { useState } from "react";
import { tokenOf } from "../../games/board.ts";
import { type MeasuredShot, measureShot, withinBlast } from "../../games/firefight/index.ts";
import type { Cover } from "../../rules/barrage/blind-fire.ts";
import type { Character, Charge } from "../../stored/firefight.ts";
import { useFirefight } from "./use-firefight.ts";
import type { Placed } from "./victims.tsx";

export interface Facts {
  readonly distance: number;
  readonly line: readonly number[];
  readonly nearby: Placed;
  readonly cover?: Cover;
}

/** The facts of a shot: measured, if both are on the map, and then as the GM corrects them until either moves; or else typed. */
export function useFacts(
  shooter: Character,
  target: Character | undefined,
  charge: Charge | undefined,
  typed: Facts,
  onType: (change: Partial<Facts>) => void,
): [Facts, (change: Partial<Facts>) => void, MeasuredShot | undefined] {
  const { map, pack } = useFirefight().state;
  const measured = measureShot(map, shooter.id, target?.id);
  const key = JSON.stringify(measured);
  const [corrected, setCorrected] = useState<{ key: string; facts: Partial<Facts> }>();
  if (!map || !measured) return [typed, onType, undefined];
  const hit = tokenOf(map, target?.id);
  const own = corrected?.key === key ? corrected.facts : {};
  const nearby = charge && hit ? withinBlast(map, charge, hit.at, hit.floor, pack) : [];
  const facts = {
    distance: measured.distance ?? typed.distance,
    line: measured.line,
    cover: measured.cover,
    nearby,
    ...own,
  };
  return [facts, (change) => setCorrected({ key, facts: { ...own, ...change } }), measured];
}
