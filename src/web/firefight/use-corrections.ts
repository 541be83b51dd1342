import { useState } from "react";
import type { Shoot } from "../../games/firefight/index.ts";

/** What the GM says of a shot, in place of what a map would measure. */
export type Corrections = Pick<Shoot, "distance" | "line" | "nearby" | "cover">;

/** On a map, corrections hold until what it measures changes. Without one, all is typed. */
export function useCorrections(
  measured: unknown,
  typed: Corrections,
  onType: (change: Corrections) => void,
): [Corrections, (change: Corrections) => void] {
  const key = JSON.stringify(measured);
  const [corrected, setCorrected] = useState<{ key: string; given: Corrections }>();
  if (!measured) return [typed, onType];
  const given = corrected?.key === key ? corrected.given : {};
  return [given, (change) => setCorrected({ key, given: { ...given, ...change } })];
}
