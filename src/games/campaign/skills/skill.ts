import type { Fact, Modifier } from "../../../dice/fact.ts";
import type { Point } from "../../../map/plane.ts";
import { hasAny, type Trait } from "../../../rules/infinity/profiles.ts";
import type { FireMode } from "../../../rules/infinity/weapons.ts";
import type { Token } from "../../../stored/board.ts";
import type { SkillId } from "../../../stored/campaign/kinds.ts";
import type { ATTRIBUTES } from "../../../stored/campaign/schema.ts";
import type { HouseRuled } from "../../house-rules.ts";
import type { CampaignReferee } from "../model/changes.ts";
import type { Deed, Order } from "../model/deed.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";
import { isModel } from "../model/piece.ts";
import { findPiece, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { type View, viewBetween } from "../order/sight.ts";

/** A deed in its setting. */
export interface Move<Some extends Deed = Deed> {
  readonly state: CampaignState;
  readonly order: Order;
  readonly deed: Some;
  readonly self: Piece;
  readonly reacting: boolean;
  /** The model itself, for a skill with no target. */
  readonly target: Piece;
  readonly view: View | undefined;
}

export function moveOf<Some extends Deed>(state: CampaignState, order: Order, deed: Some): Move<Some> {
  const self = pieceOf(state, deed.by);
  const target = deed.target ? pieceOf(state, deed.target) : self;
  const view = target === self ? undefined : viewBetween(state, order, self, target);
  return { state, order, deed, self, target, reacting: !order.actors.includes(self.id), view };
}

/** The same move, made in another way. */
export function varied<Some extends Deed>(
  { state, order, self, target, reacting, view }: Move,
  deed: Some,
): Move<Some> {
  return { state, order, deed, self, target, reacting, view };
}

/** The model's first skill, when this deed is its second. The sheet shows neither until the order resolves. */
export const openingOf = ({ order, deed, self, reacting }: Move): Deed | undefined =>
  reacting ? undefined : order.first.find((one) => one !== deed && one.by === self.id);

/** A roll on an attribute. */
export interface Test {
  readonly attribute: (typeof ATTRIBUTES)[number];
  readonly value: number;
  readonly modifiers?: readonly (Modifier | false | undefined)[];
  /** Every one of them must succeed. */
  readonly dice?: number;
}

export type Cost = "movement" | "short" | "long";

export type Refusal = Fact | false | undefined;

/** What leaves a model only a few skills. `timid` is a camera, or a neutral being, in an ARO. */
export type Plight = "immobile" | "engaged" | "aboard" | "on-line" | "timid";

/** An attack as its skill makes it. A `hunch` is a WIP roll to lay a template, and a `spot` one to mark. */
export interface Onset {
  readonly manner: "shot" | "close" | "lobbed" | "hunch" | "spot" | "guided";
  readonly weapon: string;
  readonly mode: FireMode | undefined;
  readonly shots: readonly { readonly target: number; readonly dice: number }[];
}

/** What one skill asks and does. The rest of the game asks this table, and knows no skill by name. */
export interface Skill<Some extends Deed = Deed> {
  readonly cost: Cost | ((move: Move) => Cost);
  /** Its section of the rule reference. */
  readonly rule: string;
  readonly aro?: true;
  /** Who has it, by its own sheet; by default, any model. */
  able?(self: Piece, rules: HouseRuled): boolean;
  /** What it also takes of the rest of the game. */
  ready?(self: Piece, state: CampaignState): boolean;
  readonly despite?: readonly Plight[];
  /** Where it may stand in an impetuous order. One that only `opens` must be followed by one that does `both`. */
  readonly rush?: "opens" | "follows" | "both";
  /** The rules play it, on a free order. */
  readonly scripted?: true;
  /** It brings a model that is away onto the table. */
  arrives?(move: Move<Some>): boolean;

  /** An unconscious model may use it. */
  readonly revives?: true;

  /** It is aimed at a place: this one, unless its player points at another. */
  points?(own: Token): Point;
  /** What it may be aimed at, if anything. */
  aims?(target: Piece, move: Move): boolean;
  /** What it may also be aimed at, beyond what is known and on the table. */
  readonly finds?: "markers" | "bodies";
  /** How near its target must be. With `any`, nothing need be measured. */
  readonly reach?: "contact" | "sight" | "measured" | "hack" | "any";
  /** The deed in each of the ways that it offers, beyond its target. */
  variants?(move: Move<Some>): Some[];
  /** The ways to share a legal deed with others of the pieces `measured`. Each is legal too. */
  splits?(move: Move<Some>, measured: readonly Move[]): Some[];
  /** The lengths that only its player can give. */
  readonly asks?: readonly ("distance" | "height")[];
  /** What can be wrong only with a deed that neither `variants` nor `splits` has made. */
  misuse?(move: Move<Some>): Refusal;
  refusal?(move: Move<Some>): Refusal;

  /** The model goes somewhere: along a path, or by other means. */
  readonly moves?: "path" | "over-walls" | "elsewhere";
  /** Its player may say where the model then faces, as after any move along a path. */
  readonly turns?: true;
  /** It draws no ARO from those met only on the way, leaves a marker face down, and steps between mines. */
  readonly sneaks?: true;
  /** It moves the vehicle that the model is in. */
  readonly drives?: true;
  readonly boards?: true;
  /** It sets foot on the ground, which is enough for a minefield. */
  readonly alights?: true;

  /** The attack that it makes, if any. */
  attack?(move: Move<Some>): Onset | undefined;
  /** Its roll meets every attack on the model. */
  readonly dodges?: true;
  /** Whether its test meets this shooter's attack on the model, face to face. */
  screens?(move: Move<Some>, shooter: Piece): boolean;
  /** What its attack does in place of harm. */
  onHit?(move: Move<Some>, referee: CampaignReferee): void;
  /** It shakes off a hack, which is all that a possessed model can do for its own side. */
  readonly resets?: true;
  test?(move: Move<Some>): Test | undefined;
  /** The deeds against which its test is face to face. */
  opposedBy?(other: Move, move: Move<Some>): boolean;

  /** When it takes effect, if not after the attacks. As a first skill, `at-once` is when it is declared. */
  timing?(move: Move<Some>): "at-once" | "early" | "last" | undefined;
  onDeclared?(move: Move<Some>, referee: CampaignReferee): void;
  onSuccess?(move: Move<Some>, referee: CampaignReferee): void;
  onFailure?(move: Move<Some>, referee: CampaignReferee): void;

  /** Odds can rank it. What a climb is worth, only its player knows. An `assault` is meant to harm its target. */
  readonly contest?: "assault" | "defence" | "search";
  /** An order opens with it, if it can. */
  readonly opens?: true;
  /** Whether it is what a model walks up to this piece for. */
  isErrand?(target: Piece, self: Piece, state: CampaignState): boolean;
}

/** The deed that a skill is declared with. */
export type DeedOf<Id extends SkillId, Among extends Deed = Deed> = Among extends unknown
  ? Id extends Among["skill"]
    ? Among
    : never
  : never;

/** Some rows of the table of skills. */
export type Skills = { readonly [Id in SkillId]?: Skill<DeedOf<Id>> };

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

/** Whether a reacting model has an active one in its line of fire, or in contact. */
export const seesActor = ({ state, order, self }: Move): boolean =>
  order.actors
    .map((id) => viewBetween(state, order, self, pieceOf(state, id)))
    .some((view) => view?.sees || view?.touching);

/** Who has a skill of a doctor's or an engineer's. */
export const practising = (trait: Trait): Pick<Skill, "able" | "ready"> => ({
  able: (self) => hasAny(self, trait, "servant"),
  ready: (self, state) => !!specialist(state, self, trait),
});

export const isHacker = (piece: Piece): boolean => isModel(piece) && hasAny(piece, "hacker") && !piece.disabled;

/** A refusal about this piece, unless it holds. */
export const unless = (holds: boolean, tag: string, piece: Piece, details?: Record<string, number>): Refusal =>
  !holds && { tag, who: whoIs(piece), ...details };
