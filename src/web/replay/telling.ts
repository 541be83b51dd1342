import type { ComponentType } from "react";
import type { Fact } from "../../dice/fact.ts";
import type { Chronicler } from "../../engine/past/chronicle.ts";
import type { History } from "../../engine/past/history.ts";
import type { Scene } from "../map/look.ts";

/** What a game hands to the replay and the report. Its components read the moment shown as the open game. */
export interface Telling {
  readonly chronicler: Chronicler;
  useScene(): Scene | undefined;
  readonly Overlays: ComponentType;
  /** For a game that keeps one. */
  readonly Score?: ComponentType;
}

/** One battle, as this screen may know it. */
export interface Battle extends History {
  /** Its place among the journal's battles, from 1. */
  readonly number: number;
  /** Why its luck is not for this screen. */
  readonly withheld?: Fact;
}
