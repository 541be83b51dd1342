import type { Charge } from "../../stored/firefight.ts";
import { useRemembered } from "../remembered.ts";
import { useFirefight } from "./use-firefight.ts";
import type { Placed } from "./victims.tsx";

interface Draft {
  readonly explosive: Charge;
  readonly thrower?: number;
  readonly difficulty: number;
  readonly gmBonus: number;
  readonly victims: Placed;
  /** The journal's length when it was thrown or fired. */
  readonly spentAt?: number;
}

interface BlastDraft {
  readonly draft: Draft;
  change(change: Partial<Draft>): void;
  /** It is on its way to these people. They are kept if it lands elsewhere, or if the roll is given up. */
  spend(victims: Placed): void;
}

/** The next explosion. It never inherits the victims or the thrower of the last. */
export function useBlastDraft(): BlastDraft {
  const { state, spine, length } = useFirefight();
  const [kept, keep] = useRemembered<Draft>(`${spine.id}.blast`, {
    explosive: "offensive-grenade",
    difficulty: 1,
    gmBonus: 0,
    victims: [],
  });
  const over = kept.spentAt !== undefined && kept.spentAt !== length && !state.loose;
  const draft = over ? { ...kept, victims: [], thrower: undefined } : kept;
  return {
    draft,
    change: (change) => keep({ ...draft, spentAt: undefined, ...change }),
    spend: (victims) => keep({ ...draft, victims, spentAt: length }),
  };
}
