import { type Notation, OPERATIONS, type Operator } from "./notation.ts";
import { poolOf, type WrittenPool } from "./written-pool.ts";

/** Notation as it is read, before its names have values. */
export type Term =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "operation"; readonly operator: Operator; readonly left: Term; readonly right: Term }
  | { readonly kind: "dice"; readonly pool: WrittenPool<Term>; readonly parts: readonly Term[] };

export type ValueOf = (name: string) => number;

export const constant = (value: number): Term & Notation => ({ kind: "number", value });

/** A term and all that is inside it. */
export function partsOf(term: Term): Term[] {
  if (term.kind === "operation") return [term, ...partsOf(term.left), ...partsOf(term.right)];
  return term.kind === "dice" ? [term, ...term.parts.flatMap(partsOf)] : [term];
}

export const holds = (term: Term, kind: "name" | "dice"): boolean => partsOf(term).some((part) => part.kind === kind);

export const NO_NAMES: ValueOf = (name) => {
  throw new Error(`No value is given for ${name}`);
};

export function numberOf(term: Term, values: ValueOf): number {
  switch (term.kind) {
    case "number":
      return term.value;
    case "name":
      return values(term.name);
    case "operation":
      return OPERATIONS[term.operator](numberOf(term.left, values), numberOf(term.right, values));
    case "dice":
      throw new Error("Dice must be rolled");
  }
}

/** The notation of a term with no names, just as it was written. */
export function notationOf(term: Term): Notation {
  if (term.kind === "dice") return poolOf(term.pool, (part) => numberOf(part, NO_NAMES), "written");
  if (term.kind !== "operation") return constant(numberOf(term, NO_NAMES));
  return { kind: "operation", operator: term.operator, left: notationOf(term.left), right: notationOf(term.right) };
}
