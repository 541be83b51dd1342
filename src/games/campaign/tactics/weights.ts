import type { Terms } from "../../../engine/opponent/tactics.ts";

/**
 * From 200 rounds of `bench/tune.ts`, rounded. `idle` is the price of an order: it is twice what self-play asks for,
 * since a model that shuffles about for next to nothing wastes its player's time.
 */
export const WEIGHTS: Terms = {
  dealt: 1,
  taken: -0.8,
  found: 1,
  progress: 0.35,
  haste: 0.7,
  exposed: -0.2,
  flanked: -0.25,
  followUp: 0.5,
  sheltered: 0.02,
  urge: 0.06,
  idle: -0.025,
};
