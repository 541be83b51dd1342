import { InputError } from "../../../dice/input-error.ts";
import type { OrderCommand } from "../choices/quiet-order.ts";
import type { Deed } from "../model/deed.ts";
import { pieceOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { reactorsTo } from "../order/options.ts";
import { chooserOf } from "../view/seat.ts";
import { viewOf } from "../view/view.ts";
import { type Stakes, stakesOf } from "./advice.ts";
import { declare } from "./declare.ts";
import { assaultsIn, sequelTo } from "./sequel.ts";
import { deedsDeclaredBy } from "./worth.ts";

// A first skill, the AROs that it would draw, and an attack, as one choice.

export interface WholeOrder {
  /** The lead model's second skill. */
  readonly attack: Deed;
  /** With the AROs that are proposed. */
  readonly command: OrderCommand;
}

export interface Target {
  readonly id: number;
  /** One for each way to attack it, the best first. */
  readonly orders: readonly WholeOrder[];
  /** Of the first. */
  readonly stakes: Stakes;
  readonly falls: number;
}

export interface Openings {
  /** Each reactor's best answer to the first skill. */
  readonly aros: readonly Deed[];
  /** A marker may answer, and only its owner knows how. */
  readonly isSecret: boolean;
  readonly targets: readonly Target[];
}

function openingsIn(state: CampaignState, first: OrderCommand): Openings | undefined {
  const view = viewOf(state, chooserOf(state, first));
  const opened = declare(view, first);
  const reactors = opened.order && !opened.resolves ? reactorsTo(opened.state, opened.order) : [];
  const sequel = sequelTo(view, first);
  const answers = sequel.findIndex(({ type }) => type === "second");
  if (answers < 0) return undefined;
  const aros = sequel.slice(0, answers).flatMap(deedsDeclaredBy);
  const { state: answered, order } = declare(view, { ...first, aros });
  if (!order) return undefined;
  // Measures that the players gave hold for the whole order.
  const measures = first.contacts && { contacts: [] };
  const byTarget = new Map<number, WholeOrder[]>();
  for (const deeds of assaultsIn(view, answered, order)) {
    const [attack] = deeds;
    if (!attack?.target || pieceOf(view, attack.target).marker) continue;
    const command = { ...first, aros, rest: { deeds, ...measures } };
    byTarget.set(attack.target, [...(byTarget.get(attack.target) ?? []), { attack, command }]);
  }
  const targets = [...byTarget].flatMap(([id, orders]) => {
    const stakes = orders[0] && stakesOf(state, orders[0].command);
    return stakes ? { id, orders, stakes, falls: stakes.tolls.get(id)?.falls ?? 0 } : [];
  });
  return { aros, isSecret: reactors.some(({ marker }) => marker), targets };
}

/** Whom a model could attack after this first skill. Nothing if it leaves no second, or if the rules refuse it. */
export function openingsAfter(state: CampaignState, first: OrderCommand): Openings | undefined {
  try {
    return openingsIn(state, first);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
