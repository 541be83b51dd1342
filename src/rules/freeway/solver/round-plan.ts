import { item } from "../../../dice/fact.ts";
import type { LineUp } from "./line-up.ts";

/** A moment in a round: `foe` is about to attack from the flank, and then comes the stage `next`. */
export interface Stage {
  readonly foe: number;
  readonly next: number;
}

/** Stage 0 is the end of the round. */
export const ROUND_END = 0;

/** The ways in which a round can unfold while the same foes stand. Rounds that end alike share their stages. */
export class RoundPlan {
  /** Each leads to an earlier one. */
  readonly stages: Stage[] = [{ foe: -1, next: ROUND_END }];
  readonly targets: readonly number[];
  readonly standing: readonly number[];
  /** The foe that an ally attacks. */
  readonly first: number;
  /** For each slot of the line-up, the stage that follows the hero's attack. */
  readonly entries: readonly number[];
  /** Every attack on the hero, those of the stages and then those of the targets: its foe, and the stage after it. */
  readonly attackers: Int32Array;
  readonly followers: Int32Array;

  constructor(lineUp: LineUp, standing: readonly number[], inTurn: boolean) {
    this.targets = lineUp.targets(standing);
    this.standing = standing;
    this.first = standing[0] ?? 0;
    this.entries = Array.from({ length: lineUp.slots }, (_, slot) => {
      const target = lineUp.targetOf(slot, standing);
      return inTurn ? ROUND_END : this.stageBefore(standing.filter((foe) => foe !== target));
    });
    const fronts = this.targets.map((foe) => ({ foe, next: item(this.entries, lineUp.slot(foe, false)) }));
    const attacks = [...this.stages, ...fronts];
    this.attackers = new Int32Array(attacks.map(({ foe }) => foe));
    this.followers = new Int32Array(attacks.map(({ next }) => next));
  }

  /** The stage at which these foes have yet to attack. */
  stageBefore(waiting: readonly number[]): number {
    return waiting.reduceRight((next, foe) => {
      const known = this.stages.findIndex((stage) => stage.foe === foe && stage.next === next);
      return known >= 0 ? known : this.stages.push({ foe, next }) - 1;
    }, ROUND_END);
  }
}
