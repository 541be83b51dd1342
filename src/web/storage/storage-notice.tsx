import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useWords } from "../settings.ts";
import { useSignal } from "../signal.ts";
import { volatile } from "./browser-shelf.ts";
import { exportAll } from "./everything.ts";
import { storeAgain, unstored } from "./papers.ts";

export function BackupButton(): ReactNode {
  const t = useWords();
  return (
    <Button icon={Download} onClick={exportAll}>
      {t("home.export-all")}
    </Button>
  );
}

/** Says which rosters and packs storage had no room for. */
export function UnstoredNotice(): ReactNode {
  const t = useWords();
  const names = useSignal(unstored).map(({ name }) => name);
  const actions = (
    <>
      <BackupButton />
      <Button onClick={storeAgain}>{t("home.try-again")}</Button>
    </>
  );
  return (
    names.length > 0 && (
      <Notice alarm actions={actions}>
        {t("home.unstored", { names })}
      </Notice>
    )
  );
}

/** Says what would go with this page. */
export function StorageNotice(): ReactNode {
  const t = useWords();
  if (!useSignal(volatile)) return <UnstoredNotice />;
  return (
    <Notice alarm actions={<BackupButton />}>
      {t("app.volatile")}
    </Notice>
  );
}
