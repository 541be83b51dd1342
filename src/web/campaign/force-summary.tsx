import { EyeOff } from "lucide-react";
import { type ReactNode, useState } from "react";
import { forceFor, hasMarkers, isRetreating } from "../../games/campaign/index.ts";
import type { Player } from "../../stored/campaign/kinds.ts";
import type { Sheet } from "../../stored/campaign/schema.ts";
import "../../text/words/force.ts";
import { useCampaignSeats } from "../opponent/campaign-seats.tsx";
import { IconButton } from "../parts/button.tsx";
import { useWords } from "../settings.ts";
import { Faults, Totals } from "./force-totals.tsx";
import { Secret } from "./secret.tsx";
import { useCampaign } from "./use-campaign.ts";

/** A peek that its player can close, and that closes by itself at the next step of the game. */
function Peek({ of, label, children }: { of: Player | undefined; label: string; children: ReactNode }): ReactNode {
  const t = useWords();
  const { length } = useCampaign();
  const { isPrivate } = useCampaignSeats();
  const [closed, setClosed] = useState(0);
  return (
    <Secret key={`${length} ${closed}`} of={of} label={label}>
      <div className="row peeked">
        <div className="stack tight grow">{children}</div>
        {of && !isPrivate && (
          <IconButton icon={EyeOff} label={t("forces.unpeek")} onClick={() => setClosed(closed + 1)} />
        )}
      </div>
    </Secret>
  );
}

/** Points, SWC, orders and lieutenant, with the `recruits` that are about to join. */
export function ForceSummary({ player, recruits }: { player: Player; recruits?: readonly Sheet[] }): ReactNode {
  const t = useWords();
  const { state, table } = useCampaign();
  const force = forceFor(state, player, recruits);
  const { troopers, lieutenants, faults } = force;
  // Even the count of troopers would tell them from mines.
  const hides = hasMarkers(state, player);
  if (troopers.length === 0 && !hides) return null;
  // Another seat is not told who leads, so it cannot judge the force.
  const isJudged = faults.length > 0 && (!table || table.seat.role === "gm" || table.seat.side === player);
  const isEnlisted = lieutenants.some(({ id }) => id <= state.lastId);
  const leader = lieutenants.length > 0 && (
    <p className="hint">{t("force.led-by", { who: lieutenants.map(({ name }) => name) })}</p>
  );
  return (
    <fieldset className="stack tight force-summary">
      <legend className="unseen">{t("force.summary", { player: state.mission.players[player] })}</legend>
      {hides ? (
        <Peek of={player} label="force.peek">
          <Totals force={force} forcePoints={state.mission.forcePoints} />
          {leader}
          {isRetreating(state, player) && <p>{t("campaign.retreat", { player: state.mission.players[player] })}</p>}
          {isJudged && <p>{faults.map(t.title).join(" ")}</p>}
        </Peek>
      ) : (
        <>
          <Totals force={force} forcePoints={state.mission.forcePoints} />
          {leader && (
            <Peek of={isEnlisted ? player : undefined} label="force.peek-lieutenant">
              {leader}
            </Peek>
          )}
        </>
      )}
      {isJudged && <Faults faults={hides ? [] : faults} />}
    </fieldset>
  );
}
