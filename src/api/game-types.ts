/** A command as plain JSON. Pass it back as it is: its other keys belong to its game. */
export interface Choice {
  readonly type: string;
  readonly [key: string]: unknown;
}

export interface ChoiceOdds {
  /** False when there is a `margin`, or when a secret was `guessed`. */
  readonly exact: boolean;
  /** The figures were sampled: each chance is within this much of the truth, 19 times in 20. */
  readonly margin?: number;
  /** The pieces whose secret could change the figures. A usual piece stood in for each. */
  readonly guessed?: number[];
  /** The further choices that the figures take for granted, in the order in which they are played. */
  readonly assumes: Choice[];
  /** By ID, each piece that the choice can touch: its chance of being down afterwards, and of each loss. */
  readonly pieces: Record<string, { readonly down: number; readonly harm: Record<string, number> }>;
}

export interface GameView {
  readonly over: boolean;
  readonly pieces: {
    readonly id: number;
    readonly name: string;
    readonly side: string;
    readonly down: boolean;
    /** Wounds or points lost so far. */
    readonly harm: number;
  }[];
}

/** A game that never changes. */
export interface OpenedGame {
  /** The legal choices of a seat, or else of whoever must decide now. */
  choices(seat?: string): Choice[];
  odds(choice: Choice): ChoiceOdds;
  /** The next game. A decision in mid-roll is answered as `odds` assumes. */
  play(choice: Choice, options?: { readonly seed?: number }): OpenedGame;
  /** What a seat may see. Without one, all is shown. */
  view(seat?: string): GameView;
  /** The text of an export, which the app opens. */
  save(): string;
}
