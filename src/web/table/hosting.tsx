import { Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import type { SavedGame } from "../../engine/entry.ts";
import { printGame } from "../../formats/save/print.ts";
import type { Listing } from "../../table/protocol.ts";
import { isOneFile } from "../one-file.ts";
import { Button } from "../parts/button.tsx";
import { Notice, Section, TopBar } from "../parts/layout.tsx";
import { SettingsButton } from "../parts/settings-dialog.tsx";
import { useRemembered } from "../remembered.ts";
import { go, href, useTitle } from "../router.ts";
import { useWords } from "../settings.ts";
import { shelf, useSpines } from "../storage/browser-shelf.ts";
import type { Spine } from "../storage/shelf.ts";
import { exportGame, store } from "../storage/transfer.ts";
import { HostedTable } from "./hosted-table.tsx";
import { call } from "./http.ts";

interface Hosted {
  readonly address: string;
  readonly tables: readonly Listing[];
}

const factOf = (error: unknown): Fact => (error instanceof InputError ? error.fact : { tag: "home.not-stored" });

/** The host's page. The server's own link brings the `given` token, which then leaves the address bar. */
export default function Hosting({ given }: { given: string }): ReactNode {
  const t = useWords();
  const [{ token }, remember] = useRemembered("host", { token: "" });
  const [hosted, setHosted] = useState<Hosted>();
  const [trouble, setTrouble] = useState<Fact>();
  const [sharing, setSharing] = useState(false);
  const spines = useSpines()?.filter(({ game, deletedAt }) => game !== "road" && game !== "league" && !deletedAt);
  useTitle(t("table.title"));
  useEffect(() => {
    if (!given) return;
    remember({ token: given });
    location.replace(href("tables"));
  });
  useEffect(() => {
    if (given || !token || isOneFile) return;
    call<Hosted>(token, "GET", "tables").then(setHosted, (error) => setTrouble(factOf(error)));
  }, [given, token]);
  const attempt = async (work: () => Promise<unknown>): Promise<void> => {
    try {
      await work();
      setHosted(await call(token, "GET", "tables"));
      setTrouble(undefined);
    } catch (error) {
      setTrouble(factOf(error));
    }
  };
  const share = async (spine: Spine): Promise<void> => {
    // A large game takes a while to arrive, and a second tap meanwhile would open a second table.
    setSharing(true);
    await attempt(async () => call(token, "POST", "tables", printGame(await (await shelf).saved(spine))));
    setSharing(false);
  };
  const bringBack = async (id: string): Promise<void> => {
    const saved = await call<SavedGame>(token, "DELETE", `tables/${id}`);
    await store([saved]).then(
      ([stored = ""]) => go("game", stored),
      () => exportGame(saved),
    );
  };
  return (
    <>
      <TopBar title={t("table.title")}>
        <SettingsButton />
      </TopBar>
      <main className="page stack">
        {(isOneFile || (!token && !given)) && (
          <>
            {isOneFile && <Notice>{t("table.needs-server")}</Notice>}
            <Notice>{t("table.how-to")}</Notice>
            <code>mitraille serve --lan</code>
          </>
        )}
        {trouble && <Notice alarm>{t.title(trouble)}</Notice>}
        {hosted?.tables.map((table) => (
          <HostedTable
            key={table.id}
            table={table}
            address={hosted.address}
            onChange={(change) => attempt(() => call(token, "POST", `tables/${table.id}`, JSON.stringify(change)))}
            onClose={() => attempt(() => bringBack(table.id))}
          />
        ))}
        {hosted && spines && (
          <Section title={t("table.share-one")}>
            {spines.map((spine) => (
              <Button key={spine.id} icon={Share2} disabled={sharing} onClick={() => share(spine)}>
                {t("table.share", { name: spine.name })}
              </Button>
            ))}
            <p className="hint">{t(spines.length > 0 ? "table.copy-stays" : "table.none-to-share")}</p>
          </Section>
        )}
      </main>
    </>
  );
}
