import type { CampaignReferee } from "../model/changes.ts";
import { change } from "../model/changes.ts";
import { skillOf } from "../skills/all.ts";
import type { Move } from "../skills/skill.ts";

/** A sapper who declares a move is out of its foxhole for the AROs. */
export function leaveFoxholes(referee: CampaignReferee, moves: readonly Move[]): void {
  for (const move of moves)
    if (move.self.foxhole && (skillOf(move).moves || skillOf(move).boards))
      change(referee, move.self, { foxhole: false });
}
