import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import { printNotebook } from "../../../formats/notebook/print.ts";
import { parseNotebook } from "../../../formats/notebook/read.ts";
import { notebookOf } from "../../../games/road/index.ts";
import { Refusal } from "../../game/dock.tsx";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Notice } from "../../parts/layout.tsx";
import { useRemembered } from "../../remembered.ts";
import { useWords } from "../../settings.ts";
import { useRoad } from "../use-road.ts";

const lineAt = ({ value, selectionStart }: HTMLTextAreaElement): number =>
  value.slice(0, selectionStart).split("\n").length;

/** The whole notebook as its file. What is typed stays until it is saved or dropped, through a reload too. */
export function TextDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useWords();
  const { state, spine, run } = useRoad();
  const [printed] = useState(() => printNotebook(notebookOf(state)));
  const [{ typed }, remember] = useRemembered<{ typed?: string }>(`${spine.id}.notebook-text`, {});
  const [isResumed] = useState(typed !== undefined);
  const [problem, setProblem] = useState<Fact>();
  const [line, setLine] = useState(1);
  const drop = (): void => {
    remember({ typed: undefined });
    onClose();
  };
  const save = async (): Promise<void> => {
    try {
      if (typed === undefined || (await run({ type: "notebook", notebook: parseNotebook(typed, t.language) }))) drop();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.fact);
    }
  };
  const actions = (
    <>
      <Refusal />
      {problem && <Notice alarm>{t.title(problem)}</Notice>}
      {typed !== undefined && <Button onClick={drop}>{t("book-map.drop-text")}</Button>}
      <Button type="submit" look="primary">
        {t("app.save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("book-map.as-text")} onClose={onClose} onSubmit={save} actions={actions}>
      {isResumed && <Notice>{t("book-map.text-resumed")}</Notice>}
      <div className="field notebook-text">
        <textarea
          aria-label={t("tab.notebook")}
          autoCapitalize="off"
          spellCheck={false}
          value={typed ?? printed}
          onChange={({ target }) => remember({ typed: target.value })}
          onSelect={({ currentTarget }) => setLine(lineAt(currentTarget))}
        />
        <p className="hint">{t("book-map.line", { line: String(line) })}</p>
      </div>
    </Dialog>
  );
}
