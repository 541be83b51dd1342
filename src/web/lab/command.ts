import { USUAL_TABLES } from "../../packs/tables.ts";
import { fieldsOf } from "./forms.ts";
import { argumentsOf, type Setup } from "./setup.ts";

/** The name, without its extension, under which the lab saves its pack for the command line. */
export const PACK_FILE = "house-rules";

export function flagsText(setup: Setup): string {
  const switches = fieldsOf(setup, USUAL_TABLES).filter(({ type, within }) => type === "switch" && !within);
  return argumentsOf(
    setup,
    switches.map(({ flag }) => flag),
  );
}

export const commandOf = (setup: Setup, packed: boolean): string =>
  `mitraille odds ${setup.what} ${flagsText(setup)}${packed ? ` --pack ${PACK_FILE}.yaml` : ""}`;
