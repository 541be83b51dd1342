import { z } from "zod";
import { rollNotation } from "../dice/notation.ts";
import { NOTATION_LIMITS, parseNotation } from "../dice/parse-notation.ts";
import type { Referee } from "../journal/game.ts";
import "../dice/no-eval.ts";

export const LONGEST_TEXT = 2000;
export const LONGEST_LABEL = 80;

export const text = z.string().max(LONGEST_TEXT);
export const label = z.string().max(LONGEST_LABEL);
export const notation = z.string().max(NOTATION_LIMITS.length);
export const whole = (min: number, max: number): z.ZodNumber => z.number().int().min(min).max(max);

/** One kind of command or of event. */
export const kind = <const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape, z.core.$strict> =>
  z.strictObject({ type: z.literal(type), ...shape });

/** Every game takes it. */
export const freeRoll = kind("free-roll", { notation });
export type FreeRoll = z.infer<typeof freeRoll>;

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
  return Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) as T;
}
