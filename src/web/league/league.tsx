import { Settings2, Swords, Trophy, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import "../../text/words/app/league.ts";
import "../../text/words/league.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { PlayersPanel } from "./players.tsx";
import { ResultsPanel } from "./results.tsx";
import { StandingsPanel } from "./standings.tsx";
import { TermsPanel } from "./terms.tsx";
import { useLeague } from "./use-league.ts";

export default function League(): ReactNode {
  const { state } = useLeague();
  const [isNew] = useState(state.players.length < 2);
  return (
    <GameScreen
      usual={isNew ? "players" : "standings"}
      tabs={[
        { id: "standings", icon: Trophy, content: <StandingsPanel /> },
        { id: "results", icon: Swords, content: <ResultsPanel /> },
        { id: "players", icon: Users, content: <PlayersPanel /> },
        { id: "terms", icon: Settings2, content: <TermsPanel /> },
      ]}
    />
  );
}
