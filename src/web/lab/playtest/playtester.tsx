import { type ReactNode, useEffect, useRef } from "react";
import "../../../text/words/app/playtest.ts";
import { TopBar } from "../../parts/layout.tsx";
import { SettingsButton } from "../../parts/settings-dialog.tsx";
import { useTitle } from "../../router.ts";
import { useWords } from "../../settings.ts";
import "../../styles/lab.css";
import { PlanForm } from "./plan-form.tsx";
import "./playtest.css";
import { ReportView } from "./report-view.tsx";
import { usePlaytest } from "./use-playtest.ts";

export default function Playtester(): ReactNode {
  const t = useWords();
  useTitle(t("playtester.title"));
  const { run, start, stop } = usePlaytest();
  const isPlaying = run?.status === "playing";
  const results = useRef<HTMLDivElement>(null);
  // On a phone the progress may be under the fold.
  useEffect(() => {
    if (isPlaying) results.current?.scrollIntoView({ block: "nearest" });
  }, [isPlaying]);
  return (
    <>
      <TopBar back title={t("playtester.title")}>
        <SettingsButton />
      </TopBar>
      <main className="page stack lab playtest">
        <div className="lab-columns">
          <PlanForm isPlaying={isPlaying} onStart={start} onStop={stop} />
          <div ref={results} className="stack lab-results">
            {run ? <ReportView run={run} /> : <p className="hint">{t("playtester.about")}</p>}
          </div>
        </div>
      </main>
    </>
  );
}
