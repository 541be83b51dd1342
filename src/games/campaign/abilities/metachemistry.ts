import { boostName, METACHEMISTRY } from "../../../rules/infinity/metachemistry.ts";
import { D20 } from "../../../rules/infinity/rolls.ts";
import { INFINITY_LIMITS } from "../../../rules/infinity/rulings.ts";
import { present, union } from "../../common.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { change } from "../model/changes.ts";
import { whoIs } from "../model/facts.ts";
import type { Piece } from "../model/piece.ts";

const raised = (score: number, by: number): number => Math.min(INFINITY_LIMITS.score, score + by);

/** One d20 as the game starts. */
export function rollMetaChemistry(referee: CampaignReferee, piece: Piece): void {
  // Naming a marker would tell what it hides.
  const who = piece.marker && piece.side !== "none" ? referee.state.mission.players[piece.side] : whoIs(piece);
  const face = referee.dice.sum(1, D20, { tag: "boost.roll", who });
  const boost = present(METACHEMISTRY.find(({ upTo }) => face <= upTo));
  referee.tell({ tag: "boost.gains", who, boost: boostName(boost) });
  const { arm, ph, mov, trait } = boost;
  if (trait) change(referee, piece, { traits: union(piece.traits, [trait]) });
  if (arm) change(referee, piece, { arm: raised(piece.arm, arm) });
  if (ph && piece.ph !== undefined) change(referee, piece, { ph: raised(piece.ph, ph) });
  if (mov && piece.mov) change(referee, piece, { mov: [raised(piece.mov[0], mov), piece.mov[1]] });
}
