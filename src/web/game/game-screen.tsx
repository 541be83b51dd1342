import { Dices, Hand, type LucideIcon, Redo2, ScrollText, Undo2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useState, useSyncExternalStore } from "react";
import { isGameId } from "../../games/catalogue.ts";
import { IconButton } from "../parts/button.tsx";
import { Notice, TopBar } from "../parts/layout.tsx";
import { SettingsButton } from "../parts/settings-dialog.tsx";
import { href } from "../router.ts";
import { gameParcel } from "../send/parcel.ts";
import { SendButton } from "../send/send-button.tsx";
import { useSettings, useWords, type Words } from "../settings.ts";
import { useSignal } from "../signal.ts";
import { volatile } from "../storage/browser-shelf.ts";
import { BoardLayout } from "./board-layout.tsx";
import { Dock } from "./dock.tsx";
import { draftUndo } from "./draft.ts";
import { JournalPanel } from "./journal-panel.tsx";
import { type Play, usePlay, watches } from "./play.ts";
import { useAwake } from "./use-awake.ts";

const ScreenSettings = lazy(() => import("../screen/settings.tsx"));

export interface Tab {
  readonly id: string;
  readonly icon: LucideIcon;
  readonly content: ReactNode;
  /** On a laptop it stays in view, on the left. */
  readonly pinned?: boolean;
  /** It plays on a map, which then has the window. The tabs that do not are drawers over it. */
  readonly onBoard?: boolean;
  /** Another address that opens it. */
  readonly alias?: string;
}

interface Props {
  readonly tabs: readonly Tab[];
  /** The tab to open on, when the address names none. */
  readonly usual?: string;
  /** Answers the waiting question in the game's own way, with odds. */
  readonly question?: ReactNode;
  readonly settings?: ReactNode;
  readonly overJournal?: ReactNode;
}

/** The tabs of a spectator's screen. */
const WATCHED = ["table", "forces", "map", "order"];

const LAPTOP = matchMedia("(min-width: 1100px)");

function onResize(listener: () => void): () => void {
  LAPTOP.addEventListener("change", listener);
  return () => LAPTOP.removeEventListener("change", listener);
}

function undo(session: Play["session"], t: Words): void {
  const takeBack = draftUndo.get();
  if (takeBack) takeBack();
  else if (session.pending || !session.journal.last?.reveals || confirm(t("play.undo-reveal"))) session.undo();
}

function useUndoKeys(): void {
  const t = useWords();
  const { session } = usePlay();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const typing =
        event.target instanceof Element &&
        event.target.closest("input:not([type=radio], [type=checkbox]), textarea, dialog");
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) session.redo();
      else undo(session, t);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session, t]);
}

function SendGame(): ReactNode {
  const t = useWords();
  const { saved } = usePlay();
  return saved && <SendButton shortcut={t("play.export")} wrap={() => saved().then(gameParcel)} />;
}

function Tools({ settings }: Pick<Props, "settings">): ReactNode {
  const t = useWords();
  const { session, spine, waiting, table } = usePlay();
  const { roller, change } = useSettings();
  const { last, next } = session.journal;
  const isDrafting = !!useSignal(draftUndo);
  const hasDice = isGameId(spine.game);
  const barred = table?.realDice === false;
  const real = roller === "table" && !barred;
  const screen = <Suspense>{hasDice && spine.game !== "road" && <ScreenSettings />}</Suspense>;
  if (watches(table))
    return (
      <SettingsButton>
        {table?.settings}
        {screen}
      </SettingsButton>
    );
  return (
    <>
      {hasDice && (
        <IconButton
          icon={real ? Hand : Dices}
          label={t("by.table")}
          aria-pressed={real}
          disabled={barred}
          onClick={() => change({ roller: real ? "app" : "table" })}
        />
      )}
      <IconButton
        icon={Undo2}
        data-repeats
        label={t("app.undo")}
        title={t("play.undo", { step: last?.title })}
        disabled={!last && !waiting && !isDrafting}
        onClick={() => undo(session, t)}
      />
      <IconButton
        icon={Redo2}
        data-repeats
        label={t("app.redo")}
        title={t("play.redo", { step: next?.title })}
        disabled={!next || !!waiting}
        onClick={() => session.redo()}
      />
      <SettingsButton>
        {table?.settings}
        {screen}
        {settings}
        <div className="row">
          <SendGame />
          <a className="button" href={href("rules")}>
            {t("app.rules")}
          </a>
        </div>
      </SettingsButton>
    </>
  );
}

/** The frame of every game: its panels, the journal, the dice tray, undo and redo. */
export function GameScreen({ tabs, usual, question, settings, overJournal }: Props): ReactNode {
  const t = useWords();
  const { spine, tab, unsaved, table } = usePlay();
  const isVolatile = useSignal(volatile) && !table;
  const isLaptop = useSyncExternalStore(onResize, () => LAPTOP.matches);
  const wide = isLaptop && !tabs.some(({ onBoard }) => onBoard);
  const [first] = useState(usual);
  useUndoKeys();
  useAwake(isGameId(spine.game));
  const journal: Tab = { id: "journal", icon: ScrollText, content: <JournalPanel>{overJournal}</JournalPanel> };
  const pinned = wide ? tabs.find((one) => one.pinned) : undefined;
  const open = tabs.filter(({ id }) => !watches(table) || WATCHED.includes(id));
  const offered = wide ? open.filter((one) => one !== pinned) : [...open, journal];
  const shown = offered.find(({ id, alias }) => id === (tab ?? first) || (!!tab && alias === tab)) ?? offered[0];
  const [played, setPlayed] = useState<string>();
  if (shown?.onBoard && shown.id !== played) setPlayed(shown.id);
  const hands = offered.filter(({ onBoard }) => onBoard);
  const hand = hands.find(({ id }) => id === played) ?? hands[0];
  const drawer = hand && shown && !shown.onBoard ? { ...shown, closedBy: href("game", spine.id, hand.id) } : undefined;
  const side = (one: Tab): ReactNode => (
    <aside className="panel" aria-label={t(`tab.${one.id}`)}>
      {one.content}
    </aside>
  );
  return (
    <div className="game">
      <TopBar title={spine.name}>
        <Tools settings={settings} />
      </TopBar>
      <div className="panels">
        {pinned && side(pinned)}
        <main className={hand ? "stage on-board" : "stage"}>
          {(unsaved || isVolatile) && (
            <Notice alarm actions={<SendGame />}>
              {t(isVolatile ? "app.volatile" : "play.unsaved")}
            </Notice>
          )}
          {hand ? (
            <BoardLayout hand={shown?.onBoard ? shown : hand} drawer={drawer} />
          ) : (
            <div className="panel" key={shown?.id}>
              {shown?.content}
            </div>
          )}
          <Dock question={question} quiet={shown === journal} />
          {offered.length > 1 && (
            <nav className="tabs" aria-label={t("play.panels")}>
              {offered.map(({ id, icon: Icon }) => (
                <a key={id} href={href("game", spine.id, id)} aria-current={id === shown?.id ? "page" : undefined}>
                  <Icon aria-hidden />
                  {t(`tab.${id}`)}
                </a>
              ))}
            </nav>
          )}
        </main>
        {wide && side(journal)}
      </div>
    </div>
  );
}
