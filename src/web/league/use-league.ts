import { useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import type { LeagueState } from "../../games/league/index.ts";
import type { LeagueCommand } from "../../stored/league.ts";
import { type Play, usePlay } from "../game/play.ts";

export const useLeague = (): Play<LeagueState, LeagueCommand> => usePlay();

/** Why the last piece of work failed, and the way to try one. A second tap does nothing while the first is at work. */
export function useAttempt(): [failure: Fact | undefined, attempt: (work: () => Promise<unknown>) => Promise<void>] {
  const [failure, setFailure] = useState<Fact>();
  const [desk] = useState({ isBusy: false });
  const attempt = async (work: () => Promise<unknown>): Promise<void> => {
    if (desk.isBusy) return;
    desk.isBusy = true;
    setFailure(undefined);
    await work().catch((error) => setFailure(error instanceof InputError ? error.fact : { tag: "home.not-stored" }));
    desk.isBusy = false;
  };
  return [failure, attempt];
}
