import { type ReactNode, useEffect } from "react";
import { Button } from "../parts/button.tsx";
import { Notice } from "../parts/layout.tsx";
import { useRemembered } from "../remembered.ts";
import { useWords } from "../settings.ts";
import { useSignal } from "../signal.ts";
import { exposedSince, isOverdue, useBackupDates } from "../storage/backup-dates.ts";
import { volatile } from "../storage/browser-shelf.ts";
import { askToPersist, lasting } from "../storage/lasting.ts";
import type { Spine } from "../storage/shelf.ts";
import { BackupButton } from "../storage/storage-notice.tsx";

/** For a browser that holds something: that it may clear it, or else that a backup is due. One at a time. */
export function Safekeeping({ spines }: { spines: readonly Spine[] }): ReactNode {
  const t = useWords();
  const [isLasting, isVolatile] = [useSignal(lasting), useSignal(volatile)];
  const [{ isKnown }, remember] = useRemembered("not-lasting", { isKnown: false });
  const [dates, note] = useBackupDates();
  const since = exposedSince(spines, dates);
  useEffect(askToPersist, []);
  useEffect(() => {
    if (since !== dates.since) note({ since });
  });
  const notice = (text: string, dismissal: string, dismiss: () => void): ReactNode => (
    <Notice
      actions={
        <>
          <BackupButton />
          <Button look="quiet" onClick={dismiss}>
            {dismissal}
          </Button>
        </>
      }
    >
      {text}
    </Notice>
  );
  if (isVolatile) return null;
  if (!isLasting && !isKnown) return notice(t("home.not-lasting"), t("home.got-it"), () => remember({ isKnown: true }));
  if (since === undefined || !isOverdue(since, dates)) return null;
  const date = new Date(since).toLocaleDateString(t.language, { dateStyle: "long" });
  return notice(t("home.backup-due", { date }), t("home.later"), () => note({ putOffAt: Date.now() }));
}
