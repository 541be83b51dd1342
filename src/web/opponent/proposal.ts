import type { Fact, Who } from "../../dice/fact.ts";
import { GeneratorDice } from "../../dice/generator.ts";
import type { Forecast } from "../../engine/forecast.ts";
import { toldToll } from "../../engine/forecast.ts";
import type { Thinking } from "../../engine/opponent/decide.ts";
import type { Level } from "../../engine/opponent/tactics.ts";

/** What a screen asks of the computer. */
export interface Asking {
  readonly level: Level;
  /** Of its whims in this game. */
  readonly seed: number;
  readonly only?: readonly number[];
}

/** The computer's next step, as the screen may tell it. */
export interface Proposal<Command> {
  readonly command: Command;
  /** What it means to do next, where that is no secret. */
  readonly next: readonly Command[];
  readonly deeds: readonly Fact[];
  readonly why?: Fact;
  readonly odds: readonly Fact[];
}

/** Its whims follow from the `moment`, so that a question asked twice has one answer. */
export const thinkingOf = ({ level, seed, only }: Asking, moment: number): Thinking => ({
  level,
  only,
  whims: new GeneratorDice((seed + moment) >>> 0),
});

/** More would not fit in the line. */
const MOST_TOLLS = 3;

/** The tolls of those most at risk. `whoIs` gives nothing for a piece that must not be told of. */
export function oddsIn(forecast: Forecast | undefined, whoIs: (id: number) => Who | undefined): Fact[] {
  if (!forecast) return [];
  const tolls = [...forecast.tolls]
    .toSorted(([, a], [, b]) => b.falls - a.falls || b.hurt - a.hurt)
    .flatMap(([id, toll]) => {
      const who = whoIs(id);
      return who === undefined ? [] : toldToll(who, toll);
    });
  const more = tolls.length - MOST_TOLLS;
  const { margin } = forecast;
  return [
    ...tolls.slice(0, MOST_TOLLS),
    ...(more > 0 ? [{ tag: "computer.more", count: more }] : []),
    ...(margin && tolls.length > 0 ? [{ tag: "computer.estimate", margin }] : []),
  ];
}
