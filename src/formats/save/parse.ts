import { z } from "zod";
import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import type { Entry, SavedGame } from "../../engine/entry.ts";
import type { Rules } from "../../engine/game.ts";
import { Journal } from "../../engine/journal.ts";
import type { Skimmed } from "./skim.ts";
import "../../dice/no-eval.ts";
import { FORMAT, LONGEST_NAME } from "./print.ts";

const DEEPEST_FACT = 12;

function isDetail(value: unknown, depth: number): boolean {
  if (typeof value !== "object") return typeof value !== "number" || Number.isFinite(value);
  if (value === null || depth > DEEPEST_FACT) return false;
  // A detail named `toString` would make its fact impossible to print.
  const isSound = ([key, inner]: [string, unknown]): boolean =>
    !(key in Object.prototype) && isDetail(inner, depth + 1);
  return (Array.isArray(value) || hasTag(value)) && Object.entries(value).every(isSound);
}

const hasTag = (value: unknown): boolean => typeof (value as Partial<Fact> | undefined)?.tag === "string";

const fact = z.custom<Fact>((value) => hasTag(value) && isDetail(value, 0));
const face = z.int().positive();
const successes = z.int().min(0);
/** The last instant that a date can hold. */
const at = z.number().min(0).max(8.64e15);

const line = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("throw"),
    about: fact,
    sides: face,
    faces: z.array(face),
    by: z.enum(["app", "table", "both"]),
    counts: z.tuple([z.number(), z.number()]).optional(),
    typed: z.strictObject({ successes, dice: z.int().positive() }).optional(),
  }),
  z.strictObject({ kind: z.literal("answer"), about: fact, answer: z.int(), label: fact.optional() }),
  z.strictObject({ kind: z.literal("fact"), about: fact }),
]);

const account = {
  at,
  title: fact,
  rule: z.string().optional(),
  story: z.array(line),
  outcome: fact.optional(),
  overrides: z.array(fact).optional(),
  reveals: z.literal(true).optional(),
};

const entryOf = (game: Rules): z.ZodType<Entry> =>
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("step"),
      ...account,
      events: z.array(game.events),
      command: game.commands.optional(),
    }),
    z.strictObject({ kind: z.literal("dropped"), ...account }),
    z.strictObject({ kind: z.enum(["undo", "redo"]), at }),
  ]);

const pendingOf = (game: Rules): z.ZodType<SavedGame["pending"]> =>
  z
    .strictObject({
      command: game.commands,
      override: z.boolean(),
      faces: z.array(
        z.union([
          z.strictObject({ face, by: z.enum(["app", "table"]) }),
          z.strictObject({ successes, by: z.literal("table") }),
        ]),
      ),
      answers: z.array(z.int()),
    })
    .optional();

const outline = z.object({
  game: z.string(),
  name: z.string().max(LONGEST_NAME),
  entries: z.array(z.unknown()),
  pending: z.unknown().optional(),
  playedAt: at.optional(),
});

const versioned = z.object({ format: z.int().positive() });
const envelope = z.looseObject({ kind: z.enum(["game", "games"]) });

export function checked<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  return refuse({
    tag: "error.damaged",
    where: [where, ...(parsed.error.issues[0]?.path ?? [])].filter((part) => part !== "").join("."),
  });
}

export type Outline = z.infer<typeof outline>;

/** A game of a file, checked to its last event by the rules that were found for it. */
export function checkedGame(
  { game: id, name, playedAt, ...raw }: Outline,
  found: Rules | undefined,
  entryFor: Skimmed["entryFor"],
): SavedGame {
  const game = found ?? refuse({ tag: "error.unknown-game", game: id.slice(0, LONGEST_NAME) });
  const schema = entryOf(game);
  const journal = new Journal(game);
  raw.entries.forEach((unread, index) => {
    const where = `entries.${index}`;
    const entry = checked(schema, entryFor(unread), where);
    try {
      journal.add(entry);
    } catch {
      refuse({ tag: "error.damaged", where });
    }
  });
  const pending = checked(pendingOf(game), raw.pending, "pending");
  return { game: id, name, entries: journal.entries, pending, ...(playedAt !== undefined && { playedAt }) };
}

/** The games in a file's JSON, with their entries still unread. */
export function outlinesIn(value: unknown): { many: boolean; outlines: Outline[] } {
  const format = versioned.safeParse(value).data?.format;
  if (format !== undefined && format > FORMAT) refuse({ tag: "error.later-format", format, known: FORMAT });
  const file = envelope.safeParse(value).data ?? refuse({ tag: "error.foreign" });
  if (format === undefined)
    refuse("format" in file ? { tag: "error.damaged", where: "format" } : { tag: "error.foreign" });
  const many = file.kind === "games";
  const games = many ? checked(z.array(z.unknown()), file.games, "games") : [file];
  return { many, outlines: games.map((one) => checked(outline, one, "")) };
}

export type GameFinder = (id: string) => Promise<Rules | undefined>;

/** The games in a file's JSON, each checked to its last event. */
export async function parseSave(
  value: unknown,
  findGame: GameFinder,
  entryFor: Skimmed["entryFor"] = (entry) => entry,
): Promise<{ many: boolean; games: SavedGame[] }> {
  const { many, outlines } = outlinesIn(value);
  const games: SavedGame[] = [];
  for (const one of outlines) games.push(checkedGame(one, await findGame(one.game), entryFor));
  return { many, games };
}
