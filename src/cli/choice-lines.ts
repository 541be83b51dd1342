import { seenFrom, sequelOf } from "../api/choices.ts";
import type { Match } from "../api/match.ts";
import type { Fact, Who } from "../dice/fact.ts";
import type { Prospect } from "../engine/advice.ts";
import { type Toll, toldToll } from "../engine/forecast.ts";
import { templateOf } from "../text/catalogue.ts";
import { oneLine } from "./shown/shown.ts";
import type { Terminal } from "./terminal.ts";

export interface Weighed extends Prospect<unknown> {
  readonly best: boolean;
}

const MOST_SAFE_CHOICES = 12;

/** The counted figures that have a sentence. */
const figuresOf = ({ means }: Weighed): Fact[] =>
  Object.entries(means)
    .map(([figure, mean]) => ({ tag: `counted.${figure}`, mean }))
    .filter(({ tag }) => templateOf(tag, "en"));

const hasStakes = (one: Weighed): boolean => one.best || one.tolls.size > 0 || figuresOf(one).length > 0;

function tollFacts(who: Who, toll: Toll): Fact[] {
  const mean = Object.entries(toll.harm).reduce((sum, [lost, chance]) => sum + Number(lost) * chance, 0);
  return toldToll(who, toll).map((told) =>
    mean > 0 && told.tag !== "toll.mended" ? { tag: "choices.loses", toll: told, mean } : told,
  );
}

function detailsOf(match: Match, prospect: Weighed): Fact[] {
  const { game, state } = match;
  const { choice, best, worth, tolls, margin, guessed } = prospect;
  // The pieces go by the names that the chooser knows.
  const view = seenFrom(match, game.chooserOf(state, choice));
  const names = new Map(game.pieces(view).map((piece) => [piece.id, game.labelOf(piece, view).name]));
  const whoIs = (id: number): Who => names.get(id) ?? String(id);
  const steps = sequelOf(match, prospect).map((step) => game.nameOf(step.state, step.command));
  return [
    // A reason that is a chance of success is worth reading beside the star's.
    (best || worth?.why.chance !== undefined) && worth?.why,
    ...[...tolls].flatMap(([id, toll]) => tollFacts(whoIs(id), toll)),
    ...figuresOf(prospect),
    steps.length > 0 && { tag: "choices.assumes", steps },
    margin !== undefined && { tag: "toll.estimate", margin },
    guessed.length > 0 && { tag: "toll.guessed", who: guessed.map(whoIs) },
  ].filter((fact) => !!fact);
}

/** Choices that read the same, such as moves to several points, share a line. */
function safeLines(names: readonly string[], { speaker, bold }: Terminal): string[] {
  if (names.length === 0) return [];
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const shown = [...counts].slice(0, MOST_SAFE_CHOICES);
  const left = names.length - shown.reduce((sum, [, count]) => sum + count, 0);
  const lines = shown.map(([name, count]) => (count > 1 ? speaker.say({ tag: "choices.alike", name, count }) : name));
  if (left > 0) lines.push(speaker.say({ tag: "choices.more", count: left }));
  return ["", bold(speaker.say({ tag: "choices.safe" })), ...lines.map((line) => `  ${line}`)];
}

export function choiceLines(match: Match, seat: unknown, choices: readonly Weighed[], terminal: Terminal): string[] {
  const { speaker, bold, accent } = terminal;
  const view = seenFrom(match, seat);
  const nameOf = ({ choice }: Weighed): string => oneLine(speaker.title(match.game.nameOf(view, choice)));
  const linesOf = (one: Weighed): string[] => [
    "",
    `${one.best ? accent("★") : "-"} ${bold(nameOf(one))}`,
    ...detailsOf(match, one).map((fact) => `    ${oneLine(speaker.title(fact))}`),
  ];
  const safe = choices.filter((one) => !hasStakes(one));
  return [...choices.filter(hasStakes).flatMap(linesOf), ...safeLines(safe.map(nameOf), terminal)];
}
