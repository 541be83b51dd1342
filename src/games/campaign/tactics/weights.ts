import type { Terms } from "../../../engine/opponent/tactics.ts";

/** Found by `bench/tune.ts`. `idle` is the price of an order, so that a model does not shuffle about. */
export const WEIGHTS: Terms = {
  dealt: 1,
  taken: -1,
  found: 1,
  progress: 0.4,
  haste: 0.8,
  exposed: -0.4,
  flanked: -0.3,
  sheltered: 0.02,
  urge: 0.08,
  idle: -0.035,
};
