import { type CareOdds, hasOdds } from "../../../games/firefight/index.ts";
import type { Character } from "../../../stored/firefight.ts";
import { useSolved } from "../../solver/solver.ts";
import { useFirefight } from "../use-firefight.ts";

/** By character. False under the table's own base game, and nothing while they are worked out. */
export function useCareOdds(
  characters: readonly Character[],
  gmBonus = 0,
): Record<number, CareOdds> | false | undefined {
  const { base, standIn, rules } = useFirefight().state;
  const isKnown = hasOdds({ base });
  const { value } = useSolved("careOdds", isKnown ? [{ base, standIn, rules }, characters, gmBonus] : undefined);
  return isKnown && value;
}
