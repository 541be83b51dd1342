import { InputError } from "../../../dice/input-error.ts";
import { lessened } from "../../../rules/freeway/sheet.ts";
import { type End, LASTING_OUT, type Worth } from "../../../rules/freeway/solver/worth.ts";
import type { Terms } from "../../../stored/road/fight.ts";
import { type Future, scoresFor } from "../fight/bout.ts";
import { gaugeOf } from "../model/hero.ts";
import type { Sheet } from "../model/state.ts";
import { stopAfter, stopsOf, UNEXPLORED } from "../notebook/stops.ts";
import { questAhead } from "./ahead.ts";
import type { Place } from "./network.ts";
import type { Quest, Solving } from "./plan.ts";
import { keyOf, planFor } from "./plans.ts";

/** What best play in a fight looks to: the notebook's goal, the fights ahead, or this fight alone. */
export type Horizon = "goal" | "ahead" | "fight";

export interface Stakes {
  readonly horizon: Horizon;
  readonly worth: Worth;
}

function sheetAfter(sheet: Sheet, terms: Terms, end: End, dropped: readonly string[]): Sheet {
  const scores = { ...sheet.scores };
  const write = (score: string, current: number): void => {
    if (scores[score] && !dropped.includes(score)) scores[score] = { ...gaugeOf(sheet, score), current };
  };
  if (terms.kind === "classic") write("luck", end.stock);
  write(scoresFor(terms)[1], end.points);
  if (end.losesSkill && scores.skill && !dropped.includes("skill")) scores.skill = lessened(scores.skill);
  return {
    ...sheet,
    scores,
    supplies: terms.kind === "vehicle" ? { ...sheet.supplies, rockets: end.stock } : sheet.supplies,
  };
}

type Sequel = (ending: End["ending"]) => Place | undefined;

/** Nothing where the goal is out of reach, however the fight ends, or where the plan is too large. */
function worthIn(
  quest: Quest,
  sequel: Sequel,
  { sheet, terms }: Future,
  ends: readonly End[],
  solving?: Solving,
): Worth | undefined {
  const standingAfter = (end: End) => {
    const place = end.ending === "dead" || end.ending === "stalled" ? undefined : sequel(end.ending);
    return place && { place, sheet: sheetAfter(sheet, terms, end, quest.dropped ?? []) };
  };
  try {
    const plan = planFor(
      quest,
      ends.flatMap((end) => standingAfter(end) ?? []),
      solving,
    );
    const worth: Worth = (end) => {
      const standing = standingAfter(end);
      return (standing && plan.chanceAt(standing)) ?? 0;
    };
    return ends.some(worth) ? worth : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Nothing unless the notebook has this fight, and knows what follows a win. */
function sequelIn({ quest, place }: Future): Sequel | undefined {
  const stop = place && stopsOf(quest?.notebook.pages[place.paragraph]).stops[place.stop];
  if (!place || stop?.type !== "step" || stop.step.type !== "fight" || stop.next === UNEXPLORED) return undefined;
  return (ending) => ({ paragraph: place.paragraph, stop: stopAfter(stop, ending) });
}

const GOES_ON: Sequel = (ending) => (ending === "won" || ending === "undecided" ? { paragraph: 1 } : undefined);

function chancesAfter(future: Future, ends: readonly End[], solving?: Solving): Stakes {
  const sequel = sequelIn(future);
  const toGoal = future.quest && sequel && worthIn(future.quest, sequel, future, ends, solving);
  if (toGoal) return { horizon: "goal", worth: toGoal };
  const toLast = future.ahead > 0 && worthIn(questAhead(future.terms, future.ahead), GOES_ON, future, ends);
  return toLast ? { horizon: "ahead", worth: toLast } : { horizon: "fight", worth: LASTING_OUT };
}

/** In points, for choices whose chances are the same: about what a usual fight costs without it. */
const PRICES = { rocket: 10, luck: 1 };

/** Too small to change any chance that is shown. */
const POINT = 1e-11;

/**
 * What each end of a fight is worth to the rest of the adventure. Of ends that give the same chance, the one that leaves
 * most is a shade better: a hero who is sure of the goal would otherwise give points away.
 */
export function stakesOf(future: Future | undefined, ends: readonly End[], solving?: Solving): Stakes {
  if (!future) return { horizon: "fight", worth: LASTING_OUT };
  const { horizon, worth } = chancesAfter(future, ends, solving);
  const price = future.terms.kind === "vehicle" ? PRICES.rocket : PRICES.luck;
  return { horizon, worth: (end) => worth(end) * (1 + POINT * (end.points + price * end.stock)) };
}

/** The same all through one fight, unless the reader changes something that bears on its stakes. */
export function keyOfStakes({ sheet, terms, ahead, quest, place }: Future): unknown {
  const { scores, supplies, lists } = sheetAfter(
    sheet,
    terms,
    { ending: "won", points: 0, stock: 0, losesSkill: false },
    [],
  );
  return [scores, supplies, lists, ahead, place, quest && keyOf(quest)];
}
