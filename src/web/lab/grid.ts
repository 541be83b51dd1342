import { numberIn } from "../../api/subjects/flags.ts";
import type { Detail } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import type { Units } from "../../text/units.ts";
import { fromCentimetres } from "../../text/units.ts";
import { type Field, without, withValue } from "./field.ts";
import { optionLabel } from "./forms.ts";
import type { Setup } from "./setup.ts";

const SWEEP_LIMITS = { steps: 250, cells: 5000 } as const;

export interface Axis {
  readonly field: Field;
  readonly values: readonly (number | string)[];
}

/** Every set-up of a sweep, a row of `x` for each `y`. */
export interface Grid {
  readonly x: Axis;
  readonly y?: Axis;
  readonly setups: readonly Setup[];
}

export const fieldIn = (fields: readonly Field[], axis = ""): Field | undefined =>
  fields.find(({ id }) => id === axis.split(":")[0]);

/** The three numbers of an axis as they are typed, or else the field's own. */
export function spanIn(field: Field, axis: string): string[] {
  const typed = axis.split(":").slice(1);
  return (field.span ?? []).map((usual, place) => typed[place] ?? String(usual));
}

function axisOf(fields: readonly Field[], text: string): Axis {
  const field = fieldIn(fields, text);
  if (field?.type === "choice") return { field, values: field.options ?? [] };
  if (!field?.span) return refuse({ tag: "lab.bad-key", name: text });
  const typed = spanIn(field, text);
  if (typed.some((part) => !part.trim())) refuse({ tag: "lab.bad-span" });
  const [from = 0, to = 0, step = 1] = typed.map((part) => numberIn(field.id, part));
  if (to < from || step <= 0) refuse({ tag: "lab.bad-span" });
  const length = Math.floor((to - from) / step + 1e-9) + 1;
  if (!(length <= SWEEP_LIMITS.steps)) refuse({ tag: "lab.big-sweep", ...SWEEP_LIMITS });
  // Rounded, since three tenths are not quite 0.3.
  return { field, values: Array.from({ length }, (_, place) => Number((from + place * step).toFixed(6))) };
}

/** Each weapon keeps the mode and the rest that were asked for: one that cannot is a gap, not another question. */
const varied = (setup: Setup, { field, values }: Axis): Setup[] =>
  values.map((value) =>
    withValue(setup.what === "barrage" ? without(setup, field.clears) : setup, field, String(value)),
  );

export function gridOf(setup: Setup, fields: readonly Field[], across: string, down?: string): Grid {
  const x = axisOf(fields, across);
  const y = down ? axisOf(fields, down) : undefined;
  if (!x.field.span || x.field === y?.field) refuse({ tag: "lab.bad-key", name: across });
  if (x.values.length * (y?.values.length ?? 1) > SWEEP_LIMITS.cells) refuse({ tag: "lab.big-sweep", ...SWEEP_LIMITS });
  return { x, y, setups: (y ? varied(setup, y) : [setup]).flatMap((row) => varied(row, x)) };
}

/** An axis as it is drawn. */
export const shownIn = (axis: Axis, units: Units): Axis =>
  axis.field.isLength ? { ...axis, values: axis.values.map((value) => fromCentimetres(Number(value), units)) } : axis;

export const labelsOf = ({ field, values }: Axis): Detail[] =>
  values.map((value) => (typeof value === "number" ? value : optionLabel(field, value)));
