import { isA } from "../../../stored/campaign/kinds.ts";
import { isLed } from "../abilities/link-team.ts";
import type { Deed } from "../model/deed.ts";
import { engagedWith, isOnLine, possessorOf } from "../model/piece.ts";
import { areFriends, boardingOf, findPiece, isImmobile, jeepOf, stanceOf } from "../model/pieces.ts";
import { costOf } from "../skills/all.ts";
import { isLaden } from "../skills/allowance.ts";
import type { Cost, Move } from "../skills/skill.ts";
import { moveOf, openingOf } from "../skills/skill.ts";
import { earnsAro } from "./provocation.ts";
import { viewBetween } from "./sight.ts";

/** What bears on every skill that a model could declare now. It is worked out once for them all. */
export interface Situation {
  readonly isImmobile: boolean;
  readonly isBoarding: boolean;
  readonly isInJeep: boolean;
  readonly isEngaged: boolean;
  readonly isOnLine: boolean;
  readonly isLaden: boolean;
  readonly isPossessed: boolean;
  /** It goes along on the order of its link team's leader. */
  readonly isLed: boolean;
  /** Its first skill, and what that has cost. */
  readonly opening: Deed | undefined;
  readonly spent: Cost | undefined;

  // Only in an ARO.
  /** Beyond a wall or a repeater, only hacking gets through. */
  readonly isRemote: boolean;
  /** Toward its captor's side, a possessed model can only struggle. */
  readonly isCaptive: boolean;
  /** A marker is asked for an ARO even when what it hides has earned none. */
  readonly isUnprovoked: boolean;
  readonly isTimid: boolean;
}

function isRemote({ state, order, self }: Move): boolean {
  let measured = false;
  for (const id of order.actors) {
    const view = viewBetween(state, order, self, findPiece(state, id) ?? self);
    if (view?.sees || view?.inZone) return false;
    measured ||= !!view;
  }
  return measured;
}

export function situationOf(move: Move): Situation {
  const { state, order, self, reacting } = move;
  const actor = findPiece(state, order.actors[0]) ?? self;
  const opening = openingOf(move);
  const isPossessed = possessorOf(self) !== "none";
  return {
    isImmobile: isImmobile(state, self),
    isBoarding: !!boardingOf(state, self),
    isInJeep: !!jeepOf(state, self),
    isEngaged: engagedWith(self).length > 0,
    isOnLine: isOnLine(self),
    isLaden: isLaden(move),
    isPossessed,
    isLed: isLed(state, order.actors, self),
    opening,
    spent: opening && costOf(moveOf(state, order, opening)),
    isRemote: reacting && isRemote(move),
    isCaptive: reacting && isPossessed && areFriends(self, actor),
    isUnprovoked: reacting && !!self.marker && !earnsAro(state, order, self),
    isTimid: reacting && (isA(self, "camera") || stanceOf(self, actor) === "neutral"),
  };
}
