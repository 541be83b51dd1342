import { type ComponentType, type ReactNode, use } from "react";
import { isJournalId, type JournalId } from "../../games/catalogue.ts";
import "../../text/words/app/game.ts";
import { pastScreenOf } from "../replay/screens.ts";
import { usePlay } from "./play.ts";

const SCREENS: Record<JournalId, () => Promise<{ default: ComponentType }>> = {
  road: () => import("../road/road.tsx"),
  firefight: () => import("../firefight/firefight.tsx"),
  campaign: () => import("../campaign/campaign.tsx"),
  league: () => import("../league/league.tsx"),
};

const loading = new Map<string, Promise<ComponentType>>();
const loaded = new Map<string, ComponentType>();

/** Waiting for this first spares a game the pause that React adds to whatever suspends. */
export function loadScreen(game: string): Promise<ComponentType> {
  if (!isJournalId(game)) throw new Error(`No game ${game}`);
  const load = async (): Promise<ComponentType> => {
    const { default: Screen } = await SCREENS[game]();
    loaded.set(game, Screen);
    return Screen;
  };
  const screen = loading.get(game) ?? load();
  loading.set(game, screen);
  return screen;
}

export function ScreenOf({ game }: { game: string }): ReactNode {
  const Screen = pastScreenOf(game, usePlay().tab) ?? loaded.get(game) ?? use(loadScreen(game));
  return <Screen />;
}
