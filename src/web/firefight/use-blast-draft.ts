import type { Explode } from "../../games/firefight/index.ts";
import { USUAL_THROW } from "../../games/firefight/index.ts";
import type { Charge } from "../../stored/firefight.ts";
import { useRemembered } from "../remembered.ts";
import { useFirefight } from "./use-firefight.ts";

/** Where a charge goes off. On a map it is a point, and `victims` are only the GM's correction. */
type Landing = Pick<Explode, "victims" | "floor"> & {
  readonly at?: Explode["point"];
  /** What the map measured when `victims` were corrected. */
  readonly corrects?: string;
};

interface Draft extends Landing {
  readonly explosive: Charge;
  readonly thrower?: number;
  readonly difficulty: number;
  readonly gmBonus: number;
  /** The journal's length when it was thrown or fired. */
  readonly spentAt?: number;
}

interface BlastDraft {
  readonly draft: Draft;
  change(change: Partial<Draft>): void;
  /** It is on its way there. The place is kept if it lands elsewhere, or if the roll is given up. */
  spend(landing: Landing): void;
}

/** The next explosion. It never inherits the victims, the thrower or the bonus of the last. */
export function useBlastDraft(): BlastDraft {
  const { state, spine, length } = useFirefight();
  const [kept, keep] = useRemembered<Draft>(`${spine.id}.blast`, USUAL_THROW);
  const over = kept.spentAt !== undefined && kept.spentAt !== length && !state.loose;
  const draft = over ? { ...kept, victims: undefined, at: undefined, thrower: undefined, gmBonus: 0 } : kept;
  return {
    draft,
    change: (change) => keep({ ...draft, spentAt: undefined, ...change }),
    spend: (landing) => keep({ ...draft, ...landing, spentAt: length }),
  };
}
