import { type Fact, item } from "../dice/fact.ts";
import type { Level } from "../engine/opponent/tactics.ts";
import type { Speaker } from "../text/say.ts";
import "../text/words/playtest.ts";
import type { Grid } from "./grid.ts";
import { marginOf } from "./margins.ts";
import { namesOfSides, type Outline, stewardOf } from "./outline.ts";
import type { Mishap } from "./record.ts";
import type { Steward } from "./steward.ts";
import type { Sums, Tally } from "./tally.ts";

// These shapes are the JSON of `mitraille playtest`. Every figure is a share of the games, or a mean over them.

export interface Heat extends Grid {
  /** Falls a game in each square, row by row. */
  readonly falls: readonly number[];
  readonly bySide: Readonly<Record<string, readonly number[]>>;
}

export interface Findings {
  readonly title: string;
  readonly pack?: string;
  readonly draws: number;
  readonly sides: readonly {
    readonly id: string;
    readonly name: string;
    readonly player: Level;
    readonly wins: number;
    readonly margin: number;
    readonly score: number;
  }[];
  readonly length: {
    readonly unit: Steward["unit"];
    readonly mean: number;
    readonly min: number;
    readonly max: number;
  };
  /** `met` is null for one that is ticked by hand. */
  readonly objectives: readonly {
    readonly text: string;
    readonly side: string;
    readonly points: number;
    readonly met: number | null;
  }[];
  readonly pieces: readonly {
    readonly id: number;
    readonly name: string;
    readonly side: string;
    readonly dealt: number;
    readonly felled: number;
    readonly survives: number;
  }[];
  readonly heat?: Heat;
  readonly warnings: readonly string[];
}

export interface Report extends Findings {
  readonly game: string;
  readonly seed: number;
  readonly games: number;
  /** It was cut short. */
  readonly stopped: boolean;
  readonly failed: number;
  readonly failures: readonly {
    readonly seed: number;
    readonly kind: Mishap["kind"];
    readonly inVariant: boolean;
    readonly message: string;
  }[];
  readonly variant?: Findings;
  /** The variant's, less the first's. `margin` is that of `wins`. */
  readonly difference?: readonly {
    readonly id: string;
    readonly wins: number;
    readonly margin: number;
    readonly score: number;
  }[];
}

function heatOf({ outline: { grid }, falls }: Sums, mean: (sum: number) => number): Heat | undefined {
  if (!grid) return undefined;
  const sides = [...falls];
  const inAll = (square: number): number => sides.reduce((sum, [, counts]) => sum + item(counts, square), 0);
  return {
    ...grid,
    falls: Array.from({ length: grid.columns * grid.rows }, (_, square) => mean(inAll(square))),
    bySide: Object.fromEntries(sides.map(([side, counts]) => [side, counts.map(mean)])),
  };
}

/** What a variant's objectives hide from the computer. */
function warningsOn({ claims }: Outline, otherwise: Fact): Fact[] {
  const count = new Set(claims.filter(({ aim }) => aim.isByHand).map(({ place }) => place)).size;
  if (claims.every(({ aim }) => aim.isByHand))
    return [{ tag: count > 0 ? "playtest.all-by-hand" : "playtest.no-objective", otherwise }];
  return count > 0 ? [{ tag: "playtest.some-by-hand", count }] : [];
}

function findingsOf({ plan, games, sums: all }: Tally, which: number, { say, title }: Speaker): Findings {
  const variant = item(plan.variants, which);
  const { game, name, pack } = variant;
  const names = namesOfSides(variant);
  const { unit, otherwise } = stewardOf(game);
  const sums = item(all, which);
  const { outline } = sums;
  const mean = (sum: number): number => sum / (games || 1);
  return {
    title: name,
    pack,
    draws: mean(sums.draws),
    sides: outline.sides.map((id, place) => ({
      id,
      name: say(item(names, place)),
      player: item(plan.levels, place),
      wins: mean(item(sums.wins, place)),
      margin: marginOf(item(sums.wins, place), games),
      score: mean(item(sums.scores, place)),
    })),
    length: { unit, mean: mean(sums.length), min: Math.min(sums.shortest, sums.longest), max: sums.longest },
    objectives: outline.claims.map(({ aim: { text, points, isByHand }, side }, place) => ({
      text,
      side,
      points,
      met: isByHand ? null : mean(item(sums.met, place)),
    })),
    pieces: outline.pieces.map(({ id, name: who, side }, place) => ({
      id,
      name: title(who),
      side,
      dealt: mean(item(sums.dealt, place)),
      felled: mean(item(sums.felled, place)),
      survives: mean(item(sums.survived, place)),
    })),
    heat: heatOf(sums, mean),
    warnings: warningsOn(outline, otherwise).map(title),
  };
}

export function reportOf(tally: Tally, speaker: Speaker): Report {
  const { plan, games, failed, failures } = tally;
  const first = findingsOf(tally, 0, speaker);
  const variant = plan.variants.length > 1 ? findingsOf(tally, 1, speaker) : undefined;
  return {
    game: item(plan.variants, 0).game,
    seed: plan.seed,
    games,
    stopped: !tally.isDone || tally.isHopeless,
    ...first,
    failed,
    failures: failures.map(({ seed, kind, cause, variant: which }) => ({
      seed,
      kind,
      inVariant: which > 0,
      message: speaker.title(cause),
    })),
    variant,
    difference: variant?.sides.map(({ wins, score }, place) => {
      const was = item(first.sides, place);
      return { id: was.id, wins: wins - was.wins, margin: item(tally.pairedMargins, place), score: score - was.score };
    }),
  };
}
