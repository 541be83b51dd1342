import { Copy, Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Pack } from "../../packs/pack.ts";
import { Button } from "../parts/button.tsx";
import { Section } from "../parts/layout.tsx";
import { SendButton } from "../send/send-button.tsx";
import { useWords } from "../settings.ts";
import { download } from "../storage/transfer.ts";
import { commandOf, PACK_FILE } from "./command.ts";
import { type Bench, linkTo, packFor } from "./link.ts";

async function save(pack: Pack): Promise<void> {
  const { printPack } = await import("../../formats/pack/print.ts");
  download(PACK_FILE, "yaml", printPack(pack), "application/yaml");
}

export function Share({ bench }: { bench: Bench }): ReactNode {
  const t = useWords();
  const pack = packFor(bench.setup, bench.pack);
  const command = commandOf(bench.setup, !!pack, t.units);
  const fragment = linkTo(bench);
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const copy = async (text: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, copied: true });
    } catch {
      // Plain HTTP has no clipboard.
      setLast({ text, copied: false });
    }
  };
  const told = last?.text === command ? last : undefined;
  return (
    <Section title={t("lab.share")}>
      <code className="lab-command">{command}</code>
      <div className="row">
        <Button icon={Copy} onClick={() => copy(command)}>
          {t("lab.copy-command")}
        </Button>
        <SendButton
          wrap={() => ({
            name: t.title({ tag: `what.${bench.setup.what}` }),
            extension: "txt",
            text: `${fragment}\n`,
            fragment,
          })}
        />
        {pack && (
          <Button icon={Download} onClick={() => save(pack)}>
            {PACK_FILE}.yaml
          </Button>
        )}
      </div>
      <p className="hint" role="status">
        {told && t(told.copied ? "lab.copied" : "lab.no-clipboard")}
      </p>
    </Section>
  );
}
