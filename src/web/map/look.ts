import type { ReactNode } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { Board, Token, Wall, Zone } from "../../stored/board.ts";
import type { Badge, Icon } from "./icons.ts";
import type { Result } from "./result.ts";

/** How a game wants one of its characters or pieces drawn. The map is handed this, and knows no rule. */
export interface Look {
  readonly id: number;
  readonly name: string;
  /** For a screen reader: its name, its side and how it is. */
  readonly description: string;
  /** Each has its own outline and colour. 2 is plain, as for those of no side. */
  readonly team: number;
  /** A figure has a facing; a marker shows only its number. */
  readonly shape: "figure" | "thing" | "marker";
  readonly icon?: Icon;
  /** The user's own picture, in place of the icon. */
  readonly portrait?: string;
  /** Wounds taken, and the most that it can take if the game knows. */
  readonly health?: { readonly lost: number; readonly of?: number };
  /** Its states, from the one that matters most. */
  readonly badges: readonly Badge[];
  readonly fallen: boolean;
  /** Of a new token. */
  readonly size: number;
  /** How much it sees around it, in degrees. */
  readonly arc: number;
}

/** What is clear is what every party sees, from any of its tokens. */
export interface Fog {
  readonly parties: readonly (readonly Token[])[];
  /** For whoever may see what it hides. */
  readonly light: boolean;
}

export interface Scene {
  readonly fog?: Fog;
  readonly board: Board;
  readonly picture?: string;
  readonly looks: readonly Look[];
  readonly unit: Unit;
  /** Played out once, however often the scene is drawn. */
  readonly result?: Result;
}

export interface Link {
  readonly id: number;
  readonly name: string;
}

/** What a game adds to the map's editor. */
export interface Drafting {
  /** Of a new, empty map; then the side of a Universal VTT square. */
  readonly size: readonly [number, number];
  readonly square: number;
  /** Ours, unless a pack adds terrain. */
  readonly zoneKinds?: readonly string[];
  readonly linksFor?: (drawn: Wall | Zone) => readonly Link[];
  readonly overlays?: ReactNode;
  /** Under the map, while tokens are being placed. */
  readonly tools?: ReactNode;
  /** A line about a move that the player is about to make, or has made. */
  readonly onMoved?: (token: Token, to: Token["at"]) => void;
}

/** What a map's figures are kept in. */
export type Unit = "m" | "cm";

export const unitName = (unit: Unit): Fact => ({ tag: `length.unit-${unit}` });

export const lengthOnMap = (length: number, unit: Unit): Fact => ({
  tag: `length.${unit}`,
  length: Number(length.toFixed(1)),
});
