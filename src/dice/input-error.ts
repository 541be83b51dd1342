import type { Fact } from "./fact.ts";

/** Input that no rule can work with. `fact` names the cause. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly fact: Fact;

  constructor(fact: Fact) {
    super(fact.tag);
    this.fact = fact;
  }
}

export function refuse(fact: Fact): never {
  throw new InputError(fact);
}

/** `field` is the end of a `field.*` tag. */
export function checkNumber(field: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && value >= min && value <= max) return value;
  return refuse({ tag: "error.number", field: { tag: `field.${field}` }, value: String(value), min, max });
}

export function checkWhole(field: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse({ tag: "error.whole", field: { tag: `field.${field}` }, value: String(value), min, max });
}
