import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { Follower } from "../../table/follower.ts";
import { SPECTATOR } from "../../table/seating.ts";
import "../../text/words/app/game.ts";
import "../../text/words/app/screen.ts";
import "../../text/words/table.ts";
import { useSession } from "../game/open-game.tsx";
import { type Play, PlayContext, type Sitting } from "../game/play.ts";
import { useAwake } from "../game/use-awake.ts";
import { Notice, TopBar } from "../parts/layout.tsx";
import { followOtherWindows } from "../remembered.ts";
import { useTitle } from "../router.ts";
import { useWords } from "../settings.ts";
import { onChangeElsewhere, useSpines } from "../storage/browser-shelf.ts";
import type { AnySession } from "../storage/sessions.ts";
import { useOwnVeils } from "./own-veils.ts";
import TableScreen from "./screen.tsx";

const never = async (): Promise<boolean> => false;
const nothing = async (): Promise<void> => {};

const HANDS_OFF: Omit<Sitting, "journal"> = {
  ...{ pending: undefined, run: never, giveAnswer: never },
  ...{ giveFace: never, giveCount: never, rollTheRest: never, takeBackFace: never },
  ...{ cancel: nothing, undo: nothing, redo: nothing },
};

const WATCHING: Play["table"] = { seat: SPECTATOR, realDice: false, heldUp: null, notices: null, settings: null };

function Following({ session, id, game, name }: Play["spine"] & { session: AnySession }): ReactNode {
  const { length } = useSyncExternalStore(session.subscribe, session.snapshot);
  const [{ usual, byId }] = useOwnVeils(id);
  useAwake(true);
  useEffect(() => {
    // A step may have been played while this window was opening.
    session.refresh();
    return onChangeElsewhere(() => session.refresh());
  }, [session]);
  const [watcher] = useState(() => Object.assign(new Follower(game), HANDS_OFF));
  // biome-ignore lint/correctness/useExhaustiveDependencies: the journal grows in place
  const state = useMemo(
    () => watcher.follow(session.journal, { usual, byId }),
    [watcher, session, length, usual, byId],
  );
  const play: Play = {
    ...{ state, length: watcher.journal.entries.length, unsaved: false, spine: { id, game, name } },
    ...{ tab: undefined, table: WATCHING, session: watcher, run: never },
  };
  return (
    <PlayContext value={play}>
      <TableScreen />
    </PlayContext>
  );
}

/** Follows a game that another window of this browser plays. */
export default function SecondWindow({ id }: { id: string }): ReactNode {
  const t = useWords();
  const spines = useSpines();
  const spine = spines?.find((one) => one.id === id);
  const isRoad = spine?.game === "road";
  const session = useSession(isRoad ? undefined : spine);
  useTitle(spine && `${t("screen.title")} · ${spine.name}`);
  useEffect(() => followOtherWindows("settings"), []);
  if (spine && session) return <Following session={session} id={id} game={spine.game} name={spine.name} />;
  return (
    <>
      <TopBar title={spine?.name ?? "Mitraille"} />
      <main className="page">
        {spines && (!spine || isRoad) && <Notice alarm>{t(isRoad ? "screen.no-road" : "play.not-here")}</Notice>}
      </main>
    </>
  );
}
