import { Download, Link, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import "../../text/words/app/send.ts";
import { isOneFile } from "../one-file.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { TextField } from "../parts/fields.tsx";
import { QrCode } from "../parts/qr-code.tsx";
import { useWords } from "../settings.ts";
import { linkFor, SEND_LIMITS } from "./link.ts";
import { downloadParcel, type Parcel } from "./parcel.ts";

const isThisMachine = (): boolean => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Chrome shares neither JSON nor YAML, but it does share text, and the app knows a file by its content. */
function sharedFile({ name, extension, text }: Parcel): File {
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "mitraille";
  const [end, type] = extension === "csv" ? ["csv", "text/csv"] : ["txt", "text/plain"];
  return new File([text], `${stem}.${end}`, { type });
}

function ByFile({ parcel }: { parcel: Parcel }): ReactNode {
  const t = useWords();
  const [files] = useState(() => [sharedFile(parcel)]);
  const [failed, setFailed] = useState(false);
  const canShare = navigator.canShare?.({ files }) ?? false;
  // Closing the sheet is no failure.
  const share = (): unknown => navigator.share({ files }).catch(({ name }: Error) => setFailed(name !== "AbortError"));
  return (
    <>
      <div className="row">
        {canShare && (
          <Button look="primary" icon={Share2} onClick={share}>
            {t("send.share")}
          </Button>
        )}
        <Button icon={Download} onClick={() => downloadParcel(parcel)}>
          {t("send.download")}
        </Button>
      </div>
      <p className="hint" role="status">
        {t(failed ? "send.share-failed" : canShare ? "send.then-import" : "send.no-sheet")}
      </p>
    </>
  );
}

function ByCode({ link }: { link: string }): ReactNode {
  const t = useWords();
  if (isThisMachine()) return <p className="hint">{t("send.this-machine")}</p>;
  if (link.length > SEND_LIMITS.code) return <p className="hint">{t("send.no-code")}</p>;
  return <QrCode text={link} label={t("send.code")} />;
}

function ByLink({ parcel }: { parcel: Parcel }): ReactNode {
  const t = useWords();
  const [made, setMade] = useState<{ link?: string }>();
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    linkFor(parcel, location.origin + location.pathname).then((link) => setMade({ link }));
  }, [parcel]);
  if (!made) return null;
  const { link } = made;
  if (!link) return <p className="hint">{t("send.no-link")}</p>;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Plain HTTP has no clipboard.
      setCopied(false);
    }
  };
  return (
    <>
      <TextField label={t("send.link")} value={link} onChange={() => {}} />
      <div className="row">
        <Button icon={Link} onClick={copy}>
          {t("send.copy")}
        </Button>
        <span className="hint" role="status">
          {copied !== undefined && t(copied ? "send.copied" : "send.no-clipboard")}
        </span>
      </div>
      <ByCode link={link} />
    </>
  );
}

export default function SendDialog({ parcel, onClose }: { parcel: Parcel; onClose(): void }): ReactNode {
  const t = useWords();
  return (
    <Dialog title={t("send.title", { name: parcel.name })} onClose={onClose}>
      <ByFile parcel={parcel} />
      {isOneFile ? <p className="hint">{t("send.no-address")}</p> : <ByLink parcel={parcel} />}
    </Dialog>
  );
}
