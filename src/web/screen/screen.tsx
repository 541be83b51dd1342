import { Expand, ScrollText } from "lucide-react";
import { type ComponentType, lazy, type ReactNode, useEffect } from "react";
import "../../text/words/app/screen.ts";
import { usePlay } from "../game/play.ts";
import { IconButton, IconLink } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import "./screen.css";

const GAMES: Record<string, ComponentType> = {
  firefight: lazy(() => import("./firefight.tsx")),
  campaign: lazy(() => import("./campaign.tsx")),
};

/** Nobody touches this screen, which must not go to sleep for that. */
function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

/** A game to be read across a room. It is handed a spectator's view, and so has no secret to keep. */
export default function TableScreen({ sheets }: { sheets?: string }): ReactNode {
  const t = useWords();
  const { spine, table } = usePlay();
  const Game = GAMES[spine.game];
  useAwake();
  return (
    <div className="table-screen">
      <header>
        <h1>{spine.name}</h1>
        {sheets && <IconLink icon={ScrollText} label={t("screen.sheets")} to={sheets} />}
        {document.fullscreenEnabled && <IconButton icon={Expand} label={t("screen.full")} onClick={toggleFullScreen} />}
        {table?.notices}
      </header>
      {Game ? <Game /> : <Notice>{t("screen.no-road")}</Notice>}
    </div>
  );
}
