import { Pencil, Plus, Trash2 } from "lucide-react";
import { lazy, type ReactNode, useState } from "react";
import type { Roster, RosterGame } from "../../formats/roster/format.ts";
import { Button } from "../parts/button.tsx";
import { Notice, Section, TopBar } from "../parts/layout.tsx";
import { RenameDialog } from "../parts/rename-dialog.tsx";
import { SettingsButton } from "../parts/settings-dialog.tsx";
import { PrintButton } from "../print/print-button.tsx";
import { go, useRoute, useTitle } from "../router.ts";
import { useWords } from "../settings.ts";
import { discardPaper, keepPaper, usePapers } from "../storage/papers.ts";
import type { Paper } from "../storage/shelf.ts";
import { StorageNotice } from "../storage/storage-notice.tsx";
import { RosterEditor, SendRoster } from "./editor/editor.tsx";
import { Importer } from "./importer.tsx";
import { Preview } from "./preview.tsx";

const RosterPage = lazy(() => import("../print/roster-page.tsx"));

/** A longer roster is a catalogue, for a spreadsheet to print. */
const MOST_PRINTED = 1000;

interface ManageProps {
  readonly paper: Paper<Roster>;
  readonly onRename: (name: string) => void;
  readonly onDelete: () => void;
  readonly onClose: () => void;
}

function Manage({ paper, onRename, onDelete, onClose }: ManageProps): ReactNode {
  const t = useWords();
  const count = paper.value.entries.length;
  return (
    <RenameDialog name={paper.name} onClose={onClose} onRename={onRename}>
      <div className="row">
        <Button icon={Pencil} onClick={() => go("rosters", paper.id)}>
          {t("rosters.edit")}
        </Button>
        <SendRoster name={paper.name} roster={paper.value} />
        {count > 0 && count <= MOST_PRINTED && (
          <PrintButton label={t("app.print")}>{(close) => <RosterPage paper={paper} onClose={close} />}</PrintButton>
        )}
        <Button icon={Trash2} onClick={onDelete}>
          {t("app.delete")}
        </Button>
      </div>
      <Preview roster={paper.value} />
    </RenameDialog>
  );
}

function Kept({ papers }: { papers: readonly Paper<Roster>[] | undefined }): ReactNode {
  const t = useWords();
  const [managed, setManaged] = useState<Paper<Roster>>();
  const [{ deleted, failed }, setNews] = useState<{ deleted?: Paper<Roster>; failed?: boolean }>({});
  useTitle(t("home.rosters"));
  const attempt = (work: Promise<unknown>, gone?: Paper<Roster>): void => {
    setManaged(undefined);
    work.then(
      () => setNews({ deleted: gone }),
      () => setNews({ failed: true }),
    );
  };
  const begin = (game: RosterGame): void => {
    keepPaper({ kind: "roster", name: t("rosters.untitled"), value: { game, entries: [] } satisfies Roster }).then(
      (id) => go("rosters", id),
    );
  };
  return (
    <>
      <TopBar title={t("home.rosters")}>
        <SettingsButton />
      </TopBar>
      <main className="page stack">
        <StorageNotice />
        {failed && <Notice alarm>{t("home.not-stored")}</Notice>}
        {deleted && (
          <Notice actions={<Button onClick={() => attempt(keepPaper(deleted))}>{t("app.undo")}</Button>}>
            {t("rosters.deleted", { name: deleted.name })}
          </Notice>
        )}
        <Section title={t("rosters.kept")}>
          {papers?.length === 0 && <p className="hint">{t("rosters.none")}</p>}
          <ul className="lines">
            {papers?.map((paper) => (
              <li key={paper.id}>
                <button type="button" className="line-main" onClick={() => setManaged(paper)}>
                  <strong>{paper.name}</strong>
                  <span className="hint">
                    {t(`muster.of-${paper.value.game}`, { count: paper.value.entries.length })}
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <div className="row">
            {(["campaign", "firefight"] as const).map((game) => (
              <Button key={game} icon={Plus} onClick={() => begin(game)}>
                {t(`rosters.new-${game}`)}
              </Button>
            ))}
          </div>
        </Section>
        <Section title={t("rosters.import")}>
          <Importer />
        </Section>
      </main>
      {managed && (
        <Manage
          paper={managed}
          onRename={(name) => attempt(keepPaper({ ...managed, name }))}
          onDelete={() => attempt(discardPaper(managed.id), managed)}
          onClose={() => setManaged(undefined)}
        />
      )}
    </>
  );
}

export default function Rosters(): ReactNode {
  const [, id] = useRoute();
  const papers = usePapers<Roster>("roster");
  const edited = papers?.find((paper) => paper.id === id);
  return edited ? <RosterEditor key={edited.id} paper={edited} /> : <Kept papers={papers} />;
}
