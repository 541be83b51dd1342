import { isOn } from "../../api/subjects/exchange.ts";
import type { Fact } from "../../dice/fact.ts";
import { findId } from "../../text/names.ts";
import { allOf, type Setup, typedOf, withAll } from "./setup.ts";

export type Span = readonly [from: number, to: number, step: number];

/** One input of a form: a flag, or a part of one. */
export interface Field {
  readonly id: string;
  readonly label: Fact;
  /** A `list` repeats its flag. A `figure` is a number within dice notation, which only a sweep changes. */
  readonly type: "number" | "text" | "list" | "switch" | "choice" | "many" | "figure";
  readonly flag: string;
  /** Which of a repeated flag, and which side of its slash; or which figure. */
  readonly place?: number;
  readonly part?: number;
  /** Its key in a list of `key=value`, and the family of that key's names. */
  readonly within?: { readonly key: string; readonly kind: string };
  readonly kind?: string;
  readonly options?: readonly string[];
  /** What a sweep starts with. */
  readonly span?: Span;
  /** What the rules take when it is left empty. */
  readonly usual?: string;
  /** Flags that a new value would contradict. */
  readonly clears?: readonly string[];
  readonly group?: Fact;
  readonly folded?: boolean;
  /** In centimetres in a set-up and its link, whatever the form shows. */
  readonly isLength?: boolean;
}

const FIGURES = /\d+/g;

export const figuresIn = (text: string): string[] => text.match(FIGURES) ?? [];

const split = (part: string): string[] => part.split(/=(.*)/s, 2).map((text) => text.trim());

const isKey = ({ within }: Field, part: string): boolean =>
  !!within && !!findId(within.kind, [within.key], split(part)[0] ?? "");

function switchOf(value: string | undefined): string {
  try {
    return isOn("", value) ? "on" : "off";
  } catch {
    return value ?? "";
  }
}

function written(setup: Setup, field: Field): string {
  const { type, flag, place = 0, part } = field;
  const values = allOf(setup, flag);
  if (field.within) {
    const found = typedOf(setup)
      .list(flag)
      .findLast((one) => isKey(field, one));
    if (found === undefined) return "";
    return type === "switch" ? switchOf(split(found)[1]) : (split(found)[1] ?? "");
  }
  if (type === "figure") return figuresIn(values.join(" "))[place] ?? "";
  if (part !== undefined) return values[place]?.split("/")[part] ?? "";
  if (type === "switch") return values.length ? "on" : "";
  if (type === "list") return values.join(";");
  if (type === "many") return typedOf(setup).list(flag).join();
  return flag === "expression" ? values.join(" ") : (values.at(-1) ?? "");
}

/** Empty when it is not given. Names come back as IDs, and a switch as `on` or `off`. */
export function valueIn(setup: Setup, field: Field): string {
  const text = written(setup, field);
  const { kind, options } = field;
  if (!kind || !options || !text) return text;
  const idIn = (name: string): string => findId(kind, options, name) ?? name;
  return field.type === "many" ? text.split(",").map(idIn).join() : idIn(text);
}

export function withValue(setup: Setup, field: Field, value: string): Setup {
  const { type, flag, place = 0, part, within } = field;
  const values = allOf(setup, flag);
  const isUsual = !value || (type === "switch" && value === (field.usual ?? "off"));
  if (within) {
    const parts = typedOf(setup).list(flag);
    const at = parts.findIndex((one) => isKey(field, one));
    const others = parts.filter((one) => !isKey(field, one));
    // A comma would end the value, and names are matched without their punctuation.
    const own = type === "switch" && value === "on" ? within.key : `${within.key}=${value.replace(/[,;]/g, " ")}`;
    const list = others.toSpliced(at < 0 ? others.length : at, 0, ...(isUsual ? [] : [own])).join();
    return withAll(setup, flag, list || flag === "active" ? [list] : []);
  }
  if (type === "figure") {
    let seen = 0;
    return withAll(setup, flag, [values.join(" ").replace(FIGURES, (old) => (seen++ === place ? value : old))]);
  }
  if (part !== undefined) {
    const [skill = "", points = ""] = values[place]?.split("/") ?? [];
    const scores = [skill, points].with(part, value.replaceAll("/", "")).join("/");
    return withAll(setup, flag, values.toSpliced(place, 1, scores));
  }
  if (isUsual) return withAll(setup, flag, flag === "expression" ? [""] : []);
  return withAll(setup, flag, type === "list" ? value.split(";") : [type === "switch" ? "" : value]);
}

export const without = (setup: Setup, flags: readonly string[] = []): Setup =>
  flags.reduce((left, flag) => withAll(left, flag, []), setup);
