import type { FactsOf, Who } from "../dice/fact.ts";
import type { Portrayal } from "../stored/board.ts";

/** The users' own pictures for tokens, by piece. They are kept off the sheets, which rules copy and seats are sent at each step. */
export type Portraits = Readonly<Record<number, string>>;

export interface Portrayed {
  readonly portraits?: Portraits;
}

export type PortraitFact = FactsOf<{ "map.portrait": { who: Who }; "map.no-portrait": { who: Who } }>;

export const portrayalTold = ({ picture }: Portrayal, who: Who): PortraitFact => ({
  tag: picture ? "map.portrait" : "map.no-portrait",
  who,
});

/** Those of the pieces that pass the test, or nothing. */
export function portraitsOf(portraits: Portraits | undefined, keeps: (id: number) => boolean): Portraits | undefined {
  const kept = portraits && Object.entries(portraits).filter(([id]) => keeps(Number(id)));
  return kept?.length ? Object.fromEntries(kept) : undefined;
}

export const portraitsAfter = ({ portraits }: Portrayed, { id, picture }: Portrayal): Portraits | undefined =>
  picture ? { ...portraits, [id]: picture } : portraitsOf(portraits, (other) => other !== id);
