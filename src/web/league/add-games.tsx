import { NotebookPen, Play, Upload } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { refuse } from "../../dice/input-error.ts";
import { Button, FileButton } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { gamesIn } from "../storage/transfer.ts";
import type { Arrival } from "./arrival.ts";
import { ResultDialog } from "./result-dialog.tsx";
import { useAttempt, useLeague } from "./use-league.ts";

// The standings open without the Campaign's rules.
const NewGame = lazy(() => import("./new-game.tsx"));
const JoinDialog = lazy(() => import("./join-dialog.tsx"));

/** The three ways for a game to come in: played here, on paper, or on another device. */
export function AddGames(): ReactNode {
  const t = useWords();
  const { state, spine } = useLeague();
  const [open, setOpen] = useState<"new" | "paper">();
  const [arrival, setArrival] = useState<Arrival>();
  const [failure, attempt] = useAttempt();
  const isTooFew = state.players.length < 2;
  const show = (dialog?: typeof open): void => {
    setArrival(undefined);
    setOpen(dialog);
  };
  const receive = async (file: File): Promise<void> => {
    setArrival(undefined);
    const [[saved, other], { welcome }] = await Promise.all([gamesIn(file), import("./arrival.ts")]);
    const arrived = saved && !other ? await welcome(saved, [spine.id]) : undefined;
    setArrival(arrived ?? refuse({ tag: "club.not-a-game", name: file.name }));
  };
  return (
    <div className="stack">
      <div className="row">
        <Button look="primary" icon={Play} disabled={isTooFew} onClick={() => show("new")}>
          {t("club.new-game")}
        </Button>
        <Button icon={NotebookPen} disabled={isTooFew} onClick={() => show("paper")}>
          {t("club.on-paper")}
        </Button>
        <FileButton icon={Upload} onFile={(file) => attempt(() => receive(file))}>
          {t("club.by-file")}
        </FileButton>
      </div>
      {isTooFew && <p className="hint">{t("club.too-few")}</p>}
      {failure && <Notice alarm>{t.title(failure)}</Notice>}
      {arrival && "news" in arrival && <Notice>{t.title(arrival.news)}</Notice>}
      {open === "paper" && <ResultDialog onClose={() => show()} />}
      <Suspense>
        {open === "new" && <NewGame onClose={() => show()} />}
        {arrival && "unknown" in arrival && (
          <JoinDialog game={arrival.unknown} leagues={[spine]} onClose={(news) => setArrival(news && { news })} />
        )}
      </Suspense>
    </div>
  );
}
