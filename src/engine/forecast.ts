import type { Fact, Who } from "../dice/fact.ts";
import { item } from "../dice/fact.ts";
import { GeneratorDice } from "../dice/generator.ts";
import { refuse } from "../dice/input-error.ts";
import type { Chances } from "../odds/distribution.ts";
import { probability } from "../odds/distribution.ts";
import type { Branch } from "./branches.ts";
import { unpacked } from "./branches.ts";
import type { Solvable, Standing } from "./game.ts";
import { outcomesOf, TooManyBranches } from "./outcomes.ts";
import { Playing } from "./playing.ts";
import { twinsIn } from "./twins.ts";

/** What may become of one piece. */
export interface Toll {
  /** The chance that it is down afterwards. */
  readonly down: number;
  /** The chance that it goes down, having been up. */
  readonly falls: number;
  /** The chance that it is worse off in any way. */
  readonly hurt: number;
  /** The chance that it is better off. */
  readonly mended: number;
  /** The wounds or points that it loses. */
  readonly harm: Chances;
  /** On average. */
  readonly pain: number;
  /** The strength that it loses, on average. */
  readonly weakened: number;
}

export interface Forecast {
  /** Present when the figures were sampled: each chance is within this much of the truth, 19 times in 20. */
  readonly margin?: number;
  /** By ID, each piece that the commands can change. */
  readonly tolls: ReadonlyMap<number, Toll>;
  /** The mean of each figure that the commands count. */
  readonly means: Readonly<Record<string, number>>;
}

class Reckoning {
  readonly #before: Standing;
  readonly #harm: Chances = {};
  #changed = 0;
  #down = 0;
  #hurt = 0;
  #mended = 0;
  #pain = 0;
  #weakened = 0;

  constructor(before: Standing) {
    this.#before = before;
  }

  add(after: Standing, chance: number): void {
    const harm = after.harm - this.#before.harm;
    const pain = after.pain - this.#before.pain;
    const weakened = this.#before.strength - after.strength;
    if (harm === 0 && pain === 0 && weakened === 0 && after.down === this.#before.down) return;
    this.#changed += chance;
    this.#lose(harm, chance);
    this.#pain += pain * chance;
    this.#weakened += weakened * chance;
    if (after.down) this.#down += chance;
    if (harm > 0 || pain > 0 || weakened > 0) this.#hurt += chance;
    else this.#mended += chance;
  }

  #lose(harm: number, chance: number): void {
    if (chance > 0) this.#harm[harm] = probability((this.#harm[harm] ?? 0) + chance);
  }

  /** Nothing if no branch changes the piece. */
  toll(): Toll | undefined {
    if (this.#changed === 0) return undefined;
    // Less than this is left by rounding.
    const unchanged = 1 - this.#changed < 1e-13 ? 0 : 1 - this.#changed;
    this.#lose(0, unchanged);
    // As a share of what was added up, a certainty comes out as 1, and not just under.
    const share = (chance: number): number => probability(chance / (this.#changed + unchanged));
    return {
      down: share(this.#down + (this.#before.down ? unchanged : 0)),
      falls: this.#before.down ? 0 : share(this.#down),
      hurt: share(this.#hurt),
      mended: share(this.#mended),
      harm: this.#harm,
      pain: this.#pain,
      weakened: this.#weakened,
    };
  }
}

/** Each piece's toll over all the ways in which commands can end. `twins` lend theirs to the pieces that they match. */
export function forecastFrom<State, Command, Event>(
  game: Solvable<State, Command, Event>,
  start: State,
  branches: Iterable<Branch<State>>,
  twins: ReadonlyMap<number, number> = new Map(),
): Forecast {
  const pieces = game.pieces(start);
  const reckonings = new Map<number, Reckoning>();
  const means: Record<string, number> = {};
  for (const { chance, state, dealt, counts } of branches) {
    for (const figure in counts) means[figure] = (means[figure] ?? 0) + chance * (counts[figure] ?? 0);
    const after = game.pieces(state);
    for (let place = 0; place < after.length; place++) {
      const piece = item(after, place);
      const harms = dealt.get(piece.id);
      if ((pieces[place] === piece && !harms) || twins.has(piece.id)) continue;
      const was = pieces[place]?.id === piece.id ? pieces[place] : pieces.find(({ id }) => id === piece.id);
      if (!was) continue;
      const reckoning = reckonings.get(piece.id) ?? new Reckoning(game.standingOf(was, start));
      reckonings.set(piece.id, reckoning);
      if (!harms) reckoning.add(game.standingOf(piece, state), chance);
      for (const [harm, share] of harms ?? [])
        reckoning.add(game.standingOf(piece, state, unpacked(harm)), chance * share);
    }
  }
  const tolls = new Map<number, Toll>();
  for (const { id } of pieces) {
    const twin = twins.get(id);
    const toll = twin === undefined ? reckonings.get(id)?.toll() : tolls.get(twin);
    if (toll) tolls.set(id, toll);
  }
  return { tolls, means };
}

/** An estimate never varies, so that a figure on a screen holds still. */
const SEED = 1871;
export const USUAL_PLAYS = 2500;

/** The same figures from plays of the commands on seeded dice. */
export function sampledForecast<State, Command, Event>(
  game: Solvable<State, Command, Event>,
  start: State,
  commands: readonly Command[],
  plays = USUAL_PLAYS,
): Forecast {
  let referee: Playing<State, Event>;
  const dice = new GeneratorDice(
    SEED,
    (question) => game.usualAnswer(question, referee.state) ?? refuse({ tag: "error.table-answers" }),
  );
  function* ends(): Generator<Branch<State>> {
    const dealt = new Map<number, never>();
    for (let play = 0; play < plays; play++) {
      referee = new Playing(game, start, dice);
      for (const command of commands) referee.run(game, command);
      yield { chance: 1 / plays, state: referee.state, dealt, counts: referee.counts };
    }
  }
  return { ...forecastFrom(game, start, ends()), margin: (1.96 * 0.5) / Math.sqrt(plays) };
}

export interface Effort {
  /** How many branches an exact answer may take. */
  readonly branches?: number;
  /** How many plays an estimate takes. */
  readonly plays?: number;
}

/** What commands played one after another bring to each piece: exactly, or by an estimate if that would take too long. */
export function forecastOf<State, Command, Event>(
  game: Solvable<State, Command, Event>,
  state: State,
  commands: readonly Command[],
  { branches, plays }: Effort = {},
): Forecast {
  try {
    const ends = outcomesOf(game, state, commands, { effort: branches, tollsOnly: true });
    return forecastFrom(game, state, ends, twinsIn(game, state, ends));
  } catch (error) {
    if (!(error instanceof TooManyBranches)) throw error;
    return sampledForecast(game, state, commands, plays);
  }
}

/** Two chances closer than this read the same. */
const SAME = 1e-9;

/** A toll in words. */
export function toldToll(who: Who, { hurt, falls, mended }: Toll): Fact[] {
  const harm = falls === 0 ? "toll.hurt" : hurt - falls < SAME ? "toll.falls" : "toll.both";
  return [
    ...(mended > 0 ? [{ tag: "toll.mended", who, mended }] : []),
    ...(hurt > 0 ? [{ tag: harm, who, hurt, falls }] : []),
  ];
}
