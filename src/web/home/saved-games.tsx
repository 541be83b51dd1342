import { Copy, Ellipsis, Trash2, Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { More } from "../parts/layout.tsx";
import { RenameDialog } from "../parts/rename-dialog.tsx";
import { usePage } from "../parts/use-page.tsx";
import { href } from "../router.ts";
import { gameParcel } from "../send/parcel.ts";
import { SendButton } from "../send/send-button.tsx";
import { useWords } from "../settings.ts";
import { shelf } from "../storage/browser-shelf.ts";
import { DAYS_IN_THE_BIN, type Spine } from "../storage/shelf.ts";
import { store } from "../storage/transfer.ts";

/** Does something to the shelf, then says that it is done, or why it is not. */
export type Attempt = (work: () => Promise<unknown>, done?: Fact, undo?: () => Promise<unknown>) => Promise<void>;

interface Props {
  readonly spines: readonly Spine[];
  readonly attempt: Attempt;
}

const setDeleted = async ({ id }: Spine, deletedAt?: number): Promise<void> => (await shelf).change(id, { deletedAt });

interface ListProps extends Props {
  /** How many are shown at first. */
  readonly first?: number;
  /** Puts a game into a league, if there is one for it. */
  readonly onJoin?: (id: string) => void;
}

type ManageProps = Pick<ListProps, "attempt" | "onJoin"> & { spine: Spine; onClose(): void };

function Manage({ spine, attempt, onJoin, onClose }: ManageProps): ReactNode {
  const t = useWords();
  const act: Attempt = (...what) => {
    onClose();
    return attempt(...what);
  };
  const copy = async (): Promise<unknown> =>
    store([
      { ...(await (await shelf).saved(spine)), name: t("home.copy-of", { name: spine.name }).slice(0, LONGEST_NAME) },
    ]);
  const remove = (): unknown =>
    act(
      () => setDeleted(spine, Date.now()),
      { tag: "home.deleted", name: spine.name },
      () => setDeleted(spine),
    );
  return (
    <RenameDialog
      name={spine.name}
      onClose={onClose}
      onRename={(name) => act(async () => (await shelf).change(spine.id, { name }))}
    >
      <div className="row">
        <Button icon={Copy} onClick={() => act(copy)}>
          {t("home.copy")}
        </Button>
        <SendButton wrap={async () => gameParcel(await (await shelf).saved(spine))} />
        {onJoin && spine.summary?.game && (
          <Button icon={Trophy} onClick={() => act(async () => onJoin(spine.id))}>
            {t("home.join")}
          </Button>
        )}
        <Button icon={Trash2} onClick={remove}>
          {t("app.delete")}
        </Button>
      </div>
    </RenameDialog>
  );
}

function Summarised({ spine }: { spine: Spine }): ReactNode {
  const t = useWords();
  const { game, league } = spine.summary ?? {};
  if (league)
    return <span className="hint">{t("home.league", { players: league.players, played: league.played })}</span>;
  if (!game) return null;
  const score = { ...game.players, x: game.points.a, y: game.points.b };
  return <span className="hint">{t(game.isOver ? "home.score" : "home.score-so-far", score)}</span>;
}

export function SavedGames({ spines, attempt, first, onJoin }: ListProps): ReactNode {
  const t = useWords();
  const [shown, more] = usePage(spines.length, first);
  const [managed, setManaged] = useState<Spine>();
  const dateOf = (at: number): string =>
    new Date(at).toLocaleString(t.language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <ul className="lines">
        {spines.slice(0, shown).map((spine) => (
          <li key={spine.id}>
            <a className="line-main" href={href("game", spine.id)}>
              <strong>{spine.name}</strong>
              <Summarised spine={spine} />
              <span className="hint">
                {t("home.spine", {
                  game: { tag: `game.${spine.game}` },
                  count: spine.length,
                  date: dateOf(spine.playedAt),
                })}
              </span>
            </a>
            <IconButton
              icon={Ellipsis}
              label={t("home.manage", { name: spine.name })}
              onClick={() => setManaged(spine)}
            />
          </li>
        ))}
      </ul>
      {more}
      {managed && <Manage spine={managed} attempt={attempt} onJoin={onJoin} onClose={() => setManaged(undefined)} />}
    </>
  );
}

export function Bin({ spines, attempt }: Props): ReactNode {
  const t = useWords();
  if (spines.length === 0) return null;
  return (
    <More title={t("home.bin", { count: spines.length })}>
      <p className="hint">{t("home.bin-days", { days: DAYS_IN_THE_BIN })}</p>
      <ul className="lines">
        {spines.map((spine) => (
          <li key={spine.id}>
            <span className="line-main">{spine.name}</span>
            <Button onClick={() => attempt(() => setDeleted(spine))}>{t("home.restore")}</Button>
          </li>
        ))}
      </ul>
      <Button
        icon={Trash2}
        onClick={() => confirm(t("home.empty-sure")) && attempt(async () => (await shelf).emptyBin(Date.now()))}
      >
        {t("home.empty-bin")}
      </Button>
    </More>
  );
}
