// First, before any validator is built.
import { Download, Plus, Trash2, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import example from "../../../examples/pack.yaml?raw";
import type { Fact } from "../../dice/fact.ts";
import { InputError } from "../../dice/input-error.ts";
import { LARGEST_PACK, SECTIONS } from "../../formats/pack/format.ts";
import { printPack } from "../../formats/pack/print.ts";
import { parsePack, readPack } from "../../formats/pack/read.ts";
import type { Pack } from "../../packs/pack.ts";
import "../../text/words/app/packs.ts";
import { Button, FileButton, IconButton } from "../parts/button.tsx";
import { Notice, TopBar } from "../parts/layout.tsx";
import { SettingsButton } from "../parts/settings-dialog.tsx";
import { go, hasMoved, href, useRoute, useTitle } from "../router.ts";
import { useWords } from "../settings.ts";
import { discardPaper, keepPaper, usePapers } from "../storage/papers.ts";
import { StorageNotice } from "../storage/storage-notice.tsx";
import { download } from "../storage/transfer.ts";
import { Builder } from "./base/builder.tsx";
import { Editor } from "./editor.tsx";
import { addPack, keepPack } from "./keep.ts";
import "./packs.css";

interface News {
  readonly fact: Fact;
  /** The pack on show when it came, if any. */
  readonly about?: string;
  readonly undo?: () => Promise<unknown>;
}

export default function Packs(): ReactNode {
  const t = useWords();
  const [, id, part] = useRoute();
  const papers = usePapers<Pack>("pack");
  const open = papers?.find((paper) => paper.id === id);
  const [news, setNews] = useState<News>();
  const isBuilding = part === "base" && (!!open || id === "new");
  const title = isBuilding ? t("packsection.baseGame") : (open?.name ?? t("home.packs"));
  useTitle(title);

  const attempt = async (work: () => Promise<unknown>, then?: News): Promise<void> => {
    try {
      await work();
      setNews(then && { ...then, about: id });
    } catch (error) {
      setNews({ about: id, fact: error instanceof InputError ? error.fact : { tag: "home.not-stored" } });
    }
  };
  const add = (make: () => Pack | Promise<Pack>): Promise<void> =>
    attempt(async () => go("packs", await addPack(await make())));
  // One byte too many is enough for the reader to refuse it.
  const read = async (file: File): Promise<Pack> =>
    readPack(file.name, new Uint8Array(await file.slice(0, LARGEST_PACK + 1).arrayBuffer()));
  const remove = (name: string, work: () => Promise<unknown>, undo: News["undo"]): Promise<void> =>
    attempt(work, { fact: { tag: "packs.deleted", name }, undo });
  const exportButton = (pack: Pack): ReactNode => (
    <IconButton
      icon={Download}
      label={t("packs.export", { what: pack.name })}
      onClick={() => download(pack.name, "yaml", printPack(pack), "application/yaml")}
    />
  );
  // Back then leads to where the builder was opened from, and not into it again.
  const saveBase = (pack: Pack): Promise<void> =>
    attempt(async () => {
      const kept = await (open ? keepPack(pack, open.id) : addPack(pack));
      if (open && hasMoved()) history.back();
      else location.replace(href("packs", kept));
    });
  const undo = news?.undo;
  return (
    <>
      <TopBar title={title} back={!!open || isBuilding}>
        {open && !isBuilding && exportButton(open.value)}
        <SettingsButton />
      </TopBar>
      <main className="page stack">
        <StorageNotice />
        {news && news.about === id && (
          <div className="toast">
            <Notice alarm={!undo} actions={undo && <Button onClick={() => attempt(undo)}>{t("app.undo")}</Button>}>
              {t.say(news.fact)}
            </Notice>
          </div>
        )}
        {isBuilding && <Builder key={id} pack={open?.value} onSave={saveBase} />}
        {open && !isBuilding && (
          <Editor
            id={open.id}
            key={open.id}
            pack={open.value}
            onSave={(pack) => attempt(() => keepPack(pack, open.id))}
            onRemove={(name, { pack, mistake }) => {
              if (pack)
                remove(
                  name,
                  () => keepPack(pack, open.id),
                  () => keepPaper(open),
                );
              if (mistake) setNews({ about: id, fact: { tag: "packs.needed", name } });
            }}
          />
        )}
        {papers && !open && !isBuilding && (
          <>
            <p>{t("packs.about")}</p>
            <ul className="lines">
              {papers.map((paper) => (
                <li key={paper.id}>
                  <a className="line-main" href={href("packs", paper.id)}>
                    <strong>{paper.name}</strong>
                    <span className="hint">
                      {t.say(SECTIONS.filter((key) => paper.value[key]).map((key) => ({ tag: `packsection.${key}` })))}
                    </span>
                  </a>
                  {exportButton(paper.value)}
                  <IconButton
                    icon={Trash2}
                    label={t("app.remove", { what: paper.name })}
                    onClick={() =>
                      remove(
                        paper.name,
                        () => discardPaper(paper.id),
                        () => keepPaper(paper),
                      )
                    }
                  />
                </li>
              ))}
            </ul>
            <div className="row">
              <Button icon={Plus} look="primary" onClick={() => add(() => ({ name: t("packs.untitled") }))}>
                {t("packs.new")}
              </Button>
              <Button onClick={() => go("packs", "new", "base")}>{t("packs.build-base")}</Button>
              <FileButton icon={Upload} onFile={(file) => add(() => read(file))}>
                {t("home.import")}
              </FileButton>
              <Button onClick={() => add(() => parsePack(example))}>{t("packs.example")}</Button>
            </div>
          </>
        )}
      </main>
    </>
  );
}
