import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { usePlay } from "../game/play.ts";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { useSpines } from "../storage/browser-shelf.ts";
import { leaguesWith } from "../storage/summary.ts";

/** From a game to each league that it counts for. */
export function ClubLinks(): ReactNode {
  const t = useWords();
  const { spine } = usePlay();
  const spines = useSpines() ?? [];
  const fingerprint = spines.find(({ id }) => id === spine.id)?.summary?.game?.fingerprint;
  return leaguesWith(spines, fingerprint).map(({ id, name }) => (
    <a key={id} className="button" href={href("game", id, "standings")}>
      <Trophy aria-hidden />
      {t("home.counts-for", { name })}
    </a>
  ));
}
