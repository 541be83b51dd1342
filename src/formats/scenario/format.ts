import type { Side } from "../../stored/campaign/kinds.ts";
import type { Sheet } from "../../stored/campaign/schema.ts";

export const HEADER = { format: 1, kind: "scenario", game: "campaign" } as const;

/** In characters, its picture apart. */
export const LARGEST_SCENARIO = 2_000_000;

/** In characters of a data URL. */
export const LARGEST_PICTURE = 20_000_000;

/** The force that a piece is listed in, if any. A marker numbered after both forces would be known for a mine. */
export const forceOf = ({ kind, side, marker }: Sheet): Side => (kind === "trooper" || marker ? side : "none");
