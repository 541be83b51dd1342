import { type Point, toward } from "../../../map/plane.ts";
import { hasAny } from "../../../rules/infinity/profiles.ts";
import type { Weapon } from "../../../rules/infinity/weapons.ts";
import { buildingAt, terrainAt } from "../../survey.ts";
import { settled } from "../board/footing.ts";
import { tokenFor } from "../board/measure.ts";
import { placeRefusal, placeTest } from "../board/points.ts";
import type { CampaignReferee } from "../model/changes.ts";
import { bring } from "../model/changes.ts";
import { isModel } from "../model/piece.ts";
import { sideOf } from "../model/pieces.ts";
import { sheetOf } from "../model/stored.ts";
import { armed, carries, loadOf, weaponRefusal } from "../skills/arming.ts";
import type { Move, Skills } from "../skills/skill.ts";
import { unless } from "../skills/skill.ts";

const firesRepeaters = (weapon: Weapon): boolean => loadOf(weapon) === "Repeater";

/** Beside the model, or else at a place on the map. */
function deploy({ self }: Move, referee: CampaignReferee, at?: Point): void {
  const { map } = referee.state;
  const { terrain, building, floor } =
    map && at ? { terrain: terrainAt(map, at), building: buildingAt(map, at)?.piece ?? 0, floor: 0 } : self;
  const { id, base } = bring(referee, { ...sheetOf("deployed-repeater", "", sideOf(self)), terrain, building, floor });
  const own = tokenFor(referee.state, self);
  if (!own) return;
  const token = { id, at: at ?? own.at, facing: 0, size: base / 10, floor };
  const from = toward(own.at, own.facing, own.size);
  referee.emit({ type: "map-drawn", tokens: [settled(referee.state, token, { from })] });
}

export const REPEATERS = {
  "place-repeater": {
    cost: "short",
    rule: "repeaters",
    able: (self) => hasAny(self, "deployable-repeater") && isModel(self) && !self.disabled,
    onSuccess: (move, referee) => deploy(move, referee),
  },
  "fire-repeater": {
    cost: "short",
    rule: "repeaters",
    able: carries(firesRepeaters),
    variants: armed(firesRepeaters),
    points: ({ at }) => at,
    asks: ["distance"],
    misuse: (move) => weaponRefusal(move, firesRepeaters),
    refusal: (move) => unless(!move.self.blinded, "refusal.blinded", move.self) || placeRefusal(move),
    test: placeTest,
    onSuccess: (move, referee) => deploy(move, referee, move.deed.distance ? move.deed.at : undefined),
  },
} satisfies Skills;
