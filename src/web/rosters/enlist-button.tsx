import { ClipboardList } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import type { RosterGame } from "../../formats/roster/format.ts";
import "../../text/words/app/rosters.ts";
import { Button } from "../parts/button.tsx";
import { useWords } from "../settings.ts";

// A game opens without the readers of rosters.
export const Enlist = lazy(async () => ({ default: (await import("./enlist.tsx")).Enlist }));

export function EnlistButton({ game, side }: { game: RosterGame; side: string }): ReactNode {
  const t = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={ClipboardList} onClick={() => setOpen(true)}>
        {t("rosters.from")}
      </Button>
      <Suspense>{open && <Enlist game={game} side={side} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
