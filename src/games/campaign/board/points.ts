import type { Point } from "../../../map/plane.ts";
import { rangeModifier } from "../../../rules/infinity/weapons.ts";
import { isOnMap, surveyOf } from "../../survey.ts";
import type { PointDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { weaponOf } from "../model/pieces.ts";
import type { CampaignState } from "../model/state.ts";
import type { Move, Refusal, Test } from "../skills/skill.ts";
import { testOf, unless } from "../skills/skill.ts";
import { liveMap, tokenFor } from "./measure.ts";

// Skills that are aimed at a place on the table, and at no piece.

function isInSight(state: CampaignState, self: Piece, at: Point): boolean {
  const [map, token] = [liveMap(state), tokenFor(state, self)];
  return !map || !token || !surveyOf(map).sight.blocks(token.at, at, [token.floor, 0]);
}

const bandOf = ({ state, deed }: Move<PointDeed>): number | undefined => {
  const reach = deed.weapon ? weaponOf(state, deed.weapon).reach : "contact";
  return typeof reach === "string" ? 0 : rangeModifier(reach, deed.distance ?? 0);
};

/** Why a weapon cannot send something to this place. */
export function placeRefusal(move: Move<PointDeed>): Refusal {
  const { state, self, deed } = move;
  const { at, distance: range = 0 } = deed;
  return (
    (!!at && !!state.map && !isOnMap(state.map, at) && { tag: "refusal.off-map" }) ||
    unless(bandOf(move) !== undefined, "refusal.place-too-far", self, { range }) ||
    unless(range === 0 || (!self.blinded && (!at || isInSight(state, self, at))), "refusal.place-unseen", self)
  );
}

/** A place has no cover and no camouflage: only the range counts. */
export function placeTest(move: Move<PointDeed>): Test {
  const { state, self, deed } = move;
  const isThrown = !!deed.weapon && !!weaponOf(state, deed.weapon).thrown;
  return testOf(self, isThrown ? "ph" : "bs", { tag: "modifier.range", value: bandOf(move) ?? 0 });
}
