import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../../dice/fact.ts";
import { InputError } from "../../../dice/input-error.ts";
import { Button } from "../../parts/button.tsx";
import { More, Notice } from "../../parts/layout.tsx";
import { useWords } from "../../settings.ts";
import { download } from "../../storage/transfer.ts";
import { NewMap } from "./new-map.tsx";
import { type ToolProps, useMapPlay } from "./tool.ts";

interface Props extends ToolProps {
  readonly draws: boolean;
  /** Nothing of this map must stay selected on the next. */
  readonly letGo: () => void;
}

/** The keys, and what is done to the map as a whole. */
export function WholeMap({ scene, drafting, draws, letGo }: Props): ReactNode {
  const t = useWords();
  const { run, spine } = useMapPlay();
  const [isReplacing, setReplacing] = useState(false);
  const [error, setError] = useState<Fact>();
  const replace = (): void => {
    letGo();
    setReplacing(true);
  };
  const save = async (): Promise<void> => {
    setError(undefined);
    try {
      const { exported } = await import("./export.ts");
      download(spine.name, "dd2vtt", await exported(scene, drafting.square), "application/octet-stream");
    } catch (cause) {
      setError(cause instanceof InputError ? cause.fact : { tag: "editor.not-exported" });
    }
  };
  return (
    <More title={t("editor.whole-map")} quiet>
      <div className="row">
        <Button icon={Download} onClick={save}>
          {t("editor.export")}
        </Button>
        {draws && <Button onClick={replace}>{t("editor.another")}</Button>}
        {draws && <Button onClick={() => run({ type: "map-laid" })}>{t("editor.put-away")}</Button>}
      </div>
      {error && <Notice alarm>{t.title(error)}</Notice>}
      <p className="hint">{t("editor.all-keys")}</p>
      {isReplacing && <NewMap drafting={drafting} unit={scene.unit} onClose={() => setReplacing(false)} />}
    </More>
  );
}
