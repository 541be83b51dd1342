import { adviceOn } from "../../src/games/campaign/analysis/advice.ts";
import { deedOf, rowsOf } from "../../src/games/campaign/choices/declaration.ts";

export const draftOf = (order, ids, details = undefined) => ({
  order,
  isTyped: true,
  rows: [ids].flat().map((id) => ({ id, tapped: { details } })),
});

/** Each offer to one model, with the odds that its screen would show. */
export function adviceFor(state, order, id, details = undefined) {
  const draft = draftOf(order, id, details);
  const advice = adviceOn(state, draft)[id];
  const [{ offers }] = rowsOf(state, draft);
  return offers.map((offer) => ({ deed: deedOf(state, offer, draft.rows[0]), ...advice[offer.key] }));
}
