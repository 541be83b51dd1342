import { rangeIn } from "../../api/subjects/exchange.ts";
import { USUAL_TABLES } from "../../packs/tables.ts";
import type { Units } from "../../text/units.ts";
import { fromCentimetres } from "../../text/units.ts";
import { attempt } from "./attempt.ts";
import { fieldsOf } from "./forms.ts";
import { allOf, argumentsOf, type Setup, withAll } from "./setup.ts";

/** The name, without its extension, under which the lab saves its pack for the command line. */
export const PACK_FILE = "house-rules";

function withRangeIn(setup: Setup, units: Units): Setup {
  const range = attempt(() => rangeIn(allOf(setup, "range").at(-1) ?? "")).value;
  return units === "cm" || range === undefined
    ? setup
    : withAll(setup, "range", [`${fromCentimetres(range, units)}in`]);
}

export function flagsText(setup: Setup, units: Units = "cm"): string {
  const switches = fieldsOf(setup, USUAL_TABLES).filter(({ type, within }) => type === "switch" && !within);
  return argumentsOf(
    withRangeIn(setup, units),
    switches.map(({ flag }) => flag),
  );
}

export function commandOf(setup: Setup, packed: boolean, units: Units = "cm"): string {
  const pack = packed ? ` --pack ${PACK_FILE}.yaml` : "";
  const inches = units === "in" && setup.what === "exchange" ? " --units in" : "";
  return `mitraille odds ${setup.what} ${flagsText(setup, units)}${pack}${inches}`;
}
