import { ExternalLink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { playerName, resultTold } from "../../games/league/index.ts";
import type { Result, Showing } from "../../stored/league.ts";
import { IconLink } from "../parts/button.tsx";
import { Section } from "../parts/layout.tsx";
import { usePage } from "../parts/use-page.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { useSpines } from "../storage/browser-shelf.ts";
import { AddGames } from "./add-games.tsx";
import { ResultDialog } from "./result-dialog.tsx";
import { useLeague } from "./use-league.ts";

function Toll({ showing }: { showing: Showing }): ReactNode {
  const t = useWords();
  const { state } = useLeague();
  const { player, casualties, survivingPoints, carriedOff } = showing;
  const parts = [
    casualties.length > 0 && { tag: "club.casualties", count: casualties.length },
    survivingPoints !== undefined && { tag: "club.survive", count: survivingPoints },
    carriedOff.length > 0 && { tag: "club.carries", items: carriedOff },
  ].filter(Boolean);
  return parts.length > 0 && <span className="hint">{t("club.toll", { name: playerName(state, player), parts })}</span>;
}

export function ResultsPanel(): ReactNode {
  const t = useWords();
  const { state } = useLeague();
  const spines = useSpines()?.filter(({ deletedAt }) => !deletedAt);
  const [shown, more] = usePage(state.results.length);
  const [corrected, setCorrected] = useState<Result>();
  return (
    <>
      <AddGames />
      <Section title={t("tab.results")}>
        <ul className="lines">
          {state.results
            .toReversed()
            .slice(0, shown)
            .map((result) => {
              const { id, title, source, a, b } = result;
              const game = source && spines?.find(({ summary }) => summary?.game?.fingerprint === source.fingerprint);
              const told = t.title(resultTold(state, result));
              return (
                <li key={id}>
                  <button type="button" className="line-main" onClick={() => setCorrected(result)}>
                    <strong>{told}</strong>
                    {title && <span className="hint">{title}</span>}
                    <Toll showing={a} />
                    <Toll showing={b} />
                  </button>
                  {game && (
                    <IconLink icon={ExternalLink} label={t("club.open-game", { told })} to={href("game", game.id)} />
                  )}
                </li>
              );
            })}
        </ul>
        {more}
        <p className="hint">{t(state.results.length > 0 ? "club.tap-to-correct" : "club.no-results")}</p>
      </Section>
      {corrected && <ResultDialog result={corrected} onClose={() => setCorrected(undefined)} />}
    </>
  );
}
