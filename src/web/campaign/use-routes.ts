import { useMemo, useState } from "react";
import type { Goal, Goals, Order, Route } from "../../games/campaign/index.ts";
import {
  goalsKept,
  goalsWith,
  isInReserve,
  pieceOf,
  routesOf,
  stillTrue,
  withContacts,
} from "../../games/campaign/index.ts";
import type { Contact } from "../../stored/campaign/schema.ts";
import { useRemembered } from "../remembered.ts";
import { useCampaign } from "./use-campaign.ts";

export interface Routes {
  /** Before this skill's measures. */
  readonly base: Order;
  /** With what has been measured. */
  readonly order: Order;
  /** The active model that a tap on the map sends somewhere. */
  readonly mover: number | undefined;
  /** It is not on the map, and a tap would put it there. */
  readonly isPlaceable: boolean;
  steer(id: number): void;
  /** For each active model that is on the map. */
  readonly routes: ReadonlyMap<number, Route>;
  /** Some of the measures are the players'. */
  readonly isTyped: boolean;
  readonly goals: Goals;
  head(id: number, goal: Goal): void;
  correct(contacts: Contact[]): void;
}

/** The map measures for the models that are on it, until the players correct it. The others go by what is `typed`. */
export function useRoutes(base: Order, typed: readonly Contact[], onType: (contacts: Contact[]) => void): Routes {
  const { state, spine } = useCampaign();
  const [{ aimed }, remember] = useRemembered<{ aimed: Goals }>(`${spine.id}.goals`, { aimed: {} });
  const [goals, setGoals] = useState(() => goalsKept(state, base, aimed));
  const [corrected, setCorrected] = useState<{ key: string; contacts: Contact[] }>();
  const [steered, steer] = useState<number>();
  const mover = base.actors.find((id) => id === steered) ?? base.actors[0];
  const key = JSON.stringify([base, goals]);
  const routes = useMemo(() => {
    const [order, headed]: [Order, Goals] = JSON.parse(key);
    return routesOf(state, order, headed);
  }, [state, key]);
  const offMap = typed.filter(({ by }) => !routes.has(by));
  const onMap = [...routes.values()].flatMap(({ contacts }) => contacts);
  const correction = corrected?.key === key ? corrected.contacts : undefined;
  return {
    base,
    mover,
    isPlaceable: !!state.map && !!mover && !routes.has(mover) && !isInReserve(pieceOf(state, mover)),
    steer,
    order: withContacts(base, correction ?? [...offMap, ...onMap]),
    routes,
    isTyped: !!correction || routes.size < base.actors.length,
    goals,
    head(id, goal) {
      const changed = goalsWith(state, base, goals, id, goal);
      setGoals(changed);
      remember({ aimed: changed });
    },
    correct(contacts) {
      if (routes.size > 0) setCorrected({ key, contacts });
      else onType([...typed.filter(({ by }) => !base.actors.includes(by)), ...contacts]);
    },
  };
}

/** The last measures of each model, as a start for its next order. */
export function useLastMeasures(): [Contact[], (contacts: Contact[]) => void] {
  const { state, spine } = useCampaign();
  const [{ contacts }, change] = useRemembered<{ contacts: Contact[] }>(`${spine.id}.measures`, { contacts: [] });
  const known = state.pieces.flatMap((piece) => stillTrue(state, piece, contacts));
  return [known, (changed) => change({ contacts: changed })];
}
