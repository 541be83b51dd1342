import { type Base, distanceTo, type Point } from "../../../map/plane.ts";
import { TEMPLATE_SIZES } from "../../../rules/infinity/weapons.ts";
import type { Cloud, Contact } from "../../../stored/campaign/schema.ts";
import type { CampaignState } from "../model/state.ts";

export const CLOUD_RADIUS = TEMPLATE_SIZES.circular / 2;

/** Whether a line enters, leaves or crosses a cloud, however high it runs. */
export const crossesCloud = (centre: Point, from: Point, to: Point): boolean =>
  distanceTo({ from, to }, centre) <= CLOUD_RADIUS;

interface Sighting {
  readonly seen: readonly Base[];
  /** What lies between the two, if the model is never clear of it. */
  readonly smoke?: Pick<Contact, "smoke" | "zeroV">;
}

/** Of the places on a move that no wall hides from `there`, those that the least smoke does. */
export function throughSmoke(
  { clouds }: CampaignState,
  open: readonly Base[],
  there: Base,
  touches: (look: Base) => boolean,
): Sighting {
  if (clouds.length === 0 || open.length === 0) return { seen: open };
  const clearOf = (some: readonly Cloud[]): Base[] =>
    open.filter((look) => touches(look) || !some.some(({ at }) => at && crossesCloud(at, look.at, there.at)));
  const clear = clearOf(clouds);
  if (clear.length > 0) return { seen: clear };
  const hazy = clearOf(clouds.filter(({ zeroV }) => zeroV));
  return hazy.length > 0 ? { seen: hazy, smoke: { smoke: true } } : { seen: open, smoke: { zeroV: true } };
}
