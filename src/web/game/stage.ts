import { createContext } from "react";

/** How the board was last seen. Each step of a game draws the board afresh, and must not move it. */
export interface Camera {
  /** The size of the map and of its frame, and what it was asked to show. */
  framing?: string;
  view?: { readonly k: number; readonly x: number; readonly y: number };
  /** The keyboard was on the board. */
  hasKeys?: boolean;
}

export interface Stage {
  /** Where a tab's map goes, to fill the window. */
  readonly board: HTMLElement | null;
  readonly camera: Camera;
}

export const StageContext = createContext<Stage | undefined>(undefined);
