import { type ReactNode, useEffect } from "react";
import { Section } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import type { Spine } from "../storage/shelf.ts";
import { lacksSummary, leaguesAmong } from "../storage/summary.ts";
import { type Attempt, SavedGames } from "./saved-games.tsx";

/** A league's own line, and its latest games. */
const FOLDED = 4;

interface Props {
  readonly spines: readonly Spine[];
  readonly attempt: Attempt;
  readonly onJoin: (id: string) => void;
}

/** The games by league, and those of none. Whichever was played last comes first. */
export function Shelves({ spines, attempt, onJoin }: Props): ReactNode {
  const t = useWords();
  const isLacking = spines.some(lacksSummary);
  useEffect(() => {
    if (isLacking) import("../storage/summaries.ts").then(({ summariseAll }) => summariseAll()).catch(() => {});
  }, [isLacking]);
  const leagues = leaguesAmong(spines).map((league) => {
    const games = new Set(league.summary?.league?.games);
    const own = spines.filter(({ summary }) => summary?.game && games.has(summary.game.fingerprint));
    return { key: league.id, title: t("game.league"), first: FOLDED, listed: [league, ...own] };
  });
  const taken = new Set(leagues.flatMap(({ listed }) => listed));
  const apart = { key: "", title: t("home.go-on"), first: undefined, listed: spines.filter((one) => !taken.has(one)) };
  const latest = ({ listed }: { listed: Spine[] }): number => Math.max(...listed.map(({ playedAt }) => playedAt));
  return [apart, ...leagues]
    .filter(({ listed }) => listed.length > 0)
    .sort((one, other) => latest(other) - latest(one))
    .map(({ key, title, first, listed }) => (
      <Section key={key} title={title}>
        <SavedGames
          spines={listed}
          first={first}
          attempt={attempt}
          onJoin={!key && leagues.length > 0 ? onJoin : undefined}
        />
      </Section>
    ));
}
