import { refuse } from "../../dice/input-error.ts";
import "../../text/words/cli.ts";

/** A flag: its name, its French alias, and the placeholder of its value, if it takes one. */
export type Flag = readonly [name: string, french: string, value?: string];

export function numberIn(flag: string, text: string): number {
  const plain = text
    .trim()
    .replace(/^[\p{Dash}−]/u, "-")
    .replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : refuse({ tag: "error.not-a-number", flag, text });
}

/** What was typed after each flag. A flag that is given twice keeps both values. */
export class Typed {
  readonly #values = new Map<string, string[]>();

  add(flag: string, value = ""): void {
    this.#values.set(flag, [...this.all(flag), value]);
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  all(flag: string): readonly string[] {
    return this.#values.get(flag) ?? [];
  }

  text(flag: string): string | undefined {
    return this.all(flag).at(-1);
  }

  required(flag: string): string {
    return this.text(flag) ?? refuse({ tag: "error.missing", name: `--${flag}` });
  }

  /** The library checks every name, and says which is meant. */
  name<Id extends string>(flag: string): Id | undefined {
    return this.text(flag) as Id | undefined;
  }

  requiredName<Id extends string>(flag: string): Id {
    return this.required(flag) as Id;
  }

  number(flag: string): number | undefined {
    const text = this.text(flag);
    return text === undefined ? undefined : numberIn(`--${flag}`, text);
  }

  list(flag: string): string[] {
    return this.all(flag)
      .flatMap((text) => text.split(/[,;]/).map((part) => part.trim()))
      .filter(Boolean);
  }

  numbers(flag: string): number[] | undefined {
    if (!this.has(flag)) return undefined;
    return this.list(flag).flatMap((part) => part.split(/\s+/).map((text) => numberIn(`--${flag}`, text)));
  }
}
