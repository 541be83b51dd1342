import type { Fact } from "../../dice/fact.ts";
import { item } from "../../dice/fact.ts";
import type { GeneratorDice } from "../../dice/generator.ts";
import { InputError } from "../../dice/input-error.ts";
import type { Forecast } from "../forecast.ts";
import { forecastOf } from "../forecast.ts";
import type { Brief, Idea, Level, Plan, Tactics, Terms } from "./tactics.ts";

// A beam search, one choice deep. Ideas are ranked by a linear evaluation of their terms. The best few are then run
// down every branch by the game itself, and the exact expectation takes the place of the estimate.

export interface Decision<Command> extends Plan<Command> {
  readonly why: Fact;
}

/** Levels differ in these alone. */
interface Skill {
  /** How many ideas are run down every branch. */
  readonly beam: number;
  /** How far it may misjudge a good idea, as a share of its worth. It never takes a bad one for good. */
  readonly blur: number;
  /** The share of good ideas that it notices last. */
  readonly overlooks?: number;
  /** The share of each weight that it heeds, if not all. */
  readonly heeds?: (term: string) => number;
}

/** `urge` is a game's way to say that any move beats standing still. */
const OF_THE_MOMENT = ["dealt", "taken", "urge"];

const SKILLS: Record<Exclude<Level, "random">, Skill> = {
  greedy: { beam: 0, blur: 0, heeds: (term) => Number(OF_THE_MOMENT.includes(term)) },
  easy: { beam: 0, blur: 0.8, overlooks: 0.95 },
  normal: { beam: 0, blur: 0.05 },
  hard: { beam: 5, blur: 0 },
};

const AFTERTHOUGHT = 0.05;

/** An idea must not wait long for its odds. */
const EFFORT = { branches: 6000, plays: 200 };

export interface Thinking extends Brief {
  readonly level: Level;
  /** Its doubts, never the game's rolls. */
  readonly whims: Pick<GeneratorDice, "face">;
  /** In place of the game's, while they are being tuned. */
  readonly weights?: Terms;
}

function weighed(terms: Terms, weights: Terms): number {
  let value = 0;
  for (const term in terms) value += (terms[term] ?? 0) * (weights[term] ?? 0);
  return value;
}

/** Nothing for what the rules refuse. */
function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The odds of a plan, from the view in which it was made. */
export function forecastFor<State, Command, Event, Seat>(
  { game }: Tactics<State, Command, Event, Seat>,
  view: State,
  { command, sequel }: Plan<Command>,
): Forecast | undefined {
  return unlessRefused(() => forecastOf(game, view, [command, ...(sequel ?? game.sequelTo(view, command))], EFFORT));
}

function harmsIn({ tolls }: Forecast, stakeIn: (id: number) => number): Terms {
  let [dealt, taken] = [0, 0];
  for (const [id, { weakened }] of tolls) {
    const stake = stakeIn(id);
    if (stake > 0) dealt += stake * weakened;
    else taken -= stake * weakened;
  }
  return { dealt, taken };
}

/** What a side does next, from what its seat may know. Nothing if it has no choice to make. */
export function decide<State, Command, Event, Seat>(
  tactics: Tactics<State, Command, Event, Seat>,
  state: State,
  side: string,
  thinking: Thinking,
): Decision<Command> | undefined {
  const { game } = tactics;
  const { level, whims } = thinking;
  const seat = tactics.seatOf(state, side);
  const view = game.view(state, seat);
  if (level === "random") {
    const choices = game.choices(view, seat);
    const place = choices.length > 1 ? whims.face(choices.length) - 1 : 0;
    return choices.length > 0 ? { command: item(choices, place), why: { tag: "why.whim" } } : undefined;
  }
  const { beam, blur, overlooks = 0, heeds = () => 1 } = SKILLS[level];
  const weights = Object.fromEntries(
    Object.entries(thinking.weights ?? tactics.weights).map(([term, weight]) => [term, weight * heeds(term)]),
  );
  const isMidway = tactics.isMidway?.(view);
  const whim = (): number => whims.face(1000) / 1000;
  const judged = (value: number): number =>
    value > 0 && blur > 0 && !isMidway ? value * (1 - blur * whim()) * (whim() <= overlooks ? AFTERTHOUGHT : 1) : value;
  const ranked = tactics
    .ideas(view, side, { only: thinking.only, isExact: beam > 0 })
    .map((idea) => ({ idea, value: judged(weighed(idea.terms, weights)) }))
    .sort((a, b) => b.value - a.value);
  const exactValue = ({ terms }: Idea<Command>, plan: Plan<Command>): number | undefined => {
    if (!terms.dealt && !terms.taken) return weighed(terms, weights);
    const forecast = forecastFor(tactics, view, plan);
    return forecast && weighed({ ...terms, ...harmsIn(forecast, (id) => tactics.stakeIn(view, side, id)) }, weights);
  };
  let best: { decision: Decision<Command>; value: number } | undefined;
  let tried = 0;
  for (const { idea, value: guess } of ranked) {
    // Past the beam, it goes on only while an idea promises more than the best has proved to be.
    if (best && (tried >= 3 * beam || (tried >= beam && guess <= best.value))) break;
    const plan = unlessRefused(() => idea.plan());
    const value = plan && (beam > 0 ? exactValue(idea, plan) : guess);
    if (!plan || value === undefined) continue;
    tried++;
    if (!best || value > best.value) best = { decision: { ...plan, why: idea.why }, value };
  }
  return best?.decision;
}
