import { type ComponentType, lazy } from "react";

const PASTS: Record<string, ComponentType> = {
  campaign: lazy(() => import("./campaign.tsx")),
  firefight: lazy(() => import("./firefight.tsx")),
};

/** The screen that an address asks for in place of the game's own, if any. */
export const pastScreenOf = (game: string, tab: string | undefined): ComponentType | undefined =>
  tab === "replay" || tab === "report" ? PASTS[game] : undefined;
