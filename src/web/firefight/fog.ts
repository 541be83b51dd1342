import { type FirefightState, lookersIn } from "../../games/firefight/index.ts";
import { type AtTable, referees } from "../game/play.ts";
import type { Fog } from "../map/look.ts";

/** The GM sees through the fog, and is shown where it lies. */
export function fogOf(state: FirefightState, table: AtTable | undefined): Fog | undefined {
  const lookers = lookersIn(state, table?.seated ?? []);
  return lookers && { parties: [lookers], light: referees(table) };
}
