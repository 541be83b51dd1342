import { useEffect } from "react";
import type { Openings, Order, OrderCommand, Target, WholeOrder } from "../../games/campaign/index.ts";
import { isOpponent, pieceOf, SKILLS } from "../../games/campaign/index.ts";
import { rivalOf } from "../../stored/campaign/kinds.ts";
import type { CampaignCommand } from "../../stored/campaign/schema.ts";
import { referees } from "../game/play.ts";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { useRemembered } from "../remembered.ts";
import { useSolved } from "../solver/solver.ts";
import { lean, useCampaign } from "./use-campaign.ts";

/** The attack that a player has in mind. It outlives a step, in case the AROs have to be asked for. */
export interface Intent {
  readonly by: number;
  readonly target: number;
  /** Which of the ways to attack it. */
  readonly way: number;
  /** The count of declarations when it was formed. */
  readonly at: number;
}

export function useIntent(): [Intent | undefined, (intent: Intent | undefined) => void] {
  const { spine } = useCampaign();
  const [{ intent }, remember] = useRemembered<{ intent?: Intent }>(`${spine.id}.intent`, {});
  return [intent, (changed) => remember({ intent: changed })];
}

export interface Aiming {
  readonly openings: Openings | undefined;
  /** A target is tapped, and its odds are not in yet. */
  readonly isPending: boolean;
  readonly target: Target | undefined;
  readonly chosen: WholeOrder | undefined;
  /** What confirming plays: without the AROs, if they are not this screen's to give. */
  readonly command: OrderCommand | undefined;
  /** False if it is no target, or was the target already. */
  aimAt(id: number): boolean;
  chooseWay(way: number): void;
}

/** The attacks that can follow a move, each as a whole order. */
export function useWholeOrder(order: Order, first: CampaignCommand | undefined): Aiming {
  const { state, table } = useCampaign();
  const { isPrivate, levelOf } = useCampaignSeats();
  const [kept, setIntent] = useIntent();
  // An attack that was meant for an earlier order is forgotten.
  useEffect(() => {
    if (kept && kept.at !== state.declarations) setIntent(undefined);
  });
  const [lead] = first?.type === "order" ? first.deeds : [];
  const self = lead && pieceOf(state, lead.by);
  // What a marker could do is its owner's secret.
  const opens = first?.type === "order" && lead && SKILLS[lead.skill].opens && (isPrivate || !self?.marker);
  const answer = useSolved("openingsAfter", opens ? [lean(state), first] : undefined);
  const intent = opens && kept?.by === lead.by && kept.at === state.declarations ? kept : undefined;
  const openings = answer.value;
  const isSolved = "value" in answer || !!answer.error;
  const target = openings?.targets.find(({ id }) => id === intent?.target);
  const chosen = target && (target.orders[intent?.way ?? 0] ?? target.orders[0]);
  const givesAros = referees(table) && !levelOf(rivalOf(state.active)) && !openings?.isSecret;
  const mayBeTarget = (id: number): boolean =>
    isSolved
      ? !!openings?.targets.some((one) => one.id === id)
      : !!self &&
        !pieceOf(state, id).marker &&
        isOpponent(pieceOf(state, id), self) &&
        order.contacts.some((contact) => contact.with === id && contact.sight);
  return {
    openings,
    isPending: !!intent && !isSolved,
    target,
    chosen,
    command: chosen && (givesAros ? chosen.command : { ...chosen.command, aros: undefined }),
    aimAt(id) {
      const isNew = !!opens && id !== intent?.target && mayBeTarget(id);
      if (isNew) setIntent({ by: lead.by, target: id, way: 0, at: state.declarations });
      else if (id === intent?.target) setIntent(undefined);
      return isNew;
    },
    chooseWay: (way) => setIntent(intent && { ...intent, way }),
  };
}
