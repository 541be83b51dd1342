import type { Operator, Rounding } from "./notation.ts";
import { constant, type Term } from "./term.ts";

/** A term over a positive whole number. Division stays exact until it is rounded, so no roll is ever a decimal. */
export interface Fraction {
  readonly top: Term;
  readonly bottom: number;
  /** Dice that it is divided by as well. They are thrown once, so nothing can be done to it but rounding. */
  readonly over?: Term;
}

export const whole = (top: Term): Fraction => ({ top, bottom: 1 });

export const operation = (operator: Operator, left: Term, right: Term): Term => ({
  kind: "operation",
  operator,
  left,
  right,
});

function scaled(term: Term, factor: number): Term {
  if (factor === 1) return term;
  if (term.kind === "number" && factor > 0) return constant(term.value * factor);
  return factor < 0 ? operation("-", constant(0), scaled(term, -factor)) : operation("*", term, constant(factor));
}

const sharedFactor = (a: number, b: number): number => (b === 0 ? a : sharedFactor(b, a % b));

export function combined(operator: Operator, left: Fraction, right: Fraction): Fraction {
  if (operator === "*") return { top: operation("*", left.top, right.top), bottom: left.bottom * right.bottom };
  const bottom = (left.bottom / sharedFactor(left.bottom, right.bottom)) * right.bottom;
  const top = operation(operator, scaled(left.top, bottom / left.bottom), scaled(right.top, bottom / right.bottom));
  return /[<=>]/.test(operator) ? whole(top) : { top, bottom };
}

/** Divides by `top` over `bottom`. */
export function divided(fraction: Fraction, top: number, bottom: number): Fraction {
  return { top: scaled(fraction.top, bottom * Math.sign(top)), bottom: fraction.bottom * Math.abs(top) };
}

export function rounded({ top, bottom, over }: Fraction, rounding: Rounding): Term {
  if (over) return operation(rounding, top, scaled(over, bottom));
  return bottom === 1 ? top : operation(rounding, top, constant(bottom));
}
