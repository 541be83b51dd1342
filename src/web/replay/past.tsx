import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { usePlay } from "../game/play.ts";
import { Select } from "../parts/choices.tsx";
import { Notice, TopBar } from "../parts/layout.tsx";
import { go, href, useRoute } from "../router.ts";
import { useWords } from "../settings.ts";
import "../../text/words/app/replay.ts";
import { battlesOf } from "./battles.ts";
import { Replay } from "./replay.tsx";
import { Report } from "./report.tsx";
import type { Battle, Telling } from "./telling.ts";

/** They are read once: a game that goes on elsewhere does not move the replay. */
function useBattles({ chronicler }: Telling): { battles?: Battle[]; error?: Fact } {
  const play = usePlay();
  const [read, setRead] = useState<{ battles?: Battle[]; error?: Fact }>({});
  const load = useEffectEvent(() => battlesOf(play, chronicler));
  useEffect(() => {
    load().then(
      (battles) => setRead({ battles }),
      (error: unknown) =>
        setRead(() => {
          if (error instanceof InputError) return { error: error.fact };
          throw error;
        }),
    );
  }, []);
  return read;
}

/** The replay or the report. The address may name a battle, and a step of it. */
export function Past({ telling }: { telling: Telling }): ReactNode {
  const t = useWords();
  const { spine, tab = "" } = usePlay();
  const [, , , number, step] = useRoute();
  const { battles, error } = useBattles(telling);
  const battle = battles?.[Number(number) - 1] ?? battles?.at(-1);
  if (!battles || !battle) {
    const back = (
      <a className="button" href={href("game", spine.id)}>
        {t("replay.leave")}
      </a>
    );
    return (
      <>
        <TopBar title={spine.name} />
        <main className="page">
          {(battles || error) && (
            <Notice alarm={!!error} actions={back}>
              {t.title(error ?? { tag: "replay.nothing" })}
            </Notice>
          )}
        </main>
      </>
    );
  }
  const choice = battles.length > 1 && (
    <Select
      label={t("replay.battle")}
      hideLabel
      value={battle.number}
      options={battles.map((one) => one.number)}
      nameOf={(n) => t("replay.nth-battle", { n, count: battles.length })}
      onChange={(n) => go("game", spine.id, tab, String(n))}
    />
  );
  const shared = { telling, battle, choice };
  if (tab === "report") return <Report key={battle.number} {...shared} />;
  return <Replay key={battle.number} from={Math.trunc(Number(step)) || 0} {...shared} />;
}
