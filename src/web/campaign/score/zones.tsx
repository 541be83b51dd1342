import { type ReactNode, use } from "react";
import { createPortal } from "react-dom";
import { areaOf, masterOf, troopersIn } from "../../../games/campaign/index.ts";
import type { Outline } from "../../../map/areas.ts";
import { PLAYERS } from "../../../stored/campaign/kinds.ts";
import { Area, Caption, TopContext } from "../../map/shapes.tsx";
import { useWords } from "../../settings.ts";
import { useCampaign } from "../use-campaign.ts";
import "../../../text/words/app/goals.ts";
import "./score.css";

export function boundsOf(area: Outline): { left: number; top: number; right: number; bottom: number } {
  const [xs, ys] = [area.map(([x]) => x), area.map(([, y]) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The zones that objectives name, each with who has the most troopers in it. */
export function GoalZones(): ReactNode {
  const t = useWords();
  const { state } = useCampaign();
  const overWalls = use(TopContext);
  const { objectives, players } = state.mission;
  const zones = new Map<string, { area: Outline; name: string }>();
  for (const { goal, zone } of objectives) {
    const area = areaOf(goal);
    if (area) zones.set(String(area), { area, name: zone || t("goal.zone") });
  }
  return [...zones].map(([key, { area, name }]) => {
    const master = masterOf(state, area);
    const counts = PLAYERS.map((player) => troopersIn(state, player, area));
    const [most, fewest] = [Math.max(...counts), Math.min(...counts)];
    const { left, top, right, bottom } = boundsOf(area);
    const told = master === "none" ? "score.zone-contested" : "score.zone-held";
    const player = master === "none" ? "" : players[master];
    // Over its top side, unless that is the map's own.
    const y = top > (state.map?.height ?? 0) / 20 ? top : bottom;
    const caption = (
      <Caption at={[(left + right) / 2, y]}>{most > 0 ? t(told, { name, player, most, fewest }) : name}</Caption>
    );
    return (
      <g key={key}>
        <Area outline={area} look={`goal-zone of-${master}`} />
        {overWalls ? createPortal(caption, overWalls) : caption}
      </g>
    );
  });
}
