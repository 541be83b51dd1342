import { Signal } from "../../signal.ts";
import type { Source } from "./sources.ts";

/** The scene that a firefight last sent to be rated. */
export const handedOver = new Signal<Source | undefined>(undefined);
