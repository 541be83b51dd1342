import type { Fact, Modifier } from "../../../dice/fact.ts";
import { hasAny, type Trait } from "../../../rules/infinity/profiles.ts";
import type { ATTRIBUTES, Deed, Order, Piece } from "../../../stored/campaign/schema.ts";
import { type CampaignReferee, findPiece, isModel, pieceOf, whoIs } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { type View, viewOf } from "../order/sight.ts";

/** A deed in its setting. */
export interface Move {
  readonly state: CampaignState;
  readonly order: Order;
  readonly deed: Deed;
  readonly self: Piece;
  readonly reacting: boolean;
  /** The model itself, for a skill with no target. */
  readonly target: Piece;
  readonly view?: View;
}

export function moveOf(state: CampaignState, order: Order, deed: Deed): Move {
  const self = pieceOf(state, deed.by);
  const target = deed.target ? pieceOf(state, deed.target) : self;
  return {
    state,
    order,
    deed,
    self,
    target,
    reacting: !order.actors.includes(self.id),
    view: viewOf(state, order, self, target),
  };
}

/** A roll on an attribute. */
export interface Test {
  readonly attribute: (typeof ATTRIBUTES)[number];
  readonly value: number;
  readonly modifiers?: readonly (Modifier | false | undefined)[];
  /** Every one of them must succeed. */
  readonly dice?: number;
}

export type Cost = "movement" | "short" | "long";

export type Bar = Fact | false | undefined;

/** What one skill asks and does. Attacks and dodges have their own resolution. */
export interface Skill {
  readonly cost: Cost | ((move: Move) => Cost);
  /** Its section of the rule reference. */
  readonly rule: string;
  readonly aro?: true;
  /** The model goes somewhere. */
  readonly moves?: true;
  /** As a first skill it takes effect when declared, since the AROs and the second skill depend on it. */
  readonly atOnce?: true;
  /** An attack or a dodge: it needs a roll, though it has no `test`. */
  readonly fights?: true;
  /** Who has it; by default, any model. */
  readonly able?: (self: Piece, state: CampaignState) => boolean;
  /** What it may be aimed at, if anything. */
  readonly aims?: (target: Piece, move: Move) => boolean;
  /** How near its target must be. With `any`, nothing need be measured. */
  readonly reach?: "contact" | "sight" | "measured" | "hack" | "any";
  /** The choices that it offers, beyond its target. */
  readonly variants?: (move: Move) => Partial<Deed>[];
  readonly bar?: (move: Move) => Bar;
  readonly test?: (move: Move) => Test | undefined;
  /** The deeds against which its test is face to face. */
  readonly opposedBy?: (other: Move, move: Move) => boolean;
  readonly onSuccess?: (move: Move, referee: CampaignReferee) => void;
  readonly onFailure?: (move: Move, referee: CampaignReferee) => void;
}

export const testOf = (
  piece: Piece,
  attribute: Test["attribute"],
  ...modifiers: (Modifier | false | undefined)[]
): Test => ({
  attribute,
  value: piece[attribute] ?? 0,
  modifiers,
});

/** The doctor or the engineer at work: the model itself, or whoever works through this servant, at any distance. */
export function specialist(state: CampaignState, self: Piece, trait: Trait): Piece | undefined {
  if (isModel(self) && hasAny(self, trait)) return self;
  const controller = hasAny(self, "servant") ? findPiece(state, self.controller) : undefined;
  return controller?.condition === "up" && hasAny(controller, trait) ? controller : undefined;
}

export const isHacker = (piece: Piece): boolean => isModel(piece) && hasAny(piece, "hacker") && !piece.disabled;

/** A refusal about this piece, unless it holds. */
export const unless = (holds: boolean, tag: string, piece: Piece, details?: Record<string, number>): Bar =>
  !holds && { ...details, tag, who: whoIs(piece) };

/** The piece as the other deeds of this order have left it. */
export const now = (referee: CampaignReferee, piece: Piece): Piece => pieceOf(referee.state, piece.id);
