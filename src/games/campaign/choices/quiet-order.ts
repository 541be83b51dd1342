import { InputError } from "../../../dice/input-error.ts";
import type { CampaignCommand, StoredDeed } from "../../../stored/campaign/schema.ts";
import type { Of } from "../../common.ts";
import type { Declared } from "../analysis/declare.ts";
import { declare } from "../analysis/declare.ts";
import { tokenFor } from "../board/measure.ts";
import type { Goals } from "../board/route.ts";
import { measured, routeOf } from "../board/route.ts";
import { orderWith, withContacts } from "../model/deed.ts";
import { findPiece, pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { deedFrom } from "../model/stored.ts";
import { trapsIn } from "../order/attacks.ts";
import { legalDeeds, reactorsTo } from "../order/options.ts";
import { SKILLS } from "../skills/all.ts";

export type OrderCommand = Of<CampaignCommand, "order">;

function secondStageOf(state: CampaignState, first: OrderCommand): Declared | undefined {
  try {
    const declared = declare(state, first);
    return declared.state.order?.stage === "second" ? declared : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * The whole of an order that only moves, and that nothing answers: on the map, with a second move toward the same goal.
 * Nothing if an ARO or a mine would interrupt it, or if the map shows it going nowhere.
 */
export function quietOrder(before: CampaignState, first: OrderCommand, goals: Goals): OrderCommand | undefined {
  const walks = ({ skill }: StoredDeed): boolean => {
    const { opens, moves, scripted } = SKILLS[skill];
    return !!opens && moves === "path" && !scripted;
  };
  if (!first.deeds.every(walks)) return undefined;
  if (first.deeds.every(({ by, path }) => !path && tokenFor(before, findPiece(before, by)))) return undefined;
  const { state, order } = secondStageOf(before, first) ?? {};
  if (!state || !order) return undefined;
  const deeds = first.deeds.flatMap(({ by, skill, facing }) => {
    const self = pieceOf(state, by);
    const path = routeOf(state, order, self, goals[by])?.path;
    const again = path && legalDeeds(state, order, self).find((deed) => deed.skill === skill);
    return again ? [deedFrom({ ...again, path, facing })] : [];
  });
  const rest = deeds.length > 0 ? { deeds } : { deeds, contacts: [] };
  const onward = measured(state, order, rest);
  const whole = orderWith(withContacts(order, onward.contacts), { second: onward.deeds });
  return reactorsTo(state, whole).length + trapsIn(state, whole).length === 0 ? { ...first, rest } : undefined;
}
