import { rollNotation } from "../dice/notation.ts";
import { parseNotation } from "../dice/parse-notation.ts";
import type { Referee } from "../engine/referee.ts";
import type { FreeRoll } from "../stored/fields.ts";

export type Of<Union, Type extends string> = Extract<Union, { type: Type }>;

/** A function for each type of command. */
export type Handlers<Command extends { type: string }, With> = {
  readonly [Type in Command["type"]]: (command: Of<Command, Type>, referee: With) => void;
};

export function dispatch<Command extends { type: string }, With>(
  handlers: Handlers<Command, With>,
): (command: Command, referee: With) => void {
  return (command, referee) => {
    const type: Command["type"] = command.type;
    handlers[type](command as Of<Command, typeof type>, referee);
  };
}

export function rollFreely(command: FreeRoll, referee: Referee<unknown, never>): void {
  referee.announce({ tag: "journal.free-roll", notation: command.notation }, "notation");
  referee.conclude({ tag: "dice.total", total: rollNotation(parseNotation(command.notation), referee.dice) });
}

/** For the fold: what an event refers to must be there. */
export function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("An event refers to something that is not in the game");
  return value;
}

/** A change without its undefined keys, which JSON would drop: the fold must be the same before and after storing. */
export function defined<T extends object>(change: T): T {
  const kept: Partial<T> = {};
  for (const key in change) if (change[key] !== undefined) kept[key] = change[key];
  return kept as T;
}

/** With the keys always in one order, so that all things of a sort have one shape, which is quick to read. */
export function picked<From, Key extends keyof From>(from: From, keys: readonly Key[]): Pick<From, Key> {
  return Object.assign({}, Object.fromEntries(keys.map((key) => [key, from[key]]))) as Pick<From, Key>;
}

/** Each item once, in the order met. For a few items, which a set would be slower to hold. */
export const union = <T>(some: readonly T[], more: readonly T[]): T[] =>
  [...some, ...more].filter((one, place, all) => all.indexOf(one) === place);
