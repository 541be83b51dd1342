import type { Fact } from "../../../dice/fact.ts";
import type { Idea, Terms } from "../../../engine/opponent/tactics.ts";
import type { FirefightCommand } from "../../../stored/firefight.ts";
import type { FirefightState } from "../model/state.ts";
import { refusalOf } from "../view/naming.ts";

export type FirefightIdea = Idea<FirefightCommand>;

/** Every term is a gain or a loss against standing still. Those of a move were tuned by self-play. */
export const WEIGHTS = {
  dealt: 1,
  /** Only its own bullets hurt a friend on its turn, and no table forgives that. */
  taken: -4,
  urge: 1,
  /** Cartridges. */
  spent: -0.002,
  /** The shots that the others of a volley give up. */
  forgone: -1,
  /** What the foes may do to it before its next turn. */
  exposed: -0.4,
  /** Its best shot from where it ends. */
  prospect: 0.6,
  /** What reloading or aiming adds to that shot. */
  ready: 0.45,
  /** Toward its objective, or else toward the foe. */
  ground: 0.4,
  /** A move that leaves a shot, or gains no ground. */
  fidget: -3.5,
} as const;

/** The urge to do what takes no turn, which comes before all else. */
export const FREE = 10;

export type FirefightTerms = Partial<Record<keyof typeof WEIGHTS, number>>;

/** Under the table's own base game, harm is only a guess, which no forecast can correct. */
function termsIn({ base }: FirefightState, terms: FirefightTerms): Terms {
  if (base !== "own") return terms;
  const { dealt = 0, taken = 0, urge = 0, ...rest } = terms;
  return { ...rest, urge: urge + dealt * WEIGHTS.dealt + taken * WEIGHTS.taken };
}

export function ideaOf(
  view: FirefightState,
  why: Fact,
  terms: FirefightTerms,
  commandOf: () => FirefightCommand,
): FirefightIdea {
  return {
    why,
    terms: termsIn(view, terms),
    plan() {
      const command = commandOf();
      return refusalOf(view, command) ? undefined : { command };
    },
  };
}
