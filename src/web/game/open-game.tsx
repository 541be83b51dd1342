import { memo, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { refused } from "../../engine/command.ts";
import type { SavedGame } from "../../engine/entry.ts";
import { Session } from "../../engine/session.ts";
import { findRules, isGameId } from "../../games/catalogue.ts";
import { Notice, TopBar } from "../parts/layout.tsx";
import { useTitle } from "../router.ts";
import { useSettings, useWords } from "../settings.ts";
import { solve, warmUp } from "../solver/solver.ts";
import { onChangeElsewhere, shelf, useSpines } from "../storage/browser-shelf.ts";
import { type AnySession, sessions } from "../storage/sessions.ts";
import type { Spine } from "../storage/shelf.ts";
import { summariseOpen } from "../storage/summaries.ts";
import { hasSummary } from "../storage/summary.ts";
import { type Play, PlayContext } from "./play.ts";
import { loadScreen, ScreenOf } from "./screens.tsx";

async function openSession(id: string, gameId: string): Promise<AnySession> {
  if (isGameId(gameId)) warmUp(gameId);
  const [game] = await Promise.all([findRules(gameId), loadScreen(gameId)]);
  if (!game) throw new Error(`No game ${gameId}`);
  const session: AnySession = new Session(game, (await shelf).ledger(id), {
    async adjudicateAside(state, pending, roller) {
      const { value, error } = await solve("adjudicate", [gameId, state, pending, roller]);
      return value ?? refused(error ?? { tag: "app.solver-failed" });
    },
  });
  addEventListener("beforeunload", (event) => session.snapshot().unsaved && event.preventDefault());
  return session;
}

type PlayingProps = Play["spine"] & Pick<Play, "tab"> & { readonly session: AnySession };

/** Each step also changes the shelf, which must not draw the game again. */
const Playing = memo(function Playing({ session, tab, ...spine }: PlayingProps): ReactNode {
  const snapshot = useSyncExternalStore(session.subscribe, session.snapshot);
  const { roller } = useSettings();
  useEffect(() => onChangeElsewhere(() => session.refresh()), [session]);
  useEffect(() => {
    if (snapshot.length > 0 && hasSummary(spine.game)) summariseOpen(spine.id, session);
  }, [session, spine.id, spine.game, snapshot.length]);
  const run: Play["run"] = (command, override, remark) => session.run(command, roller, override, remark);
  const saved = async (): Promise<SavedGame> => ({
    game: spine.game,
    name: spine.name,
    entries: session.journal.entries,
    pending: session.pending,
  });
  return (
    <PlayContext value={{ ...snapshot, session, spine, tab, run, saved }}>
      <ScreenOf game={spine.game} />
    </PlayContext>
  );
});

export function useSession(spine: Spine | undefined): AnySession | undefined {
  const [session, setSession] = useState<AnySession>();
  const { id, game } = spine ?? {};
  useEffect(() => {
    if (!id || !game) return;
    const opening = sessions.get(id) ?? openSession(id, game);
    sessions.set(id, opening);
    opening
      .then((opened) => opened.refresh().then(() => setSession(opened)))
      .catch((error: unknown) =>
        setSession(() => {
          throw error;
        }),
      );
  }, [id, game]);
  return session;
}

export default function OpenGame({ id, tab }: { id: string; tab: string | undefined }): ReactNode {
  const t = useWords();
  const spines = useSpines();
  const spine = spines?.find((one) => one.id === id);
  const session = useSession(spine);
  useTitle(spine?.name);
  if (spine && session) return <Playing session={session} id={id} game={spine.game} name={spine.name} tab={tab} />;
  return (
    <>
      <TopBar title={spine?.name ?? "Mitraille"} />
      <main className="page">{spines && !spine && <Notice alarm>{t("play.not-here")}</Notice>}</main>
    </>
  );
}
