import { Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import type { RoadCommand } from "../../../stored/road.ts";
import { usePlay } from "../../game/play.ts";
import { FileButton } from "../../parts/button.tsx";
import { Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";

/** Puts a file in the place of the game's notebook, as a step that can be undone. */
export function ImportButton({ label, onImported }: { label: string; onImported?(): void }): ReactNode {
  const t = useWords();
  const { run } = usePlay<unknown, RoadCommand>();
  const [problem, setProblem] = useState<Fact>();
  const load = async (file: File): Promise<void> => {
    setProblem(undefined);
    try {
      const { notebookIn } = await import("./files.ts");
      if (await run({ type: "notebook", notebook: await notebookIn(file, t.language) })) onImported?.();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.fact);
    }
  };
  return (
    <>
      <FileButton icon={Upload} onFile={load}>
        {label}
      </FileButton>
      {problem && <Notice alarm>{t.title(problem)}</Notice>}
    </>
  );
}
