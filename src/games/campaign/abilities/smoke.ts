import { screensFrom } from "../../../rules/infinity/modifiers.ts";
import type { Weapon } from "../../../rules/infinity/weapons.ts";
import { crossesCloud } from "../board/clouds.ts";
import { tokenFor } from "../board/measure.ts";
import { placeRefusal, placeTest } from "../board/points.ts";
import { progress } from "../model/changes.ts";
import type { PointDeed } from "../model/deed.ts";
import type { Piece } from "../model/piece.ts";
import { weaponOf } from "../model/pieces.ts";
import { armed, carries, loadOf, weaponRefusal } from "../skills/arming.ts";
import type { Move, Skills } from "../skills/skill.ts";
import { seesActor, unless } from "../skills/skill.ts";

const isSmoke = (weapon: Weapon): boolean => loadOf(weapon) === "Smoke" || loadOf(weapon) === "Zero-V";

const isZeroV = ({ state, deed }: Move<PointDeed>): boolean =>
  !!deed.weapon && loadOf(weaponOf(state, deed.weapon)) === "Zero-V";

/** Without a map, the cloud is taken to be thrown where it hides its thrower. */
function hidesFrom({ state, self, deed: { at } }: Move<PointDeed>, shooter: Piece): boolean {
  const [own, other] = [tokenFor(state, self), tokenFor(state, shooter)];
  return !at || !own || !other || crossesCloud(at, own.at, other.at);
}

export const SMOKE = {
  smoke: {
    rush: "follows",
    contest: "defence",
    cost: "short",
    rule: "smoke",
    aro: true,
    able: carries(isSmoke),
    variants: armed(isSmoke),
    points: ({ at }) => at,
    asks: ["distance"],
    misuse: (move) => weaponRefusal(move, isSmoke),
    refusal: (move) =>
      unless(!move.self.blinded, "refusal.blinded", move.self) ||
      unless(!move.reacting || seesActor(move), "refusal.blind-smoke", move.self) ||
      placeRefusal(move),
    test: placeTest,
    screens: (move, shooter) => screensFrom([isZeroV(move) ? "Zero-V" : "Smoke"], shooter) && hidesFrom(move, shooter),
    onSuccess(move, referee) {
      const { at } = move.deed;
      progress(referee, { clouds: [...referee.state.clouds, { zeroV: isZeroV(move), ...(at && { at }) }] });
      referee.tell({ tag: isZeroV(move) ? "campaign.zero-v-cloud" : "campaign.cloud" });
    },
  },
} satisfies Skills;
