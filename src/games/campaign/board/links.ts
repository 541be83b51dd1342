import { type Base, gap } from "../../../map/plane.ts";
import { ZONE } from "../../../rules/infinity/modifiers.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Token } from "../../../stored/board.ts";
import { baseOf } from "../../survey.ts";
import type { Piece } from "../model/piece.ts";
import { areFriends } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import { isHacker } from "../skills/skill.ts";

/** Working through a repeater would tell what a marker hides, as would being one. */
const isOpenHacker = (piece: Piece): boolean => isHacker(piece) && !piece.marker && piece.condition === "up";

const isRepeater = (piece: Piece): boolean =>
  hasAny(piece, "repeater") && piece.condition === "up" && !piece.disabled && !piece.hacked && !piece.marker;

/** Tells whom a repeater joins to an active model: those that it can hack through one, or that can hack it. */
export function linksAlong(
  state: CampaignState,
  self: Piece,
  looks: readonly Base[],
  locate: (state: CampaignState, piece: Piece) => Token | undefined,
): (other: Piece, there: Base) => boolean {
  const repeaters = state.pieces.filter(isRepeater).flatMap((piece) => {
    const token = locate(state, piece);
    return token ? [{ piece, base: baseOf(token) }] : [];
  });
  const reaches = (hacker: Piece, bases: readonly Base[]): boolean =>
    isOpenHacker(hacker) &&
    repeaters.some(
      ({ piece, base }) => piece !== hacker && areFriends(hacker, piece) && bases.some((one) => gap(base, one) <= ZONE),
    );
  return (other, there) =>
    repeaters.length > 0 &&
    !areFriends(self, other) &&
    ((!other.marker && reaches(self, [there])) || reaches(other, looks));
}
