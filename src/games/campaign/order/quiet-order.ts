import { adjudicate } from "../../../engine/command.ts";
import type { CampaignCommand } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import { travelOf } from "../board/deeds.ts";
import { tokenFor } from "../board/measure.ts";
import { type Goal, planOf } from "../board/route.ts";
import { campaign } from "../game.ts";
import { findPiece, pieceOf } from "../model/pieces.ts";
import { apply, type CampaignState } from "../model/state.ts";
import { trapsIn } from "./attacks.ts";
import { withContacts } from "./commands.ts";
import { legalDeeds, reactorsTo } from "./options.ts";

export type OrderCommand = Of<CampaignCommand, "order">;

/**
 * The whole of an order that only moves, and that nothing answers: on the map, with a second move toward the same goal.
 * Nothing if an ARO or a mine would interrupt it, or if the map shows it going nowhere.
 */
export function quietOrder(
  before: CampaignState,
  first: OrderCommand,
  goals: Readonly<Record<number, Goal>>,
): OrderCommand | undefined {
  if (first.deeds.some(({ skill }) => skill !== "move" && skill !== "drive")) return undefined;
  if (first.deeds.every(({ by, path }) => !path && tokenFor(before, findPiece(before, by)))) return undefined;
  const verdict = adjudicate(campaign, before, { command: first, override: false, faces: [], answers: [] });
  const state = verdict.status === "done" ? verdict.events.reduce(apply, before) : before;
  const { order } = state;
  if (order?.stage !== "second") return undefined;
  const legs = first.deeds.map(({ by, skill }) => {
    const self = pieceOf(state, by);
    const plan = planOf(state, order, self, goals[by]);
    const again = plan?.path && legalDeeds(state, order, self).find((deed) => deed.skill === skill);
    return again ? { deeds: [{ ...again, ...travelOf(state, plan.path) }], contacts: plan.contacts } : undefined;
  });
  const rest = { deeds: legs.flatMap((leg) => leg?.deeds ?? []), contacts: legs.flatMap((leg) => leg?.contacts ?? []) };
  const whole = { ...withContacts(order, rest.contacts), second: rest.deeds };
  return reactorsTo(state, whole).length + trapsIn(state, whole).length === 0 ? { ...first, rest } : undefined;
}
