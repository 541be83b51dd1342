import { type Fact, item, thatMatter } from "../dice/fact.ts";
import { printNotation } from "../dice/notation.ts";
import { type Chances, probability } from "../odds/distribution.ts";
import { Adviser, forecastFight } from "../rules/freeway/advice.ts";
import {
  type Ending,
  FIGHT_KINDS,
  type Fight,
  type FightSetup,
  losesSkill,
  prepareFight,
} from "../rules/freeway/fight.ts";
import { inOrder, openFight, playToTheEnd } from "../rules/freeway/round.ts";
import type { Forecast } from "../rules/freeway/solver/forecast.ts";
import { PLAYS, type Play } from "../rules/freeway/solver/model.ts";
import { type Range, type SweepRow, sweep } from "../rules/freeway/sweep.ts";
import { idOf } from "../text/names.ts";
import "../text/words/freeway.ts";
import { chartOf, type Question, type Report, required } from "./question.ts";

/** An escape only makes sense within an adventure. */
export interface FightInput extends Omit<FightSetup, "escape"> {
  readonly play?: Play;
}

export interface FightEndings {
  readonly win: number;
  /** Knocked out or dead. */
  readonly lose: number;
  readonly undecided: number;
  readonly knockedOut: number;
  readonly dead: number;
  /** The chance of living on with 1 SKILL less. */
  readonly lastingWound: number;
  /** The mean number of rockets or points of LUCK spent. */
  readonly spent: number;
}

export interface FightOdds extends FightEndings {
  readonly remaining: Chances;
  /** Each opening choice, best first. Foes are numbered from 1. */
  readonly advice: readonly (FightEndings & { readonly foe: number; readonly rocket: boolean })[];
  /** Only for a fight too large for exact best play: the order of targets that these odds take. */
  readonly order?: readonly number[];
}

export interface FightResult {
  readonly ending: Ending;
  readonly rounds: number;
  /** The hero's points at the end. */
  readonly remaining: number;
  readonly foes: readonly number[];
  readonly luck: number;
  readonly rockets: number;
  readonly lastingWound: boolean;
}

/** The ranges to sweep, each as its lowest and highest value. The foe is the first one. */
export type SweepRanges = Partial<Record<"heroSkill" | "heroPoints" | "luck" | "foeSkill" | "foePoints", Range>>;

function checked(input: FightInput): { setup: FightSetup; play: Play } {
  const kind = idOf("fight", FIGHT_KINDS, required("kind", input.kind));
  const setup = {
    ...input,
    kind,
    hero: required("hero", input.hero),
    foes: required("foes", input.foes),
    escape: undefined,
  };
  return { setup, play: idOf("play", PLAYS, input.play ?? "best") };
}

function endingsOf({ win, knockedOut, dead, undecided, lastingWound, spent }: Forecast): FightEndings {
  const lose = probability(knockedOut + dead);
  // A sum of many chances falls a rounding short of a certain victory.
  return { win: lose + undecided === 0 ? 1 : win, lose, undecided, knockedOut, dead, lastingWound, spent };
}

function reportOf(fight: Fight, play: Play, odds: FightOdds): Report {
  const ending = (id: Ending, chance: number): Fact | false =>
    chance > 0 && { tag: "freeway.odds-ending", ending: { tag: `ending.${id}` }, chance };
  const answer = [
    { tag: "freeway.odds", win: odds.win, lose: odds.lose },
    ending("knocked-out", odds.knockedOut),
    odds.knockedOut > 0 && ending("dead", odds.dead),
    ending("undecided", odds.undecided),
    odds.lastingWound > 0 && { tag: "freeway.odds-lasting", chance: odds.lastingWound },
    odds.spent > 0 && { tag: "freeway.odds-spent", spent: odds.spent },
    !!odds.order && { tag: "freeway.best-order", order: odds.order.join(", ") },
  ].filter((fact) => fact !== false);
  const points = [fight.start.hero, ...fight.start.foes];
  const fighters = [fight.hero, ...fight.foes].map(({ who, skill, modifier, damage }, place) => ({
    tag: "freeway.fighter",
    who,
    skill,
    points: points[place],
    modifiers: thatMatter([{ tag: "modifier.paragraph", value: modifier }]),
    damage: printNotation(damage),
  }));
  const choices = odds.advice.map(({ foe, rocket, win }) => ({
    value: { tag: rocket ? "freeway.with-rocket" : "freeway.guns", who: item(fight.foes, foe - 1).who },
    chance: win,
  }));
  return {
    answer,
    reasons: [
      { tag: "freeway.terms", kind: { tag: `fight.${fight.kind}` }, play: { tag: `play.${play}` } },
      ...fighters,
    ],
    charts: [
      ...(choices.length > 1 ? [{ title: { tag: "chart.advice" }, bars: choices }] : []),
      chartOf({ tag: "chart.remaining" }, odds.remaining),
    ],
  };
}

export function fightQuestion(input: FightInput): Question<FightOdds, FightResult> {
  const { setup, play } = checked(input);
  const fight = prepareFight(setup);
  return {
    odds() {
      const forecast = forecastFight(fight, play);
      const advice = forecast.advice.map((one) => ({ foe: one.target + 1, rocket: one.rocket, ...endingsOf(one) }));
      const order = forecast.order && { order: forecast.order.map((foe) => foe + 1) };
      return { ...endingsOf(forecast), remaining: forecast.remaining.toJSON(), advice, ...order };
    },
    report: (odds) => reportOf(fight, play, odds),
    rule() {
      const tactics = play === "best" ? new Adviser(fight, fight.start) : inOrder(fight);
      return (dice) => {
        const { ending, position } = playToTheEnd(fight, openFight(fight, dice), tactics, dice);
        const { round: rounds, hero: remaining, foes, luck, rockets } = position;
        const lastingWound = losesSkill(fight, position);
        if (lastingWound) dice.tell?.({ tag: "freeway.skill-lost" });
        dice.tell?.({ tag: "freeway.ended", ending: { tag: `ending.${ending}` }, rounds, points: remaining });
        return { ending: ending as Ending, rounds, remaining, foes, luck, rockets, lastingWound };
      };
    },
  };
}

export function sweepOf(input: FightInput, ranges: SweepRanges, onProgress?: (share: number) => void): SweepRow[] {
  const { setup, play } = checked(input);
  const foe = required("foes", setup.foes[0]);
  const axis = (range: Range | undefined, value: number): Range => range ?? [value, value];
  const all = {
    heroSkill: axis(ranges.heroSkill, setup.hero.skill),
    heroPoints: axis(ranges.heroPoints, setup.hero.points),
    luck: axis(ranges.luck, setup.luck ?? 0),
    foeSkill: axis(ranges.foeSkill, foe.skill),
    foePoints: axis(ranges.foePoints, foe.points),
  };
  return sweep(setup, all, play, onProgress);
}
