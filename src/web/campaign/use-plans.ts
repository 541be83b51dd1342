import { useMemo, useState } from "react";
import { withContacts } from "../../games/campaign/order-commands.ts";
import { pieceOf } from "../../games/campaign/pieces.ts";
import { type Goal, type Plan, planOf } from "../../games/campaign/plan.ts";
import type { Contact, Order } from "../../games/campaign/schema.ts";
import { useCampaign } from "./use-campaign.ts";

export interface Plans {
  /** With what has been measured. */
  readonly order: Order;
  /** For each active model that is on the map. */
  readonly plans: ReadonlyMap<number, Plan>;
  head(id: number, goal: Goal): void;
  correct(contacts: Contact[]): void;
}

/** The map measures for the models that are on it, until the players correct it. The others go by what is `typed`. */
export function usePlans(base: Order, typed: readonly Contact[], onType: (contacts: Contact[]) => void): Plans {
  const { state } = useCampaign();
  const [goals, setGoals] = useState<Record<number, Goal>>({});
  const [corrected, setCorrected] = useState<{ key: string; contacts: Contact[] }>();
  const key = JSON.stringify([base, goals]);
  const plans = useMemo(() => {
    const [order, headed]: [Order, Record<number, Goal>] = JSON.parse(key);
    return new Map(
      order.actors.flatMap((id) =>
        [planOf(state, order, pieceOf(state, id), headed[id]) ?? []].flat().map((plan) => [id, plan] as const),
      ),
    );
  }, [state, key]);
  const measured = [
    ...typed.filter(({ by }) => !plans.has(by)),
    ...[...plans.values()].flatMap(({ contacts }) => contacts),
  ];
  return {
    order: withContacts(base, corrected?.key === key ? corrected.contacts : measured),
    plans,
    head: (id, goal) => setGoals({ ...goals, [id]: goal }),
    correct: (contacts) =>
      plans.size > 0
        ? setCorrected({ key, contacts })
        : onType([...typed.filter(({ by }) => !base.actors.includes(by)), ...contacts]),
  };
}
