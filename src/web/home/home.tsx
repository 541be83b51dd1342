import { BookOpen, Upload } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import type { Report } from "../../formats/league/report.ts";
import { isOneFile } from "../one-file.ts";
import { Button, FileButton, IconLink } from "../parts/button.tsx";
import { Notice, Section } from "../parts/layout.tsx";
import { SettingsButton } from "../parts/settings-dialog.tsx";
import { href, useTitle } from "../router.ts";
import { useHanded } from "../send/handed.ts";
import { useWords } from "../settings.ts";
import { useSignal } from "../signal.ts";
import { useSpines } from "../storage/browser-shelf.ts";
import { importSave } from "../storage/everything.ts";
import { usePapers } from "../storage/papers.ts";
import { BackupButton, StorageNotice } from "../storage/storage-notice.tsx";
import { leaguesAmong } from "../storage/summary.ts";
import { YourSeats } from "../table/known-seats.tsx";
import { update, updateReady } from "../updates.ts";
import { NewGames } from "./new-games.tsx";
import { openOther } from "./other-files.ts";
import { Safekeeping } from "./safekeeping.tsx";
import { type Attempt, Bin } from "./saved-games.tsx";
import { Shelves } from "./shelves.tsx";

const JoinDialog = lazy(() => import("../league/join-dialog.tsx"));

interface News {
  readonly fact: Fact;
  readonly alarm?: boolean;
  readonly undo?: () => Promise<unknown>;
}

export function Home(): ReactNode {
  const t = useWords();
  const spines = useSpines();
  const [rosters, packs] = [usePapers("roster"), usePapers("pack")];
  const canUpdate = useSignal(updateReady);
  const [news, setNews] = useState<News>();
  const [joining, setJoining] = useState<Report | string>();
  useTitle(undefined);
  const attempt: Attempt = async (work, fact, undo) => {
    try {
      await work();
      setNews(fact && { fact, undo });
    } catch (error) {
      setNews({ alarm: true, fact: error instanceof InputError ? error.fact : { tag: "home.not-stored" } });
    }
  };
  const importFile = async (file: File): Promise<void> => {
    const arriving = importSave(file).catch((refusal) => openOther(file, refusal, t.language));
    await attempt(() => arriving, { tag: "home.imported", name: file.name });
    const arrival = await arriving.catch(() => undefined);
    if (arrival && "news" in arrival) setNews({ fact: arrival.news });
    else if (arrival) setJoining(arrival.unknown);
  };
  useHanded("home", importFile);
  const joined = (fact?: Fact): void => {
    setJoining(undefined);
    if (fact) setNews({ fact });
  };
  const kept = spines?.filter(({ deletedAt }) => !deletedAt) ?? [];
  const hasAny = [kept, rosters, packs].some((some) => some?.length);
  const exportButton = hasAny && <BackupButton />;
  const undo = news?.undo;
  return (
    <>
      <header className="masthead">
        <div className="page">
          <div className="row">
            <h1>Mitraille</h1>
            <IconLink icon={BookOpen} label={t("app.rules")} to={href("rules")} />
            <SettingsButton />
          </div>
          {spines && kept.length === 0 && <p>{t("home.pitch")}</p>}
        </div>
      </header>
      {spines && (
        <main className="page stack">
          <StorageNotice />
          {hasAny && <Safekeeping spines={kept} />}
          {canUpdate && (
            <Notice actions={<Button onClick={update}>{t("home.update")}</Button>}>{t("home.update-ready")}</Notice>
          )}
          {news && (
            <div className="toast">
              <Notice
                alarm={news.alarm}
                actions={
                  undo ? (
                    <Button onClick={() => attempt(undo)}>{t("app.undo")}</Button>
                  ) : (
                    news.fact.tag === "home.not-stored" && exportButton
                  )
                }
              >
                {t.title(news.fact)}
              </Notice>
            </div>
          )}
          <YourSeats />
          <Shelves spines={kept} attempt={attempt} onJoin={setJoining} />
          <Suspense>{joining && <JoinDialog game={joining} leagues={leaguesAmong(kept)} onClose={joined} />}</Suspense>
          <Section title={t("home.start")}>
            <NewGames attempt={attempt} spines={kept} />
          </Section>
          <Section title={t("home.workshop")}>
            <ul className="lines">
              {["lab", "rosters", "packs", "tables"].map((screen) => (
                <li key={screen}>
                  <a className="line-main" href={href(screen)}>
                    <strong>{t(`home.${screen}`)}</strong>
                    <span className="hint">{t(`home.about-${screen}`)}</span>
                  </a>
                </li>
              ))}
            </ul>
          </Section>
          <div className="row">
            <FileButton icon={Upload} onFile={importFile}>
              {t("home.import")}
            </FileButton>
            {exportButton}
          </div>
          {hasAny && <p className="hint">{t("home.about-backup")}</p>}
          <Bin spines={spines.filter(({ deletedAt }) => deletedAt)} attempt={attempt} />
          {!isOneFile && (
            <a className="hint" href="mitraille.html" download>
              {t("home.one-file")}
            </a>
          )}
          <p className="hint">{t("home.footer")}</p>
        </main>
      )}
    </>
  );
}
