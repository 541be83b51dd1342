import type { Profile } from "../../../rules/infinity/profiles.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Kind, KindIn, Side } from "../../../stored/campaign/kinds.ts";
import { isA } from "../../../stored/campaign/kinds.ts";
import type { Sheet } from "../../../stored/campaign/schema.ts";

/** What everything on the table has. */
interface Thing extends Profile {
  readonly id: number;
  readonly name: string;
  readonly side: Side;
  readonly notes: string;
  /** In millimetres. */
  readonly base: number;
  /** `away` has yet to arrive, and `gone` has left the table. What is dead is destroyed too. */
  readonly condition: Sheet["condition"];
  /** Wounds or STR. */
  readonly left: number;
  /** The number of the marker that hides it, or 0. */
  readonly marker: number;
  /** The vehicle, cabinet, TAG or carrier that holds it, or 0. */
  readonly inside: number;
  readonly building: number;
  readonly floor: number;
  readonly terrain: string;
  /** A servant's or a synchronised model's controller, a pilot's TAG, or the console that opens a door. */
  readonly controller: number;
  readonly disabled: boolean;
  readonly hacked: boolean;
  readonly glued: boolean;
  /** The ends of a player's turn that it must still see, before Flash or an electric pulse wears off. */
  readonly blinded?: number;
  readonly pulsed?: number;
  /** With nothing `left`, the wounds that a symbiont or a Shasvastii has taken since. */
  readonly beyond?: number;
  readonly foxhole?: boolean;
  /** Its weapons of limited use, each as many times as it has served. */
  readonly used?: string[];
  readonly locked: boolean;
  readonly data: boolean;
}

/** What can belong to a force. */
interface Member extends Thing {
  readonly faction: Sheet["faction"];
  readonly cost: number;
  readonly swc?: number;
  /** What it carries that the table applies by hand. */
  readonly unplayed?: Sheet["unplayed"];
  readonly group: number;
  readonly possessedBy: Side;
}

export type Line = Sheet["line"];

/** A figure. */
export interface Model extends Member {
  readonly kind: KindIn<"trooper" | "being">;
  /** A living being's, toward each player. */
  readonly stance: Sheet["stance"];
  readonly prone: boolean;
  /** The number of its link team, if any. */
  readonly team?: number;
  /** Its place, from 0, in the force that its player brought. */
  readonly origin?: number;
  readonly feminine?: boolean;
  /** The edge that a parachutist has chosen. */
  readonly entry?: Sheet["entry"];
  /** A synchronised model out of its controller's reach. */
  readonly adrift: boolean;
  readonly driving: boolean;
  readonly stunLoaded: string[];
  readonly engaged: number[];
  /** Its grapple line. A length of 0 is no line. */
  readonly line: Line;
}

export interface Machine extends Member {
  readonly kind: KindIn<"vehicle" | "turret" | "camera">;
  /** A hacked camera shows only what it was fed. */
  readonly blind: boolean;
  /** The game turn in which its engines were started, or 0. */
  readonly engines: number;
  readonly activated: boolean;
}

/** Scenery, a fixture, a trap or an object. */
export interface Prop extends Thing {
  readonly kind: KindIn<"fixture" | "wall" | "doorway" | "place" | "trap" | "object">;
  readonly open: boolean;
  readonly activated: boolean;
  readonly topFloor?: number;
}

export type Piece = Model | Machine | Prop;

type Kinded = { readonly kind: Kind };

export const isModel = <Some extends Kinded>(piece: Some): piece is Some & Pick<Model, "kind"> =>
  piece.kind === "trooper" || isA(piece, "being");

export const isMachine = <Some extends Kinded>(piece: Some): piece is Some & Pick<Machine, "kind"> =>
  isA(piece, "vehicle", "turret", "camera");

export const isProp = (piece: Piece): piece is Prop => !isModel(piece) && !isMachine(piece);

export const NO_LINE: Line = { building: 0, floor: 0, length: 0, travelled: 0 };

const NOBODY: readonly number[] = [];

export const engagedWith = (piece: Piece): readonly number[] => (isModel(piece) ? piece.engaged : NOBODY);

export const lineHeldBy = (piece: Piece): Line => (isModel(piece) ? piece.line : NO_LINE);

export const isOnLine = (piece: Piece): boolean => lineHeldBy(piece).travelled > 0;

export const isProne = (piece: Piece): boolean => isModel(piece) && piece.prone;

/** Dogged, and going on with no wound left. */
export const isDying = (piece: Piece): boolean =>
  piece.left === 0 && piece.condition === "up" && hasAny(piece, "dogged") && !hasAny(piece, "no-wound-incapacitation");

/** It ignores retreat, and the loss of its lieutenant. */
export const isSteadfast = (piece: Piece): boolean => hasAny(piece, "religious", "morat");

export const isOpen = (piece: Piece): boolean => isProp(piece) && piece.open;

export const possessorOf = (piece: Piece): Side => ("possessedBy" in piece ? piece.possessedBy : "none");

export const factionOf = (piece: Piece): Sheet["faction"] => ("faction" in piece ? piece.faction : "other");
