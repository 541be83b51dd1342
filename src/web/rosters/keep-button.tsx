import { ClipboardPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Roster } from "../../formats/roster/format.ts";
import type * as FromGame from "../../formats/roster/from-game.ts";
import { LONGEST_NAME } from "../../formats/save/print.ts";
import "../../text/words/app/rosters.ts";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { go } from "../router.ts";
import { useWords } from "../settings.ts";
import { keepPaper } from "../storage/papers.ts";
import { UnstoredNotice } from "../storage/storage-notice.tsx";

interface Props {
  readonly name: string;
  /** It is handed the makers, since a game opens without them. */
  readonly rosterOf: (made: typeof FromGame) => Roster;
}

/** Makes a roster of some of a game's pieces. A second tap brings that roster up to date, and makes no other. */
export function KeepButton({ name, rosterOf }: Props): ReactNode {
  const t = useWords();
  const [{ id, failed }, setKept] = useState<{ id?: string; failed?: boolean }>({});
  const keep = async (): Promise<void> => {
    try {
      const value = rosterOf(await import("../../formats/roster/from-game.ts"));
      setKept({ id: await keepPaper({ ...(id && { id }), kind: "roster", name: name.slice(0, LONGEST_NAME), value }) });
    } catch {
      setKept({ id, failed: true });
    }
  };
  return (
    <>
      <Button look="quiet" icon={ClipboardPlus} onClick={keep}>
        {t("rosters.keep-as", { name })}
      </Button>
      {failed && <Notice alarm>{t("home.not-stored")}</Notice>}
      {id && <UnstoredNotice />}
      {id && !failed && (
        <Notice actions={<Button onClick={() => go("rosters", id)}>{t("rosters.edit")}</Button>}>
          {t("rosters.kept-as", { name })}
        </Notice>
      )}
    </>
  );
}
