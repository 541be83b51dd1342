import { Ban, Dices, Flag, RotateCcw, Trophy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { fateOf, paragraphOf, rulesOf } from "../../../games/road/index.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { useRoad } from "../use-road.ts";

/** The end of the adventure, and the ways on from it. */
export function Fate(): ReactNode {
  const t = useWords();
  const { sheet, state, run } = useRoad();
  const fate = fateOf(sheet);
  const marked = state.bookmarks.at(-1);
  const { book, rules, supplies } = sheet;
  const pick = Object.keys(rulesOf(sheet).pick ?? {}).find((stock) => stock in supplies);
  const actions = (
    <>
      <Button look="primary" icon={Dices} onClick={() => run({ type: "begin", book, rules, pick })}>
        {t("reading.try-again")}
      </Button>
      {marked && (
        <Button onClick={() => run({ type: "go-back", index: state.bookmarks.length - 1 })}>
          {t("road.go-back", { paragraph: paragraphOf(marked) })}
        </Button>
      )}
      <Button onClick={() => run({ type: "give-up" })}>{t("reading.other-hero")}</Button>
    </>
  );
  return (
    fate && (
      <Notice alarm={sheet.end !== "win"} actions={actions}>
        <strong>{t.title(fate)}</strong> {t("reading.notebook-kept")}
      </Notice>
    )
  );
}

/** Only the book knows that a paragraph is its last. */
export function EndsHere(): ReactNode {
  const t = useWords();
  const { run } = useRoad();
  const [open, setOpen] = useState(false);
  const end = (command: RoadCommand): void => {
    setOpen(false);
    run(command);
  };
  return (
    <>
      <Button look="quiet" className="ends-here" icon={Flag} onClick={() => setOpen(true)}>
        {t("reading.ends-here")}
      </Button>
      {open && (
        <Dialog title={t("reading.ends-here")} onClose={() => setOpen(false)}>
          <div className="pair">
            <Button icon={Trophy} onClick={() => end({ type: "end", end: "win" })}>
              {t("reading.won")}
            </Button>
            <Button icon={Ban} onClick={() => end({ type: "end", end: "lose" })}>
              {t("reading.lost")}
            </Button>
          </div>
          <Button icon={RotateCcw} onClick={() => end({ type: "give-up" })}>
            {t("reading.give-up")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
