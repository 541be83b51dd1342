import { ClipboardList } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { replacingForce, troopersOf } from "../../games/campaign/index.ts";
import { PLAYERS, type Player } from "../../stored/campaign/kinds.ts";
import type { Sheet } from "../../stored/campaign/schema.ts";
import { PlayContext, referees } from "../game/play.ts";
import { Button } from "../parts/button.tsx";
import type { Enlisting } from "../rosters/enlist.tsx";
import { Enlist } from "../rosters/enlist-button.tsx";
import { useWords } from "../settings.ts";
import { useCampaign } from "./use-campaign.ts";

function Replace({ player, onClose }: { player: Player; onClose(): void }): ReactNode {
  const t = useWords();
  const play = useCampaign();
  const { state } = play;
  const { players, objectives } = state.mission;
  const instead = (sheets: Sheet[], name: string): Enlisting => {
    const command = replacingForce(state, player, { name, sheets });
    const byHand = objectives.filter(({ goal }, place) => goal && !command.mission.objectives[place]?.goal);
    return {
      title: t("rosters.own-force", { player: players[player] }),
      label: t("rosters.take"),
      command,
      warning: byHand.length > 0 ? t("rosters.by-hand", { objectives: byHand.map(({ text }) => text) }) : undefined,
    };
  };
  // The recruits are named, grouped and totalled without those whom they replace.
  const pieces = state.pieces.filter(({ kind, side }) => kind !== "trooper" || side !== player);
  return (
    <PlayContext value={{ ...play, state: { ...state, pieces } }}>
      <Suspense>
        <Enlist game="campaign" side={player} instead={instead} onClose={onClose} />
      </Suspense>
    </PlayContext>
  );
}

/** Before the game, a kept roster can take the place of a side's troopers. It lays the table again, so it is the referee's. */
export function OwnForces(): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const [open, setOpen] = useState<Player>();
  const manned = PLAYERS.filter((player) => troopersOf(state, player).length > 0);
  if (!referees(table) || manned.length === 0) return null;
  return (
    <div className="row">
      {manned.map((player) => (
        <Button key={player} icon={ClipboardList} onClick={() => setOpen(player)}>
          {t("rosters.own-force", { player: state.mission.players[player] })}
        </Button>
      ))}
      {open && <Replace player={open} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
