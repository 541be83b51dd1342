import { Fragment, type ReactNode } from "react";
import { areaOf } from "../../../games/firefight/index.ts";
import { centreOf } from "../../../map/areas.ts";
import { Area, Caption } from "../../map/shapes.tsx";
import { useFirefight } from "../use-firefight.ts";

/** The ground that the objectives name, each place once. */
export function ObjectiveAreas(): ReactNode {
  const { mission } = useFirefight().state;
  const areas = new Map(
    (mission?.objectives ?? []).flatMap(({ goal, zone }) => {
      const outline = areaOf(goal);
      return outline ? [[outline.join(), { outline, zone }] as const] : [];
    }),
  );
  return Array.from(areas, ([key, { outline, zone }]) => (
    <Fragment key={key}>
      <Area outline={outline} look="prize" />
      {zone && <Caption at={[centreOf(outline)[0], Math.max(...outline.map(([, y]) => y))]}>{zone}</Caption>}
    </Fragment>
  ));
}
