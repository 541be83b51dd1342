import { Download, FilePen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { printNotebook } from "../../../formats/notebook/print.ts";
import { notebookOf, paragraphOf } from "../../../games/road/index.ts";
import type { RoadEvent } from "../../../stored/road.ts";
import "../../../text/words/app/book-map.ts";
import type { Sitting } from "../../game/play.ts";
import { Button } from "../../parts/button.tsx";
import { Check, Segments } from "../../parts/choices.tsx";
import { useRemembered } from "../../remembered.ts";
import { useWords } from "../../settings.ts";
import { download } from "../../storage/transfer.ts";
import { useAim } from "../plan/use-guidance.ts";
import { useRoad } from "../use-road.ts";
import { chartOf } from "./chart.ts";
import { isWritten, sizeOf } from "./earlier.ts";
import { ImportButton } from "./import-button.tsx";
import { NotebookList } from "./list.tsx";
import { NotebookMap } from "./map.tsx";
import { PageDialog } from "./page-dialog.tsx";
import { TextDialog } from "./text-dialog.tsx";
import "./notebook.css";

const VIEWS = ["map", "list"] as const;

/** In any attempt of this game. */
const reachedIn = (journal: Sitting["journal"]): number[] =>
  journal.entries
    .flatMap((entry, index) => (entry.kind === "step" && !journal.isUndone(index) ? (entry.events as RoadEvent[]) : []))
    .flatMap((event) => (event.type === "visited" ? [event.paragraph] : []));

export default function NotebookPanel(): ReactNode {
  const t = useWords();
  const { sheet, state, spine, session } = useRoad();
  const [{ view }, remember] = useRemembered<{ view: (typeof VIEWS)[number] }>("road-notebook", { view: "map" });
  const [{ seesAll }, reveal] = useRemembered(`${spine.id}.notebook`, { seesAll: false });
  const [open, setOpen] = useState<number | "text">();
  const [, aim] = useAim();
  const close = (): void => setOpen(undefined);
  const notebook = notebookOf(state);
  const { start, pages } = notebook;
  const canSpoil = isWritten(notebook);
  const only = canSpoil && !seesAll ? new Set([start, ...reachedIn(session.journal)]) : undefined;
  const trail = sheet.trail[0] === start ? sheet.trail : [start, ...sheet.trail];
  const chart = { spots: chartOf(notebook, paragraphOf(sheet), only), trail, onOpen: setOpen };
  const exportFile = (): void =>
    download(notebook.name ?? spine.name, "yaml", printNotebook(notebook), "application/yaml");
  return (
    <>
      <div className="row spread">
        <Segments
          label={t("tab.notebook")}
          hideLabel
          value={view}
          options={VIEWS}
          nameOf={(id) => t(`book-map.${id}`)}
          onChange={(id) => remember({ view: id })}
        />
        {canSpoil && <Check label={t("book-map.see-all")} value={seesAll} onChange={(on) => reveal({ seesAll: on })} />}
      </div>
      {sizeOf(notebook) === 0 && <p className="hint">{t("reading.about-notebook")}</p>}
      {view === "list" ? <NotebookList {...chart} /> : <NotebookMap start={start} {...chart} />}
      <div className="row spread notebook-files">
        <Button icon={Download} onClick={exportFile}>
          {t("app.export")}
        </Button>
        <ImportButton label={t("home.import")} />
        <Button icon={FilePen} onClick={() => setOpen("text")}>
          {t("book-map.text")}
        </Button>
      </div>
      {open === "text" && <TextDialog onClose={close} />}
      {typeof open === "number" && (
        <PageDialog
          paragraph={open}
          page={pages[open]}
          isHidden={!!only && !only.has(open)}
          onAim={(goal) => aim({ goal })}
          onClose={close}
        />
      )}
    </>
  );
}
