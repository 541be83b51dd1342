import type { Side } from "../../stored/campaign/kinds.ts";
import type { Sheet } from "../../stored/campaign/schema.ts";

export const HEADER = { format: 1, kind: "scenario", game: "campaign" } as const;

export const LARGEST_SCENARIO = 2_000_000;

/** The force that a piece is listed in, if any. */
export const forceOf = ({ kind, side }: Sheet): Side => (kind === "trooper" ? side : "none");
