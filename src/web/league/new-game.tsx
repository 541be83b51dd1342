import { ArrowUpDown } from "lucide-react";
import { type ReactNode, useState } from "react";
import { refuse } from "../../dice/input-error.ts";
import { fixtureOf } from "../../formats/league/fixture.ts";
import { type Entrants, joining } from "../../formats/league/joining.ts";
import { reportOf } from "../../formats/league/report.ts";
import { present } from "../../games/common.ts";
import { PLAYERS } from "../../stored/campaign/kinds.ts";
import type { Scenario } from "../../stored/campaign/schema.ts";
import "../../text/words/app/campaign.ts";
import "../../text/words/campaign.ts";
import { Scenarios } from "../campaign/scenarios.tsx";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Notice } from "../parts/layout.tsx";
import { go } from "../router.ts";
import { useWords } from "../settings.ts";
import { store } from "../storage/transfer.ts";
import { EntrantFields, usualEntrant } from "./entrant-fields.tsx";
import { journalOf } from "./reporting.ts";
import { runIn } from "./shelved.ts";
import { useAttempt, useLeague } from "./use-league.ts";

export default function NewGame({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state, spine } = useLeague();
  const [first, second] = state.players;
  const [chosen, setChosen] = useState<Entrants>({
    a: usualEntrant(state, first?.id),
    b: usualEntrant(state, second?.id),
  });
  const [failure, attempt] = useAttempt();
  const isAlone = chosen.a.player === chosen.b.player;
  const start = async (scenario: Scenario): Promise<void> => {
    if (isAlone) refuse({ tag: "league.same-player" });
    const { entrants, entries } = fixtureOf(state, scenario, chosen, Date.now());
    await runIn(spine.id, joining(state, present(reportOf(journalOf({ entries }))), entrants));
    const name = scenario.mission.title || t("game.campaign");
    go("game", ...(await store([{ game: "campaign", name, entries }])));
  };
  return (
    <Dialog title={t("club.new-game")} onClose={onClose} onSubmit={() => {}}>
      {PLAYERS.map((side) => (
        <EntrantFields
          key={side}
          state={state}
          label={t(`club.side-${side}`)}
          noForce={t("club.stock-force")}
          value={chosen[side]}
          onChange={(entrant) => setChosen({ ...chosen, [side]: entrant })}
        />
      ))}
      <Button icon={ArrowUpDown} onClick={() => setChosen({ a: chosen.b, b: chosen.a })}>
        {t("club.swap")}
      </Button>
      {(isAlone || failure) && <Notice alarm>{isAlone ? t("league.same-player") : t.title(failure)}</Notice>}
      <h3>{t("mission.choose")}</h3>
      <Scenarios onChoose={(scenario) => attempt(() => start(scenario))} />
    </Dialog>
  );
}
