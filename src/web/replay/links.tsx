import { FileText, History } from "lucide-react";
import type { ReactNode } from "react";
import { usePlay } from "../game/play.ts";
import { href } from "../router.ts";
import { useWords } from "../settings.ts";
import { pastScreenOf } from "./screens.ts";

export function PastLinks(): ReactNode {
  const t = useWords();
  const { spine } = usePlay();
  return (
    pastScreenOf(spine.game, "replay") && (
      <div className="row spread">
        <a className="button" href={href("game", spine.id, "replay")}>
          <History aria-hidden /> {t("play.replay")}
        </a>
        <a className="button" href={href("game", spine.id, "report")}>
          <FileText aria-hidden /> {t("play.report")}
        </a>
      </div>
    )
  );
}
