import { type ReactNode, useEffect, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { Button } from "../parts/button.tsx";
import { Notice, TopBar } from "../parts/layout.tsx";
import { href, useTitle } from "../router.ts";
import { useWords } from "../settings.ts";
import { handed, useHanded } from "./handed.ts";
import { fileIn } from "./link.ts";

/** The link leaves the history, so that Back does not offer it again. */
const leave = (): void => location.replace(href());

/** Asks before a link's `content`, or a file that the system opened, goes to Home's import. */
export default function Receive({ content }: { content: string }): ReactNode {
  const t = useWords();
  const [{ file, error }, setRead] = useState<{ file?: File; error?: Fact }>({});
  useTitle(t("send.received"));
  useHanded("open", (opened) => setRead({ file: opened }));
  useEffect(() => {
    if (!content) return;
    fileIn(content).then(
      (found) => setRead({ file: found }),
      (cause: unknown) => setRead({ error: cause instanceof InputError ? cause.fact : { tag: "send.damaged" } }),
    );
  }, [content]);
  const accept = (): void => {
    handed.home.set(file);
    leave();
  };
  return (
    <>
      <TopBar title={t("send.received")} />
      <main className="page stack">
        {error && <Notice alarm>{t.title(error)}</Notice>}
        {!content && !file && <Notice>{t("send.nothing")}</Notice>}
        {file && (
          <>
            <Notice>{t("send.ask", { name: file.name })}</Notice>
            <div className="row">
              <Button look="primary" onClick={accept}>
                {t("send.accept")}
              </Button>
              <Button onClick={leave}>{t("send.decline")}</Button>
            </div>
          </>
        )}
      </main>
    </>
  );
}
