import { Copy, Download, Ellipsis, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import { Button, IconButton } from "../parts/button.tsx";
import { More } from "../parts/layout.tsx";
import { RenameDialog } from "../parts/rename-dialog.tsx";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { shelf } from "../storage/browser-shelf.ts";
import { DAYS_IN_THE_BIN, type Spine } from "../storage/shelf.ts";
import { exportGame, store } from "../storage/transfer.ts";

/** Does something to the shelf, then says that it is done, or why it is not. */
export type Attempt = (work: () => Promise<unknown>, done?: Fact, undo?: () => Promise<unknown>) => void;

interface Props {
  readonly spines: readonly Spine[];
  readonly attempt: Attempt;
}

const setDeleted = async ({ id }: Spine, deletedAt?: number): Promise<void> => (await shelf).change(id, { deletedAt });

function Manage({ spine, attempt, onClose }: { spine: Spine; attempt: Attempt; onClose(): void }): ReactNode {
  const t = useWords();
  const act: Attempt = (...what) => {
    onClose();
    attempt(...what);
  };
  const copy = async (): Promise<unknown> =>
    store([
      { ...(await (await shelf).saved(spine)), name: t("home.copy-of", { name: spine.name }).slice(0, LONGEST_NAME) },
    ]);
  const remove = (): void =>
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
        <Button icon={Download} onClick={() => act(async () => exportGame(await (await shelf).saved(spine)))}>
          {t("app.export")}
        </Button>
        <Button icon={Trash2} onClick={remove}>
          {t("app.delete")}
        </Button>
      </div>
    </RenameDialog>
  );
}

export function SavedGames({ spines, attempt }: Props): ReactNode {
  const t = useWords();
  const [managed, setManaged] = useState<Spine>();
  const dateOf = (at: number): string =>
    new Date(at).toLocaleString(t.language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <ul className="lines">
        {spines.map((spine) => (
          <li key={spine.id}>
            <a className="line-main" href={href("game", spine.id)}>
              <strong>{spine.name}</strong>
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
      {managed && <Manage spine={managed} attempt={attempt} onClose={() => setManaged(undefined)} />}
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
