import { ImageOff, ImagePlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import type { Portrayed } from "../../games/portraits.ts";
import type { Portrayal } from "../../stored/board.ts";
import "../../text/words/app/tokens.ts";
import { usePlay } from "../game/play.ts";
import { FileButton, IconButton } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { portraitIn } from "./portrait.ts";
import "./portrait-field.css";

/** The picture on a piece's token. Choosing one is a step of its own, which can be undone. */
export function PortraitField({ id }: { id: number }): ReactNode {
  const t = useWords();
  const { state, run } = usePlay<Portrayed, Portrayal>();
  const [error, setError] = useState<Fact>();
  const picture = state.portraits?.[id];
  const change = (chosen: string | undefined): unknown => {
    setError(undefined);
    return run({ type: "portrait", id, picture: chosen });
  };
  const open = (file: File): unknown =>
    portraitIn(file).then(change, (failure: unknown) => {
      const cause = failure instanceof InputError ? failure.fact : { tag: "token.unreadable" };
      setError({ tag: "error.in-file", name: file.name, cause });
    });
  return (
    <>
      <div className="row portrait-field">
        {picture && <img src={picture} alt={t("token.choose-picture")} />}
        <FileButton icon={ImagePlus} accept="image/*" onFile={open}>
          {t(picture ? "token.change-picture" : "token.choose-picture")}
        </FileButton>
        {picture && <IconButton icon={ImageOff} label={t("token.remove-picture")} onClick={() => change(undefined)} />}
      </div>
      {error && <Notice alarm>{t.title(error)}</Notice>}
    </>
  );
}
