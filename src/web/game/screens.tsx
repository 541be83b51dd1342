import { type ComponentType, lazy, type ReactNode } from "react";
import { type GameId, isGameId } from "../../games/catalogue.ts";
import "../../text/words/app/game.ts";

const SCREENS: Record<GameId, ComponentType> = {
  road: lazy(() => import("../road/road.tsx")),
  firefight: lazy(() => import("../firefight/firefight.tsx")),
  campaign: lazy(() => import("../campaign/campaign.tsx")),
};

export function ScreenOf({ game }: { game: string }): ReactNode {
  const Screen = isGameId(game) ? SCREENS[game] : undefined;
  return Screen && <Screen />;
}
