import { useMemo, useState } from "react";
import type { CampaignState } from "../../games/campaign/index.ts";
import { type Goal, type Plan, pieceOf, planOf, seesEnemy, withContacts } from "../../games/campaign/index.ts";
import type { Contact, Order } from "../../stored/campaign/schema.ts";
import { useRemembered } from "../remembered.ts";
import { isMeasurable } from "./measures.tsx";
import { useCampaign } from "./use-campaign.ts";

type Goals = Readonly<Record<number, Goal>>;

/** A move that nothing has answered goes on toward the same place, unless there is now an enemy to deal with. */
function stillAimed(state: CampaignState, order: Order, aimed: Goals): Goals {
  const walkers = order.first.filter(
    ({ by, path, way }) => path && !way && order.aros.length === 0 && !seesEnemy(state, order, pieceOf(state, by)),
  );
  return Object.fromEntries(Object.entries(aimed).filter(([id]) => walkers.some(({ by }) => by === Number(id))));
}

export interface Plans {
  /** With what has been measured. */
  readonly order: Order;
  /** For each active model that is on the map. */
  readonly plans: ReadonlyMap<number, Plan>;
  readonly goals: Goals;
  head(id: number, goal: Goal): void;
  correct(contacts: Contact[]): void;
}

/** The map measures for the models that are on it, until the players correct it. The others go by what is `typed`. */
export function usePlans(base: Order, typed: readonly Contact[], onType: (contacts: Contact[]) => void): Plans {
  const { state, spine } = useCampaign();
  const [{ aimed }, remember] = useRemembered<{ aimed: Goals }>(`${spine.id}.goals`, { aimed: {} });
  const [goals, setGoals] = useState(() => stillAimed(state, base, aimed));
  const [corrected, setCorrected] = useState<{ key: string; contacts: Contact[] }>();
  const key = JSON.stringify([base, goals]);
  const plans = useMemo(() => {
    const [order, headed]: [Order, Goals] = JSON.parse(key);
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
    goals,
    head(id, goal) {
      // A synchronised model goes along, until it is sent elsewhere.
      const going = base.actors.filter((one) => one === id || pieceOf(state, one).controller === id);
      const changed = { ...goals, ...Object.fromEntries(going.map((one) => [one, goal])) };
      setGoals(changed);
      remember({ aimed: changed });
    },
    correct: (contacts) =>
      plans.size > 0
        ? setCorrected({ key, contacts })
        : onType([...typed.filter(({ by }) => !base.actors.includes(by)), ...contacts]),
  };
}

/** The last measures of each model, as a start for its next order. */
export function useLastMeasures(): [Contact[], (contacts: Contact[]) => void] {
  const { state, spine } = useCampaign();
  const [{ contacts }, change] = useRemembered<{ contacts: Contact[] }>(`${spine.id}.measures`, { contacts: [] });
  const stands = (id: number): boolean => state.pieces.some((piece) => piece.id === id && isMeasurable(piece));
  return [contacts.filter((contact) => stands(contact.with)), (changed) => change({ contacts: changed })];
}
