import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import "../../text/words/app/print.ts";
import { Button } from "../parts/button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useWords } from "../settings.ts";
import "./paper.css";
import "./printout.css";

export interface Closable {
  readonly onClose: () => void;
}

interface Props extends Closable {
  /** What kind of page it is. */
  readonly kind: string;
  readonly title: string;
  /** On the screen alone. */
  readonly tools?: ReactNode;
  /** Nothing while it is worked out. */
  readonly children: ReactNode;
}

/** A page to read over, and to print. Paper gets a copy of its own, since a dialog is cut off at the first sheet. */
export function Printout({ kind, title, tools, onClose, children }: Props): ReactNode {
  const t = useWords();
  const page = (
    <>
      <header>
        <h2>{title}</h2>
        <p className="hint">{kind} · Mitraille</p>
      </header>
      {children || "…"}
    </>
  );
  const button = (
    <Button look="primary" icon={Printer} disabled={!children} onClick={() => print()}>
      {t("app.print")}
    </Button>
  );
  return (
    <>
      <Dialog title={kind} onClose={onClose} actions={button}>
        {tools}
        <div className="printout">{page}</div>
      </Dialog>
      {createPortal(<div className="printout on-paper">{page}</div>, document.body)}
    </>
  );
}
